//! A story's words. The page's `story.js` fills the same blanks, and its test compares the two.

use std::fmt::Display;

use floodline_base::words::{Locale, Text, Words, say, words};
use itertools::Itertools;

use super::{Steps, Story, only};

pub const SECOND: Words = words("second [t]", "[t]초");
pub const MINUTE: Words = words("minute [t]", "[t]분");
pub const DAY: Words = words("day [t]", "[t]일째");
pub const MOVE: Words = words("move [t]", "[t]번째 이동");

/// In words.
const LONGEST_LINE: usize = 12;

/// A text for some steps. It may have blanks:
///
/// | Blank | Is |
/// |---|---|
/// | `[t]` | the step, counted from 1 within `steps` |
/// | `[2]` | how many cells spread 2 takes in the step |
/// | `[2\|none\|one\|# cells]` | the text for that count, or else the last, with the count for `#` |
pub struct Caption {
    pub template: Text,
    pub steps: Steps,
}

impl Story {
    /// The captions that share a step are joined by spaces.
    pub fn narrate(&mut self, steps: Steps, template: Text) {
        self.captions.push(Caption { template, steps });
    }

    /// Names the steps in the problem's own time, and starts their captions with that name.
    pub fn tick(&mut self, steps: Steps, moment: impl Into<Text>, sentence: Text) {
        let moment: Text = moment.into();
        let lead = Text::by_locale(|locale| capitalised(moment.get(locale)));
        self.narrate(steps.clone(), Text::join(&[lead, sentence], ": "));
        self.moments.push(Caption { template: moment, steps });
    }

    /// A caption that is also the next sentence of the account.
    pub fn state(&mut self, step: u32, sentence: Text) {
        self.narrate(only(step), sentence.clone());
        self.account.push(sentence);
    }

    /// Ends the story with "FINDING: the answer is ANSWER."
    pub fn conclude_from(self, last_step: u32, finding: Text, answer: String) -> Self {
        let listed = in_one_line(&answer);
        let conclusion = say!(
            "{finding}: the answer is {listed}.",
            "{finding}. 답은 {listed}입니다.",
            finding,
            listed
        );
        self.conclude(last_step, conclusion, answer)
    }

    /// Ends the story. The conclusion is the caption of its last step and the end of its account.
    pub fn conclude(mut self, last_step: u32, conclusion: Text, answer: String) -> Self {
        self.state(last_step, conclusion);
        for (step, template) in [(last_step, say!("end", "끝")), (0, say!("start", "처음"))] {
            self.moments.push(Caption { template, steps: only(step) });
        }
        self.changes.sort_by_key(|change| (change.cell, change.step));
        Self { last_step, answer, ..self }
    }

    pub fn caption(&self, step: u32, locale: Locale) -> String {
        self.filled(&self.captions, step, locale).join(" ")
    }

    /// Empty for a step that has no name.
    pub fn moment(&self, step: u32, locale: Locale) -> String {
        self.filled(&self.moments, step, locale).next().unwrap_or_default()
    }

    fn filled(&self, all: &[Caption], step: u32, locale: Locale) -> impl Iterator<Item = String> {
        let step = step.min(self.last_step);
        all.iter().filter(move |caption| caption.steps.contains(&step)).map(move |caption| {
            // Every second piece was in brackets.
            let pieces = caption.template.get(locale).split(['[', ']']).enumerate();
            let fill = |(index, piece): (usize, &str)| match index % 2 {
                0 => piece.to_owned(),
                _ => self.blank(piece, step, &caption.steps),
            };
            pieces.map(fill).collect()
        })
    }

    fn blank(&self, blank: &str, step: u32, steps: &Steps) -> String {
        let (name, forms) = blank.split_once('|').unwrap_or((blank, "#"));
        let count = name.parse().map_or((step - steps.start + 1) as usize, |index: usize| {
            let spread = &self.spreads[index];
            self.ground.cells().filter(|&cell| spread.arrival(cell) == Some(step)).count()
        });
        let form = forms.split('|').take(count + 1).last().unwrap_or_default();
        form.replace('#', &count.to_string())
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An answer, whose lines may be many, or have several numbers each.
pub fn in_one_line(answer: &str) -> Text {
    match answer.contains(' ') {
        true => Text::same(answer.lines().map(abridged).join(" / ")),
        false => some_of(answer.lines()),
    }
}

/// A line of an answer. Of a long one, only the two ends.
pub fn abridged(line: &str) -> String {
    match line.split(' ').collect_vec()[..] {
        ref all @ [.., last] if all.len() > LONGEST_LINE => {
            format!("{} ... {last}", all[..LONGEST_LINE - 2].join(" "))
        }
        _ => line.to_owned(),
    }
}

/// The first few items, and how many more there are.
pub fn some_of(items: impl IntoIterator<Item = impl Display>) -> Text {
    const SHOWN: usize = 10;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(SHOWN).join(", ");
    match items.count() {
        0 => Text::same(shown),
        more => say!("{shown} and {more} more", "{shown} 외 {more}개"),
    }
}

#[test]
fn a_blank_takes_the_form_for_its_count() {
    use super::{Key, Spread};

    let mut story = Story::on_table(1, 4).unwrap();
    let times = crate::Board::from_cells(1, 4, [1, 2, 2, 2].map(Some).into());
    story.spreads.push(Spread::stepwise(Key::WALL, times, 1));
    story.tick(2..5, SECOND, Text::same("[0|no cell|one cell|# cells]."));
    let story = story.conclude(5, Text::same("Done."), String::new());
    let captions = [2, 3, 4].map(|step| story.caption(step, Locale::En));
    assert_eq!(captions, ["Second 1: one cell.", "Second 2: 3 cells.", "Second 3: no cell."]);
    let moments = [0, 1, 2, 9].map(|step| story.moment(step, Locale::En));
    assert_eq!(moments, ["start", "", "second 1", "end"]);
}

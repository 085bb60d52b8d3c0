//! Where a wrong rule's story first parts from the right one's.

use std::collections::{BTreeMap, BTreeSet};

use floodline::Cell;
use floodline_base::words::{Locale, Text, say};
use floodline_problem::story::{Form, Key, Mark, Story, capitalised};
use itertools::Itertools;

pub struct Difference {
    pub step: u32,
    /// Empty where the boards agree to the end and only the answers differ.
    pub cells: Vec<Cell>,
    pub text: String,
}

/// What a cell shows. Outlines and lines are left out: they only sum a story up.
#[derive(PartialEq)]
struct Look<'a> {
    paint: Key,
    number: Option<u32>,
    marks: Vec<(Key, &'a str)>,
}

/// A story with its marks sorted into their cells.
struct Indexed<'a> {
    story: &'a Story,
    marks: BTreeMap<Cell, Vec<&'a Mark>>,
}

impl<'a> Indexed<'a> {
    fn new(story: &'a Story) -> Self {
        let mut marks = BTreeMap::<_, Vec<_>>::new();
        for mark in story.marks.iter().filter(|mark| mark.key.form != Form::Outline) {
            marks.entry(mark.cell).or_default().push(mark);
        }
        Self { story, marks }
    }

    fn marks(&self, cell: Cell) -> impl Iterator<Item = &'a Mark> {
        self.marks.get(&cell).into_iter().flatten().copied()
    }

    /// The steps at which the cell may change.
    fn events(&self, cell: Cell) -> impl Iterator<Item = u32> {
        let spreads = self
            .story
            .spreads
            .iter()
            .filter_map(move |spread| Some([spread.arrival(cell)?, spread.steps.end]));
        let marks = self.marks(cell).map(|mark| [mark.steps.start, mark.steps.end]);
        let changes = self.story.changes_of(cell).iter().map(|change| change.step);
        spreads.chain(marks).flatten().chain(changes).filter(|&step| step <= self.story.last_step)
    }

    fn look(&self, cell: Cell, step: u32) -> Look<'a> {
        let showing =
            self.marks(cell).filter(|mark| mark.steps.contains(&step.min(self.story.last_step)));
        let paint = self.story.paint(cell, step);
        Look {
            paint: paint.key,
            number: paint.number.filter(|_| paint.later.is_none()),
            marks: showing.map(|mark| (mark.key, &*mark.text)).collect(),
        }
    }
}

impl Look<'_> {
    /// The topmost thing that `other` lacks.
    fn describe_against(&self, other: &Self) -> Text {
        let is_paint_alike = self.paint.name == other.paint.name && self.marks == other.marks;
        match self.marks.iter().rfind(|mark| !other.marks.contains(mark)) {
            Some((key, text)) if text.is_empty() || other.marks.iter().any(|it| it.1 == *text) => {
                key.name.into()
            }
            Some((key, text)) if other.marks.iter().any(|it| it.0 == *key) => Text::same(text),
            Some((key, text)) if key.name.en.is_empty() => Text::same(text),
            Some((key, text)) => Text::join(&[key.name.into(), Text::same(text)], ": "),
            None => match self.number {
                Some(number) if is_paint_alike && self.number != other.number => Text::same(number),
                _ if self.paint.name.en.is_empty() => say!("nothing", "없음"),
                _ => self.paint.name.into(),
            },
        }
    }
}

impl Difference {
    /// `None` if the stories look alike and end in the same answer.
    pub fn between(right: &Story, wrong: &Story, locale: Locale) -> Option<Self> {
        let sides = [Indexed::new(right), Indexed::new(wrong)];
        let (mut step, mut cells) = (u32::MAX, BTreeSet::new());
        for cell in right.ground.cells() {
            let events = sides
                .iter()
                .flat_map(|side| side.events(cell))
                .chain([0])
                .filter(|&event| event <= step);
            if let Some(first) = events
                .filter(|&event| sides[0].look(cell, event) != sides[1].look(cell, event))
                .min()
            {
                if first < step {
                    (step, cells) = (first, BTreeSet::new());
                }
                cells.insert(cell);
            }
        }
        let Some(&cell) = cells.first() else {
            let text = say!(
                "The searches are alike. The rules differ only in how they read off the answer.",
                "탐색 과정은 같고, 거기서 답을 정하는 방법만 다릅니다."
            );
            let step = right.last_step.max(wrong.last_step);
            return (right.answer != wrong.answer).then_some(Self {
                step,
                cells: Vec::new(),
                text: text.get(locale).to_owned(),
            });
        };
        let [ours, theirs] = sides.map(|side| side.look(cell, step));
        let (ours, theirs) = (ours.describe_against(&theirs), theirs.describe_against(&ours));
        let longer = if wrong.last_step > right.last_step { wrong } else { right };
        let place = right.name_of(cell).or_else(|| wrong.name_of(cell)).unwrap_or_default();
        let parts = [&*longer.moment(step, locale), place.get(locale)].map(str::to_owned);
        let lead = capitalised(&parts.iter().filter(|part| !part.is_empty()).join(", "));
        // Only the colours of regions differ under one name.
        let contrast = if ours == theirs {
            say!(
                "The two put this cell in different regions.",
                "두 규칙이 이 칸을 서로 다른 영역에 넣습니다."
            )
        } else {
            say!(
                "The right one has \"{ours}\", and the wrong one \"{theirs}\".",
                "올바른 규칙에서는 \"{ours}\", 틀린 규칙에서는 \"{theirs}\"입니다.",
                theirs,
                ours
            )
        };
        let text = say!(
            "{lead}: the rules first differ here. {contrast}",
            "{lead}: 여기서 처음 달라집니다. {contrast}",
            contrast
        );
        Some(Self { step, cells: cells.into_iter().collect(), text: text.get(locale).to_owned() })
    }
}

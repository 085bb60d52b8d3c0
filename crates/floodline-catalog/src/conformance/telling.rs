//! What a problem's stories, pages and worked solutions must be like.

use floodline_base::words::{Locale, Text};
use floodline_problem::story::{Story, View, abridged};
use itertools::Itertools;

use super::{Subject, check};

const PLURALS: [&str; 9] =
    ["cells", "moves", "seconds", "days", "years", "vertices", "edges", "regions", "pieces"];

impl Subject {
    pub fn stories_end_at_the_answer(&self) {
        let tell = |input: String| {
            let story = self.story(std::slice::from_ref(&input), View::Alone);
            assert_eq!(story.answer, self.expected(&input).trim_end());
            assert_well_told(&story);
        };
        check(300, self.tiny_cases(), &tell);
        check(10, self.larger_cases(), &tell);
    }

    pub fn wrong_stories_are_well_told(&self) {
        let light = self
            .suite(0)
            .into_iter()
            .filter(|test| !test.kind.may_be_heavy() && test.input.len() < 1000);
        for (test, (rule, mistake)) in
            light.take(60).cartesian_product(self.mistakes().collect_vec())
        {
            let cases = self.problem.format.cases_alone(&test.input).unwrap();
            let untold = self.code.untold_answers(rule, &test.input);
            for (index, case) in cases.iter().enumerate() {
                let views = [View::RightBeside(rule), View::Wrong(rule)];
                let [right, wrong] = views.map(|view| self.story(&cases[..=index], view));
                assert_eq!(right.answer, self.expected(case).trim_end(), "{}", mistake.name);
                if let Some(untold) = &untold {
                    assert_eq!(wrong.answer, untold[index], "{}", mistake.name);
                }
                assert_eq!(
                    right.ground.cells().last(),
                    wrong.ground.cells().last(),
                    "{}",
                    mistake.name
                );
                [right, wrong].iter().for_each(assert_well_told);
            }
        }
    }

    pub fn fronts_have_the_times_of_a_plain_search(&self) {
        let compare = |input: String| {
            let story = self.story(std::slice::from_ref(&input), View::Alone);
            let at_the_end = story.spreads.iter().filter(|it| it.steps.contains(&story.last_step));
            // One front may be drawn in several colours.
            let by_name =
                at_the_end.filter(|it| it.times_name.is_some()).chunk_by(|it| it.times_name);
            let told = by_name.into_iter().map(|(_, spreads)| {
                let spreads = spreads.collect_vec();
                let time = |cell| spreads.iter().find_map(|spread| spread.times[cell]);
                story.ground.cells().map(time).collect_vec()
            });
            assert_eq!(told.collect_vec(), self.code.plain_fronts(&input, &story), "{input}");
        };
        check(200, self.tiny_cases(), &compare);
        check(10, self.larger_cases(), &compare);
    }

    pub fn pages_match_in_both_languages(&self) {
        fn outline(page: &str) -> impl Iterator<Item = Option<&str>> {
            page.lines().map(|line| line.get(..2).filter(|mark| ["# ", "- "].contains(mark)))
        }
        for page in
            [&self.problem.taught().unwrap().statement, &self.problem.taught().unwrap().lesson]
        {
            assert!(outline(&page.en).eq(outline(&page.ko)), "{}", page.en);
        }
    }

    pub fn solutions_are_commented_in_both_languages(&self) {
        let teaching = self.problem.taught().unwrap();
        let languages = teaching.solutions.iter().map(|it| it.language).collect_vec();
        assert_eq!(languages, ["python", "cpp", "java"]);
        for Text { en, ko } in teaching.solutions.iter().map(|it| &it.source) {
            assert!(en.is_ascii() && en != ko && en.lines().count() == ko.lines().count(), "{en}");
            let differing = en.lines().zip(ko.lines()).filter(|(one, other)| one != other);
            differing.for_each(|(line, _)| assert!(line.trim().starts_with(['#', '/']), "{line}"));
        }
        assert!((5..=22).contains(&teaching.heart.en.lines().count()), "{}", teaching.heart.en);
    }
}

/// Everything lies on the board, and each step has a caption with no blank left in it.
fn assert_well_told(story: &Story) {
    let shape = (story.ground.rows(), story.ground.columns());
    assert!(
        story.spreads.iter().all(|spread| (spread.times.rows(), spread.times.columns()) == shape)
    );
    let lines = story.lines.iter().flat_map(|line| line.cells.iter().copied());
    let marks = story.marks.iter().map(|mark| mark.cell);
    for cell in lines.chain(marks).chain(story.changes.iter().map(|change| change.cell)) {
        assert!(cell.0 < shape.0 && cell.1 < shape.1, "{cell:?} is off the board");
    }
    for line in &story.lines {
        assert!(line.cells.iter().map(|&cell| story.panel_of(cell).0).all_equal());
    }
    assert!(story.marks.iter().all(|mark| mark.text.is_ascii() && mark.text.len() <= 6));
    let account = Text::join(&story.account, " ");
    for locale in [Locale::En, Locale::Ko] {
        let is_told = |line| account.get(locale).contains(&abridged(line));
        assert!(story.answer.lines().all(is_told) || story.answer.lines().count() > 3);
        for step in
            (0..story.last_step).step_by(story.last_step as usize / 50 + 1).chain([story.last_step])
        {
            let caption = story.caption(step, locale);
            assert!(!caption.is_empty() && !caption.contains('['), "step {step}: {caption}");
            let words = caption.split([' ', '.', ',', ':']).collect_vec();
            let is_clumsy = |pair: &[&str]| pair[0] == "1" && PLURALS.contains(&pair[1]);
            assert!(!words.windows(2).any(is_clumsy), "{caption}");
        }
    }
}

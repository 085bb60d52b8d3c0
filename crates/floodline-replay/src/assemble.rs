//! Puts a problem's stories together into a replay.

use floodline_base::Result;
use floodline_base::words::{Locale, Text, say};
use floodline_problem::story::{View, in_one_line};
use floodline_problem::{Mistake, Problem, WrongRule};

use super::{Difference, Pane, Replay};

impl Replay {
    pub fn empty(problem: &Problem, locale: Locale) -> Self {
        let number = problem.facts.number.map_or(String::new(), |number| format!("{number} "));
        let title = number + problem.facts.title.get(locale);
        let (case, panes, notes) = Default::default();
        Self { locale, title, case, panes, difference: None, notes }
    }

    /// The right rule on one of a file's cases, and beside it a wrong one.
    pub fn of_case(
        problem: &Problem,
        cases: &[String],
        case: usize,
        wrong: Option<WrongRule>,
        locale: Locale,
    ) -> Result<Self> {
        let (mut replay, number, count) = (Self::empty(problem, locale), case + 1, cases.len());
        if count > 1 {
            replay.case += say!("case {number} of {count}", "케이스 {number}/{count}").get(locale);
        }
        let mut add = |lead: Text, view| {
            let story = problem.taught()?.stories.story(&cases[..=case], view)?;
            let heading =
                format!("{}: {}", lead.get(locale), in_one_line(&story.answer).get(locale));
            replay.panes.push(Pane { heading, story });
            Result::Ok(())
        };
        let Some(rule) = wrong else {
            add(say!("Answer", "정답"), View::Alone)?;
            return Ok(replay);
        };
        add(say!("Right rule", "올바른 규칙"), View::RightBeside(rule))?;
        add(say!("Wrong rule", "틀린 규칙"), View::Wrong(rule))?;

        let (right, wrong) = (&replay.panes[0].story, &replay.panes[1].story);
        replay.difference = Difference::between(right, wrong, locale);
        let Mistake { name, what, .. } = &problem.mistakes()[rule.mistake];
        let mut notes = vec![say!(
            "The wrong rule is {name}. {what}",
            "틀린 규칙은 {name}입니다. {what}",
            what
        )];
        if problem.fault(&cases[case], wrong.answer.as_bytes())?.is_none() {
            notes.push(say!(
                "On this input it gives the right answer all the same.",
                "이 입력에서는 틀린 규칙으로도 정답이 나옵니다."
            ));
        }
        replay.notes = notes.iter().map(|note| note.get(locale).to_owned()).collect();
        Ok(replay)
    }
}

//! Puts a problem's stories together into a replay.

use super::{Difference, Pane, Replay};
use crate::catalog::story::{View, some_of};
use crate::catalog::{AnyProblem, Casebook, Mistake};
use crate::failure::Result;
use crate::words::say;

impl Replay {
    pub fn empty(problem: &dyn AnyProblem) -> Self {
        let title = format!("{} {}", problem.facts().number, problem.facts().title);
        Self { title, panes: Vec::new(), difference: None, notes: Vec::new() }
    }

    /// The right rule on one case, and beside it the mistake.
    pub fn of_case(
        problem: &dyn AnyProblem,
        cases: &dyn Casebook,
        case: usize,
        mistake: Option<Mistake>,
    ) -> Result<Self> {
        let (number, count) = (case + 1, cases.count());
        let which = if count > 1 {
            say!(" (case {number} of {count})", " ({count}개 중 {number}번째 케이스)")
        } else {
            String::new()
        };
        let mut replay = Self::empty(problem);
        replay.title += &which;
        let mut add = |lead: String, view| {
            let story = cases.story(case, view)?;
            replay.panes.push(Pane {
                heading: format!("{lead}: {}", some_of(story.answer.lines().map(str::to_owned))),
                story,
            });
            Result::Ok(())
        };
        let Some(mistake) = mistake else {
            add(say!("Answer", "정답"), View::Alone)?;
            return Ok(replay);
        };
        add(say!("Right rule", "올바른 규칙"), View::RightBeside(mistake))?;
        add(say!("Wrong rule", "틀린 규칙"), View::Wrong(mistake))?;
        let (right, wrong) = (&replay.panes[0].story, &replay.panes[1].story);
        replay.difference = Difference::between(right, wrong);
        let Mistake { name, what, .. } = mistake;
        replay
            .notes
            .push(say!("The wrong rule is {name}. {what}", "틀린 규칙은 {name}입니다. {what}"));
        if cases.accepts(case, &wrong.answer)? {
            replay.notes.push(say!(
                "On this input it gives the right answer all the same.",
                "이 입력에서는 틀린 규칙으로도 정답이 나옵니다."
            ));
        }
        Ok(replay)
    }
}

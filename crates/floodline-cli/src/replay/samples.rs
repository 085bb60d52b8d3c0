//! Replays for the renderers' tests.

use super::Replay;
use crate::catalog::AnyProblem;
use crate::catalog::reader::Reader;
use crate::problems;

pub fn replay_of(problem: &dyn AnyProblem, input: &str, mistake: Option<usize>) -> Replay {
    let cases = problem.casebook(&mut Reader::of_text(input).unwrap()).unwrap();
    Replay::of_case(problem, &*cases, 0, mistake.map(|index| problem.mistakes()[index])).unwrap()
}

pub fn named(name: &str) -> &'static dyn AnyProblem {
    problems::ALL.iter().copied().find(|problem| problem.facts().name == name).unwrap()
}

/// Each problem's sample, alone and beside a mistake.
pub fn all_replays() -> Vec<Replay> {
    let both = |&problem: &&dyn AnyProblem| {
        [None, Some(0)].map(|it| replay_of(problem, problem.facts().sample, it))
    };
    problems::ALL.iter().flat_map(both).collect()
}

//! Replays for the renderers' tests.

use floodline_base::words::Locale;
use floodline_catalog::{ALL, Entry};
use floodline_problem::{Problem, WrongRule};

use super::Replay;

pub fn replay_of(problem: &Problem, input: &str, mistake: Option<usize>) -> Replay {
    let cases = problem.format.cases_alone(input).unwrap();
    Replay::of_case(problem, &cases, 0, mistake.map(WrongRule::first_variant), Locale::En).unwrap()
}

pub fn named(name: &str) -> Problem {
    Entry::named(name).unwrap().load().unwrap()
}

/// Each problem's sample, alone and beside a mistake.
pub fn all_replays() -> Vec<Replay> {
    let both = |problem: Problem| {
        [None, Some(0)].map(|it| replay_of(&problem, &problem.facts.samples[0], it))
    };
    ALL.iter().map(|entry| named(entry.name)).flat_map(both).collect()
}

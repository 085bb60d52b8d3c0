//! The usual method, a search for each choice, and the ways it goes wrong.

use std::collections::VecDeque;

use floodline::Cell;

use super::{Case, EMPTY, Kind, VIRUS, WALL};
use crate::catalog::{Board, Times};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    DormantAsWall,
    DormantTimeCounted,
    DormantMustBeReached,
    DormantCrossedFree,
    NoEmptyCell,
    TwoSearches,
    Infinity1000,
    SpareNotCounted,
    FailureWins,
    SourcesUnmarked,
}

/// One choice of viruses, spread and timed.
pub struct Trial {
    pub sources: Vec<Cell>,
    pub times: Times,
    pub time: Option<u32>,
}

impl Trial {
    /// Orders trials by time, with the failures last.
    pub fn rank(&self) -> u32 {
        self.time.unwrap_or(u32::MAX)
    }
}

/// The first of the best choices. With no wrong rule, it is right.
pub fn best_trial<K: Kind>(case: &Case, wrong: Option<Rule>) -> Trial {
    let trials = choices(&case.viruses(), case.woken)
        .into_iter()
        .map(|sources| trial::<K>(&case.map, sources, wrong));
    trials
        .min_by_key(|trial| {
            (wrong == Some(Rule::FailureWins) && trial.time.is_some(), trial.rank())
        })
        .expect("the reader requires M viruses")
}

pub fn choices(viruses: &[Cell], count: usize) -> Vec<Vec<Cell>> {
    if count == 0 {
        return vec![vec![]];
    }
    let starting_at = |first: usize| {
        choices(&viruses[first + 1..], count - 1)
            .into_iter()
            .map(move |rest| [vec![viruses[first]], rest].concat())
    };
    (0..viruses.len()).flat_map(starting_at).collect()
}

pub fn trial<K: Kind>(map: &Board, sources: Vec<Cell>, wrong: Option<Rule>) -> Trial {
    let times = match wrong {
        Some(Rule::TwoSearches) => {
            let both = [Rule::DormantAsWall, Rule::DormantTimeCounted]
                .map(|rule| trial::<K>(map, sources.clone(), Some(rule)));
            return both.into_iter().min_by_key(Trial::rank).expect("there are two");
        }
        Some(Rule::DormantAsWall) => map.spread(&sources, |_, to, _| map[to] == EMPTY),
        Some(Rule::DormantCrossedFree) => spread_with_free_crossings(map, &sources),
        _ => map.spread(&sources, |_, to, _| map[to] != WALL),
    };
    let latest =
        |symbols| map.find_any(symbols).try_fold(0, |latest, cell| Some(times[cell]?.max(latest)));
    let targets = if matches!(wrong, Some(Rule::SpareNotCounted | Rule::DormantAsWall)) {
        &[EMPTY]
    } else {
        K::TARGETS
    };
    let time = latest(targets).and_then(|time| match wrong {
        Some(Rule::DormantTimeCounted) => {
            map.find(VIRUS).filter_map(|cell| times[cell]).chain([time]).max()
        }
        Some(Rule::DormantMustBeReached) => latest(&[VIRUS]).map(|dormant| dormant.max(time)),
        Some(Rule::NoEmptyCell) => (time > 0).then_some(time),
        Some(Rule::Infinity1000) => (time < 1000).then_some(time),
        Some(Rule::SourcesUnmarked) => {
            let return_to = |&source: &Cell| {
                map.neighbours(source).filter_map(|beside| Some(times[beside]? + 1)).min()
            };
            sources.iter().filter_map(return_to).chain([time]).max()
        }
        _ => Some(time),
    });
    Trial { sources, times, time }
}

/// A free step goes to the front of the queue, which keeps the queue in order of time.
fn spread_with_free_crossings(map: &Board, sources: &[Cell]) -> Times {
    let mut times = Board::filled(map.rows(), map.columns(), None);
    let mut queue: VecDeque<(Cell, u32)> = sources.iter().map(|&source| (source, 0)).collect();
    while let Some((cell, time)) = queue.pop_front() {
        if times[cell].is_none() {
            times[cell] = Some(time);
            for next in map.neighbours(cell) {
                match map[next] {
                    VIRUS => queue.push_front((next, time)),
                    EMPTY => queue.push_back((next, time + 1)),
                    _ => {}
                }
            }
        }
    }
    times
}

//! The usual method, a search for each choice, and the ways it goes wrong.

use floodline::Cell;
use floodline_problem::plain::PlainSearch;
use floodline_problem::{Board, Times};
use itertools::Itertools;

use super::{Choosing, EMPTY, Laboratory, VIRUS, WALL};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    #[serde(alias = "spare-place-as-wall")]
    DormantAsWall,
    DormantTimeCounted,
    DormantMustBeReached,
    DormantCrossedFree,
    NoEmptyCell,
    TwoSearches,
    #[serde(rename = "infinity-1000")]
    Infinity1000,
    SparePlaceNotCounted,
    FailureWins,
    SourcesNotMarked,
    #[serde(alias = "spare-place-not-timed")]
    DormantReachedNotTimed,
    /// Whether the last virus spreads first.
    OneAtATime(#[serde(skip)] bool),
}

/// One choice of viruses, spread and timed.
pub struct Outbreak {
    pub sources: Vec<Cell>,
    pub times: Times,
    pub time: Option<u32>,
}

impl Outbreak {
    /// Orders outbreaks by time, with the failures last.
    pub fn rank(&self) -> u32 {
        self.time.unwrap_or(u32::MAX)
    }
}

impl Choosing {
    /// The first of the best choices. With no wrong rule, it is right.
    pub fn best_outbreak(&self, case: &Laboratory, wrong: Option<Rule>) -> Outbreak {
        let outbreaks = case
            .map
            .find(VIRUS)
            .combinations(case.woken)
            .map(|sources| self.outbreak(&case.map, sources, wrong));
        outbreaks
            .min_by_key(|outbreak| {
                (wrong == Some(Rule::FailureWins) && outbreak.time.is_some(), outbreak.rank())
            })
            .expect("the description requires M viruses")
    }

    pub fn outbreak(&self, map: &Board, sources: Vec<Cell>, wrong: Option<Rule>) -> Outbreak {
        let times = match wrong {
            Some(Rule::TwoSearches) => {
                let both = [Rule::DormantAsWall, Rule::DormantTimeCounted]
                    .map(|rule| self.outbreak(map, sources.clone(), Some(rule)));
                return both.into_iter().min_by_key(Outbreak::rank).expect("there are two");
            }
            Some(Rule::DormantAsWall) => map.spread(&sources, |_, to| map[to] == EMPTY),
            Some(Rule::DormantCrossedFree) => spread_with_free_crossings(map, &sources),
            Some(Rule::OneAtATime(is_last_first)) => {
                let mut in_turn = sources.clone();
                if is_last_first {
                    in_turn.reverse();
                }
                map.spread_one_at_a_time(&in_turn, |_, to| map[to] != WALL)
            }
            _ => map.spread(&sources, |_, to| map[to] != WALL),
        };
        let latest = |symbols| {
            map.find_any(symbols).try_fold(0, |latest, cell| Some(times[cell]?.max(latest)))
        };
        let targets = if matches!(wrong, Some(Rule::SparePlaceNotCounted | Rule::DormantAsWall)) {
            &[EMPTY]
        } else {
            self.targets
        };
        let time = latest(targets).and_then(|time| match wrong {
            Some(Rule::DormantTimeCounted) => {
                map.find(VIRUS).filter_map(|cell| times[cell]).chain([time]).max()
            }
            Some(Rule::DormantMustBeReached) => latest(&[VIRUS]).map(|dormant| dormant.max(time)),
            Some(Rule::DormantReachedNotTimed) => latest(&[VIRUS]).and(latest(&[EMPTY])),
            Some(Rule::NoEmptyCell) => (time > 0).then_some(time),
            Some(Rule::Infinity1000) => (time < 1000).then_some(time),
            Some(Rule::SourcesNotMarked) => {
                let return_to = |&source: &Cell| {
                    map.neighbours(source).filter_map(|beside| Some(times[beside]? + 1)).min()
                };
                sources.iter().filter_map(return_to).chain([time]).max()
            }
            _ => Some(time),
        });
        Outbreak { sources, times, time }
    }
}

fn spread_with_free_crossings(map: &Board, sources: &[Cell]) -> Times {
    let onward = |number| {
        map.neighbours(map.numbered(number))
            .filter(|&next| map[next] != WALL)
            .map(|next| map.number(next))
    };
    let search =
        PlainSearch::over(map.area()).with_free_steps(|number| map[map.numbered(number)] == VIRUS);
    let times = search.run(sources.iter().map(|&source| map.number(source)), onward).times;
    Board::from_cells(map.rows(), map.columns(), times)
}

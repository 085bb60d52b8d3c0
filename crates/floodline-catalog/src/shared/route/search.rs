//! The usual method, and the ways it goes wrong. The map is searched in one layer for each number
//! of walls broken, and a step into a wall drops to the next layer.

use floodline::Cell;
use floodline_base::words::words;
use floodline_problem::plain::{PlainSearch, move_order};
use floodline_problem::story::{Key, Spread};
use floodline_problem::{Board, Times};

use super::{Route, START};

/// A number is that of an order of the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    StackForQueue(#[serde(skip)] usize),
    OneVisitedArray(#[serde(skip)] usize),
    DownAndRightOnly,
    SquareBounds,
    StepsNotCells,
    StartNotTested,
    MustBreak,
    UnreachedLayerWins,
    /// The layer of the last state of all to leave the queue; with no order, that of the goal's
    /// later state.
    LastLayerPopped(#[serde(skip)] Option<usize>),
    #[serde(rename = "infinity-10000")]
    Infinity10000,
}

impl Rule {
    pub fn in_each_order(self) -> Vec<Self> {
        match self {
            Self::StackForQueue(_) => (0..24).map(Self::StackForQueue).collect(),
            Self::OneVisitedArray(_) => (0..24).map(Self::OneVisitedArray).collect(),
            Self::LastLayerPopped(_) => {
                [None].into_iter().chain((0..24).map(Some)).map(Self::LastLayerPopped).collect()
            }
            _ => vec![self],
        }
    }
}

/// What the search did on one map.
pub struct Walk<'a> {
    map: &'a Board,
    /// A state is a cell's number, plus the area for each wall broken.
    search: PlainSearch,
    /// The state at the goal that gives the answer.
    end: Option<usize>,
    /// The count that the first cell gets.
    pub first: u32,
}

impl Route {
    pub fn walk(self, map: &Board, wrong: Option<Rule>) -> Walk<'_> {
        let (order, area) = match wrong {
            Some(
                Rule::StackForQueue(order)
                | Rule::OneVisitedArray(order)
                | Rule::LastLayerPopped(Some(order)),
            ) => (move_order(order), map.area()),
            _ => (move_order(0), map.area()),
        };
        let mut visited = Board::from_fn(map.rows(), map.columns(), |cell| cell == START);
        let mut last_popped = 0;
        let onward = |state: usize| {
            last_popped = state;
            let from = map.numbered(state % area);
            let step = |way| {
                let to = map.step(from, way)?;
                let walls = state / area + usize::from(map[to] == self.terrain.wall);
                let is_allowed = match wrong {
                    _ if walls > self.breaks => false,
                    Some(Rule::DownAndRightOnly) => to > from,
                    Some(Rule::SquareBounds) => to.1 < map.rows(),
                    Some(Rule::OneVisitedArray(_)) => !std::mem::replace(&mut visited[to], true),
                    _ => true,
                };
                is_allowed.then(|| walls * area + map.number(to))
            };
            order.map(step).into_iter().flatten()
        };
        let search = PlainSearch::over((self.breaks + 1) * area).keeping_ways();
        let search =
            search.with_stack(matches!(wrong, Some(Rule::StackForQueue(_)))).run([0], onward);

        let layers = usize::from(wrong == Some(Rule::MustBreak))..=self.breaks;
        let mut ends =
            layers.map(|layer| layer * area + area - 1).map(|end| (search.times[end], end));
        let best = match wrong {
            Some(Rule::UnreachedLayerWins) => ends.min(),
            Some(Rule::StartNotTested) if area == 1 => None,
            Some(Rule::LastLayerPopped(None)) => ends.max(),
            Some(Rule::LastLayerPopped(_)) => ends.nth(last_popped / area),
            Some(Rule::Infinity10000) => {
                ends.filter(|(steps, _)| steps.is_some_and(|steps| steps + 1 < 10_000)).min()
            }
            _ => ends.filter(|(steps, _)| steps.is_some()).min(),
        };
        let end = best.and_then(|(steps, end)| steps.and(Some(end)));
        Walk { map, search, end, first: u32::from(wrong != Some(Rule::StepsNotCells)) }
    }
}

impl Walk<'_> {
    /// The count at the goal.
    pub fn answer(&self) -> Option<u32> {
        Some(self.search.times[self.end?]? + self.first)
    }

    /// The way found: each cell, and the walls broken on getting there.
    pub fn way(&self) -> Vec<(usize, Cell)> {
        self.end
            .iter()
            .flat_map(|&end| self.search.way_to(end))
            .map(|state| self.place(state))
            .collect()
    }

    /// Each state's count, with the layers one under the other.
    pub fn counts(&self) -> Times {
        let counts = self.search.times.iter().map(|time| time.map(|time| time + self.first));
        let columns = self.map.columns();
        Board::from_cells(self.search.times.len() / columns, columns, counts.collect())
    }

    /// Shows counts so that the first cell is reached in step 1.
    pub fn spread(&self, key: Key, counts: Times) -> Spread {
        Spread::timed(key, words("cells on the way", "지나는 칸 수"), counts, 1 - self.first)
    }

    /// The step after the goal is reached, or else after the last of the counts.
    pub fn last_step(&self, counts: &Times) -> u32 {
        self.answer().unwrap_or_else(|| counts.latest()) + 2 - self.first
    }

    fn place(&self, state: usize) -> (usize, Cell) {
        (state / self.map.area(), self.map.numbered(state % self.map.area()))
    }
}

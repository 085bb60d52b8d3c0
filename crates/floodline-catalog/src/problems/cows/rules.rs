//! The usual method, a search from each cow, and the ways it goes wrong.

use std::collections::HashSet;

use floodline::Cell;
use floodline_problem::{Board, Times};

use super::{Farm, Road};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    DirectRoadOnly,
    JoinedDigitKeys,
    OneWayRoad,
    PairsCountedTwice,
}

/// A farm as a rule sees it. With no wrong rule, it is right.
pub struct Survey<'a> {
    farm: &'a Farm,
    wrong: Option<Rule>,
    barred: HashSet<Road>,
}

impl<'a> Survey<'a> {
    pub fn new(farm: &'a Farm, wrong: Option<Rule>) -> Self {
        let both_ways = || farm.roads.iter().flat_map(|&(from, to)| [(from, to), (to, from)]);
        let barred = match wrong {
            Some(Rule::OneWayRoad) => farm.roads.iter().copied().collect(),
            Some(Rule::JoinedDigitKeys) => {
                let key = |(from, to): Road| {
                    format!("{}{}{}{}", from.0 + 1, from.1 + 1, to.0 + 1, to.1 + 1)
                };
                let keys: HashSet<_> = both_ways().map(key).collect();
                let fields = Board::filled(farm.side, farm.side, ());
                let steps = fields
                    .cells()
                    .flat_map(|from| fields.neighbours(from).map(move |to| (from, to)));
                steps.filter(|&step| keys.contains(&key(step))).collect()
            }
            _ => both_ways().collect(),
        };
        Self { farm, wrong, barred }
    }

    pub fn bars(&self, from: Cell, to: Cell) -> bool {
        self.barred.contains(&(from, to))
    }

    /// When the search from a cow reaches each field.
    pub fn reach(&self, cow: Cell) -> Times {
        let fields = Board::filled(self.farm.side, self.farm.side, ());
        match self.wrong {
            Some(Rule::DirectRoadOnly) => {
                let steps =
                    |(row, column): Cell| (row.abs_diff(cow.0) + column.abs_diff(cow.1)) as u32;
                Board::from_fn(fields.rows(), fields.columns(), |field| {
                    (!self.bars(cow, field)).then(|| steps(field))
                })
            }
            _ => fields.spread(&[cow], |from, to| !self.bars(from, to)),
        }
    }

    /// The cows that cow `index` counts as out of its `reach`.
    pub fn cut_off(&self, index: usize, reach: &Times) -> Vec<usize> {
        let first = if self.wrong == Some(Rule::PairsCountedTwice) { 0 } else { index + 1 };
        (first..self.farm.cows.len())
            .filter(|&other| reach[self.farm.cows[other]].is_none())
            .collect()
    }

    pub fn pairs(&self) -> usize {
        self.farm
            .cows
            .iter()
            .enumerate()
            .map(|(index, &cow)| self.cut_off(index, &self.reach(cow)).len())
            .sum()
    }
}

//! The usual method, a search from each cow, and the ways it goes wrong.

use std::collections::HashSet;

use floodline::Cell;
use floodline_problem::story::Filling;
use floodline_problem::{Board, Times};

use super::{Farm, Road};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    DirectRoadOnly,
    JoinedDigitKeys,
    OneWayRoad(#[serde(skip)] (Barring, Counting)),
    PairsCountedTwice,
}

/// The one way that a road bars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Barring {
    #[default]
    FromItsFirstField,
    FromItsSecondField,
    DownAndRight,
    UpAndLeft,
}

/// Ways to count the pairs, which differ only where roads bar one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    #[default]
    LaterCows,
    AllCowsHalved,
    /// The fields are numbered by region, in reading order.
    ByRegions,
}

impl Rule {
    pub fn variants(self) -> Vec<Self> {
        use Barring::{DownAndRight, FromItsFirstField, FromItsSecondField, UpAndLeft};
        let Self::OneWayRoad(_) = self else { return vec![self] };
        let ways = [FromItsFirstField, FromItsSecondField, DownAndRight, UpAndLeft];
        let countings = [Counting::LaterCows, Counting::AllCowsHalved, Counting::ByRegions];
        itertools::iproduct!(ways, countings).map(Self::OneWayRoad).collect()
    }
}

impl Barring {
    fn step(self, (first, second): Road) -> Road {
        let is_as_given = match self {
            Self::FromItsFirstField => true,
            Self::FromItsSecondField => false,
            Self::DownAndRight => first < second,
            Self::UpAndLeft => first > second,
        };
        if is_as_given { (first, second) } else { (second, first) }
    }
}

/// A farm as a rule sees it. With no wrong rule, it is right.
pub struct Survey<'a> {
    farm: &'a Farm,
    wrong: Option<Rule>,
    barred: HashSet<Road>,
    /// Only for [`Counting::ByRegions`].
    regions: Option<Filling>,
}

impl<'a> Survey<'a> {
    pub fn new(farm: &'a Farm, wrong: Option<Rule>) -> Self {
        let both_ways = || farm.roads.iter().flat_map(|&(from, to)| [(from, to), (to, from)]);
        let barred: HashSet<_> = match wrong {
            Some(Rule::OneWayRoad((way, _))) => farm.roads.iter().map(|&it| way.step(it)).collect(),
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
        let regions =
            matches!(wrong, Some(Rule::OneWayRoad((_, Counting::ByRegions)))).then(|| {
                let (fields, barred) = (Board::filled(farm.side, farm.side, ()), &barred);
                let steps =
                    |from| fields.neighbours(from).filter(move |&to| !barred.contains(&(from, to)));
                Filling::of(fields.shape(), fields.cells(), steps)
            });
        Self { farm, wrong, barred, regions }
    }

    pub fn bars(&self, from: Cell, to: Cell) -> bool {
        self.barred.contains(&(from, to))
    }

    /// When the search from a cow reaches each field.
    pub fn reach(&self, cow: Cell) -> Times {
        let fields = Board::filled(self.farm.side, self.farm.side, ());
        if let Some(Filling { labels, .. }) = &self.regions {
            return fields.spread(&[cow], |from, to| labels[from] == labels[to]);
        }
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
        let counts_all = self.halves() || self.wrong == Some(Rule::PairsCountedTwice);
        let first = if counts_all { 0 } else { index + 1 };
        (first..self.farm.cows.len())
            .filter(|&other| reach[self.farm.cows[other]].is_none())
            .collect()
    }

    pub fn pairs(&self) -> usize {
        let cows = self.farm.cows.iter().enumerate();
        let sum: usize =
            cows.map(|(index, &cow)| self.cut_off(index, &self.reach(cow)).len()).sum();
        if self.halves() { sum / 2 } else { sum }
    }

    fn halves(&self) -> bool {
        matches!(self.wrong, Some(Rule::OneWayRoad((_, Counting::AllCowsHalved))))
    }
}

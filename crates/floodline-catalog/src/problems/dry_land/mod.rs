//! 2468: the most dry regions that any level of water leaves.
//!
//! The count rises and falls with the level, so each is tried. Only the heights on the map change
//! anything, and so does 0, which is no water at all.

mod story;

use floodline::{Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Code, Extreme, Family, Method, Solution};
use crate::shared::patches;

const FULL: Size = Size::square(100);
const HIGHEST: usize = 100;

const FAMILIES: &[Family<Board>] =
    &[Family { name: "rough", make: rough }, Family { name: "hills", make: hills }];

const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "most-regions", make: |_| vec![raised(patches::chessboard(FULL), 98)] },
    Extreme { name: "longest-region", make: |_| vec![raised(patches::TERRAIN.staircase(FULL), 0)] },
    Extreme {
        name: "every-height",
        make: |rng| {
            vec![Board::from_fn(FULL.rows, FULL.columns, |_| rng.within(1..=HIGHEST) as u8)]
        },
    },
    Extreme {
        name: "dry-to-the-last",
        make: |_| vec![Board::filled(FULL.rows, FULL.columns, HIGHEST as u8)],
    },
];

pub struct DryLand;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// The lowest that leaves the most regions.
    level: u8,
}

pub fn code() -> Code<DryLand> {
    Code { method: DryLand, families: FAMILIES, extremes: EXTREMES }
}

impl Method for DryLand {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, land: &Board) -> Result<Solution<Witness>> {
        let mut best = (1, 0);
        for level in levels(land) {
            let dry = Grid::from_fn(land.rows(), land.columns(), |cell| land[cell] > level)?;
            let count = Regions::of(&dry, Neighbours::Four).count();
            best = if count > best.0 { (count, level) } else { best };
        }
        Ok(Solution { answer: best.0.to_string(), witness: Some(Witness { level: best.1 }) })
    }

    fn story(&self, land: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(land, view.followed())
    }

    fn plain_answers(&self, lands: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        let most = |land| story::floods(land, wrong).map(|it| it.1.regions.len()).max();
        Some(lands.iter().map(|land| most(land).unwrap_or(0).to_string()).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::DryLevelLeftOut(_) => [false, true].map(Rule::DryLevelLeftOut).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, count: usize) -> Vec<Board> {
        let size = Size::square(((2 * count).isqrt() + 1).min(FULL.rows));
        let map = patches::first_taken(patches::chessboard(size), count);
        map.map(|map| raised(map, 0)).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, land: &Board, Witness { level }: &Witness) -> Option<String> {
        story::floods(land, None).find(|it| it.0 == *level).map(|it| it.1.regions.len().to_string())
    }
}

/// 0, and then each height on the map.
fn levels(land: &Board) -> Vec<u8> {
    let mut is_there = [false; 256];
    land.cells().for_each(|cell| is_there[usize::from(land[cell])] = true);
    [0].into_iter().chain(is_there.into_iter().positions(|it| it).map(|it| it as u8)).collect()
}

/// A map of 0 and 1, as two heights above `base`.
fn raised(map: Board, base: u8) -> Board {
    map.respelled(&[0, 1], &[base + 1, base + 2])
}

fn rough(rng: &mut Rng, Size { rows: side, .. }: Size) -> Board {
    let spread = rng.pick(&[1, 3, 8, 8, HIGHEST - 1]);
    let lowest = if rng.percent(70) { 1 } else { rng.within(1..=HIGHEST - spread) };
    Board::from_fn(side, side, |_| (lowest + rng.within(0..=spread)) as u8)
}

/// A few peaks, each falling by 1 with every step.
fn hills(rng: &mut Rng, Size { rows: side, .. }: Size) -> Board {
    let count = rng.within(2..=side.min(30) + 1);
    let peak = |_| (rng.below(side), rng.below(side), rng.within(2..=(side + 3).min(HIGHEST)));
    let peaks = (0..count).map(peak).collect_vec();
    Board::from_fn(side, side, |(row, column)| {
        let slopes =
            peaks.iter().map(|it| it.2.saturating_sub(it.0.abs_diff(row) + it.1.abs_diff(column)));
        slopes.fold(1, usize::max) as u8
    })
}

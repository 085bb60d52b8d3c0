//! 2667: count the estates of houses on a map, and give their sizes.
//!
//! The usual method scans the map, and fills an estate from each house that no fill has reached.
//! The library's `Regions` needs no fill: it takes each row as runs of houses, and joins those that
//! touch a run in the row above.

mod story;

use floodline::Neighbours;
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::generate::Size;
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Code, Extreme, Family, Method, Solution};
use crate::shared::patches::{self, TAKEN, TERRAIN, Witness};

const FULL: Size = Size::square(25);

const FAMILIES: &[Family<Board>] = &[
    Family { name: "blotches", make: |rng, size| patches::blotches(rng, Size::square(size.rows)) },
    Family { name: "snakes", make: |rng, size| patches::snakes(rng, Size::square(size.rows)) },
];

const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "most-estates", make: |_| vec![patches::chessboard(FULL)] },
    Extreme { name: "longest-estate", make: |_| vec![TERRAIN.staircase(FULL)] },
    Extreme { name: "largest-estate", make: |_| vec![TERRAIN.open(FULL)] },
];

pub struct Estates;

pub fn code() -> Code<Estates> {
    Code { method: Estates, families: FAMILIES, extremes: EXTREMES }
}

impl Method for Estates {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, map: &Board) -> Result<Solution<Witness>> {
        let witness = Witness::of(map.bits(&[TAKEN])?, Neighbours::Four);
        Ok(Solution { answer: answer(&witness), witness: Some(witness) })
    }

    fn story(&self, map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view.followed())
    }

    /// One estate of that size, and that many estates.
    fn cases_answering(&self, number: usize) -> Vec<Board> {
        let maps = [TERRAIN.open(FULL), patches::chessboard(FULL)];
        maps.into_iter().filter_map(|map| patches::first_taken(map, number)).collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, map: &Board, witness: &Witness) -> Option<String> {
        witness.is_of(map, patches::FOUR).then(|| answer(witness))
    }
}

fn answer(witness: &Witness) -> String {
    lines(&witness.regions.iter().map(|patch| patch.size).sorted_unstable().collect_vec())
}

fn lines(sizes: &[usize]) -> String {
    [sizes.len()].iter().chain(sizes).join("\n")
}

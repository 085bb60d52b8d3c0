//! 2667: count the estates of houses on a map, and give their sizes.

mod mistakes;
mod story;

use std::fmt::Write;

use self::story::Rule;
use super::kin::common::MARK_EARLY;
use super::kin::patches::{self, BARE, TAKEN, TERRAIN, Witness};
use crate::catalog::generate::Size;
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::{Candidates, Weight, board_weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Result;
use crate::words::{joined, words};

const SIDE: Bound = Bound::on("N", 5, 25);
const FULL: Size = Size::square(SIDE.most);

pub const PROBLEM: Estates = Estates;

pub struct Estates;

impl Problem for Estates {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 2667,
        name: "estates",
        title: words("Numbering estates", "단지번호붙이기"),
        technique: Technique::Regions,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: MARK_EARLY,
        sample: "6\n110011\n100010\n001110\n100000\n110101\n010001\n",
        cases: Cases::One,
        bounds: &[SIDE],
        limits: Limits::new(1.0, 128),
        sizes: Sizes {
            least: SIDE.least,
            tiny: 8,
            middle: 20,
            most: SIDE.most,
            limit: limits::SIDE,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("one-house", "5\n10000\n00000\n00000\n00000\n00000\n"),
        ("last-house", "5\n00000\n00000\n00000\n00000\n00001\n"),
        ("two-houses", "5\n11000\n00000\n00000\n00000\n00000\n"),
        ("corners-touch", "5\n10000\n01000\n00000\n00000\n00000\n"),
        ("larger-first", "5\n11010\n00000\n00000\n00000\n00000\n"),
        ("bends-back", "5\n01000\n11000\n00000\n00000\n00000\n"),
        ("two-and-ten", "5\n11000\n00000\n11111\n11111\n00000\n"),
        ("no-house", "5\n00000\n00000\n00000\n00000\n00000\n"),
    ];
    const FAMILIES: &'static [Family<Board>] = &[
        Family {
            name: "blotches",
            make: |rng, size| patches::blotches(rng, Size::square(size.rows)),
        },
        Family { name: "snakes", make: |rng, size| patches::snakes(rng, Size::square(size.rows)) },
    ];
    const EXTREMES: &'static [Extreme<Board>] = &[
        Extreme { name: "most-estates", make: |_| vec![patches::chessboard(FULL)] },
        Extreme { name: "longest-estate", make: |_| vec![TERRAIN.staircase(FULL)] },
        Extreme { name: "largest-estate", make: |_| vec![TERRAIN.open(FULL)] },
    ];
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Board> {
        let [side] = reader.numbers(["N"])?;
        reader.board(side, side, Alphabet::of(&[BARE, TAKEN]))
    }

    fn write(map: &Board, out: &mut String) {
        let _ = writeln!(out, "{}", map.rows());
        map.write("", out);
    }

    fn audit(map: &Board, audit: &mut Audit) {
        audit.within(SIDE, map.rows());
    }

    fn solve(map: &Board) -> Result<Solution<Witness>> {
        let witness = Witness::of(map.bits(&[TAKEN])?);
        Ok(Solution { answer: answer(&witness), witness: Some(witness) })
    }

    fn story(map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view.followed())
    }

    fn weight(map: &Board) -> Weight {
        board_weight(map, TERRAIN)
    }

    fn smaller<'a>(map: &'a Board, candidates: &mut Candidates<'a, Board>) {
        candidates.crop_square(map, |map| map);
        candidates.repaint(map, &[TAKEN], BARE, |map| map);
    }

    #[cfg(test)]
    fn oracle(map: &Board) -> String {
        answer(&Witness::by_oracle(map))
    }

    #[cfg(test)]
    fn follow(map: &Board, witness: &Witness) -> Option<String> {
        (*witness == Witness::by_oracle(map)).then(|| answer(witness))
    }
}

fn answer(witness: &Witness) -> String {
    let mut sizes: Vec<_> = witness.regions.iter().map(|patch| patch.size).collect();
    sizes.sort_unstable();
    lines(&sizes)
}

fn lines(sizes: &[usize]) -> String {
    joined([sizes.len()].iter().chain(sizes), "\n")
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

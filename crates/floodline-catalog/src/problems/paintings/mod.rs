//! 1926: count the paintings on a sheet, and find the largest.
//!
//! The first count of regions: a scan, and a search from each painted cell that is left. The
//! library's `Regions` joins runs of cells instead.

mod story;

use floodline::Neighbours;
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::generate::Size;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Extreme, Family, Method, Solution};
use crate::shared::patches::{self, BARE, TAKEN, TERRAIN, Witness};

const FULL: Size = Size::square(500);

const FAMILIES: &[Family<Board>] = &[
    Family { name: "blotches", make: patches::blotches },
    Family { name: "snakes", make: patches::snakes },
];

const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "blank", make: |_| vec![Board::filled(FULL.rows, FULL.columns, BARE)] },
    Extreme { name: "widest-front", make: |_| vec![TERRAIN.through_h_tree(FULL.rows, 0)] },
    Extreme { name: "most-paintings", make: |_| vec![patches::chessboard(FULL)] },
    Extreme { name: "longest-painting", make: |_| vec![TERRAIN.staircase(FULL)] },
    Extreme { name: "largest-painting", make: |_| vec![TERRAIN.open(FULL)] },
];

pub struct Paintings;

pub fn code() -> Code<Paintings> {
    Code { method: Paintings, families: FAMILIES, extremes: EXTREMES }
}

impl Method for Paintings {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, sheet: &Board) -> Result<Solution<Witness>> {
        let witness = Witness::of(sheet.bits(&[TAKEN])?, Neighbours::Four);
        Ok(Solution { answer: answer(&witness), witness: Some(witness) })
    }

    fn story(&self, sheet: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(sheet, view.followed())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::NoPainting(_) => ["-1", "1", "-2147483648"].map(Rule::NoPainting).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, area: usize) -> Vec<Board> {
        patches::first_taken(TERRAIN.open(Size::square(area.isqrt() + 1)), area)
            .into_iter()
            .collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, sheet: &Board, witness: &Witness) -> Option<String> {
        witness.is_of(sheet, patches::FOUR).then(|| answer(witness))
    }
}

fn answer(Witness { regions }: &Witness) -> String {
    format!("{}\n{}", regions.len(), regions.iter().map(|it| it.size).max().unwrap_or(0))
}

//! 4963: count the islands on a map, where a corner is enough to join two cells. A file holds many
//! maps, each with its width first.

mod story;

use floodline::Neighbours;
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Extreme, Family, Method, Solution};
use crate::shared::patches::{self, BARE, TAKEN, TERRAIN, Witness};

const FULL: Size = Size::square(50);

const FAMILIES: &[Family<Board>] = &[
    Family { name: "scattered", make: scattered },
    Family { name: "snakes", make: patches::snakes },
];

/// The contest gives no bound on the cases, so a file holds only a few large ones.
const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "most-islands", make: |_| vec![dots()] },
    Extreme { name: "joined-by-corners", make: |_| vec![patches::chessboard(FULL)] },
    Extreme {
        name: "all-land-then-others",
        make: |rng| {
            vec![TERRAIN.open(FULL), scattered(rng, Size::square(20)), scattered(rng, FULL), dots()]
        },
    },
];

pub struct Islands;

pub fn code() -> Code<Islands> {
    Code { method: Islands, families: FAMILIES, extremes: EXTREMES }
}

impl Method for Islands {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, map: &Board) -> Result<Solution<Witness>> {
        let witness = Witness::of(map.bits(&[TAKEN])?, Neighbours::Eight);
        Ok(Solution { answer: witness.regions.len().to_string(), witness: Some(witness) })
    }

    fn story(&self, map: &Board, earlier: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, earlier, view)
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::DiagonalMissing(_) => (0..4).map(Rule::DiagonalMissing).collect(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, count: usize) -> Vec<Board> {
        patches::first_taken(dots(), count).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, map: &Board, witness: &Witness) -> Option<String> {
        witness.is_of(map, patches::EIGHT).then(|| witness.regions.len().to_string())
    }
}

/// With eight neighbours, islands of all sizes come at about four tenths of land.
fn scattered(rng: &mut Rng, size: Size) -> Board {
    let sea = rng.pick(&[50, 60, 70, 85]);
    TERRAIN.noise(rng, size, sea)
}

fn dots() -> Board {
    Board::from_fn(FULL.rows, FULL.columns, |(row, column)| [TAKEN, BARE][(row | column) % 2])
}

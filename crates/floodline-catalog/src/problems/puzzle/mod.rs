//! 1525: slide the tiles of a 3 × 3 board into order.
//!
//! A state is a whole board, and a move slides one tile into the gap. Half of all boards cannot be
//! solved. A count of the tiles that are out of order tells which, and spares those a search of all
//! 181,440 boards that they can reach. For the rest, searches from both ends meet halfway.

mod generate;
mod rules;
mod story;
#[cfg(test)]
mod tests;

use floodline::StateSearch;
use floodline_base::Result;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, limits};

use self::rules::Rule;
use crate::method::{Case, Code, Easier, Method, Solution, number_or};

const SIDE: usize = 3;
/// In reading order; 0 is the gap.
type Tiles = [u8; SIDE * SIDE];
const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// No board needs more moves than this.
const LONGEST: usize = 31;

pub struct Puzzle;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// The tile that slides in each move.
    tiles: Vec<u8>,
}

pub fn code() -> Code<Puzzle> {
    Code { method: Puzzle, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Case for Tiles {
    fn take_from(values: &mut Values<'_>) -> Self {
        let board = values.take_board("A");
        std::array::from_fn(|place| board[board.numbered(place)])
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_board("A", Board::from_cells(SIDE, SIDE, self.into()));
    }
}

impl Method for Puzzle {
    type Case = Tiles;
    type Witness = Witness;
    type Rule = Rule;

    const EASIER: Option<Easier<Tiles>> = Some(Easier {
        effort: |tiles| {
            fewest_slides(tiles).ok().flatten().map_or(LONGEST + 1, |slides| slides.len())
        },
        cases: boards_on_the_way,
    });

    fn solve(&self, tiles: &Tiles) -> Result<Solution<Witness>> {
        let slides = fewest_slides(tiles)?;
        let answer = number_or("-1", slides.as_ref().map(Vec::len));
        Ok(Solution { answer, witness: slides.map(|tiles| Witness { tiles }) })
    }

    fn story(&self, tiles: &Tiles, _: &[Tiles], view: View<Rule>) -> Result<Story> {
        story::tell(tiles, view)
    }

    fn plain_answers(&self, boards: &[Tiles], wrong: Option<Rule>) -> Option<Vec<String>> {
        let answer =
            |tiles| number_or("-1", rules::search(tiles, wrong).map(|slides| slides.len()));
        Some(boards.iter().map(answer).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::StartNotTested(_) => [false, true].map(Rule::StartNotTested).into(),
            _ => vec![rule],
        }
    }

    #[cfg(test)]
    fn answer_of_witness(&self, tiles: &Tiles, witness: &Witness) -> Option<String> {
        let end = witness.tiles.iter().try_fold(*tiles, tests::slid_by_the_statement)?;
        (end == SOLVED).then(|| witness.tiles.len().to_string())
    }
}

/// The tiles to slide.
fn fewest_slides(tiles: &Tiles) -> Result<Option<Vec<u8>>> {
    if rules::inversions(tiles) % 2 == 1 {
        return Ok(None);
    }
    // Sliding the same tile again undoes a move.
    let slides = |tiles: &Tiles| rules::slides(tiles, None);
    let outcome = StateSearch::new().bidirectional([*tiles], [SOLVED], slides, slides);
    Ok(limits::decided(outcome)?.map(|route| route.moves().to_vec()))
}

/// The nearest to the solved one first, and then those that are one move on.
fn boards_on_the_way(tiles: &Tiles) -> Vec<Tiles> {
    let slides = fewest_slides(tiles).ok().flatten().unwrap_or_default();
    let after =
        |count| slides[..count].iter().fold(*tiles, |board, &tile| rules::slid(&board, tile));
    (1..=slides.len())
        .rev()
        .map(after)
        .chain(rules::slides(tiles, None).map(|(_, next)| next))
        .collect()
}

//! 13460: the fewest tilts that drop the red marble and not the blue one.
//!
//! A state is the two marbles' cells, and a move a whole tilt. Here the marble in front rolls
//! first, and the other then stops behind it.

mod generate;
mod story;

use floodline::{Cell, StateSearch};
use floodline_base::Result;
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, limits};

use self::story::Rule;
use crate::method::{Code, Method, Solution, number_or};

const FREE: u8 = b'.';
const WALL: u8 = b'#';
const HOLE: u8 = b'O';
const MARBLES: [u8; 2] = *b"RB";
const MOST_TILTS: usize = 10;
/// In the order of [`Board::step`].
const WAYS: [char; 4] = ['U', 'D', 'L', 'R'];

pub struct Marbles;

/// Red, and blue.
type Pair = [Cell; 2];

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// Of U, D, L and R.
    tilts: String,
}

pub fn code() -> Code<Marbles> {
    Code { method: Marbles, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for Marbles {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, board: &Board) -> Result<Solution<Witness>> {
        let tilts = fewest_tilts(board)?.filter(|tilts| tilts.len() <= MOST_TILTS);
        Ok(Solution {
            answer: number_or("-1", tilts.as_ref().map(Vec::len)),
            witness: tilts
                .map(|tilts| Witness { tilts: tilts.iter().map(|&way| WAYS[way]).collect() }),
        })
    }

    fn story(&self, board: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(board, view)
    }

    fn plain_answers(&self, boards: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(
            boards.iter().map(|board| story::answer(&story::search(board, wrong), wrong)).collect(),
        )
    }

    #[cfg(test)]
    fn answer_of_witness(&self, board: &Board, Witness { tilts }: &Witness) -> Option<String> {
        let mut pair = start(board);
        for letter in tilts.chars() {
            let way = WAYS.iter().position(|&way| way == letter)?;
            pair = pair
                .iter()
                .all(|&it| board[it] != HOLE)
                .then(|| story::tilted(board, pair, way, None))?;
        }
        (board[pair[0]] == HOLE && board[pair[1]] != HOLE).then(|| tilts.len().to_string())
    }
}

fn start(board: &Board) -> Pair {
    MARBLES.map(|marble| board.find(marble).next().expect("the description requires both"))
}

/// However many it takes.
fn fewest_tilts(board: &Board) -> Result<Option<Vec<usize>>> {
    let tilt = |mut pair: Pair, way: usize| {
        // Down and right lead to greater cells.
        let front = usize::from((pair[0] < pair[1]) == (way % 2 == 1));
        for marble in [front, 1 - front] {
            let other = pair[1 - marble];
            let is_free = |&to: &Cell| board[to] == HOLE || board[to] != WALL && to != other;
            let onward =
                |&at: &Cell| board.step(at, way).filter(|to| board[at] != HOLE && is_free(to));
            pair[marble] =
                std::iter::successors(Some(pair[marble]), onward).last().unwrap_or(other);
        }
        pair
    };
    let onward = |&pair: &Pair| {
        (0..WAYS.len())
            .map(move |way| (way, tilt(pair, way)))
            .filter(|(_, pair)| board[pair[1]] != HOLE)
    };
    let outcome = StateSearch::new().hashed([start(board)], onward, |pair| board[pair[0]] == HOLE);
    Ok(limits::decided(outcome)?.map(|route| route.moves().to_vec()))
}

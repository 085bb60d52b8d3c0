//! 1525: slide the tiles of a 3 × 3 board into order.

mod generate;
mod mistakes;
#[cfg(test)]
mod oracle;
mod rules;
mod story;

use self::rules::Rule;
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, number_or, page,
};
use crate::failure::Result;
use crate::words::joined;
use crate::words::words;

const SIDE: usize = 3;
const DIGITS: &[u8] = b"012345678";
/// In reading order; 0 is the gap.
type Tiles = [u8; SIDE * SIDE];
const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// No board needs more moves than this.
const LONGEST: usize = 31;

pub const PROBLEM: Puzzle = Puzzle;

pub struct Puzzle;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// The tile that slides in each move.
    tiles: Vec<u8>,
}

impl Problem for Puzzle {
    type Case = Tiles;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 1525,
        name: "puzzle",
        title: words("Puzzle", "퍼즐"),
        technique: Technique::States,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Keep a board as one number or a short string, and the visited boards in a hash set, \
             never in a list.",
            "판은 수 하나나 짧은 문자열로 나타내고, 방문한 판은 리스트가 아니라 해시 집합에 \
             담으세요.",
        ),
        sample: "4 1 3\n0 2 6\n7 5 8\n",
        cases: Cases::One,
        bounds: &[Bound { name: words("each number", "각 수"), least: 0, most: 8 }],
        // The site gives the JVM 256 MB. Node.js gets the same here, as it takes most of its 64 MB
        // just to start.
        limits: Limits {
            own_megabytes: &[("java", 256), ("kotlin", 256), ("node", 256)],
            ..Limits::new(1.0, 32)
        },
        sizes: Sizes { least: 1, tiny: 10, middle: 20, most: LONGEST, limit: 1000 },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("solved", "1 2 3\n4 5 6\n7 8 0\n"),
        ("one-move-across", "1 2 3\n4 5 6\n7 0 8\n"),
        ("one-move-down", "1 2 3\n4 5 0\n7 8 6\n"),
        ("gap-starts-a-row", "1 2 3\n4 5 6\n0 7 8\n"),
        ("gap-ends-a-row", "1 2 3\n4 5 0\n6 7 8\n"),
        ("gap-first", "0 1 3\n4 2 5\n7 8 6\n"),
        ("two-tiles-swapped", "1 2 3\n4 5 6\n8 7 0\n"),
    ];
    const FAMILIES: &'static [Family<Tiles>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Tiles>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Tiles> {
        let rows = if reader.tokens_on_line() == DIGITS.len() { 1 } else { SIDE };
        let board = reader.board(
            rows,
            DIGITS.len() / rows,
            Alphabet { symbols: DIGITS, unique: DIGITS },
        )?;
        Ok(std::array::from_fn(|place| board[board.numbered(place)] - b'0'))
    }

    fn write(tiles: &Tiles, out: &mut String) {
        out.extend(tiles.chunks(SIDE).map(|row| joined(row, " ") + "\n"));
    }

    /// Every board that can be read is legal.
    fn audit(_: &Tiles, _: &mut Audit) {}

    fn solve(tiles: &Tiles) -> Result<Solution<Witness>> {
        let slides = rules::search(tiles, None)?;
        Ok(Solution {
            answer: number_or("-1", slides.as_ref().map(Vec::len)),
            witness: slides.map(|tiles| Witness { tiles }),
        })
    }

    fn story(tiles: &Tiles, _: &[Tiles], view: View<Rule>) -> Result<Story> {
        story::tell(tiles, view)
    }

    fn weight(tiles: &Tiles) -> Weight {
        let moves =
            rules::search(tiles, None).ok().flatten().map_or(LONGEST + 1, |slides| slides.len());
        [moves, tiles.iter().zip(SOLVED).filter(|&(&tile, right)| tile != right).count(), 0, 0]
    }

    fn smaller<'a>(tiles: &'a Tiles, candidates: &mut Candidates<'a, Tiles>) {
        let mut board = *tiles;
        let slides = rules::search(tiles, None).ok().flatten().unwrap_or_default();
        let on_the_way = slides.into_iter().map(|tile| {
            board = rules::slid(&board, tile);
            board
        });
        let one_move_on = rules::slides(tiles, None).map(|(_, next)| next);
        on_the_way
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .chain(one_move_on)
            .for_each(|board| candidates.offer(move || board));
    }

    #[cfg(test)]
    fn oracle(tiles: &Tiles) -> String {
        number_or("-1", oracle::MOVES.get(tiles))
    }

    #[cfg(test)]
    fn follow(tiles: &Tiles, witness: &Witness) -> Option<String> {
        let slide = |board: Tiles, tile: &u8| {
            oracle::onward(board).find(|next| next[rules::place_of(&board, 0)] == *tile)
        };
        (witness.tiles.iter().try_fold(*tiles, slide)? == SOLVED)
            .then(|| witness.tiles.len().to_string())
    }
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

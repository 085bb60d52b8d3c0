//! 10026: count the regions of one colour, and then again with red and green as one.
//!
//! A region has one look, so the library counts the regions of each look apart.

mod story;

use floodline::{Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Extreme, Family, Method, Solution};

const COLOURS: [u8; 3] = *b"RGB";
const FULL: usize = 100;

const FAMILIES: &[Family<Board>] =
    &[Family { name: "blotches", make: blotches }, Family { name: "snakes", make: snakes }];

const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "one-colour", make: |_| vec![Board::filled(FULL, FULL, b'G')] },
    Extreme { name: "most-regions", make: |_| vec![chequered(FULL, *b"RB")] },
    Extreme { name: "most-and-then-one", make: |_| vec![chequered(FULL, *b"GR")] },
    Extreme {
        name: "longest-region",
        make: |_| vec![Terrain { floor: b'R', wall: b'B' }.staircase(Size::square(FULL))],
    },
];

pub struct ColourBlind;

/// The number of regions of each look.
#[derive(Debug, serde::Serialize)]
pub struct Witness {
    red: usize,
    green: usize,
    blue: usize,
    red_or_green: usize,
}

pub fn code() -> Code<ColourBlind> {
    Code { method: ColourBlind, families: FAMILIES, extremes: EXTREMES }
}

impl Method for ColourBlind {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, picture: &Board) -> Result<Solution<Witness>> {
        let count = |look: &[u8]| {
            Result::Ok(Regions::of(&Grid::new(picture.bits(look)?), Neighbours::Four).count())
        };
        let (red, green, blue) = (count(b"R")?, count(b"G")?, count(b"B")?);
        let witness = Witness { red, green, blue, red_or_green: count(b"RG")? };
        Ok(Solution { answer: witness.answer(), witness: Some(witness) })
    }

    fn story(&self, picture: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(picture, view.followed())
    }

    /// The first cells are a region each, and all the others one more.
    fn cases_answering(&self, count: usize) -> Vec<Board> {
        let side = (count.isqrt() + 2).min(FULL);
        let with_rest_green = |kept: usize| {
            let board = chequered(side, *b"RB");
            Board::from_fn(side, side, |it| if board.number(it) < kept { board[it] } else { b'G' })
        };
        (count <= FULL * FULL).then(|| with_rest_green(count - 1)).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, picture: &Board, witness: &Witness) -> Option<String> {
        let regions = story::fillings(picture, None).map(|filling| filling.regions);
        let count = |colour| regions[0].iter().filter(|it| picture[it.seed] == colour).count();
        (COLOURS.map(count) == [witness.red, witness.green, witness.blue]).then(|| witness.answer())
    }
}

impl Witness {
    fn answer(&self) -> String {
        format!("{} {}", self.red + self.green + self.blue, self.red_or_green + self.blue)
    }
}

fn chequered(side: usize, colours: [u8; 2]) -> Board {
    Board::from_fn(side, side, |(row, column)| colours[(row + column) % 2])
}

/// A cell often takes the colour of the one above it or on its left.
fn blotches(rng: &mut Rng, Size { rows: side, .. }: Size) -> Board {
    let (alike, mut picture) = (rng.pick(&[0, 50, 75]), Board::filled(side, side, 0));
    for cell in picture.cells() {
        let earlier = picture.step(cell, rng.pick(&[0, 2])).filter(|_| rng.percent(alike));
        picture[cell] = earlier.map_or_else(|| rng.pick(&COLOURS), |earlier| picture[earlier]);
    }
    picture
}

/// A maze in one colour, with specks of the third.
fn snakes(rng: &mut Rng, Size { rows: side, .. }: Size) -> Board {
    let colours = rng.shuffled(COLOURS.to_vec());
    let maze = Terrain { floor: colours[0], wall: colours[1] }.maze(rng, Size::square(side));
    Board::from_fn(side, side, |cell| if rng.percent(12) { colours[2] } else { maze[cell] })
}

//! Icebergs in one piece, with water all around.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};

use crate::method::{Extreme, Family};

const ICE: Terrain = Terrain { floor: 1, wall: 0 };
const FULL: usize = 300;
const MOST_ICE: usize = 10_000;
const HIGHEST: u8 = 10;

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "ragged", make: |rng, size| afloat(&ICE.noise(rng, inside(size), 25), rng) },
    Family { name: "solid", make: |rng, size| afloat(&ICE.open(inside(size)), rng) },
    Family { name: "branching", make: |rng, size| afloat(&ICE.maze(rng, inside(size)), rng) },
];

/// A large map that also lasts long would be too much for plain Python, so none is both.
pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "slow-and-never-splits", make: |_| vec![block(50, HIGHEST)] },
    Extreme { name: "most-ice", make: |_| vec![block(100, 1)] },
    Extreme {
        name: "longest-ring",
        make: |_| {
            let rim = ICE.open(Size::square(FULL - 2));
            let mut ring = Board::from_fn(rim.rows(), rim.columns(), |it| {
                HIGHEST * u8::from(rim.on_border(it))
            });
            (ring[(FULL - 3, FULL - 4)], ring[(FULL - 4, FULL - 3)]) = (3, 7);
            vec![ICE.enclose(&ring)]
        },
    },
];

fn inside(size: Size) -> Size {
    Size { rows: size.rows - 2, columns: size.columns - 2 }
}

fn block(side: usize, height: u8) -> Board {
    ICE.enclose(&Board::filled(side, side, height))
}

/// The ice of `shape` that is joined to its middle, as far as the bound allows, with random heights.
fn afloat(shape: &Board, rng: &mut Rng) -> Board {
    let middle = (shape.rows() / 4 * 2, shape.columns() / 4 * 2);
    let times = shape.spread(&[middle], |_, to| shape[to] == ICE.floor);
    let mut reached: Vec<_> = shape.cells().filter_map(|cell| Some((times[cell]?, cell))).collect();
    reached.sort_unstable();
    let (lowest, highest) = rng.pick(&[(1, 4), (1, 10), (1, 10), (6, 10)]);
    let mut heights = Board::filled(shape.rows(), shape.columns(), 0);
    reached
        .iter()
        .take(MOST_ICE)
        .for_each(|&(_, cell)| heights[cell] = rng.within(lowest..=highest) as u8);
    ICE.enclose(&heights)
}

/// Two thick banks with a low seam between them, which melts by a cell a year from each end.
pub fn splitting_after(years: usize) -> Option<Board> {
    const BANK: usize = 16;
    let seam = |(_, column)| if column == BANK { 1 } else { HIGHEST };
    let fits = 2 * years + 2 <= FULL;
    fits.then(|| ICE.enclose(&Board::from_fn(2 * years, 2 * BANK + 1, seam)))
}

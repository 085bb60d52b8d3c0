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

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "slow-and-never-splits",
        make: |_| vec![ICE.enclose(&Board::filled(50, 50, HIGHEST))],
    },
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
    Extreme {
        name: "most-ice-for-longest",
        make: |_| vec![in_the_last_corner(&cracked_block(MOST_ICE.isqrt(), HIGHEST))],
    },
];

fn inside(size: Size) -> Size {
    Size { rows: size.rows - 2, columns: size.columns - 2 }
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

/// A square outlasts rounder shapes. It splits only in its last years, when the water reaches
/// the crack in its middle:
///
/// ```text
/// r r r r r r r
/// r # # # # # r
/// r # # 1 # # r      r is `rim`
/// r # # 1 # # r      # is the highest ice
/// r # # 1 # # r
/// r # # # # # r
/// r r r r r r r
/// ```
fn cracked_block(side: usize, rim: u8) -> Board {
    let (mut block, middle) = (Board::filled(side, side, HIGHEST), side / 2);
    for cell in block.cells() {
        if block.on_border(cell) {
            block[cell] = rim;
        }
    }
    (middle - 1..=middle + 1).for_each(|row| block[(row, middle)] = 1);
    block
}

/// On the largest map, where a program needs the last rows and columns of its arrays.
fn in_the_last_corner(ice: &Board) -> Board {
    let mut sea = Board::filled(FULL - 2, FULL - 2, 0);
    let (top, left) = (sea.rows() - ice.rows(), sea.columns() - ice.columns());
    ice.cells().for_each(|(row, column)| sea[(top + row, left + column)] = ice[(row, column)]);
    ICE.enclose(&sea)
}

/// Each ring of a cracked block adds its height to the years that the core lasts.
pub fn splitting_after(years: usize) -> Option<Board> {
    const CORE_SIDE: usize = 29;
    const CORE_YEARS: usize = 124;
    let added = years.checked_sub(CORE_YEARS)?;
    let rings = added.div_ceil(HIGHEST.into());
    let rim = HIGHEST - (rings * usize::from(HIGHEST) - added) as u8;
    let side = CORE_SIDE + 2 * rings;
    (side * side <= MOST_ICE).then(|| ICE.enclose(&cracked_block(side, rim)))
}

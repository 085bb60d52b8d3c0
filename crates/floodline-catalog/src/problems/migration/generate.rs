//! Lands on which people move for a few days, or for very many.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};

use super::Land;
use crate::method::{Extreme, Family};

const FULL: usize = 50;
/// More days would be too much for plain Python.
pub const LONGEST_CHAIN: usize = 600;

pub const FAMILIES: &[Family<Land>] = &[
    Family { name: "random", make: |rng, size| random(rng, size, 100) },
    Family { name: "close", make: |rng, size| random(rng, size, 12) },
];

pub const EXTREMES: &[Extreme<Land>] = &[
    Extreme {
        name: "one-group-of-all",
        make: |_| {
            let people = Board::from_fn(FULL, FULL, |(row, column)| [100, 99][(row + column) % 2]);
            vec![Land { least: 1, most: 100, people }]
        },
    },
    Extreme {
        name: "widest-difference",
        make: |_| {
            let people = Board::from_fn(FULL, FULL, |(row, _)| [0, 100][row % 2]);
            vec![Land { least: 100, most: 100, people }]
        },
    },
    Extreme { name: "longest-chain", make: |_| vec![chain(LONGEST_CHAIN)] },
];

/// The populations go up to `greatest`.
fn random(rng: &mut Rng, Size { rows: side, .. }: Size, greatest: usize) -> Land {
    let least = rng.within(1..=greatest / 3);
    let most = least + rng.within(0..=greatest / 2);
    Land { least, most, people: Board::from_fn(side, side, |_| rng.within(0..=greatest) as u8) }
}

/// Along a corridor, each day's mean differs by just 10 from the next country:
///
/// ```text
/// 40 50 55 40 55  →  45 45 55 40 55  →  45 50 50 40 55  →  45 50 45 45 55
/// ```
pub fn chain(days: usize) -> Land {
    let side = (2 * days).isqrt() + 2;
    let corridor = Terrain { floor: 1, wall: 0 }.corridor(Size::square(side));
    let places = corridor.spread(&[(0, 0)], |_, to| corridor[to] == 1);
    let people =
        Board::from_fn(side, side, |cell| match places[cell].filter(|&it| it as usize <= days) {
            None => 0,
            Some(0) => 40,
            Some(1) => 50,
            Some(place) => [55, 40][place as usize % 2],
        });
    Land { least: 10, most: 10, people }
}

//! Lands on which people move for a few days, or for very many.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};

use super::{Land, MOST_DAYS};
use crate::method::{Extreme, Family};

const FULL: usize = 50;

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
    Extreme { name: "most-days", make: |_| vec![chain(MOST_DAYS, FULL)] },
];

/// The populations go up to `greatest`.
fn random(rng: &mut Rng, Size { rows: side, .. }: Size, greatest: usize) -> Land {
    let least = rng.within(1..=greatest / 3);
    let most = least + rng.within(0..=greatest / 2);
    Land { least, most, people: Board::from_fn(side, side, |_| rng.within(0..=greatest) as u8) }
}

/// On the smallest land that has room for it, since each day costs a program the whole land.
pub fn lasting(days: usize) -> Option<Land> {
    (days <= MOST_DAYS).then(|| chain(days, days.isqrt() + 1))
}

/// One border opens each day, along the rows and back. Each day's mean differs by just 2 from the
/// next country. The means rise along one row and fall along the next, so that no two rows ever
/// differ by 2, and need no gap between them:
///
/// ```text
/// 1 3 4 5      2 2 4 5      2 3 3 5      2 3 4 4      2 3 4 5      2 3 4 5
/// 1 2 3 6  →   1 2 3 6  →   1 2 3 6  →   1 2 3 6  →   1 2 3 5  →   1 2 4 4
/// ```
fn chain(days: usize, side: usize) -> Land {
    const ALOOF: u8 = 100;
    let (mut people, mut mean) = (Board::filled(side, side, ALOOF), 1);
    people[(0, 0)] = mean;
    for day in 1..=days {
        let (row, along) = (day / side, day % side);
        let column = if row.is_multiple_of(2) { along } else { side - 1 - along };
        let rises = ((day - 1) / side).is_multiple_of(2);
        (people[(row, column)], mean) =
            if rises { (mean + 2, mean + 1) } else { (mean - 2, mean - 1) };
    }
    Land { least: 2, most: 2, people }
}

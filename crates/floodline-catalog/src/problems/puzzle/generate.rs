//! Boards. The size is the number of moves that scramble one.

use floodline_problem::generate::{Rng, Size};

use super::rules::{place_of, slides};
use super::{SOLVED, Tiles};
use crate::method::{Extreme, Family};

/// A board that cannot be solved costs a program its whole search, so a share of one family is
/// enough of them.
pub const FAMILIES: &[Family<Tiles>] = &[
    Family { name: "scrambled", make: scrambled },
    Family {
        name: "perhaps-impossible",
        make: |rng, size| {
            let tiles = scrambled(rng, size);
            if rng.percent(30) { spoilt(tiles) } else { tiles }
        },
    },
];

pub const HARDEST: [Tiles; 2] = [[8, 6, 7, 2, 5, 4, 3, 0, 1], [6, 4, 7, 8, 5, 0, 3, 2, 1]];

pub const EXTREMES: &[Extreme<Tiles>] = &[
    Extreme { name: "backwards", make: |_| vec![[8, 7, 6, 5, 4, 3, 2, 1, 0]] },
    Extreme { name: "in-order-after-the-gap", make: |_| vec![[0, 1, 2, 3, 4, 5, 6, 7, 8]] },
    Extreme { name: "hardest", make: |_| vec![HARDEST[0]] },
    Extreme { name: "other-hardest", make: |_| vec![HARDEST[1]] },
    Extreme { name: "impossible", make: |_| vec![spoilt(HARDEST[0])] },
];

/// Never undoes the move before.
fn scrambled(rng: &mut Rng, size: Size) -> Tiles {
    let slide = |(last, tiles): (u8, Tiles), _| {
        rng.pick(&slides(&tiles, None).filter(|&(tile, _)| tile != last).collect::<Vec<_>>())
    };
    (0..size.rows).fold((0, SOLVED), slide).1
}

/// Swapping two tiles makes a board impossible.
fn spoilt(mut tiles: Tiles) -> Tiles {
    let places = [1, 2].map(|tile| place_of(&tiles, tile));
    tiles.swap(places[0], places[1]);
    tiles
}

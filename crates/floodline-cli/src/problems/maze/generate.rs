//! Mazes with a way through.

use super::{ROWS, TERRAIN};
use crate::catalog::generate::{Rng, Size, scatter};
use crate::catalog::{Board, Extreme, Family};
use crate::problems::kin::route::connected;

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "loops", make: loops },
    Family {
        name: "random",
        make: |rng, size| {
            let map = TERRAIN.noise(rng, size, 30);
            connected(rng, map, TERRAIN)
        },
    },
    Family {
        name: "rooms",
        make: |rng, size| {
            let map = TERRAIN.rooms(rng, size);
            connected(rng, map, TERRAIN)
        },
    },
    Family { name: "corridor", make: |rng, size| connected(rng, TERRAIN.corridor(size), TERRAIN) },
    Family {
        name: "staircase",
        make: |rng, size| connected(rng, TERRAIN.staircase(size), TERRAIN),
    },
];

const FULL: Size = Size::square(ROWS.most);

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "corridor-down",
        make: |rng| vec![connected(rng, TERRAIN.corridor(FULL).transposed(), TERRAIN)],
    },
    Extreme {
        name: "longest-way",
        make: |rng| vec![connected(rng, TERRAIN.staircase(FULL), TERRAIN)],
    },
    Extreme { name: "loops", make: |rng| vec![loops(rng, FULL)] },
    Extreme { name: "most-ways", make: |_| vec![TERRAIN.open(FULL)] },
];

/// A maze with a few walls taken out, so that there are several ways of different lengths.
fn loops(rng: &mut Rng, size: Size) -> Board {
    let mut map = TERRAIN.maze(rng, size);
    let gaps = rng.within(0..=map.area() / 20 + 1);
    scatter(rng, &mut map, TERRAIN.wall, TERRAIN.floor, gaps);
    connected(rng, map, TERRAIN)
}

//! Mazes with a way through.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, scatter};

use super::{ROUTE, TERRAIN};
use crate::method::{Extreme, Family};

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "loops", make: loops },
    Family { name: "random", make: |rng, size| ROUTE.connected(TERRAIN.noise(rng, size, 30), rng) },
    Family { name: "rooms", make: |rng, size| ROUTE.connected(TERRAIN.rooms(rng, size), rng) },
    Family { name: "corridor", make: |rng, size| ROUTE.connected(TERRAIN.corridor(size), rng) },
    Family { name: "staircase", make: |rng, size| ROUTE.connected(TERRAIN.staircase(size), rng) },
];

pub const FULL: Size = Size::square(100);

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "corridor-down",
        make: |rng| vec![ROUTE.connected(TERRAIN.corridor(FULL).transposed(), rng)],
    },
    Extreme {
        name: "longest-way",
        make: |rng| vec![ROUTE.connected(TERRAIN.staircase(FULL), rng)],
    },
    Extreme { name: "loops", make: |rng| vec![loops(rng, FULL)] },
    // Which cells a full queue loses depends on the order of the moves, and on what follows them.
    Extreme { name: "widest-front", make: |_| vec![TERRAIN.beside_h_tree(FULL.rows, 6)] },
    Extreme {
        name: "widest-front-transposed",
        make: |_| vec![TERRAIN.beside_h_tree(FULL.rows, 6).transposed()],
    },
    Extreme { name: "brief-widest-front", make: |_| vec![TERRAIN.beside_h_tree(FULL.rows, 4)] },
    Extreme {
        name: "brief-widest-front-transposed",
        make: |_| vec![TERRAIN.beside_h_tree(FULL.rows, 4).transposed()],
    },
    Extreme { name: "most-ways", make: |_| vec![TERRAIN.open(FULL)] },
];

/// A maze with a few walls taken out, so that there are several ways of different lengths.
fn loops(rng: &mut Rng, size: Size) -> Board {
    let mut map = TERRAIN.maze(rng, size);
    let gaps = rng.within(0..=map.area() / 20 + 1);
    scatter(rng, &mut map, TERRAIN.wall, TERRAIN.floor, gaps);
    ROUTE.connected(map, rng)
}

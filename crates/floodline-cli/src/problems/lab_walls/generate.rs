//! Small laboratories.

use super::{EMPTY, NEW_WALLS, ROWS, TERRAIN, VIRUS, VIRUSES, WALL};
use crate::catalog::generate::{Rng, Size, scatter};
use crate::catalog::{Board, Extreme, Family};

pub const FAMILIES: &[Family<Board>] = &[
    Family {
        name: "random",
        make: |rng, size| {
            let map = TERRAIN.noise(rng, size, 30);
            infected(rng, map, 3)
        },
    },
    Family { name: "open", make: |rng, size| infected(rng, TERRAIN.open(size), 2) },
    Family {
        name: "rooms",
        make: |rng, size| {
            let map = TERRAIN.rooms(rng, size);
            infected(rng, map, 4)
        },
    },
    Family {
        name: "crowded",
        make: |rng, size| {
            let map = TERRAIN.noise(rng, size, 20);
            infected(rng, map, VIRUSES.most)
        },
    },
];

const FULL: Size = Size::square(ROWS.most);
const LAST: usize = ROWS.most - 1;

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "ten-viruses",
        make: |rng| vec![with_viruses(rng, TERRAIN.corridor(FULL), VIRUSES.most)],
    },
    Extreme { name: "most-saved-first-corner", make: |_| vec![cornered(0, 1)] },
    Extreme { name: "most-saved-last-corner", make: |_| vec![cornered(LAST, LAST - 1)] },
];

fn infected(rng: &mut Rng, map: Board, most_viruses: usize) -> Board {
    let count = rng.within(VIRUSES.least..=most_viruses.min(map.area() - NEW_WALLS));
    with_viruses(rng, map, count)
}

fn with_viruses(rng: &mut Rng, mut map: Board, count: usize) -> Board {
    let missing = (count + NEW_WALLS).saturating_sub(map.count(EMPTY));
    scatter(rng, &mut map, WALL, EMPTY, missing);
    scatter(rng, &mut map, EMPTY, VIRUS, count);
    map
}

/// The most choices, and three walls just shut the viruses in.
fn cornered(corner: usize, beside: usize) -> Board {
    let mut map = TERRAIN.open(FULL);
    (map[(corner, corner)], map[(corner, beside)]) = (VIRUS, VIRUS);
    map
}

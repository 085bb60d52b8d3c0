//! Small laboratories.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, scatter};

use super::NEW_WALLS;
use crate::method::{Extreme, Family};
use crate::shared::lab::generate::TERRAIN;
use crate::shared::lab::{EMPTY, VIRUS, WALL};

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "random", make: |rng, size| infected(TERRAIN.noise(rng, size, 30), 3, rng) },
    Family { name: "open", make: |rng, size| infected(TERRAIN.open(size), 2, rng) },
    Family { name: "rooms", make: |rng, size| infected(TERRAIN.rooms(rng, size), 4, rng) },
    Family {
        name: "crowded",
        make: |rng, size| infected(TERRAIN.noise(rng, size, 20), MOST_VIRUSES, rng),
    },
];

const MOST_VIRUSES: usize = 10;
const FULL: Size = Size::square(8);
const LAST: usize = FULL.rows - 1;

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "ten-viruses",
        make: |rng| vec![with_viruses(rng, TERRAIN.corridor(FULL), MOST_VIRUSES)],
    },
    Extreme { name: "most-saved-first-corner", make: |_| vec![cornered(0, 1)] },
    Extreme { name: "most-saved-last-corner", make: |_| vec![cornered(LAST, LAST - 1)] },
];

fn infected(map: Board, most_viruses: usize, rng: &mut Rng) -> Board {
    let count = rng.within(2..=most_viruses.min(map.area() - NEW_WALLS));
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

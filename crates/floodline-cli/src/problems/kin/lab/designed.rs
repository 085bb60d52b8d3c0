//! Laboratories at the bounds.

use super::generate::{TERRAIN, huddled};
use super::{Case, EMPTY, MOST_SIDE, VIRUS, VIRUSES, WALL};
use crate::catalog::generate::{Rng, Size, scatter};
use crate::catalog::{Board, Extreme};

const FULL: Size = Size::square(MOST_SIDE);
const LAST: usize = MOST_SIDE - 1;

pub const EXTREMES: &[Extreme<Case>] = &[
    Extreme { name: "corridor", make: |rng| from_one_end(rng, TERRAIN.corridor(FULL), 1, 1) },
    Extreme {
        name: "corridor-down",
        make: |rng| from_one_end(rng, TERRAIN.corridor(FULL).transposed(), 3, 2),
    },
    Extreme { name: "longest-time", make: |rng| from_one_end(rng, TERRAIN.staircase(FULL), 1, 1) },
    Extreme {
        name: "longest-time-most-choices",
        make: |rng| from_one_end(rng, TERRAIN.staircase(FULL), 10, 5),
    },
    Extreme { name: "corner-to-corner", make: |rng| from_one_end(rng, TERRAIN.open(FULL), 1, 1) },
    Extreme { name: "last-cell-walled-off", make: |rng| last_cell_walled_off(rng) },
    Extreme { name: "all-ten-woken", make: |rng| vec![open_floor(rng, 10)] },
    Extreme { name: "most-choices", make: |rng| vec![open_floor(rng, 5)] },
];

fn from_one_end(rng: &mut Rng, map: Board, viruses: usize, woken: usize) -> Vec<Case> {
    let end = TERRAIN.farthest(&map, (0, 0));
    vec![Case { woken, ..huddled(rng, map, end, viruses) }]
}

fn open_floor(rng: &mut Rng, woken: usize) -> Case {
    let mut map = TERRAIN.open(FULL);
    scatter(rng, &mut map, EMPTY, VIRUS, VIRUSES.most);
    Case { map, woken }
}

fn last_cell_walled_off(rng: &mut Rng) -> Vec<Case> {
    let mut case = open_floor(rng, 2);
    (case.map[(LAST - 1, LAST)], case.map[(LAST, LAST - 1)], case.map[(LAST, LAST)]) =
        (WALL, WALL, EMPTY);
    vec![case]
}

//! Laboratories at the bounds, and with an exact answer.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, scatter};

use super::generate::{TERRAIN, huddled};
use super::{EMPTY, Laboratory, MOST_VIRUSES, VIRUS, WALL};
use crate::method::Extreme;

const MOST_SIDE: usize = 50;
const FULL: Size = Size::square(MOST_SIDE);
const LAST: usize = MOST_SIDE - 1;

pub const EXTREMES: &[Extreme<Laboratory>] = &[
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
    Extreme { name: "widest-front", make: |_| vec![evenly_spaced()] },
    Extreme { name: "all-ten-woken", make: |rng| vec![open_floor(rng, 10)] },
    Extreme { name: "most-choices", make: |rng| vec![open_floor(rng, 5)] },
];

fn from_one_end(rng: &mut Rng, map: Board, viruses: usize, woken: usize) -> Vec<Laboratory> {
    let end = TERRAIN.farthest(&map, (0, 0));
    vec![Laboratory { woken, ..huddled(rng, map, end, viruses) }]
}

fn open_floor(rng: &mut Rng, woken: usize) -> Laboratory {
    let mut map = TERRAIN.open(FULL);
    scatter(rng, &mut map, EMPTY, VIRUS, MOST_VIRUSES);
    Laboratory { map, woken }
}

fn last_cell_walled_off(rng: &mut Rng) -> Vec<Laboratory> {
    let mut case = open_floor(rng, 2);
    (case.map[(LAST - 1, LAST)], case.map[(LAST, LAST - 1)], case.map[(LAST, LAST)]) =
        (WALL, WALL, EMPTY);
    vec![case]
}

/// Ten fronts that grow for as long as they can before they meet.
fn evenly_spaced() -> Laboratory {
    let mut map = TERRAIN.open(FULL);
    let rows = [(6, &[8, 25, 42][..]), (18, &[16, 33]), (31, &[8, 25, 42]), (43, &[16, 33])];
    for (row, columns) in rows {
        columns.iter().for_each(|&column| map[(row, column)] = VIRUS);
    }
    Laboratory { map, woken: MOST_VIRUSES }
}

/// One virus, and one corridor of this length.
pub fn dead_end(steps: usize) -> Option<Laboratory> {
    let way = TERRAIN.exact_way(steps, 1, MOST_SIDE)?;
    let mut map = Board::from_fn(way.columns(), way.columns(), |cell| {
        if cell.0 < way.rows() { way[cell] } else { WALL }
    });
    map[(0, 0)] = VIRUS;
    Some(Laboratory { map, woken: 1 })
}

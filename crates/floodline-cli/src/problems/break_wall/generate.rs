//! Mazes in which it matters which wall is broken.

use super::{ROWS, TERRAIN};
use crate::catalog::generate::{Rng, Size};
use crate::catalog::{Board, Extreme, Family};
use crate::problems::kin::route::{connected, goal, with_open_corners};

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "random", make: random },
    Family { name: "maze", make: maze },
    Family { name: "walled-goal", make: |rng, size| walled_goal(maze(rng, size)) },
    Family { name: "corridor", make: |rng, size| connected(rng, TERRAIN.corridor(size), TERRAIN) },
];

const FULL: Size = Size::square(ROWS.most);

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "longest-way",
        make: |rng| vec![walled_goal(connected(rng, TERRAIN.staircase(FULL), TERRAIN))],
    },
    Extreme { name: "corridor", make: |rng| vec![connected(rng, TERRAIN.corridor(FULL), TERRAIN)] },
    Extreme { name: "both-layers-full", make: |_| vec![both_layers_full()] },
];

fn random(rng: &mut Rng, size: Size) -> Board {
    let walls = rng.pick(&[10, 25, 35, 50]);
    with_open_corners(TERRAIN.noise(rng, size, walls), TERRAIN)
}

fn maze(rng: &mut Rng, size: Size) -> Board {
    let map = TERRAIN.maze(rng, size);
    connected(rng, map, TERRAIN)
}

/// The one break must be kept for the end, however well an earlier one would pay.
fn walled_goal(mut map: Board) -> Board {
    map.neighbours(goal(&map)).for_each(|cell| map[cell] = TERRAIN.wall);
    with_open_corners(map, TERRAIN)
}

/// A wall by the start opens the second layer, and two rings of wall keep both from the goal.
fn both_layers_full() -> Board {
    let is_wall = |(row, column)| {
        (row, column) == (1, 1) || (1..=2).contains(&(2 * (ROWS.most - 1) - row - column))
    };
    Board::from_fn(FULL.rows, FULL.columns, |cell| {
        if is_wall(cell) { TERRAIN.wall } else { TERRAIN.floor }
    })
}

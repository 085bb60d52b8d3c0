//! Mazes in which it matters which wall is broken.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};

use super::{ROUTE, TERRAIN};
use crate::method::{Extreme, Family};
use crate::shared::route::goal;

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "random", make: random },
    Family { name: "maze", make: maze },
    Family { name: "walled-goal", make: |rng, size| walled_goal(maze(rng, size)) },
    Family { name: "corridor", make: |rng, size| ROUTE.connected(TERRAIN.corridor(size), rng) },
];

pub const FULL: Size = Size::square(1000);

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "longest-way",
        make: |rng| vec![walled_goal(ROUTE.connected(TERRAIN.staircase(FULL), rng))],
    },
    Extreme { name: "corridor", make: |rng| vec![ROUTE.connected(TERRAIN.corridor(FULL), rng)] },
    Extreme {
        name: "widest-front",
        make: |_| vec![walled_goal(TERRAIN.through_h_tree(FULL.rows, 0))],
    },
    Extreme {
        name: "widest-front-middle",
        make: |_| vec![walled_goal(TERRAIN.through_h_tree(FULL.rows, 1))],
    },
    Extreme { name: "both-layers-full", make: |_| vec![both_layers_full()] },
];

fn random(rng: &mut Rng, size: Size) -> Board {
    let walls = rng.pick(&[10, 25, 35, 50]);
    ROUTE.with_open_corners(TERRAIN.noise(rng, size, walls))
}

fn maze(rng: &mut Rng, size: Size) -> Board {
    ROUTE.connected(TERRAIN.maze(rng, size), rng)
}

/// The one break must be kept for the end, however well an earlier one would pay.
fn walled_goal(mut map: Board) -> Board {
    map.neighbours(goal(&map)).for_each(|cell| map[cell] = TERRAIN.wall);
    ROUTE.with_open_corners(map)
}

/// A wall by the start opens the second layer, and two rings of wall keep both from the goal.
fn both_layers_full() -> Board {
    let is_wall = |(row, column)| {
        (row, column) == (1, 1) || (1..=2).contains(&(2 * (FULL.rows - 1) - row - column))
    };
    Board::from_fn(FULL.rows, FULL.columns, |cell| {
        if is_wall(cell) { TERRAIN.wall } else { TERRAIN.floor }
    })
}

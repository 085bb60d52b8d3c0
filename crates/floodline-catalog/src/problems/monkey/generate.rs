//! Courses on which it matters where the jumps are spent.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};

use super::{Course, TERRAIN};
use crate::method::{Extreme, Family};
use crate::shared::route::{Route, goal};

const MOST_JUMPS: usize = 30;
const CORNERS: Route = Route { terrain: TERRAIN, breaks: 0 };
pub const FULL: Size = Size::square(200);

pub const FAMILIES: &[Family<Course>] = &[
    Family { name: "random", make: random },
    Family {
        name: "walled-goal",
        make: |rng, size| {
            let Course { jumps, map } = random(rng, size);
            Course { jumps: jumps.max(1), map: walled_goal(map) }
        },
    },
    Family {
        name: "maze",
        make: |rng, size| Course {
            jumps: jumps(rng, size),
            map: CORNERS.connected(TERRAIN.maze(rng, size), rng),
        },
    },
];

pub const EXTREMES: &[Extreme<Course>] = &[
    Extreme { name: "every-jump-is-needed", make: |_| vec![stepping_stones(MOST_JUMPS)] },
    Extreme { name: "one-jump-short", make: |_| vec![stepping_stones(MOST_JUMPS + 1)] },
    Extreme {
        name: "longest-way",
        make: |rng| vec![Course { jumps: 0, map: CORNERS.connected(TERRAIN.staircase(FULL), rng) }],
    },
    Extreme {
        name: "most-states",
        make: |_| vec![Course { jumps: MOST_JUMPS, map: walled_goal(TERRAIN.open(FULL)) }],
    },
];

/// Mostly too few to jump all the way.
fn jumps(rng: &mut Rng, size: Size) -> usize {
    let most = if rng.percent(10) { MOST_JUMPS } else { (size.rows + size.columns) / 4 + 1 };
    rng.within(0..=most.min(MOST_JUMPS))
}

fn random(rng: &mut Rng, size: Size) -> Course {
    let walls = rng.pick(&[15, 30, 45, 60]);
    Course {
        jumps: jumps(rng, size),
        map: CORNERS.with_open_corners(TERRAIN.noise(rng, size, walls)),
    }
}

/// One jump must be kept for the end, however well an earlier one would pay.
fn walled_goal(mut map: Board) -> Board {
    map.neighbours(goal(&map)).for_each(|cell| map[cell] = TERRAIN.wall);
    CORNERS.with_open_corners(map)
}

/// Open cells that only that many jumps join.
fn stepping_stones(needed: usize) -> Course {
    let map =
        Board::from_fn(needed + 1, 2 * needed + 1, |(row, column)| u8::from(column != 2 * row));
    Course { jumps: MOST_JUMPS, map }
}

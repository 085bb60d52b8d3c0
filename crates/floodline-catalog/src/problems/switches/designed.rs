//! Panels at the bounds.

use floodline_problem::generate::Size;

use super::{MODULUS, Panel, generate};
use crate::method::Extreme;

const CUBES: usize = 8;
const SWITCHES: usize = 8;
const FULL: Size = Size { rows: CUBES, columns: SWITCHES };

pub const EXTREMES: &[Extreme<Panel>] = &[
    Extreme { name: "highest-state", make: |_| vec![highest_state()] },
    Extreme { name: "full-solvable", make: |rng| vec![generate::solvable(rng, FULL)] },
    Extreme { name: "full-dependent", make: |rng| vec![generate::dependent(rng, FULL)] },
    Extreme { name: "full-random", make: |rng| vec![generate::random(rng, FULL)] },
    Extreme { name: "most-presses", make: |_| vec![most_presses()] },
];

/// Only all fours will do, which is the last index of a visited array.
fn highest_state() -> Panel {
    let mut cubes = vec![4; CUBES];
    cubes[CUBES - 1] = 3;
    Panel { cubes, wiring: vec![vec![CUBES - 1]; SWITCHES] }
}

/// Each switch has a cube of its own, four presses away from the one that switch 5 cannot change.
fn most_presses() -> Panel {
    let cubes = (1..=CUBES as u8).map(|number| number % MODULUS).collect();
    Panel { cubes, wiring: (0..SWITCHES).map(|switch| vec![switch]).collect() }
}

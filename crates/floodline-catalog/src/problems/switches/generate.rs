//! Panels. The size gives the number of cubes, and of switches up to Floodline's limit.

use floodline_problem::generate::{Rng, Size};

use super::{MODULUS, Panel};
use crate::method::Family;

const SWITCH_LIMIT: usize = 24;

pub const FAMILIES: &[Family<Panel>] = &[
    Family { name: "solvable", make: solvable },
    Family { name: "random", make: random },
    Family { name: "separate", make: separate },
    Family { name: "dependent", make: dependent },
];

fn switch_count(size: Size) -> usize {
    size.columns.min(SWITCH_LIMIT)
}

fn wires(rng: &mut Rng, cubes: usize) -> Vec<usize> {
    let count = rng.within(1..=cubes);
    rng.sample((0..cubes).collect(), count)
}

/// With more cubes than switches, it seldom has a solution.
pub fn random(rng: &mut Rng, size: Size) -> Panel {
    let cubes = (0..size.rows).map(|_| rng.below(MODULUS.into()) as u8).collect();
    Panel { cubes, wiring: (0..switch_count(size)).map(|_| wires(rng, size.rows)).collect() }
}

pub fn solvable(rng: &mut Rng, size: Size) -> Panel {
    let wiring = random(rng, size).wiring;
    scrambled(rng, size.rows, wiring)
}

/// One cube for each switch: the most states, and the longest answers.
fn separate(rng: &mut Rng, size: Size) -> Panel {
    let order = rng.shuffled((0..size.rows).collect());
    scrambled(
        rng,
        size.rows,
        (0..switch_count(size)).map(|switch| vec![order[switch % size.rows]]).collect(),
    )
}

/// Switches that share their wiring, so that there are many solutions to choose from.
pub fn dependent(rng: &mut Rng, size: Size) -> Panel {
    let kinds: Vec<_> =
        (0..switch_count(size).div_ceil(2)).map(|_| wires(rng, size.rows)).collect();
    let wiring = (0..switch_count(size)).map(|_| kinds[rng.below(kinds.len())].clone()).collect();
    scrambled(rng, size.rows, wiring)
}

/// Starts from equal cubes and presses at random, so that more presses lead back.
fn scrambled(rng: &mut Rng, cube_count: usize, wiring: Vec<Vec<usize>>) -> Panel {
    let mut cubes = vec![rng.below(MODULUS.into()) as u8; cube_count];
    for (wires, number) in wiring.iter().zip(1..) {
        let added = rng.below(MODULUS.into()) as u8 * number;
        wires.iter().for_each(|&cube| cubes[cube] = (cubes[cube] + added) % MODULUS);
    }
    Panel { cubes, wiring }
}

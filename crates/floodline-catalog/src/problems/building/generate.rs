//! Buildings. The contest gives no bound on the cases, so a file holds only a few large ones.

use floodline_problem::generate::{Rng, Size, Terrain};

use super::{EXIT, FREE, SOLID, START};
use crate::method::{Extreme, Family};
use crate::shared::stack::Stack;

const TERRAIN: Terrain = Terrain { floor: FREE, wall: SOLID };
const FULL: usize = 30;

pub const FAMILIES: &[Family<Stack>] = &[
    Family { name: "random", make: random },
    Family {
        name: "winding",
        make: |rng, size| {
            let (size, levels) = with_levels(rng, size);
            with_exit(Stack::winding(TERRAIN, size, levels), u32::MAX)
        },
    },
];

pub const EXTREMES: &[Extreme<Stack>] = &[
    Extreme {
        name: "longest-way",
        make: |_| vec![with_exit(Stack::winding(TERRAIN, Size::square(FULL), FULL), u32::MAX)],
    },
    Extreme { name: "tallest", make: |_| vec![with_exit(hollow(FULL, 1), u32::MAX)] },
    Extreme {
        name: "hollow-and-then-sealed",
        make: |rng| {
            let open = with_exit(hollow(FULL, FULL), u32::MAX);
            let mut sealed = with_exit(hollow(FULL, FULL), u32::MAX);
            for beside in sealed.around(sealed.map.area() - 1).into_iter().flatten() {
                let cell = sealed.map.numbered(beside);
                sealed.map[cell] = SOLID;
            }
            vec![open, random(rng, Size::square(4)), sealed]
        },
    },
];

/// There must be two cells.
fn with_levels(rng: &mut Rng, size: Size) -> (Size, usize) {
    let least = 1 + usize::from(size.rows * size.columns == 1);
    (size, rng.within(least..=size.rows.max(size.columns).clamp(least, 6)))
}

fn hollow(levels: usize, side: usize) -> Stack {
    Stack { map: TERRAIN.open(Size { rows: levels * side, columns: side }), rows: side }
}

fn random(rng: &mut Rng, size: Size) -> Stack {
    let ((size, levels), solid) = (with_levels(rng, size), rng.pick(&[20, 35, 50]));
    let mut map = TERRAIN.noise(rng, Size { rows: size.rows * levels, ..size }, solid);
    let ends = rng.sample(map.cells().collect(), 2);
    (map[ends[0]], map[ends[1]]) = (START, EXIT);
    Stack { map, rows: size.rows }
}

/// Starts in the first cell, with the exit that many minutes away or else as far as it can be.
fn with_exit(mut building: Stack, minutes: u32) -> Stack {
    building.map[(0, 0)] = START;
    let times = building.times(START, SOLID);
    let within = (1..times.len()).max_by_key(|&at| times[at].filter(|&time| time <= minutes));
    let exit = building.map.numbered(within.expect("there are two cells"));
    building.map[exit] = EXIT;
    building
}

/// A winding way takes two thirds of every other level.
pub fn out_after(minutes: usize) -> Option<Stack> {
    let side = 2 + (3.2 * minutes as f64).cbrt() as usize;
    (side <= FULL)
        .then(|| with_exit(Stack::winding(TERRAIN, Size::square(side), side), minutes as u32))
}

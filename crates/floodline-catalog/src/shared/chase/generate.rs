//! Pairs of positions. The size is the largest that they may be.

use floodline_problem::generate::{Rng, Size};

use super::{Chase, END};
use crate::method::{Extreme, Family};

pub const FAMILIES: &[Family<Chase>] = &[
    Family { name: "forwards", make: forwards },
    Family { name: "near-a-double", make: near_a_double },
    Family {
        name: "random",
        make: |rng, size| Chase {
            start: rng.within(0..=size.rows),
            goal: rng.within(0..=size.columns),
        },
    },
];

pub const EXTREMES: &[Extreme<Chase>] = &[
    Extreme { name: "both-at-the-end", make: |_| vec![Chase { start: END, goal: END }] },
    Extreme { name: "step-to-the-end", make: |_| vec![Chase { start: END - 1, goal: END }] },
    Extreme { name: "double-to-the-end", make: |_| vec![Chase { start: END / 2, goal: END }] },
    Extreme { name: "by-way-of-the-end", make: |_| vec![Chase { start: END / 2, goal: END - 1 }] },
    Extreme { name: "just-past-half", make: |_| vec![Chase { start: END / 2 + 1, goal: END }] },
    Extreme { name: "zero-to-the-end", make: |_| vec![Chase { start: 0, goal: END }] },
    Extreme { name: "longest-forwards", make: |_| vec![Chase { start: 3 * END / 4, goal: END }] },
    Extreme { name: "longest", make: |_| vec![Chase { start: END, goal: 0 }] },
];

fn forwards(rng: &mut Rng, size: Size) -> Chase {
    let goal = rng.within(size.columns / 2..=size.columns);
    Chase { start: rng.within(0..=size.rows.min(goal / 3)), goal }
}

/// The goal is a step or two from the start doubled a few times.
fn near_a_double(rng: &mut Rng, size: Size) -> Chase {
    let goal = rng.within(0..=size.columns);
    let halved = goal >> rng.within(1..=3);
    Chase { start: (halved + rng.below(3)).min(size.rows), goal }
}

//! Pairs of values. The size is the number of random commands between them.

use floodline_problem::generate::{Rng, Size};

use super::rules::{COMMANDS, apply};
use super::{Task, VALUES};
use crate::method::{Extreme, Family};

pub const FAMILIES: &[Family<Task>] = &[
    Family { name: "walk", make: |rng, size| walk(rng.below(VALUES), rng, size) },
    Family { name: "leading-zeros", make: |rng, size| walk(rng.below(200), rng, size) },
    Family {
        name: "around-zero",
        make: |rng, size| walk(rng.pick(&[0, 1, 2, 10, 1000, 5000, 9999]), rng, size),
    },
];

/// The contest gives no bound on the cases. This many take a plain Python program a second or two.
const MOST_CASES: usize = 200;

pub const EXTREMES: &[Extreme<Task>] = &[
    Extreme {
        name: "to-and-from-the-ends",
        make: |rng| (0..10).flat_map(|_| with_the_ends(rng.within(1..=VALUES - 2))).collect(),
    },
    Extreme {
        name: "far-apart",
        make: |rng| {
            (0..MOST_CASES).map(|_| walk(rng.below(VALUES), rng, Size::square(60))).collect()
        },
    },
];

fn walk(from: usize, rng: &mut Rng, size: Size) -> Task {
    let to = (0..size.rows).fold(from, |value, _| apply(rng.pick(&COMMANDS), value, None));
    Task { from, to: if to == from { apply('S', to, None) } else { to } }
}

fn with_the_ends(value: usize) -> impl Iterator<Item = Task> {
    [0, VALUES - 1]
        .into_iter()
        .flat_map(move |end| [Task { from: value, to: end }, Task { from: end, to: value }])
}

//! The judge's designed tests for `cows`.

use floodline::Cell;

use super::generate::{farm, is_corridor_side};
use super::{COWS, Farm, Road, SIDE};
use crate::catalog::Extreme;
use crate::catalog::generate::Rng;

pub const EDGES: &[(&str, &str)] = &[
    ("one-cow", "2 1 0\n1 1\n"),
    ("no-roads", "2 2 0\n1 1\n2 2\n"),
    ("round-a-road", "2 2 1\n1 1 1 2\n1 1\n1 2\n"),
    ("roads-given-outwards", "2 2 2\n1 1 1 2\n1 1 2 1\n1 1\n2 2\n"),
    ("roads-given-inwards", "2 2 2\n1 2 1 1\n2 1 1 1\n1 1\n2 2\n"),
    ("last-field-cut-off", "2 2 2\n2 2 1 2\n2 1 2 2\n1 1\n2 2\n"),
    ("each-cow-alone", "2 4 4\n1 1 1 2\n1 1 2 1\n1 2 2 2\n2 1 2 2\n1 1\n1 2\n2 1\n2 2\n"),
    ("two-digit-fields", "12 2 2\n11 1 11 2\n1 12 2 12\n1 11\n1 12\n"),
];

const LAST: usize = SIDE.most - 1;

pub const EXTREMES: &[Extreme<Farm>] = &[
    Extreme { name: "every-road", make: |rng| full(rng, COWS.most, |_| true) },
    Extreme { name: "last-field-cut-off", make: |rng| full(rng, 4, |(_, to)| to == (LAST, LAST)) },
    Extreme {
        name: "last-row-and-column",
        make: |rng| full(rng, 4, |(from, to)| on_rim(from) != on_rim(to)),
    },
    Extreme {
        name: "longest-way",
        make: |rng| full(rng, 4, |edge| is_corridor_side(SIDE.most, edge)),
    },
    Extreme { name: "no-roads-most-cows", make: |rng| full(rng, COWS.most, |_| false) },
];

fn on_rim((row, column): Cell) -> bool {
    row == LAST || column == LAST
}

/// The largest farm, with cows in its corners, and the rest along a diagonal.
fn full(rng: &mut Rng, cows: usize, has_road: fn(Road) -> bool) -> Vec<Farm> {
    let corners = [(0, 0), (0, LAST), (LAST, 0), (LAST, LAST)];
    let cows = (1..=cows - corners.len()).map(|at| (at, at)).chain(corners).collect();
    vec![Farm { cows, ..farm(rng, SIDE.most, |_, edge| has_road(edge)) }]
}

//! Farms at the bounds.

use floodline::Cell;
use floodline_problem::generate::Rng;

use super::generate::{farm, is_corridor_side};
use super::{Farm, MOST_COWS, Road};
use crate::method::Extreme;

const SIDE: usize = 100;
const LAST: usize = SIDE - 1;

pub const EXTREMES: &[Extreme<Farm>] = &[
    Extreme { name: "every-road", make: |rng| full(rng, MOST_COWS, |_| true) },
    Extreme { name: "last-field-cut-off", make: |rng| full(rng, 4, |(_, to)| to == (LAST, LAST)) },
    Extreme {
        name: "last-row-and-column",
        make: |rng| full(rng, 4, |(from, to)| on_rim(from) != on_rim(to)),
    },
    Extreme { name: "longest-way", make: |rng| full(rng, 4, |edge| is_corridor_side(SIDE, edge)) },
    Extreme { name: "no-roads-most-cows", make: |rng| full(rng, MOST_COWS, |_| false) },
];

fn on_rim((row, column): Cell) -> bool {
    row == LAST || column == LAST
}

/// The largest farm, with cows in its corners, and the rest along a diagonal.
fn full(rng: &mut Rng, cows: usize, has_road: fn(Road) -> bool) -> Vec<Farm> {
    let corners = [(0, 0), (0, LAST), (LAST, 0), (LAST, LAST)];
    let cows = (1..=cows - corners.len()).map(|at| (at, at)).chain(corners).collect();
    vec![Farm { cows, ..farm(rng, SIDE, |_, edge| has_road(edge)) }]
}

//! Farms at the bounds, and with an exact answer.

use floodline::Cell;
use floodline_problem::generate::{Rng, Terrain};
use floodline_problem::planning::designed::ROUND_NUMBERS;

use super::generate::{farm, is_corridor_side};
use super::{Farm, MOST_COWS, Road, pairs_among};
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
    Extreme { name: "round-distances", make: |rng| vec![round_distances(rng)] },
    Extreme { name: "widest-front", make: |rng| vec![h_tree(rng)] },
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

/// Along one winding way, cows stand at and beside each round number of steps from the first.
fn round_distances(rng: &mut Rng) -> Farm {
    let steps = ROUND_NUMBERS.into_iter().flat_map(|round| round - 1..=round + 1);
    let field = |steps: usize| match (steps / SIDE, steps % SIDE) {
        (row, along) if row % 2 == 0 => (row, along),
        (row, along) => (row, LAST - along),
    };
    let cows = [0].into_iter().chain(steps).filter(|&it| it < SIDE * SIDE).map(field).collect();
    Farm { cows, ..farm(rng, SIDE, |_, edge| is_corridor_side(SIDE, edge)) }
}

/// The first cow stands at the root, and the others at ends all over the tree. Fields are the even
/// places of a map twice the size.
fn h_tree(rng: &mut Rng) -> Farm {
    let map = Terrain { floor: 0, wall: 1 }.h_tree(2 * SIDE);
    let times = map.spread(&[(SIDE, SIDE)], |_, to| map[to] == 0);
    let latest = Some(times.latest());
    let ends = map.cells().filter(|&place| times[place] == latest).step_by(97);
    let cows = [(SIDE, SIDE)].into_iter().chain(ends).map(|it| (it.0 / 2, it.1 / 2)).collect();
    Farm { cows, ..farm(rng, SIDE, |_, (from, to)| map[(from.0 + to.0, from.1 + to.1)] == 1) }
}

/// Each herd has a row to itself. There are just enough cows, and the herds take up the pairs that
/// are too many.
pub fn with_pairs_apart(apart: usize) -> Option<Farm> {
    let side = (2..=MOST_COWS).find(|&cows| pairs_among(cows) >= apart as u64)?;
    let (mut cows, mut surplus) = (Vec::new(), pairs_among(side) - apart as u64);
    for row in 0..side {
        let herd = (0..=side - cows.len()).rfind(|&herd| pairs_among(herd) <= surplus)?;
        cows.extend((0..herd).map(|column| (row, column)));
        surplus -= pairs_among(herd);
    }
    let edges = itertools::iproduct!(1..side, 0..side);
    let roads = edges.map(|(row, column)| ((row - 1, column), (row, column))).collect();
    Some(Farm { side, roads, cows })
}

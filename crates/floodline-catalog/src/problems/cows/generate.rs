//! Farms.

use floodline::Cell;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};

use super::{Farm, MOST_COWS, Road};
use crate::method::Family;

pub const FAMILIES: &[Family<Farm>] = &[
    Family { name: "random", make: random },
    Family { name: "pens", make: pens },
    Family { name: "maze", make: maze },
    Family { name: "corridor", make: corridor },
];

/// Near half of the edges, a farm falls apart into regions of all sizes.
fn random(rng: &mut Rng, size: Size) -> Farm {
    let density = rng.pick(&[20, 40, 50, 60, 85]);
    farm(rng, size.rows, |rng, _| rng.percent(density))
}

/// Long straight roads, with a gap here and there.
fn pens(rng: &mut Rng, size: Size) -> Farm {
    let side = size.rows;
    let mut fences = || {
        let count = rng.within(0..=3);
        rng.sample((1..side).collect(), count)
    };
    let (rows, columns) = (fences(), fences());
    farm(rng, side, |rng, (from, to)| {
        let on_fence = if from.0 == to.0 { columns.contains(&to.1) } else { rows.contains(&to.0) };
        on_fence && rng.below(2 * side) > 0
    })
}

/// One way at most between any two fields, so that each road matters.
fn maze(rng: &mut Rng, size: Size) -> Farm {
    let side = size.rows;
    // Fields are the even cells of a maze twice the size, and edges the cells between them.
    let plan = Terrain { floor: b'.', wall: b'#' }.maze(rng, Size::square(2 * side - 1));
    farm(rng, side, |rng, (from, to)| {
        plan[(from.0 + to.0, from.1 + to.1)] == b'#' || rng.below(side * side) < 2
    })
}

/// One winding way through all the fields, cut at most a few times.
fn corridor(rng: &mut Rng, size: Size) -> Farm {
    let side = size.rows;
    farm(rng, side, |rng, edge| is_corridor_side(side, edge) || rng.below(side * side) == 0)
}

pub fn is_corridor_side(side: usize, (from, to): Road) -> bool {
    let turn = if from.0 % 2 == 0 { side - 1 } else { 0 };
    from.0 != to.0 && from.1 != turn
}

/// `has_road` sees each edge once, its upper or left field first. The roads come out in any order
/// and direction.
pub fn farm(rng: &mut Rng, side: usize, mut has_road: impl FnMut(&mut Rng, Road) -> bool) -> Farm {
    let fields = Board::filled(side, side, ());
    let mut roads = Vec::new();
    for from in fields.cells() {
        for to in fields.neighbours(from).filter(|&to| to > from) {
            if has_road(rng, (from, to)) {
                roads.push(if rng.percent(50) { (from, to) } else { (to, from) });
            }
        }
    }
    let most = MOST_COWS.min(side * side);
    let count = rng.within(2.min(most)..=most);
    Farm { side, roads: rng.shuffled(roads), cows: distinct_fields(rng, side, count) }
}

fn distinct_fields(rng: &mut Rng, side: usize, count: usize) -> Vec<Cell> {
    let mut fields = Vec::new();
    while fields.len() < count {
        let field = (rng.below(side), rng.below(side));
        if !fields.contains(&field) {
            fields.push(field);
        }
    }
    fields
}

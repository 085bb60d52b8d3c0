//! Castles of two rooms or more.

use floodline_problem::generate::{Rng, Size, Terrain};

use super::plan::{Edge, Plan};
use super::rooms;
use crate::method::{Extreme, Family};

pub const FAMILIES: &[Family<Plan>] =
    &[Family { name: "random", make: random }, Family { name: "halls", make: halls }];

const FULL: Size = Size::square(50);
const LAST: usize = FULL.rows - 1;

pub const EXTREMES: &[Extreme<Plan>] = &[
    Extreme { name: "most-rooms", make: |_| vec![Plan::new(FULL, |_| true)] },
    Extreme {
        name: "largest-room",
        make: |_| vec![Plan::new(FULL, |(_, other)| other == (LAST, LAST))],
    },
    Extreme {
        name: "longest-room",
        make: |_| vec![Plan::new(FULL, |edge| is_winding(edge) || edge.0 == (LAST, 0))],
    },
    Extreme { name: "widest-front", make: |_| vec![h_tree()] },
    Extreme { name: "random", make: |rng| vec![random(rng, FULL)] },
];

fn is_winding((one, other): Edge) -> bool {
    one.0 != other.0 && one.1 != if one.0 % 2 == 0 { LAST } else { 0 }
}

fn random(rng: &mut Rng, size: Size) -> Plan {
    let density = rng.pick(&[35, 50, 60, 75]);
    divided(rng, size, |rng, _| rng.percent(density))
}

/// Long straight walls, with a door here and there.
fn halls(rng: &mut Rng, size: Size) -> Plan {
    let [rows, columns] =
        [size.rows, size.columns].map(|side| rng.sample((1..side).collect(), 1 + side / 4));
    divided(rng, size, |rng, (one, other)| {
        (if one.0 == other.0 { columns.contains(&other.1) } else { rows.contains(&other.0) })
            && rng.percent(90)
    })
}

/// If all is one room, a cell is walled in.
fn divided(rng: &mut Rng, size: Size, has_wall: impl Fn(&mut Rng, Edge) -> bool) -> Plan {
    let size = Size { columns: size.columns.max(2 / size.rows), ..size };
    let plan = Plan::new(size, |edge| has_wall(rng, edge));
    let is_one_room = rooms(&plan).is_ok_and(|rooms| rooms.count() == 1);
    let cell = (rng.below(size.rows), rng.below(size.columns));
    Plan::new(size, |edge| plan.has_wall(edge) || is_one_room && (edge.0 == cell || edge.1 == cell))
}

/// Cells are the even places of a map twice the size, and edges the places between them.
fn h_tree() -> Plan {
    let map = Terrain { floor: 0, wall: 1 }.through_h_tree(2 * FULL.rows - 1, 0);
    Plan::new(FULL, |(one, other)| map[(one.0 + other.0, one.1 + other.1)] == 1)
}

/// A castle whose largest room has that size, and one with that many rooms. In both, the first
/// cells in reading order are one room, and each of the others is another.
pub fn with_number(number: usize) -> Vec<Plan> {
    let side = number.isqrt() + 1;
    let plan =
        |joined| Plan::new(Size::square(side), |(_, (row, column))| row * side + column >= joined);
    if side <= FULL.rows { vec![plan(number), plan(side * side + 1 - number)] } else { Vec::new() }
}

//! Fields. The contest gives no bound on the cases, so a file holds only a few large ones.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};

use super::Field;
use crate::method::{Extreme, Family};
use crate::shared::patches::{self, TAKEN, TERRAIN};

pub const FAMILIES: &[Family<Field>] = &[
    Family { name: "blotches", make: |rng, size| listed(&patches::blotches(rng, size), rng) },
    Family { name: "snakes", make: |rng, size| listed(&patches::snakes(rng, size), rng) },
];

pub const FULL: Size = Size::square(50);

pub const EXTREMES: &[Extreme<Field>] = &[
    Extreme { name: "most-patches", make: |rng| vec![listed(&patches::chessboard(FULL), rng)] },
    Extreme { name: "longest-patch", make: |rng| vec![listed(&TERRAIN.staircase(FULL), rng)] },
    Extreme {
        name: "full-then-sparse",
        make: |rng| {
            [TERRAIN.open(FULL), patches::chessboard(FULL), patches::blotches(rng, FULL)]
                .map(|map| listed(&map, rng))
                .into()
        },
    },
];

/// In any order, and never empty.
fn listed(map: &Board, rng: &mut Rng) -> Field {
    let mut cabbages = rng.shuffled(map.find(TAKEN).collect());
    if cabbages.is_empty() {
        cabbages.push(map.numbered(rng.below(map.area())));
    }
    Field { rows: map.rows(), columns: map.columns(), cabbages }
}

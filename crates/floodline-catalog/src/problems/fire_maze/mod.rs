//! 4179: run off a map before the fire catches up.
//!
//! This is `fire` with other symbols, the height first, and one map to a file. The person may enter
//! a cell only before the fire does. `shared::escape` has both searches.

use floodline_problem::Board;

use crate::method::{Code, Extreme};
use crate::shared::escape::designed::{
    far_door, long_hall, longest_tie, longest_way, longest_way_without_fire, many_fires,
    no_way_out, two_widest_fronts,
};
use crate::shared::escape::{BURNING_BUILDING, Escaping, generate};

pub fn code() -> Code<Escaping> {
    let method = Escaping::new(b".#FJ", BURNING_BUILDING);
    Code { method, families: generate::FAMILIES, extremes: EXTREMES }
}

const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "long-hall", make: |_| vec![long_hall()] },
    Extreme { name: "long-hall-down", make: |_| vec![long_hall().transposed()] },
    Extreme { name: "many-fires", make: |_| vec![many_fires()] },
    Extreme { name: "longest-way", make: |_| vec![longest_way()] },
    Extreme { name: "far-door", make: |_| vec![far_door()] },
    Extreme { name: "no-way-out", make: |_| vec![no_way_out()] },
    Extreme { name: "longest-way-without-fire", make: |_| vec![longest_way_without_fire()] },
    Extreme { name: "two-widest-fronts", make: |_| vec![two_widest_fronts()] },
    Extreme { name: "longest-tie", make: |_| vec![longest_tie()] },
];

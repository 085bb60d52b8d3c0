//! 5427: run off a map before the fire catches up. A file holds many maps.
//!
//! ```text
//! the map    the fire    the person
//! ####.#     ####7#      ####4#      is on the border in second 4, and off it in 5
//! #@...#     #3456#      #0123#
//! #.##.#     #2##7#      #1##4#
//! *.####     01####      ..####
//! ```
//!
//! The person may enter a cell only before the fire does. `shared::escape` has both searches.

use floodline_problem::Board;
use floodline_problem::generate::Size;

use crate::method::{Code, Extreme};
use crate::shared::escape::designed::{
    far_door, long_hall, longest_tie, longest_way, longest_way_without_fire, many_fires,
    no_way_out, two_widest_fronts,
};
use crate::shared::escape::{BURNING_BUILDING, Escaping, generate};

pub fn code() -> Code<Escaping> {
    let method = Escaping::new(b".#*@", BURNING_BUILDING);
    Code { method, families: generate::FAMILIES, extremes: EXTREMES }
}

/// None weighs more than the 2.1 MB of the contest's own file.
const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "long-hall-both-ways", make: |_| vec![long_hall(), long_hall().transposed()] },
    Extreme { name: "many-fires", make: |_| vec![many_fires()] },
    Extreme {
        name: "longest-way",
        make: |rng| vec![longest_way(), generate::random(rng, Size::square(5))],
    },
    Extreme { name: "far-door", make: |_| vec![far_door()] },
    Extreme {
        name: "no-way-out",
        make: |rng| vec![no_way_out(), generate::race(rng, Size::square(60))],
    },
    Extreme { name: "longest-way-without-fire", make: |_| vec![longest_way_without_fire()] },
    Extreme { name: "two-widest-fronts", make: |_| vec![two_widest_fronts()] },
    Extreme { name: "longest-tie", make: |_| vec![longest_tie()] },
];

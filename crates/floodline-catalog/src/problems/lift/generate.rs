//! Rides. The size is the number of floors.

use floodline_problem::generate::{Rng, Size};

use super::Ride;
use crate::method::{Extreme, Family};

const TOP: usize = 1_000_000;

pub const FAMILIES: &[Family<Ride>] = &[
    Family { name: "small-buttons", make: |rng, size| ride(rng, size, size.rows.isqrt() + 2) },
    Family { name: "large-buttons", make: |rng, size| ride(rng, size, size.rows) },
];

pub const EXTREMES: &[Extreme<Ride>] = &[
    Extreme { name: "largest-buttons", make: |_| vec![Ride::of([TOP, TOP, 1, TOP, TOP])] },
    Extreme { name: "one-press-to-the-top", make: |_| vec![Ride::of([TOP, 1, TOP, TOP - 1, TOP])] },
    Extreme { name: "only-odd-floors", make: |_| vec![Ride::of([TOP, 1, TOP, 2, 2])] },
    Extreme { name: "longest-down", make: |_| vec![Ride::of([TOP, TOP, 1, 0, 1])] },
    Extreme {
        name: "longest-to-and-fro",
        make: |_| vec![Ride::of([TOP, 1, TOP / 2, TOP / 2 + 1, TOP / 2 - 1])],
    },
];

fn ride(rng: &mut Rng, Size { rows: floors, .. }: Size, most: usize) -> Ride {
    let [start, goal] = [(); 2].map(|()| rng.within(1..=floors));
    let [up, down] = [(); 2].map(|()| rng.within(0..=most));
    Ride { floors, start, goal, up, down }
}

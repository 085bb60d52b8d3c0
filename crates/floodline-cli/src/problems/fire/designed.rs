//! The judge's designed tests for `fire`. None weighs more than the 2.1 MB of the contest's own
//! file.

use crate::catalog::generate::Size;
use crate::catalog::{Board, Extreme};
use crate::problems::kin::escape::designed::{
    far_door, long_hall, longest_tie, longest_way, longest_way_without_fire, many_fires, no_way_out,
};
use crate::problems::kin::escape::generate;

pub const EDGES: &[(&str, &str)] = &[
    ("one-cell", "1\n1 1\n@\n"),
    ("door-above", "1\n3 3\n#.#\n#@#\n###\n"),
    ("door-left", "1\n3 3\n###\n.@#\n###\n"),
    ("door-below-and-right", "2\n3 3\n###\n#@#\n#.#\n3 3\n###\n#@.\n###\n"),
    ("walled-in", "1\n3 3\n###\n#@#\n###\n"),
    ("tie-at-the-door", "1\n3 3\n###\n#@.\n##*\n"),
    ("two-fires", "1\n3 3\n##*\n#@.\n*##\n"),
    ("fire-at-the-heels", "1\n3 3\n###\n*@.\n###\n"),
    ("escape-then-walled-in", "2\n3 3\n###\n.@.\n###\n3 3\n###\n#@#\n###\n"),
    // A fire that strays off the map, onto a frame or what an earlier case left there, gets to the
    // door first.
    ("fire-beside-the-door-above", "1\n5 4\n#*#.#\n###.#\n#@..#\n#####\n"),
    ("fire-beside-the-door-left", "1\n4 5\n####\n*#@#\n##.#\n...#\n####\n"),
    (
        "fire-beside-the-door-below",
        "2\n5 5\n@....\n.....\n.....\n.....\n.....\n5 4\n#####\n#@..#\n###.#\n#*#.#\n",
    ),
    (
        "fire-beside-the-door-right",
        "2\n5 5\n@....\n.....\n.....\n.....\n.....\n4 5\n####\n#@#*\n#.##\n#...\n####\n",
    ),
    (
        "starts-on-each-border",
        "4\n3 2\n*@*\n#*#\n3 2\n#*#\n*@*\n2 3\n*#\n@*\n*#\n2 3\n#*\n*@\n#*\n",
    ),
];

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "long-hall-both-ways", make: |_| vec![long_hall(), long_hall().transposed()] },
    Extreme { name: "many-fires", make: |_| vec![many_fires()] },
    Extreme {
        name: "longest-way",
        make: |rng| vec![longest_way(), generate::random(rng, Size::square(5))],
    },
    Extreme { name: "widest-front", make: |_| vec![far_door()] },
    Extreme {
        name: "no-way-out",
        make: |rng| vec![no_way_out(), generate::race(rng, Size::square(60))],
    },
    Extreme { name: "longest-way-without-fire", make: |_| vec![longest_way_without_fire()] },
    Extreme { name: "longest-tie", make: |_| vec![longest_tie()] },
];

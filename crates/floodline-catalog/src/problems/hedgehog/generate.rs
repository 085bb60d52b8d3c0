//! Forests: the maps of `fire`, with a den in place of a door.

use floodline::Cell;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};

use crate::method::{Extreme, Family};
use crate::shared::escape::designed::FOREST_SIDE;
use crate::shared::escape::generate::{self, TERRAIN};
use crate::shared::escape::{DEN, FIRE, FLOOR, PERSON};

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "random", make: |rng, size| forest(rng, size, generate::random, false) },
    Family { name: "open", make: |rng, size| forest(rng, size, generate::open, false) },
    Family { name: "rooms", make: |rng, size| forest(rng, size, generate::rooms, false) },
    Family { name: "maze", make: |rng, size| forest(rng, size, generate::maze, false) },
    Family { name: "corridor", make: |rng, size| forest(rng, size, generate::corridor, true) },
    Family { name: "race", make: |rng, size| forest(rng, size, generate::race, true) },
];

const FULL: Size = Size::square(FOREST_SIDE);

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "corner-to-corner", make: |_| vec![end_to_end(TERRAIN.open(FULL))] },
    Extreme {
        name: "longest-way-without-water",
        make: |_| vec![end_to_end(TERRAIN.staircase(FULL))],
    },
    Extreme { name: "longest-way", make: |rng| vec![forest(rng, FULL, generate::corridor, true)] },
    Extreme { name: "most-water", make: |_| vec![beside_a_dry_lane(|_| FIRE)] },
    Extreme {
        name: "chequered-water",
        make: |_| vec![beside_a_dry_lane(|(row, column)| [FIRE, FLOOR][(row + column) % 2])],
    },
    Extreme { name: "two-widest-fronts", make: |_| vec![two_widest_fronts()] },
];

fn forest(
    rng: &mut Rng,
    size: Size,
    make: fn(&mut Rng, Size) -> Board,
    is_den_at_the_door: bool,
) -> Board {
    // The hedgehog and the den need a cell each.
    let mut map = make(rng, Size { columns: size.columns.max(2 / size.rows), ..size });
    let mut places: Vec<_> =
        map.find(FLOOR).filter(|&cell| !is_den_at_the_door || map.on_border(cell)).collect();
    if places.is_empty() {
        places.extend(map.cells().filter(|&cell| map[cell] != PERSON));
    }
    map[rng.pick(&places)] = DEN;
    map
}

fn end_to_end(mut map: Board) -> Board {
    let end = TERRAIN.farthest(&map, (0, 0));
    (map[(0, 0)], map[end]) = (DEN, PERSON);
    map
}

/// The way is a lane behind a row of rocks, and the rest only fills the queue.
fn beside_a_dry_lane(rest: fn(Cell) -> u8) -> Board {
    end_to_end(Board::from_fn(FULL.rows, FULL.columns, |cell| {
        [FLOOR, TERRAIN.wall, rest(cell)][cell.0.min(2)]
    }))
}

/// The water follows the hedgehog through an H-tree, to a den at one of its ends.
fn two_widest_fronts() -> Board {
    let (mut map, middle) = (TERRAIN.h_tree(FOREST_SIDE), FOREST_SIDE / 2);
    let den = TERRAIN.farthest(&map, (middle, middle));
    (map[(middle - 1, middle)], map[(middle, middle)], map[den]) = (FIRE, PERSON, DEN);
    map
}

//! Laboratories.

use floodline::Cell;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain, scatter};

use super::{EMPTY, Laboratory, MOST_VIRUSES, VIRUS, WALL};
use crate::method::Family;

pub const TERRAIN: Terrain = Terrain { floor: EMPTY, wall: WALL };

pub const FAMILIES: &[Family<Laboratory>] = &[
    Family { name: "random", make: random },
    Family { name: "open", make: |rng, size| with_viruses(rng, TERRAIN.open(square(size))) },
    Family { name: "rooms", make: rooms },
    Family { name: "maze", make: maze },
    Family { name: "corridor", make: corridor },
    Family { name: "cluster", make: cluster },
    Family { name: "islands", make: islands },
];

fn square(size: Size) -> Size {
    Size::square(size.rows)
}

fn random(rng: &mut Rng, size: Size) -> Laboratory {
    let walls = rng.pick(&[10, 25, 40, 60]);
    let map = TERRAIN.noise(rng, square(size), walls);
    let mut case = with_viruses(rng, map);
    // On a large map some pocket is always out of reach, and every answer would be -1.
    if rng.percent(80) {
        wall_off_pockets(&mut case.map);
    }
    case
}

fn rooms(rng: &mut Rng, size: Size) -> Laboratory {
    let map = TERRAIN.rooms(rng, square(size));
    with_viruses(rng, map)
}

fn maze(rng: &mut Rng, size: Size) -> Laboratory {
    let map = TERRAIN.maze(rng, square(size));
    with_viruses(rng, map)
}

/// The longest times: all the viruses near one end of a winding corridor.
fn corridor(rng: &mut Rng, size: Size) -> Laboratory {
    let map = if rng.percent(50) {
        TERRAIN.corridor(square(size))
    } else {
        TERRAIN.staircase(square(size))
    };
    let end = TERRAIN.farthest(&map, (0, 0));
    let count = rng.within(1..=3);
    huddled(rng, map, end, count)
}

/// Viruses side by side, so that the spread must cross dormant ones.
fn cluster(rng: &mut Rng, size: Size) -> Laboratory {
    let walls = rng.pick(&[0, 20, 40]);
    let mut map = TERRAIN.noise(rng, square(size), walls);
    let centre = (rng.below(size.rows), rng.below(size.rows));
    map[centre] = EMPTY;
    let count = rng.within(2..=MOST_VIRUSES);
    let mut case = huddled(rng, map, centre, count);
    wall_off_pockets(&mut case.map);
    case
}

/// Separate areas, so that few choices, or none, reach them all.
fn islands(rng: &mut Rng, size: Size) -> Laboratory {
    let (wall_row, wall_column) = (rng.below(size.rows), rng.below(size.rows));
    let map = Board::from_fn(size.rows, size.rows, |(row, column)| {
        if row == wall_row || column == wall_column { WALL } else { EMPTY }
    });
    with_viruses(rng, map)
}

fn with_viruses(rng: &mut Rng, mut map: Board) -> Laboratory {
    let count = rng.within(1..=MOST_VIRUSES);
    scatter(rng, &mut map, EMPTY, VIRUS, count);
    let missing = count - map.count(VIRUS);
    scatter(rng, &mut map, WALL, VIRUS, missing);
    with_choice(rng, map)
}

/// Puts the viruses on the cells nearest to `centre`.
pub fn huddled(rng: &mut Rng, mut map: Board, centre: Cell, count: usize) -> Laboratory {
    let times = map.spread(&[centre], |_, to| map[to] != WALL);
    let mut near = rng
        .shuffled(map.cells().filter(|&cell| times[cell].is_some_and(|time| time < 10)).collect());
    near.sort_by_key(|&cell| times[cell]);
    near.into_iter().take(count).for_each(|cell| map[cell] = VIRUS);
    with_choice(rng, map)
}

/// Leans to a small M, which leaves more viruses dormant.
fn with_choice(rng: &mut Rng, map: Board) -> Laboratory {
    let viruses = map.count(VIRUS);
    let most = if rng.percent(50) { viruses.min(3) } else { viruses };
    Laboratory { woken: rng.within(1..=most), map }
}

fn wall_off_pockets(map: &mut Board) {
    let times = map.spread(&map.find(VIRUS).collect::<Vec<_>>(), |_, to| map[to] != WALL);
    map.cells().filter(|&cell| times[cell].is_none()).for_each(|cell| map[cell] = WALL);
}

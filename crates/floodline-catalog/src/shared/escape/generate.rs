//! Maps with a fire and a person.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain, scatter};

use super::{FIRE, FLOOR, PERSON, WALL};
use crate::method::Family;

pub const TERRAIN: Terrain = Terrain { floor: FLOOR, wall: WALL };

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "random", make: random },
    Family { name: "open", make: open },
    Family { name: "rooms", make: rooms },
    Family { name: "maze", make: maze },
    Family { name: "corridor", make: corridor },
    Family { name: "race", make: race },
];

pub fn random(rng: &mut Rng, size: Size) -> Board {
    let walls = rng.pick(&[0, 15, 30, 45]);
    let mut map = TERRAIN.noise(rng, size, walls);
    let fires = rng.within(0..=2 + size.rows * size.columns / 200);
    scatter(rng, &mut map, FLOOR, FIRE, fires);
    map[(rng.below(size.rows), rng.below(size.columns))] = PERSON;
    map
}

/// No walls: the widest fronts.
pub fn open(rng: &mut Rng, size: Size) -> Board {
    let mut map = TERRAIN.open(size);
    let fires = rng.within(0..=3);
    scatter(rng, &mut map, FLOOR, FIRE, fires);
    map[(size.rows / 2, size.columns / 2)] = PERSON;
    map
}

pub fn rooms(rng: &mut Rng, size: Size) -> Board {
    building(rng, size, |rng, inside| TERRAIN.rooms(rng, inside))
}

pub fn maze(rng: &mut Rng, size: Size) -> Board {
    building(rng, size, |rng, inside| TERRAIN.maze(rng, inside))
}

/// Walls all round, a few doors, a few fires.
fn building(rng: &mut Rng, size: Size, interior: fn(&mut Rng, Size) -> Board) -> Board {
    let Some(inside) = inside(size) else { return random(rng, size) };
    let mut map = TERRAIN.enclose(&interior(rng, inside));
    scatter(rng, &mut map, FLOOR, PERSON, 1);
    let fires = rng.within(0..=2);
    scatter(rng, &mut map, FLOOR, FIRE, fires);
    let doors = rng.within(1..=3);
    open_doors(rng, &mut map, doors);
    map
}

/// The longest way out, with a fire at the person's heels.
pub fn corridor(rng: &mut Rng, size: Size) -> Board {
    let Some(inside) = inside(size) else { return random(rng, size) };
    winding(&if rng.percent(50) { TERRAIN.corridor(inside) } else { TERRAIN.staircase(inside) })
}

/// Walls a corridor in, with the person at its start and the door at its end.
pub fn winding(corridor: &Board) -> Board {
    let mut map = TERRAIN.enclose(corridor);
    let times = map.spread(&[(1, 1)], |_, to| map[to] == FLOOR);
    let time_to = |door| map.neighbours(door).filter_map(|cell| times[cell]).min();
    let door = map.cells().filter(|&cell| map.on_border(cell)).max_by_key(|&door| time_to(door));
    map[door.expect("a map has a border")] = FLOOR;
    if map[(1, 2)] == FLOOR && corridor.columns() > 1 {
        (map[(1, 1)], map[(1, 2)]) = (FIRE, PERSON);
    } else {
        map[(1, 1)] = PERSON;
    }
    map
}

/// A fire that reaches the only door a second before the person, with them, or a second after.
pub fn race(rng: &mut Rng, size: Size) -> Board {
    let Some(inside) = inside(size) else { return random(rng, size) };
    let walls = rng.pick(&[0, 10, 25]);
    let mut map = TERRAIN.enclose(&TERRAIN.noise(rng, inside, walls));
    open_doors(rng, &mut map, 1);
    let doors: Vec<_> = map.find(FLOOR).filter(|&cell| map.on_border(cell)).collect();
    let to_door = map.spread(&doors, |_, to| map[to] == FLOOR);
    let reachable: Vec<_> = map.cells().filter_map(|cell| Some((cell, to_door[cell]?))).collect();
    if reachable.is_empty() {
        return random(rng, size);
    }
    let (person, person_time) = rng.pick(&reachable);
    let rivals =
        reachable.into_iter().filter(|&(_, time)| time.abs_diff(person_time) <= 1).collect();
    rng.sample(rivals, 1).into_iter().for_each(|(cell, _)| map[cell] = FIRE);
    map[person] = PERSON;
    map
}

fn inside(size: Size) -> Option<Size> {
    (size.rows > 2 && size.columns > 2)
        .then(|| Size { rows: size.rows - 2, columns: size.columns - 2 })
}

fn open_doors(rng: &mut Rng, map: &mut Board, count: usize) {
    let leads_inside = |cell| map.neighbours(cell).any(|next| map[next] != WALL);
    let places = map.cells().filter(|&cell| map.on_border(cell) && leads_inside(cell)).collect();
    rng.sample(places, count).into_iter().for_each(|door| map[door] = FLOOR);
}

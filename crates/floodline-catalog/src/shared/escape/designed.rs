//! Maps at the bounds, which are 1000 × 1000 for both fires, and maps with an exact answer.

use floodline_problem::Board;
use floodline_problem::generate::Size;

use super::generate::{self, TERRAIN};
use super::{DEN, FIRE, FLOOR, PERSON, WALL};

pub const FOREST_SIDE: usize = 50;
const SIDE: usize = 1000;
const INSIDE: Size = Size::square(SIDE - 2);
const MIDDLE: usize = SIDE / 2;
const LAST: usize = SIDE - 1;

/// A door in the last column, 999 steps away.
pub fn long_hall() -> Board {
    let mut map = TERRAIN.enclose(&TERRAIN.open(Size { rows: 1, columns: SIDE - 2 }));
    (map[(1, 0)], map[(1, 1)], map[(1, LAST)]) = (FIRE, PERSON, FLOOR);
    map
}

/// Half a million fires start at once, behind a wall from the person.
pub fn many_fires() -> Board {
    let mut map = Board::from_fn(SIDE, SIDE, |(row, column)| match row {
        _ if row >= LAST - 2 => WALL,
        _ if (row + column) % 2 == 0 => FIRE,
        _ => FLOOR,
    });
    (1..SIDE).for_each(|column| map[(LAST - 1, column)] = FLOOR);
    map[(LAST - 1, 1)] = PERSON;
    map
}

fn hall() -> Board {
    TERRAIN.enclose(&TERRAIN.open(INSIDE))
}

/// The person's front sweeps the whole map before it finds the door in the last row.
pub fn far_door() -> Board {
    let mut map = hall();
    (map[(MIDDLE, MIDDLE)], map[(LAST, LAST - 1)]) = (PERSON, FLOOR);
    map
}

/// The two fronts fill the map between them, and the fire has the door.
pub fn no_way_out() -> Board {
    let mut map = hall();
    (map[(1, 1)], map[(LAST - 1, LAST - 1)], map[(LAST - 1, LAST)]) = (PERSON, FIRE, FLOOR);
    map
}

pub fn longest_way() -> Board {
    generate::winding(&TERRAIN.staircase(INSIDE))
}

/// Every cell keeps the fire's time of "never", which must be later than the longest way out.
pub fn longest_way_without_fire() -> Board {
    let mut map = longest_way();
    map[(1, 1)] = FLOOR;
    map
}

/// The person and a fire start near the two ends of a corridor, and reach the door in its middle
/// together. A program that stops the fire early, or loses a second on the way, lets the person
/// out.
pub fn longest_tie() -> Board {
    /// Nearly half of the corridor.
    const SECONDS: u32 = 245_000;
    let mut map = TERRAIN.enclose(&TERRAIN.corridor(INSIDE));
    let door = (MIDDLE + 1, 0);
    map[door] = FLOOR;
    let times = map.spread(&[door], |_, to| map[to] == FLOOR);
    let starts: Vec<_> = map.cells().filter(|&cell| times[cell] == Some(SECONDS)).collect();
    (map[starts[0]], map[starts[1]]) = (PERSON, FIRE);
    map
}

/// The fire follows the person through an H-tree, so one queue holds two of the widest fronts.
pub fn two_widest_fronts() -> Board {
    generate::winding(&TERRAIN.through_h_tree(SIDE - 2, 0))
}

/// Every other length has a fire at the person's heels.
pub fn way_out_in(seconds: usize) -> Option<Board> {
    // One step is onto the door, and one off the map.
    let mut map = TERRAIN.enclose(&TERRAIN.exact_way(seconds - 2, 1, SIDE - 2)?);
    let door = (map.rows() - 2, map.columns() - 1);
    (map[(0, 1)], map[(1, 1)], map[door]) = ([WALL, FIRE][seconds % 2], PERSON, FLOOR);
    Some(map)
}

pub fn den_after(minutes: usize) -> Option<Board> {
    let mut map = TERRAIN.exact_way(minutes, 1, FOREST_SIDE)?;
    let den = (map.rows() - 1, map.columns() - 1);
    (map[(0, 0)], map[den]) = (PERSON, DEN);
    Some(map)
}

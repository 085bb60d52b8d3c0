//! Stores of any number of layers.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain, scatter};

use super::{EMPTY, RIPE, Store, UNRIPE};
use crate::method::Family;

const TERRAIN: Terrain = Terrain { floor: UNRIPE, wall: EMPTY };

pub const fn families<const IS_STACK: bool>() -> [Family<Store>; 4] {
    [
        Family {
            name: "random",
            make: |rng, size| random(size, layers::<IS_STACK>(rng, size), rng),
        },
        Family { name: "full", make: |rng, size| full(size, layers::<IS_STACK>(rng, size), rng) },
        Family {
            name: "mostly-ripe",
            make: |rng, size| mostly_ripe(size, layers::<IS_STACK>(rng, size), rng),
        },
        Family { name: "winding", make: |rng, size| winding(size, layers::<IS_STACK>(rng, size)) },
    ]
}

/// A stack has no more than its shorter side.
fn layers<const IS_STACK: bool>(rng: &mut Rng, size: Size) -> usize {
    if IS_STACK { rng.within(1..=size.rows.min(size.columns)) } else { 1 }
}

fn stacked(size: Size, layers: usize) -> Size {
    Size { rows: size.rows * layers, ..size }
}

fn with_ripe(rng: &mut Rng, mut map: Board, rows: usize, count: usize) -> Store {
    if map.count(UNRIPE) == 0 {
        map[(0, 0)] = UNRIPE;
    }
    scatter(rng, &mut map, UNRIPE, RIPE, count);
    Store { map, rows }
}

fn random(size: Size, layers: usize, rng: &mut Rng) -> Store {
    let empty = rng.pick(&[10, 25, 40]);
    let map = TERRAIN.noise(rng, stacked(size, layers), empty);
    let count = rng.within(1..=3 + map.area() / 100);
    let mut store = with_ripe(rng, map, size.rows, count);
    // In a large store some pocket is always out of reach, and every answer would be -1.
    if rng.percent(80) {
        let days = super::story::search(&store, None).times;
        store
            .map
            .cells()
            .zip(days)
            .filter(|(_, day)| day.is_none())
            .for_each(|(cell, _)| store.map[cell] = EMPTY);
    }
    store
}

/// No empty cell, and perhaps no ripe tomato.
fn full(size: Size, layers: usize, rng: &mut Rng) -> Store {
    let count = rng.below(5);
    with_ripe(rng, TERRAIN.open(stacked(size, layers)), size.rows, count)
}

fn mostly_ripe(size: Size, layers: usize, rng: &mut Rng) -> Store {
    let map = TERRAIN.noise(rng, stacked(size, layers), 15);
    let count = map.area() * rng.within(5..=9) / 10;
    with_ripe(rng, map, size.rows, count)
}

/// The most days: one winding way, through every other layer, with a ripe tomato at its start.
pub fn winding(size: Size, layers: usize) -> Store {
    let mut store = Store::winding(TERRAIN, size, layers);
    store.map[(0, 0)] = RIPE;
    store
}

/// The last tomato is the only ripe one.
pub fn from_the_last_corner(size: Size, layers: usize) -> Store {
    let mut map = TERRAIN.open(stacked(size, layers));
    map[(size.rows * layers - 1, size.columns - 1)] = RIPE;
    Store { map, rows: size.rows }
}

/// The longest queue: all are ripe but the first and the last. A ring that overflows loses its
/// oldest entries, and a queue that refuses more loses its newest. Either gives -1.
pub fn all_ripe_but_the_ends(size: Size, layers: usize) -> Store {
    let mut map = Board::filled(size.rows * layers, size.columns, RIPE);
    let last = (map.rows() - 1, map.columns() - 1);
    (map[(0, 0)], map[last]) = (UNRIPE, UNRIPE);
    Store { map, rows: size.rows }
}

/// A chequerboard of pairs, each a ripe tomato and the one that only it ripens. So a queue that
/// loses any of its entries gives -1.
pub fn chequered(size: Size, layers: usize) -> Store {
    let map = Board::from_fn(size.rows * layers, size.columns, |(row, column)| {
        let is_pair = (row / size.rows + row % size.rows + column / 2).is_multiple_of(2);
        if is_pair { [RIPE, UNRIPE][column % 2] } else { EMPTY }
    });
    Store { map, rows: size.rows }
}

/// A winding way, cut off after this many days.
pub fn ripe_after(days: usize, is_stack: bool) -> Store {
    // It takes two thirds of a layer, and every other layer of a cube.
    let side = 2 + if is_stack { (3.2 * days as f64).cbrt() as usize } else { (2 * days).isqrt() };
    let mut store = winding(Size::square(side), if is_stack { side } else { 1 });
    let times = super::story::search(&store, None).times;
    let later =
        store.map.cells().zip(times).filter(|(_, day)| day.is_none_or(|it| it as usize > days));
    later.for_each(|(cell, _)| store.map[cell] = EMPTY);
    store
}

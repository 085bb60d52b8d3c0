//! Floors and walls, for any problem's symbols.

use super::StyleKind;
use crate::Board;
use crate::generate::{Rng, Size, Terrain, scatter};

pub const FLOOR: u8 = 0;
pub const WALL: u8 = 1;
const TERRAIN: Terrain = Terrain { floor: FLOOR, wall: WALL };

/// It takes the same choices from `style` at every size.
pub fn any(kind: StyleKind, style: &mut Rng, rng: &mut Rng, size: Size) -> Board {
    let (shape, density) = (style.below(16), style.pick(&[8, 15, 25, 30, 35, 40, 50, 60]));
    let (is_turned, has_gaps) = (style.percent(50), style.percent(25) && kind == StyleKind::Any);
    let shape = match kind {
        StyleKind::Winding => 4 + shape % 3,
        StyleKind::Open => 0,
        StyleKind::Any => shape,
    };
    let size = if is_turned { Size { rows: size.columns, columns: size.rows } } else { size };
    let draw = |is_wall: &dyn Fn(usize, usize) -> bool| {
        Board::from_fn(size.rows, size.columns, |(row, column)| u8::from(is_wall(row, column)))
    };
    let mut map = match shape {
        0 | 1 => TERRAIN.open(size),
        2 | 3 => TERRAIN.maze(rng, size),
        4 => TERRAIN.corridor(size),
        5 | 6 => TERRAIN.staircase(size),
        7 => TERRAIN.rooms(rng, size),
        // Rings, one within the other.
        8 => draw(&|row, column| {
            row.min(column).min(size.rows - 1 - row).min(size.columns - 1 - column) % 2 == 1
        }),
        9 => draw(&|row, column| (row + column) % 2 == 1),
        _ => TERRAIN.noise(rng, size, density),
    };
    if has_gaps {
        let gaps = rng.within(1..=1 + map.area() / 20);
        scatter(rng, &mut map, WALL, FLOOR, gaps);
    }
    if is_turned { map.transposed() } else { map }
}

/// As [`any`], within a rim of wall.
pub fn enclosed(kind: StyleKind, style: &mut Rng, rng: &mut Rng, size: Size) -> Board {
    match (size.rows.checked_sub(2), size.columns.checked_sub(2)) {
        (Some(rows @ 1..), Some(columns @ 1..)) => {
            TERRAIN.enclose(&any(kind, style, rng, Size { rows, columns }))
        }
        _ => any(kind, style, rng, size),
    }
}

/// Each cell adds up its walls. They are those of a map of twice the size, whose even cells are
/// these.
pub fn thin_walls(kind: StyleKind, style: &mut Rng, rng: &mut Rng, size: Size) -> Board {
    let double = Size { rows: 2 * size.rows - 1, columns: 2 * size.columns - 1 };
    let map = if kind == StyleKind::Winding {
        TERRAIN.corridor(double)
    } else {
        any(kind, style, rng, double)
    };
    let is_inverted = style.percent(30) && kind != StyleKind::Winding;
    let extra = if kind == StyleKind::Any { style.pick(&[0, 0, 10, 40]) } else { 0 };
    let mut walls = Board::filled(size.rows, size.columns, 15);
    for cell in walls.cells() {
        // South and east, with the bit of this cell and that of the next.
        for (way, own, facing) in [(1, 8, 2), (3, 4, 1)] {
            let Some(next) = walls.step(cell, way) else { continue };
            if (map[(cell.0 + next.0, cell.1 + next.1)] == FLOOR) != is_inverted
                && !rng.percent(extra)
            {
                walls[cell] -= own;
                walls[next] -= facing;
            }
        }
    }
    // One cell is often walled in, since a single room is seldom allowed.
    if kind != StyleKind::Any || style.percent(30) {
        let cell = walls.numbered(if style.percent(50) {
            walls.area() - 1
        } else {
            rng.below(walls.area())
        });
        walls[cell] = 15;
        for (way, facing) in [8, 2, 4, 1].into_iter().enumerate() {
            walls.step(cell, way).into_iter().for_each(|next| walls[next] |= facing);
        }
    }
    walls
}

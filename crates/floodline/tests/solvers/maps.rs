//! Random grids, and the plainest search over them.

use std::collections::VecDeque;

use floodline::{Cell, Grid, Neighbours};
use proptest::prelude::*;

use crate::scramble;

/// Tiny sides, and those around the edges of words.
pub fn sides() -> impl Strategy<Value = usize> + Clone {
    prop_oneof![Just(1_usize), 2..9_usize, 31..34_usize, 63..67_usize, 127..131_usize]
}

/// Grids of any density, with or without thin walls, some with each row repeated.
pub fn grids(sides: impl Strategy<Value = usize> + Clone) -> impl Strategy<Value = Grid> {
    let blocked = prop::sample::select(&[0, 3, 10, 35, 50, 80, 100][..]);
    let walled = prop::sample::select(&[0, 0, 2, 30, 60][..]);
    (sides.clone(), sides, blocked, walled, 1..4_usize, any::<u64>()).prop_map(
        |(rows, columns, blocked, walled, height, seed)| {
            let percent =
                |salt, (row, column): Cell| scramble(seed ^ salt, [row / height, column], 100);
            let mut grid =
                Grid::from_fn(rows, columns, |cell| percent(1 << 40, cell) >= blocked).unwrap();
            for (row, column) in cells(&grid) {
                if column > 0 && percent(2 << 40, (row, column)) < walled {
                    grid.set_wall((row, column - 1), (row, column), true).unwrap();
                }
                if row > 0 && row % height != 1 && percent(3 << 40, (row, column)) < walled {
                    grid.set_wall((row - 1, column), (row, column), true).unwrap();
                }
            }
            grid
        },
    )
}

pub fn cells(grid: &Grid) -> Vec<Cell> {
    (0..grid.rows()).flat_map(|row| (0..grid.columns()).map(move |column| (row, column))).collect()
}

/// Gives a distance to each cell that has none yet and that `source` reaches, and lists those
/// cells.
pub fn spread(
    grid: &Grid,
    neighbours: Neighbours,
    source: Cell,
    steps: &mut [Vec<Option<u32>>],
) -> Vec<Cell> {
    let (mut queue, mut reached) = (VecDeque::from([(source, 0)]), Vec::new());
    while let Some((cell, distance)) = queue.pop_front() {
        if steps[cell.0][cell.1].is_none() {
            steps[cell.0][cell.1] = Some(distance);
            reached.push(cell);
            queue.extend(grid.neighbours(cell, neighbours).map(|next| (next, distance + 1)));
        }
    }
    reached
}

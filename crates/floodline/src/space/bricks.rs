//! The search in three dimensions, a brick at a time.
//!
//! A step within a brick is a shift of its word, by 16, 4 or 1. The cells on a face spill over into
//! the opposite face of the next brick. So the queue holds bricks, and each entry moves all of the
//! front that lies in one.

use super::grid::{Grid3, SIDE};
use crate::Cell3;
use crate::bits::ones;
use crate::cell::UNREACHED;
use crate::task::Ending;

/// For the layers, the rows and the columns: the shift of one step, and the cells of the first face.
const AXES: [(usize, u64); 3] =
    [(16, 0xFFFF), (4, 0x000F_000F_000F_000F), (1, 0x1111_1111_1111_1111)];

#[derive(Clone, Copy, Debug, Default)]
struct Brick {
    free: u64,
    /// The cells of the next layer, as far as it is known.
    arrived: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    brick: u32,
    /// The index of the brick's first cell in the field.
    corner: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Bricks {
    /// With one more at the end, which is never free and stands for all outside.
    bricks: Vec<Brick>,
    front: Vec<(Entry, u64)>,
    next: Vec<Entry>,
}

impl Bricks {
    pub(super) fn spread(
        &mut self,
        grid: &Grid3,
        sources: &[Cell3],
        step_limit: u32,
        steps: &mut Vec<u32>,
    ) -> Ending {
        let strides = [grid.rows() * grid.columns(), grid.columns(), 1];
        let offsets: [usize; 64] = std::array::from_fn(|bit| {
            bit / (SIDE * SIDE) * strides[0] + bit / SIDE % SIDE * strides[1] + bit % SIDE
        });
        steps.clear();
        steps.resize(grid.layers() * strides[0], UNREACHED);
        self.bricks.clear();
        self.bricks.extend(grid.bricks.iter().chain(&[0]).map(|&free| Brick { free, arrived: 0 }));
        self.next.clear();
        for &cell in sources {
            let (brick, bit) = grid.place(cell);
            let corner = cell.0 * strides[0] + cell.1 * strides[1] + cell.2 - offsets[bit];
            if self.bricks[brick].enter(1 << bit) {
                self.next.push(Entry { brick: brick as u32, corner: corner as u32 });
            }
        }

        let (mut depth, mut width) = (0, self.next.len());
        loop {
            self.front.clear();
            self.front.extend(self.next[..width].iter().map(|&entry| {
                (entry, std::mem::take(&mut self.bricks[entry.brick as usize].arrived))
            }));
            for &(entry, cells) in &self.front {
                ones(cells)
                    .for_each(|bit| steps[entry.corner as usize + offsets[bit % 64]] = depth);
            }
            width = self.advance(grid.brick_strides(), strides);
            if width == 0 || depth == step_limit {
                return Ending { depth, limit_reached: width > 0 };
            }
            depth += 1;
        }
    }

    /// Lists the bricks of the next layer, and returns their number.
    fn advance(&mut self, brick_strides: [usize; 3], strides: [usize; 3]) -> usize {
        let room = self.bricks.len().min(7 * self.front.len()) + 1;
        if self.next.len() < room {
            self.next.resize(room, Entry::default());
        }
        let (bricks, next, mut width) = (&mut self.bricks[..], &mut self.next[..], 0);
        let outside = bricks.len() - 1;
        let mut enter = |brick: u32, corner: u32, cells| {
            next[width] = Entry { brick, corner };
            width += usize::from(bricks[outside.min(brick as usize)].enter(cells));
        };
        for &(Entry { brick, corner }, cells) in &self.front {
            let mut within = 0;
            for (axis, (shift, first_face)) in AXES.into_iter().enumerate() {
                let across = (SIDE - 1) * shift;
                let (first, last) = (cells & first_face, cells & first_face << across);
                within |= (cells ^ first) >> shift | (cells ^ last) << shift;
                let (bricks, corners) = (brick_strides[axis] as u32, (SIDE * strides[axis]) as u32);
                enter(brick.wrapping_sub(bricks), corner.wrapping_sub(corners), first << across);
                enter(brick + bricks, corner + corners, last >> across);
            }
            enter(brick, corner, within);
        }
        width
    }
}

impl Brick {
    /// Takes those of `cells` that are free, and tells whether they are the first to arrive.
    #[inline(always)]
    fn enter(&mut self, cells: u64) -> bool {
        let new = cells & self.free;
        let is_first = (self.arrived == 0) & (new != 0);
        (self.free, self.arrived) = (self.free ^ new, self.arrived | new);
        is_first
    }
}

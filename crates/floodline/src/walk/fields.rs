//! Walks that write distances. All of `steps` must be unreached when they begin.

use super::walker::Walker;
use crate::grid::Moves;
use crate::task::{Ending, Task};
use crate::{CellSet, Direction};

impl Walker {
    pub(crate) fn distances(
        &mut self,
        task: Task<'_>,
        steps: &mut [u32],
        trail: &mut Vec<u8>,
    ) -> Ending {
        task.sources.iter().for_each(|source| steps[source.index(task.grid.columns())] = 0);
        self.spread(task, trail, |_, to, depth| steps[to] = depth)
    }

    /// Also writes the position of the nearest source to `owners`, for the cells reached. Each layer
    /// is in the order of its owners, so a tie goes to the lowest.
    pub(crate) fn nearest(
        &mut self,
        task: Task<'_>,
        steps: &mut [u32],
        trail: &mut Vec<u8>,
        owners: &mut [u32],
    ) -> Ending {
        for (position, source) in task.sources.iter().enumerate().rev() {
            let index = source.index(task.grid.columns());
            (steps[index], owners[index]) = (0, position as u32);
        }
        self.spread(task, trail, |from, to, depth| (steps[to], owners[to]) = (depth, owners[from]))
    }

    /// A step into one of `free` costs nothing. As the cost lies in the cell entered, the first
    /// sight of a cell is the best, and no cell is queued twice.
    pub(crate) fn distances_with_free_cells(
        &mut self,
        task: Task<'_>,
        free: &CellSet,
        steps: &mut [u32],
        trail: &mut Vec<u8>,
    ) -> Ending {
        self.place_sources(task, trail);
        let moves = task.grid.moves(task.neighbours);
        let mut layer = Layer { due: self.front().to_vec(), ..Layer::default() };
        let mut depth = 0;
        loop {
            let take = if moves.has_diagonals() { Layer::take::<8> } else { Layer::take::<4> };
            take(&mut layer, &moves, free, depth, steps, trail);
            self.set_front(&layer.taken);
            if layer.dearer.is_empty() || depth == task.step_limit {
                layer.dearer.iter().for_each(|&index| trail[index as usize] = 0);
                return Ending { depth, limit_reached: !layer.dearer.is_empty() };
            }
            std::mem::swap(&mut layer.due, &mut layer.dearer);
            depth += 1;
        }
    }
}

/// The cells at one cost.
#[derive(Default)]
struct Layer {
    /// A stack, so that a stretch of free cells is taken while it is in the cache.
    due: Vec<u32>,
    taken: Vec<u32>,
    /// The first cells of the next layer.
    dearer: Vec<u32>,
}

impl Layer {
    fn take<const WAYS: usize>(
        &mut self,
        &moves: &Moves<'_>,
        free: &CellSet,
        depth: u32,
        steps: &mut [u32],
        trail: &mut [u8],
    ) {
        let strides = moves.strides();
        self.taken.clear();
        while let Some(from) = self.due.pop() {
            self.taken.push(from);
            steps[from as usize] = depth;
            let ways = moves.at(from as usize);
            for (way, &stride) in strides[..WAYS].iter().enumerate() {
                let next = (from as usize).wrapping_add_signed(stride);
                if ways >> way & 1 == 1 && trail[next] == 0 {
                    trail[next] = 1 << Direction::way_back(way);
                    if free.contains_index(next) {
                        self.due.push(next as u32);
                    } else {
                        self.dearer.push(next as u32);
                    }
                }
            }
        }
    }
}

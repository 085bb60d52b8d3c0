//! A queue that keeps all that has passed through it.
//!
//! A walk leaves a *trail*, with a byte for each cell: 0 if it was not reached, [`SOURCE`], or a bit
//! for the way back.

use crate::Direction;
use crate::grid::Moves;
use crate::task::{Ending, Task};

pub(crate) const SOURCE: u8 = u8::MAX;

#[derive(Clone, Debug, Default)]
pub(crate) struct Walker {
    /// The cells taken are `..tail`, and the front is `head..tail`. The rest is room to grow into.
    entries: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Walker {
    /// Marks the cells in reach. `on_step` gets the two ends of each step to a new cell, and the
    /// depth of that.
    #[inline]
    pub(crate) fn spread(
        &mut self,
        task: Task<'_>,
        trail: &mut Vec<u8>,
        mut on_step: impl FnMut(usize, usize, u32),
    ) -> Ending {
        self.place_sources(task, trail);
        let (moves, mut depth) = (task.grid.moves(task.neighbours), 0);
        while depth < task.step_limit
            && self.advance(&moves, trail, |from, to| on_step(from, to, depth + 1))
        {
            depth += 1;
        }
        Ending { depth, limit_reached: self.can_grow(&moves, trail) }
    }

    /// The indices of the cells reached, in order of distance.
    #[inline]
    pub(crate) fn taken(&self) -> &[u32] {
        &self.entries[..self.tail]
    }

    /// Makes the cells reached `blank`, and all others too if that is quicker.
    #[inline]
    pub(crate) fn wipe<T: Copy>(&self, cells: &mut [T], blank: T) {
        if self.tail > cells.len() / 16 {
            cells.fill(blank);
        } else {
            self.taken().iter().for_each(|&index| cells[index as usize] = blank);
        }
    }

    /// Begins a walk. `trail` is that of the last one, or empty.
    pub(super) fn place_sources(&mut self, task: Task<'_>, trail: &mut Vec<u8>) {
        if trail.len() == task.cells() {
            self.wipe(trail, 0);
        } else {
            *trail = vec![0; task.cells()];
        }
        (self.head, self.tail) = (0, 0);
        self.reserve(task.sources.len());
        for index in task.sources.iter().map(|source| source.index(task.grid.columns())) {
            self.entries[self.tail] = index as u32;
            self.tail += usize::from(std::mem::replace(&mut trail[index], SOURCE) == 0);
        }
    }

    #[inline]
    pub(super) fn front(&self) -> &[u32] {
        &self.entries[self.head..self.tail]
    }

    /// Makes `layer` the front, whose cells the caller has marked.
    pub(super) fn set_front(&mut self, layer: &[u32]) {
        self.reserve(layer.len());
        self.entries[self.tail..][..layer.len()].copy_from_slice(layer);
        (self.head, self.tail) = (self.tail, self.tail + layer.len());
    }

    #[inline]
    fn reserve(&mut self, more: usize) {
        if self.entries.len() <= self.tail + more {
            self.entries.resize(self.tail + more + 1, 0);
        }
    }

    /// Moves the front on by a layer, and tells whether there is one.
    #[inline]
    fn advance(
        &mut self,
        moves: &Moves<'_>,
        trail: &mut [u8],
        on_step: impl FnMut(usize, usize),
    ) -> bool {
        if moves.has_diagonals() {
            self.advance_by::<8>(moves, trail, on_step)
        } else {
            self.advance_by::<4>(moves, trail, on_step)
        }
    }

    fn advance_by<const WAYS: usize>(
        &mut self,
        &moves: &Moves<'_>,
        trail: &mut [u8],
        mut on_step: impl FnMut(usize, usize),
    ) -> bool {
        let (head, end) = (self.head, self.tail);
        self.reserve(WAYS * (end - head));
        let (front, onward) = self.entries[head..].split_at_mut(end - head);
        let (strides, mut added) = (moves.strides(), 0);
        for &mut from in front {
            let (from, ways) = (from as usize, moves.at(from as usize));
            for (way, &stride) in strides[..WAYS].iter().enumerate() {
                // No branch for the walls: a barred way leads to the cell itself.
                let next = from.wrapping_add_signed(stride * isize::from(ways >> way & 1));
                if trail[next] == 0 {
                    trail[next] = 1 << Direction::way_back(way);
                    onward[added] = next as u32;
                    added += 1;
                    on_step(from, next);
                }
            }
        }
        (self.head, self.tail) = (end, end + added);
        added > 0
    }

    /// Whether there is a layer after the front.
    fn can_grow(&self, moves: &Moves<'_>, trail: &[u8]) -> bool {
        let mut onward = self.front().iter().flat_map(|&from| moves.steps_from(from as usize));
        onward.any(|(_, next)| trail[next] == 0)
    }
}

//! Distances and nearest sources by the queue, for four neighbours and no thin walls.
//!
//! A cell's number holds its distance, and below that its source. When the queue takes a cell, all
//! nearer cells have their numbers, so it takes the least around it and adds a step.

use super::Engine;
use crate::cell::UNREACHED;
use crate::task::Task;

impl Engine {
    /// Makes `numbers` the distance of each cell times `step`, plus the position of its source.
    /// Tells whether the step limit was reached.
    pub(crate) fn owners(&mut self, task: Task<'_>, step: u32, numbers: &mut Vec<u32>) -> bool {
        let queue = self.layers(task);
        let (frame, stride) = (queue.frame(), queue.frame().stride());
        numbers.clear();
        numbers.resize((task.grid.rows() + 2) * stride + 1, UNREACHED);
        for (position, source) in task.sources.iter().enumerate().rev() {
            numbers[frame.entry(source.cell()) as usize] = position as u32;
        }
        let cells = &mut numbers[..];
        let mut take = move |entry: u32, _| {
            let around = &mut cells[entry as usize - stride..][..=2 * stride];
            let upright = around[0].min(around[2 * stride]);
            let least = upright.min(around[stride - 1].min(around[stride + 1]));
            around[stride] = around[stride].min(least.saturating_add(step));
        };
        while !queue.front().is_empty() && queue.depth() < task.step_limit {
            queue.run::<0>(task.step_limit, &mut take);
        }
        queue.front().iter().for_each(|&entry| take(entry, 0));
        frame.close_up(numbers);
        queue.can_grow()
    }
}

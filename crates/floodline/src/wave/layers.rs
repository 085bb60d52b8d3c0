//! A search that its caller moves on.

use crate::Cell;
use crate::strategy::queue::Queue;

/// A search that goes one layer at a time, from [`Wave::layers`](crate::Wave::layers).
///
/// It is no [`Iterator`], because each layer is lent from a buffer that the next one reuses.
#[derive(Debug)]
pub struct Layers<'a> {
    pub(super) queue: &'a mut Queue,
    pub(super) cells: &'a mut Vec<Cell>,
    pub(super) step_limit: u32,
    pub(super) next_depth: u32,
}

impl Layers<'_> {
    /// The sources, and then each time the cells one step further; `None` when there are no more
    /// within the step limit. A cell comes once, and the same search gives the same order. Takes
    /// time in step with the layer.
    pub fn next_layer(&mut self) -> Option<&[Cell]> {
        if self.next_depth > self.step_limit {
            return None;
        }
        self.queue.run::<0>(self.next_depth, |_, _, _| {});
        let frame = self.queue.frame();
        self.cells.clear();
        self.cells.extend(self.queue.front().iter().map(|&entry| frame.cell(entry)));
        if self.cells.is_empty() {
            return None;
        }
        self.next_depth += 1;
        Some(self.cells)
    }
}

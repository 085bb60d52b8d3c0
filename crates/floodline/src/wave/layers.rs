//! A search that its caller moves on.

use crate::Cell;
use crate::engine::Queue;

/// A search that goes one layer at a time, from [`Wave::layers`](crate::Wave::layers).
///
/// It is no [`Iterator`], because each layer is lent from a buffer that the next one reuses.
#[derive(Debug)]
pub struct Layers<'a> {
    pub(super) cells: &'a mut Vec<Cell>,
    pub(super) supply: Supply<'a>,
    pub(super) next_depth: u32,
}

/// Layers do not borrow the grid, so they need either a copy of it or all their cells at once.
#[derive(Debug)]
pub(super) enum Supply<'a> {
    Queue {
        queue: &'a mut Queue,
        step_limit: u32,
    },
    /// The cells are all listed, and each layer lies between two of these places.
    Listed(&'a [usize]),
}

impl Layers<'_> {
    /// The sources, and then each time the cells one step further; `None` when there are no more
    /// within the step limit. A cell comes once, and the same search gives the same order. Takes
    /// time in step with the layer.
    #[inline]
    pub fn next_layer(&mut self) -> Option<&[Cell]> {
        let layer = match &mut self.supply {
            Supply::Queue { step_limit, .. } if self.next_depth > *step_limit => return None,
            Supply::Queue { queue, .. } => take_layer(queue, self.next_depth, self.cells),
            Supply::Listed(bounds) => {
                let &[start, end] = bounds.get(self.next_depth as usize..)?.first_chunk()?;
                &self.cells[start..end]
            }
        };
        self.next_depth += u32::from(!layer.is_empty());
        (!layer.is_empty()).then_some(layer)
    }
}

fn take_layer<'a>(queue: &mut Queue, depth: u32, cells: &'a mut Vec<Cell>) -> &'a [Cell] {
    queue.run::<0>(depth, |_, _| {});
    let frame = queue.frame();
    cells.clear();
    cells.extend(queue.front().iter().map(|&entry| frame.cell(entry)));
    cells
}

//! A spread whose sources start at different depths. Each joins the queue's front when that is as deep.

use super::frame::Frame;
use super::{Engine, Queue};
use crate::task::{Ending, Task};
use crate::{Cell, CellSet, Error, Grid};

/// Any distance that grows from a lower start still fits.
const STARTS: u32 = 1 << 31;

impl Engine {
    /// Takes the sources for [`staggered_field`](Self::staggered_field), and their starts.
    #[inline]
    pub(crate) fn stagger(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = (Cell, u32)>,
    ) -> Result<(), Error> {
        let frame = Frame::new(grid.rows(), grid.columns());
        let (given, is_open) = (&mut self.starts.given, grid.open_cells().member_test());
        given.clear();
        let mut refused = None;
        let first_refused = &mut refused;
        given.extend(sources.into_iter().map(move |(cell, start)| {
            if is_open(cell) {
                return (start, frame.entry(cell));
            }
            first_refused.get_or_insert(cell);
            (0, 0)
        }));
        refused.map(|cell| grid.index_of_open(cell)).transpose()?;
        let highest = self.starts.sort();
        if highest >= STARTS {
            let (index, count) = (highest as usize, STARTS as usize);
            return Err(Error::BadIndex { what: "starting distance", index, count });
        }
        Ok(())
    }

    /// Makes `steps` the distance of each cell, and `joined` the sources that no other got to first.
    pub(crate) fn staggered_field(
        &mut self,
        Task { grid, neighbours, step_limit, .. }: Task<'_>,
        steps: &mut Vec<u32>,
        joined: &mut CellSet,
    ) -> Ending {
        let queue = &mut self.driver.queue;
        queue.load(self.driver.selector.level, grid, neighbours, None, 0);
        let frame = queue.frame();
        frame.spread_out(steps, true);
        joined.reset_like(grid.open_cells());

        let mut ending = Ending::default();
        let mut run_until = |queue: &mut Queue, depth: u32, ending: &mut Ending| {
            let steps = &mut steps[..];
            while queue.run::<0>(depth, |entry, depth| steps[entry as usize] = depth) > 0 {
                ending.depth = queue.depth();
            }
        };
        let mut groups = (0..).map_while(|number| self.starts.group(number)).peekable();
        while let Some((start, sources)) = groups.next_if(|&(start, _)| start <= step_limit) {
            run_until(queue, start, &mut ending);
            for &entry in queue.join(start, sources) {
                joined.add_bits(frame.index(entry), 1);
                ending.depth = start;
            }
        }
        run_until(queue, step_limit, &mut ending);
        queue.front().iter().for_each(|&entry| steps[entry as usize] = step_limit);
        frame.close_up(steps);
        let mut late = groups.flat_map(|(_, sources)| sources);
        ending.limit_reached =
            queue.can_grow() || late.any(|&entry| !queue.has_reached(frame.cell(entry)));
        ending
    }
}

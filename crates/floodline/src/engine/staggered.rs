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
        let (lowest, highest) =
            given.iter().fold((u32::MAX, 0), |(lowest, highest), &(start, _)| {
                (lowest.min(start), highest.max(start))
            });
        if highest >= STARTS {
            let (index, count) = (highest as usize, STARTS as usize);
            return Err(Error::BadIndex { what: "starting distance", index, count });
        }
        self.starts.sort(lowest.min(highest), highest);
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
        let mut groups = self.starts.groups().peekable();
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

/// Sources, sorted by their starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Starts {
    /// Pairs of a start and a cell's entry.
    given: Vec<(u32, u32)>,
    entries: Vec<u32>,
    /// Each start, and where its entries end.
    ends: Vec<(u32, usize)>,
}

impl Starts {
    /// A flee map has many sources and few starts, so those are counted.
    fn sort(&mut self, lowest: u32, highest: u32) {
        let Self { given, entries, ends } = self;
        ends.clear();
        entries.resize(given.len(), 0);
        if (highest - lowest) as usize >= given.len() {
            given.sort_unstable();
            entries.iter_mut().zip(&*given).for_each(|(entry, source)| *entry = source.1);
            let mut end = 0;
            return ends.extend(given.chunk_by(|a, b| a.0 == b.0).map(|group| {
                end += group.len();
                (group[0].0, end)
            }));
        }
        ends.extend((lowest..=highest).map(|start| (start, 0)));
        let (ends, entries) = (&mut ends[..], &mut entries[..]);
        given.iter().for_each(|&(start, _)| ends[(start - lowest) as usize].1 += 1);
        ends.iter_mut().fold(0, |before, (_, end)| before + std::mem::replace(end, before));
        for &(start, entry) in &*given {
            let (_, end) = &mut ends[(start - lowest) as usize];
            entries[*end] = entry;
            *end += 1;
        }
    }

    fn groups(&self) -> impl Iterator<Item = (u32, &[u32])> {
        let mut first = 0;
        self.ends.iter().map(move |&(start, end)| {
            (start, &self.entries[std::mem::replace(&mut first, end)..end])
        })
    }
}

//! Runs one search, on whichever strategy suits its front at the time.

use super::diamonds::DiamondWave;
use crate::strategy::diamond::ROUND;
use crate::strategy::queue::Queue;
use crate::strategy::selector::{Selector, Strategy};
use crate::strategy::{Handover, Spot};
use crate::{Cell, Distances, Error, Grid, Neighbours};

/// What a search is asked to do.
pub(super) struct Job<'a> {
    pub(super) grid: &'a Grid,
    pub(super) neighbours: Neighbours,
    pub(super) step_limit: u32,
    /// Where to write distances. Without it, the search leaves the cells it reached in its
    /// [`Handover`].
    pub(super) field: Option<Field<'a>>,
    /// The search may stop once the field has this cell.
    pub(super) goal: Option<Cell>,
}

impl Job<'_> {
    /// Diamonds take whole rounds, so the last steps before the limit are left to the queue.
    #[inline]
    pub(super) fn has_room_for_round(&self, depth: u32) -> bool {
        self.step_limit - depth > ROUND
    }
}

pub(super) struct Field<'a> {
    pub(super) steps: &'a mut Vec<u32>,
    /// Whether `steps` still holds an earlier search.
    pub(super) is_stale: bool,
}

pub(super) struct Ending {
    pub(super) depth: u32,
    pub(super) limit_reached: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    pub(super) selector: Selector,
    pub(super) handover: Handover,
    pub(super) queue: Queue,
    diamonds: DiamondWave,
    pub(super) sources: Vec<Spot>,
}

impl Search {
    pub(super) fn set_sources(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Error> {
        self.sources.clear();
        for cell in sources {
            grid.index_of_open(cell)?;
            self.sources.push(Spot::new(cell));
        }
        Ok(())
    }

    pub(super) fn run(&mut self, mut job: Job<'_>) -> Ending {
        self.handover.depth = 0;
        self.handover.front.clone_from(&self.sources);
        let mut strategy = self.selector.start(job.grid, job.neighbours);
        let ending = loop {
            let ending = match strategy {
                Strategy::Queue => self.run_queue(&mut job),
                Strategy::Diamonds if !job.has_room_for_round(self.handover.depth) => None,
                Strategy::Diamonds => {
                    self.diamonds.run(&mut job, &mut self.selector, &mut self.handover)
                }
            };
            match ending {
                Some(ending) => break ending,
                None => strategy = self.selector.change_from(strategy),
            }
        };
        // Diamonds write only the cells that they reach themselves.
        if let Some(field) = job.field {
            for (row, column) in self.sources.iter().map(|source| source.cell()) {
                field.steps[row * job.grid.columns() + column] = 0;
            }
        }
        ending
    }

    /// Carries the search on until it ends, or until the diamonds should take over.
    fn run_queue(&mut self, job: &mut Job<'_>) -> Option<Ending> {
        let Self { selector, handover, queue, .. } = self;
        queue.load(selector.level, job.grid, job.neighbours, handover.behind(), handover.depth);
        for &spot in &handover.front {
            if handover.depth == 0 {
                queue.push_new(spot);
            } else {
                queue.push(spot, 0);
            }
        }
        let frame = queue.frame();
        if let Some(field) = &mut job.field {
            frame.spread_out(field.steps, std::mem::take(&mut field.is_stale));
        }

        let is_over = loop {
            let until = selector.pause_at(queue.depth()).min(job.step_limit);
            let taken = match &mut job.field {
                Some(field) => {
                    let steps = &mut field.steps[..];
                    queue.run::<0>(until, move |entry, depth, _| steps[entry as usize] = depth)
                }
                None => queue.run::<0>(until, |_, _, _| {}),
            };
            let is_at_goal = job.goal.zip(job.field.as_ref()).is_some_and(|(goal, field)| {
                field.steps[frame.entry(goal) as usize] != Distances::UNREACHED
            });
            if is_at_goal || queue.front().is_empty() || queue.depth() == job.step_limit {
                break true;
            }
            if job.has_room_for_round(queue.depth()) && !selector.keeps_queue(taken, queue) {
                break false;
            }
        };

        handover.depth = queue.depth();
        if let Some(field) = &mut job.field {
            queue.front().iter().for_each(|&entry| field.steps[entry as usize] = handover.depth);
            frame.close_up(field.steps);
        }
        if !is_over || job.field.is_none() {
            queue.save_reached(selector.level, job.grid.open_cells(), &mut handover.reached);
        }
        if is_over {
            return Some(Ending { depth: handover.depth, limit_reached: queue.can_grow() });
        }
        handover.front.clear();
        handover.front.extend(queue.front().iter().map(|&entry| Spot::new(frame.cell(entry))));
        None
    }
}

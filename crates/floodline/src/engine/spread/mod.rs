//! A plain spread from many sources: a flood, a field of distances or a path.

mod diamonds;

use std::ops::ControlFlow;

use self::diamonds::DiamondSpread;
use super::driver::{Driver, Job};
use super::frame::Frame;
use crate::cell::{Spot, UNREACHED};
use crate::diamond::ROUND;
use crate::task::{Ending, Task};
use crate::{Cell, Outcome, Path};

#[derive(Clone, Debug, Default)]
pub(super) struct Spread {
    diamonds: DiamondSpread,
    /// The field of a search for a path.
    steps: Vec<u32>,
}

impl Spread {
    /// Writes the distances to `steps`. Without it, leaves the cells reached in the handover.
    pub(super) fn cover(
        &mut self,
        driver: &mut Driver,
        task: Task<'_>,
        steps: Option<&mut Vec<u32>>,
    ) -> Ending {
        let mut job = Spreading::new(task, &mut self.diamonds, steps, &[]);
        let ending = job.run(driver);
        job.settle(driver);
        // Diamonds write only the cells that they reach themselves.
        if let Some(steps) = job.steps {
            task.sources.iter().for_each(|source| steps[source.index(task.grid.columns())] = 0);
        }
        ending
    }

    /// It leaves the last turn's distances as they lie: to write them out would take longer than
    /// the search.
    pub(super) fn path(
        &mut self,
        driver: &mut Driver,
        task: Task<'_>,
        goal: Cell,
    ) -> Outcome<Path> {
        let is_source = |cell| task.sources.contains(&Spot::new(cell));
        if is_source(goal) {
            return Outcome::Found(Path::walk_back(goal, |_| None));
        }
        let goals = [Spot::new(goal)];
        let mut job = Spreading::new(task, &mut self.diamonds, Some(&mut self.steps), &goals);
        let ending = job.run(driver);
        let (record, columns) = (job.record, task.grid.columns());
        let (frame, diamonds) = (driver.queue.frame(), &self.diamonds);
        let written = |cell: Cell| match record {
            Record::Framed => self.steps[frame.entry(cell) as usize],
            Record::Stamped { is_first: true, .. } | Record::Nothing => UNREACHED,
            _ => self.steps[cell.0 * columns + cell.1],
        };
        let (stamped_after, stamp) = match record {
            Record::Stamped { after, .. } => (after, diamonds.depth_of(goal)),
            _ => (u32::MAX, None),
        };
        let mut depth = stamp.unwrap_or_else(|| written(goal));
        if depth == UNREACHED {
            return if ending.limit_reached { Outcome::LimitReached } else { Outcome::Impossible };
        }
        let moves = task.grid.moves(task.neighbours);
        Outcome::Found(Path::walk_back(goal, |cell| {
            depth = depth.checked_sub(1)?;
            moves.onward(cell).find(|&next| match depth {
                0 => is_source(next),
                _ if depth > stamped_after => diamonds.is_at(next, depth),
                _ => written(next) == depth,
            })
        }))
    }

    /// The distance of the nearest of `goals`, and the position of the first that is as near. No
    /// goal may be a source. It keeps no field, since only the last steps count.
    pub(super) fn nearest(
        &mut self,
        driver: &mut Driver,
        task: Task<'_>,
        goals: &[Spot],
    ) -> Option<(u32, usize)> {
        let mut job = Spreading::new(task, &mut self.diamonds, None, goals);
        job.run(driver);
        let depth_of = |goal: Cell| match job.record {
            Record::Stamped { .. } => job.diamonds.depth_of(goal),
            _ => {
                let entry = driver.queue.frame().entry(goal);
                job.last_batch.iter().find(|taken| taken.0 == entry).map(|taken| taken.1)
            }
        };
        (0..).zip(goals).filter_map(|(at, goal)| Some((depth_of(goal.cell())?, at))).min()
    }
}

/// Where the distances are that the turns so far have found.
#[derive(Clone, Copy, PartialEq)]
enum Record {
    /// The field still holds an earlier search.
    Nothing,
    /// In the field.
    Dense,
    /// In the field, whose rows are spread out as the queue's are.
    Framed,
    /// Those past `after` in the stamps of the diamonds, and any others in the field.
    Stamped { after: u32, is_first: bool },
}

struct Spreading<'a> {
    task: Task<'a>,
    diamonds: &'a mut DiamondSpread,
    steps: Option<&'a mut Vec<u32>>,
    record: Record,
    /// The search may stop once it has one of these few cells.
    goals: &'a [Spot],
    /// With goals and no field: the queue's latest entries, and their depths.
    last_batch: Vec<(u32, u32)>,
}

impl<'a> Spreading<'a> {
    fn new(
        task: Task<'a>,
        diamonds: &'a mut DiamondSpread,
        steps: Option<&'a mut Vec<u32>>,
        goals: &'a [Spot],
    ) -> Self {
        Self { task, diamonds, steps, record: Record::Nothing, goals, last_batch: Vec::new() }
    }

    fn run(&mut self, driver: &mut Driver) -> Ending {
        let Task { grid, neighbours, sources, .. } = self.task;
        driver.run(self, grid, neighbours, sources.iter().copied())
    }

    /// Brings the last turn's distances into the field.
    fn settle(&mut self, driver: &Driver) {
        let Some(steps) = &mut self.steps else { return };
        let frame = Frame::new(self.task.grid.rows(), self.task.grid.columns());
        match self.record {
            Record::Nothing | Record::Dense => return,
            Record::Framed => frame.close_up(steps),
            Record::Stamped { is_first, .. } => {
                frame.fit(steps);
                self.diamonds.write(driver.selector.level, steps, is_first);
            }
        }
        self.record = Record::Dense;
    }

    /// Whether only the cells in reach are wanted, and no distance.
    fn is_flood(&self) -> bool {
        self.steps.is_none() && self.goals.is_empty()
    }

    /// Diamonds take whole rounds, so the last steps before the limit are left to the queue.
    fn has_room_for_round(&self, depth: u32) -> bool {
        self.task.step_limit - depth > ROUND
    }
}

impl Job for Spreading<'_> {
    type Answer = Ending;

    fn on_diamonds(&mut self, driver: &mut Driver) -> ControlFlow<Ending> {
        let after = driver.handover.depth;
        if !self.has_room_for_round(after) {
            return ControlFlow::Continue(());
        }
        self.settle(driver);
        self.record = Record::Stamped { after, is_first: self.record == Record::Nothing };
        let last_start = self.task.step_limit - ROUND - 1;
        self.diamonds.run(driver, self.task, self.goals, last_start, !self.is_flood())
    }

    fn on_queue(&mut self, driver: &mut Driver) -> ControlFlow<Ending> {
        self.settle(driver);
        let Driver { selector, handover, queue } = driver;
        let Task { grid, neighbours, step_limit, .. } = self.task;
        queue.load(selector.level, grid, neighbours, handover.behind(), handover.depth);
        for &spot in &handover.front {
            if handover.depth == 0 {
                queue.push_new(spot);
            } else {
                queue.push(spot, 0);
            }
        }
        let frame = queue.frame();
        if let Some(steps) = &mut self.steps {
            frame.spread_out(steps, self.record == Record::Nothing);
        }
        self.record = Record::Framed;

        let is_over = loop {
            let until = selector.pause_at(queue.depth()).min(step_limit);
            let taken = match &mut self.steps {
                Some(steps) => {
                    let steps = &mut steps[..];
                    queue.run::<0>(until, move |entry, depth| steps[entry as usize] = depth)
                }
                None if self.goals.is_empty() => queue.run::<0>(until, |_, _| {}),
                None => {
                    let batch = &mut self.last_batch;
                    batch.clear();
                    queue.run::<0>(until, move |entry, depth| batch.push((entry, depth)))
                }
            };
            let is_at_goal = self.goals.iter().any(|goal| queue.has_reached(goal.cell()));
            if is_at_goal || queue.front().is_empty() || queue.depth() == step_limit {
                break true;
            }
            if self.has_room_for_round(queue.depth()) && !selector.keeps_queue(taken, queue) {
                break false;
            }
        };

        handover.depth = queue.depth();
        if let Some(steps) = &mut self.steps {
            queue.front().iter().for_each(|&entry| steps[entry as usize] = handover.depth);
        } else if !self.goals.is_empty() {
            self.last_batch.extend(queue.front().iter().map(|&entry| (entry, handover.depth)));
        }
        if !is_over || self.is_flood() {
            queue.save_reached(selector.level, grid.open_cells(), &mut handover.reached);
        }
        if is_over {
            let limit_reached = queue.can_grow();
            return ControlFlow::Break(Ending { depth: handover.depth, limit_reached });
        }
        handover.front.clear();
        handover.front.extend(queue.front().iter().map(|&entry| Spot::new(frame.cell(entry))));
        ControlFlow::Continue(())
    }
}

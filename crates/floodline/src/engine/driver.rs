//! Runs a search on whichever strategy suits its front at the time.

use std::ops::ControlFlow;

use super::queue::Queue;
use super::selector::{Selector, Strategy};
use crate::cell::Spot;
use crate::{CellSet, Grid, Neighbours};

/// A search that can take a turn on either strategy. A turn starts from the driver's [`Handover`].
/// It breaks with the answer, or leaves a new handover for the other strategy.
pub(super) trait Job {
    type Answer;

    fn on_queue(&mut self, driver: &mut Driver) -> ControlFlow<Self::Answer>;

    fn on_diamonds(&mut self, driver: &mut Driver) -> ControlFlow<Self::Answer>;
}

#[derive(Clone, Debug, Default)]
pub(super) struct Driver {
    pub(super) selector: Selector,
    pub(super) queue: Queue,
    pub(super) handover: Handover,
}

impl Driver {
    pub(super) fn run<J: Job>(
        &mut self,
        job: &mut J,
        grid: &Grid,
        neighbours: Neighbours,
        front: impl Iterator<Item = Spot>,
    ) -> J::Answer {
        self.handover.depth = 0;
        self.handover.front.clear();
        self.handover.front.extend(front);
        let mut strategy = self.selector.start(grid, neighbours);
        loop {
            let turn = match strategy {
                Strategy::Queue => job.on_queue(self),
                Strategy::Diamonds => job.on_diamonds(self),
            };
            match turn {
                ControlFlow::Break(answer) => return answer,
                ControlFlow::Continue(()) => strategy = self.selector.change_from(strategy),
            }
        }
    }
}

/// A search between two layers, in the form that one strategy hands to the other.
#[derive(Clone, Debug)]
pub(super) struct Handover {
    /// The cells within `depth` steps. At depth 0 these are just the front, and the set is not
    /// kept.
    pub(super) reached: CellSet,
    /// The cells at exactly `depth` steps. Dead ends may be left out.
    pub(super) front: Vec<Spot>,
    pub(super) depth: u32,
}

impl Default for Handover {
    fn default() -> Self {
        Self { reached: CellSet::placeholder(), front: Vec::new(), depth: 0 }
    }
}

impl Handover {
    /// The cells reached, unless they are just the front.
    pub(super) fn behind(&self) -> Option<&CellSet> {
        (self.depth > 0).then_some(&self.reached)
    }
}

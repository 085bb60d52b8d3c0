//! Searches that may cover much of a grid.
//!
//! There are two ways to move a front. The [diamonds](crate::diamond) move hundreds of cells with
//! one instruction, but pay for a whole window however few cells of the front are in it. The
//! [`queue`] pays for each cell. Either begins with a pass over the map, which a
//! [walk](crate::walk) does without.
//!
//! ```text
//!     Wave, Escape -> Engine -> spread, race -> driver -> selector, queue
//!                               (a turn on each strategy)
//! ```

mod driver;
mod frame;
mod owners;
mod queue;
mod race;
pub(crate) mod selector;
mod spread;
mod staggered;

use self::driver::Driver;
pub(crate) use self::queue::Queue;
use self::race::Race;
use self::spread::Spread;
use self::staggered::Starts;
use crate::cell::Spot;
use crate::task::{Ending, Task};
use crate::{Cell, CellSet, Grid, Outcome, Path};

/// The buffers, kept from one search to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Engine {
    driver: Driver,
    spread: Spread,
    race: Race,
    starts: Starts,
}

impl Engine {
    /// Makes `reached` the cells in reach.
    pub(crate) fn flood(&mut self, task: Task<'_>, reached: &mut CellSet) -> Ending {
        let ending = self.spread.cover(&mut self.driver, task, None);
        std::mem::swap(reached, &mut self.driver.handover.reached);
        ending
    }

    /// Makes `steps` the distance of each cell.
    pub(crate) fn field(&mut self, task: Task<'_>, steps: &mut Vec<u32>) -> Ending {
        self.spread.cover(&mut self.driver, task, Some(steps))
    }

    /// The shortest path whose steps back from the open cell `goal` take the lowest ways.
    pub(crate) fn path(&mut self, task: Task<'_>, goal: Cell) -> Outcome<Path> {
        self.spread.path(&mut self.driver, task, goal)
    }

    /// The distance of the nearest of a few open `goals`, and the position of the first that is as
    /// near. No goal may be a source.
    pub(crate) fn nearest(&mut self, task: Task<'_>, goals: &[Spot]) -> Option<(u32, usize)> {
        self.spread.nearest(&mut self.driver, task, goals)
    }

    /// A queue at the sources, for the caller to move on.
    pub(crate) fn layers(&mut self, task: Task<'_>) -> &mut Queue {
        let Driver { queue, selector, .. } = &mut self.driver;
        queue.load(selector.level, task.grid, task.neighbours, None, 0);
        task.sources.iter().for_each(|&source| queue.push_new(source));
        queue
    }

    /// The steps to the first of `goals` that a person reaches before the hazard. Neither set may
    /// hold `start`.
    pub(crate) fn race(
        &mut self,
        grid: &Grid,
        start: Cell,
        hazard: &CellSet,
        goals: &CellSet,
    ) -> Option<u32> {
        self.race.run(&mut self.driver, grid, start, hazard, goals)
    }

    pub(crate) fn level(&self) -> fearless_simd::Level {
        self.driver.selector.level
    }

    #[cfg(test)]
    pub(crate) fn selector(&mut self) -> &mut selector::Selector {
        &mut self.driver.selector
    }
}

//! The race between the person and the hazard.
//!
//! Both spread at one step a second, so whoever gets to a cell second can never get anywhere first
//! by way of it. The race is therefore one search in which each cell is taken once, and the hazard
//! wins ties.
//!
//! ```text
//!     * . . . @ .        * * * @ @ @
//!     . . # . . .   ->   * * # @ @ @
//! ```

mod diamonds;

use std::ops::ControlFlow;

use self::diamonds::DiamondRace;
use super::driver::{Driver, Job};
use super::frame::MARK;
use crate::cell::Spot;
use crate::{Cell, CellSet, Grid, Neighbours};

/// The handover holds the cells that either side has taken, and the hazard's front.
#[derive(Clone, Debug, Default)]
pub(super) struct Race {
    /// The person's front between two turns. All of it has one colour.
    person: Vec<Spot>,
    diamonds: DiamondRace,
}

impl Race {
    pub(super) fn run(
        &mut self,
        driver: &mut Driver,
        grid: &Grid,
        start: Cell,
        hazard: &CellSet,
        goals: &CellSet,
    ) -> Option<u32> {
        self.person.clear();
        self.person.push(Spot::new(start));
        let mut job = Racing { race: self, grid, goals };
        driver.run(&mut job, grid, Neighbours::Four, hazard.iter().map(Spot::new))
    }
}

struct Racing<'a> {
    race: &'a mut Race,
    grid: &'a Grid,
    goals: &'a CellSet,
}

impl Job for Racing<'_> {
    /// The steps to a goal, unless the person is trapped.
    type Answer = Option<u32>;

    fn on_diamonds(&mut self, driver: &mut Driver) -> ControlFlow<Option<u32>> {
        self.race.diamonds.run(driver, self.grid, self.goals, &mut self.race.person)
    }

    /// The hazard goes before the person in the queue, and so in every layer. The person's entries
    /// are marked.
    fn on_queue(&mut self, driver: &mut Driver) -> ControlFlow<Option<u32>> {
        let Driver { selector, queue, handover } = driver;
        let (grid, goals, person) = (self.grid, self.goals, &mut self.race.person);
        queue.load(selector.level, grid, Neighbours::Four, handover.behind(), handover.depth);
        handover.front.iter().for_each(|&spot| queue.push(spot, 0));
        person.iter().for_each(|&spot| queue.push(spot, MARK));

        let frame = queue.frame();
        let is_safe =
            move |entry: u32| entry & MARK != 0 && goals.contains_index(frame.index(entry));
        loop {
            let mut escaped = None;
            let taken = queue.run::<MARK>(selector.pause_at(queue.depth()), |entry, depth| {
                if is_safe(entry) {
                    escaped.get_or_insert(depth);
                }
            });
            if escaped.is_some() || queue.front().last().is_none_or(|entry| entry & MARK == 0) {
                return ControlFlow::Break(escaped);
            }
            if !selector.keeps_queue(taken, queue) {
                break;
            }
        }
        if queue.front().iter().any(|&entry| is_safe(entry)) {
            return ControlFlow::Break(Some(queue.depth()));
        }

        handover.depth = queue.depth();
        queue.save_reached(selector.level, grid.open_cells(), &mut handover.reached);
        handover.front.clear();
        person.clear();
        for &entry in queue.front() {
            let side = if entry & MARK == 0 { &mut handover.front } else { &mut *person };
            side.push(Spot::new(frame.cell(entry)));
        }
        ControlFlow::Continue(())
    }
}

//! The race between the person and the hazard, on whichever strategy suits the fronts at the time.
//!
//! Both spread at one step a second, so whoever gets to a cell second can never get anywhere first
//! by way of it. The race is therefore one search in which each cell is taken once, and the hazard
//! wins ties.
//!
//! ```text
//!     * . . . @ .        * * * @ @ @
//!     . . # . . .   ->   * * # @ @ @
//! ```

use super::diamonds::DiamondRace;
use crate::strategy::queue::{MARK, Queue};
use crate::strategy::selector::{Selector, Strategy};
use crate::strategy::{Handover, Spot};
use crate::{Cell, CellSet, Grid, Neighbours};

/// How a strategy's turn ended.
pub(super) enum Turn {
    /// The person stands on a goal after this many steps.
    Escaped(u32),
    Trapped,
    /// The other strategy should go on.
    Undecided,
}

/// A race between two layers.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    /// The cells that either side has taken, and the hazard's front.
    pub(super) handover: Handover,
    /// The person's front. All of it has one colour.
    pub(super) person: Vec<Spot>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Race {
    pub(super) selector: Selector,
    standing: Standing,
    queue: Queue,
    diamonds: DiamondRace,
}

impl Race {
    /// The steps to the first of `goals` that the person reaches before the hazard, which must not
    /// hold `start`.
    pub(super) fn run(
        &mut self,
        grid: &Grid,
        start: Cell,
        hazard: &CellSet,
        goals: &CellSet,
    ) -> Option<u32> {
        if goals.contains(start) {
            return Some(0);
        }
        let Standing { handover, person } = &mut self.standing;
        handover.depth = 0;
        handover.front.clear();
        handover.front.extend(hazard.iter().map(Spot::new));
        person.clear();
        person.push(Spot::new(start));

        let mut strategy = self.selector.start(grid, Neighbours::Four);
        if strategy == Strategy::Diamonds {
            self.diamonds.set_map(self.selector.level, grid, goals);
        }
        loop {
            let turn = match strategy {
                Strategy::Queue => self.run_queue(grid, goals),
                Strategy::Diamonds => {
                    self.diamonds.run(grid, &mut self.selector, &mut self.standing)
                }
            };
            match turn {
                Turn::Escaped(steps) => return Some(steps),
                Turn::Trapped => return None,
                Turn::Undecided => strategy = self.selector.change_from(strategy),
            }
        }
    }

    /// The hazard goes before the person in the queue, and so in every layer. The person's entries
    /// are marked.
    fn run_queue(&mut self, grid: &Grid, goals: &CellSet) -> Turn {
        let Self { selector, standing: Standing { handover, person }, queue, .. } = self;
        queue.load(selector.level, grid, Neighbours::Four, handover.behind(), handover.depth);
        handover.front.iter().for_each(|&spot| queue.push(spot, 0));
        person.iter().for_each(|&spot| queue.push(spot, MARK));

        let frame = queue.frame();
        let is_safe =
            move |entry: u32| entry & MARK != 0 && goals.contains_index(frame.index(entry));
        loop {
            let mut escaped = None;
            let taken = queue.run::<MARK>(selector.pause_at(queue.depth()), |entry, depth, _| {
                if is_safe(entry) {
                    escaped.get_or_insert(depth);
                }
            });
            if let Some(steps) = escaped {
                return Turn::Escaped(steps);
            }
            if queue.front().last().is_none_or(|entry| entry & MARK == 0) {
                return Turn::Trapped;
            }
            if !selector.keeps_queue(taken, queue) {
                break;
            }
        }
        if queue.front().iter().any(|&entry| is_safe(entry)) {
            return Turn::Escaped(queue.depth());
        }

        handover.depth = queue.depth();
        queue.save_reached(selector.level, grid.open_cells(), &mut handover.reached);
        handover.front.clear();
        person.clear();
        for &entry in queue.front() {
            let side = if entry & MARK == 0 { &mut handover.front } else { &mut *person };
            side.push(Spot::new(frame.cell(entry)));
        }
        Turn::Undecided
    }
}

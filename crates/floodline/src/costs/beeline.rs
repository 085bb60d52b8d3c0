//! Looks for a path with no detour, on a map whose cells all cost the same.
//!
//! Such a path has only two kinds of step: straight along the longer side, and diagonal towards the
//! goal. So the cells that it may be on after each step lie in one lane, and follow from those in the
//! lane before by a shift. It looks at one word of each lane, around the straight line.
//!
//! ```text
//!     S o o # . .
//!     . o # o o o       o: in reach with steps to the right, and down and right
//!     . . o o o G
//! ```
//!
//! Among scattered obstacles there are many such paths. Jump point search has ruled out all but one
//! of them, and takes long to find that.

use super::lanes::{Lanes, SIGHT};
use crate::{Cell, Direction, Path};

#[derive(Clone, Debug, Default)]
pub(super) struct Beeline {
    /// After each step: the diagonal steps that the word's first cell stands for, and the cells.
    reached: Vec<(usize, u64)>,
}

impl Beeline {
    /// It may miss a path that strays far from the straight line.
    pub(super) fn path(
        &mut self,
        lanes: &Lanes,
        cuts_corners: bool,
        start: Cell,
        goal: Cell,
    ) -> Option<Path> {
        let mut ahead = (usize::from(start.0 < goal.0), start.0.abs_diff(goal.0));
        let mut aside = (2 + usize::from(start.1 < goal.1), start.1.abs_diff(goal.1));
        if ahead.1 < aside.1 {
            std::mem::swap(&mut ahead, &mut aside);
        }
        let ((ahead, steps), (aside, turns)) = (ahead, aside);
        let (lane, step) =
            (lanes.along(aside), |way: usize, cell| Direction::ALL[way].step_from(cell));

        self.reached.clear();
        let (mut cell, mut cells, mut first, mut drift) = (start, 1, 0, 0);
        // The turns that the straight line has made.
        let mut line = 0;
        let mut was_open = lane.word_from(lane.bit_of(start));
        for _ in 0..steps {
            self.reached.push((first, cells));
            cell = step(ahead, cell);
            let open = lane.word_from(lane.bit_of(cell) + first);
            let slanting = if cuts_corners { cells << 1 } else { (cells & open) << 1 & was_open };
            drift += turns;
            let has_turned = drift >= steps;
            (drift, line) = if has_turned { (drift - steps, line + 1) } else { (drift, line) };
            let slide = usize::from(has_turned && line > SIGHT / 2);
            (cells, was_open, first) =
                (((cells | slanting) & open) >> slide, open >> slide, first + slide);
            if cells == 0 {
                return None;
            }
        }
        (cells >> (turns - first) & 1 == 1).then_some(())?;

        let (mut turns, mut earlier) = (turns, self.reached.iter().rev());
        Some(Path::walk_back(goal, |cell| {
            let &(first, cells) = earlier.next()?;
            let cell = step(Direction::way_back(ahead), cell);
            let is_straight = cells.checked_shr((turns - first) as u32).unwrap_or(0) & 1 == 1;
            turns -= usize::from(!is_straight);
            Some(if is_straight { cell } else { step(Direction::way_back(aside), cell) })
        }))
    }
}

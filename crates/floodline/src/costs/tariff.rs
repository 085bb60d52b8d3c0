//! What steps cost, and the least that a way can cost.

use crate::{Cell, Neighbours};

/// The factors by which a cell's cost is multiplied when a step enters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tariff {
    pub(super) neighbours: Neighbours,
    pub(super) side: u32,
    /// With four neighbours, the same as `side`.
    pub(super) diagonal: u32,
}

impl Tariff {
    #[inline(always)]
    pub(super) fn of_way(self, way: usize) -> u32 {
        if way < 4 { self.side } else { self.diagonal }
    }

    /// The least and the greatest cost of a step, given those of a cell.
    #[inline]
    pub(super) fn range(self, (least, most): (u32, u32)) -> (u32, u32) {
        (least * self.side.min(self.diagonal), most * self.side.max(self.diagonal))
    }

    /// A lower bound on the cost from a cell to `goal`, if no cell costs less than `least`. It is
    /// exact on an empty map with steps that are no dearer than ours, so one step changes it by no
    /// more than that step costs.
    #[inline]
    pub(super) fn estimate(self, least: u32, goal: Cell) -> impl Fn(Cell) -> u64 + Copy {
        let straight = self.side.min(self.diagonal);
        let turn = match self.neighbours {
            Neighbours::Four => straight,
            _ => (self.diagonal - straight).min(straight),
        };
        let (straight, turn) = (u64::from(least * straight), u64::from(least * turn));
        move |(row, column)| {
            let (down, across) = (row.abs_diff(goal.0) as u64, column.abs_diff(goal.1) as u64);
            straight * down.max(across) + turn * down.min(across)
        }
    }
}

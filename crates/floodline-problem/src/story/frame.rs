//! What a story shows at one step. The web page's script does the same sums, and its test compares
//! the two.

use std::collections::HashSet;

use floodline::Cell;
use itertools::Itertools;

use super::{Key, Line, Mark, Spread, Story};
use crate::words::Locale;

/// What covers a cell, under the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub key: Key,
    /// The steps since the spread came: 0 on its front, and `u32::MAX` once it is at rest. `None`
    /// on bare ground.
    pub age: Option<u32>,
    /// The time to print in the cell.
    pub time: Option<u32>,
}

impl Spread {
    /// The step from which the spread covers `cell`.
    pub fn arrival(&self, cell: Cell) -> Option<u32> {
        let step = self.steps.start
            + if self.is_stepwise { self.times[cell]? } else { self.times[cell].map(|_| 0)? };
        self.steps.contains(&step).then_some(step)
    }
}

impl Story {
    pub fn paint(&self, cell: Cell, step: u32) -> Paint {
        let step = step.min(self.last_step);
        let showing = self.spreads.iter().filter(|spread| spread.steps.contains(&step));
        let arrived = showing.filter_map(|spread| {
            Some((spread.arrival(cell).filter(|&arrival| arrival <= step)?, spread))
        });
        match arrived.max_by_key(|&(arrival, _)| arrival) {
            Some((arrival, spread)) => Paint {
                key: spread.key,
                age: Some(if spread.is_stepwise && step < self.last_step {
                    step - arrival
                } else {
                    u32::MAX
                }),
                time: spread.times[cell].filter(|_| spread.shows_times),
            },
            None => {
                Paint { key: self.terrain[usize::from(self.ground[cell])], age: None, time: None }
            }
        }
    }

    pub fn marks_at(&self, step: u32) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.steps.contains(&step.min(self.last_step)))
    }

    pub fn lines_at(&self, step: u32) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.steps.contains(&step.min(self.last_step)))
    }

    /// Each with its upper or left cell first.
    pub fn fence_set(&self) -> HashSet<(Cell, Cell)> {
        let pairs = self.fences.iter().flat_map(|fences| &fences.between);
        pairs.map(|&(one, other)| (one.min(other), one.max(other))).collect()
    }

    pub fn caption(&self, step: u32, locale: Locale) -> String {
        let step = step.min(self.last_step);
        let mut filled =
            self.captions.iter().filter(|caption| caption.steps.contains(&step)).map(|caption| {
                let mut text = caption
                    .template
                    .get(locale)
                    .replace("[t]", &(step - caption.steps.start + 1).to_string());
                for (index, spread) in self.spreads.iter().enumerate() {
                    let blank = format!("[{index}]");
                    if text.contains(&blank) {
                        let taken = self
                            .ground
                            .cells()
                            .filter(|&cell| spread.arrival(cell) == Some(step))
                            .count();
                        text = text.replace(&blank, &taken.to_string());
                    }
                }
                text
            });
        filled.join(" ")
    }

    /// The keys that show at some step, each once.
    pub fn keys(&self) -> Vec<Key> {
        let cells = || self.ground.cells();
        let is_laid = |index: usize| cells().any(|cell| usize::from(self.ground[cell]) == index);
        let terrain = self
            .terrain
            .iter()
            .enumerate()
            .filter(|&(index, _)| is_laid(index))
            .map(|(_, &key)| key);
        let spreads =
            self.spreads.iter().filter(|spread| cells().any(|cell| spread.arrival(cell).is_some()));
        let fences = self.fences.iter().filter(|fences| !fences.between.is_empty());
        let all = terrain
            .chain(fences.map(|fences| fences.key))
            .chain(spreads.map(|spread| spread.key))
            .chain(self.marks.iter().map(|mark| mark.key))
            .chain(self.lines.iter().map(|line| line.key));
        all.unique().collect()
    }
}

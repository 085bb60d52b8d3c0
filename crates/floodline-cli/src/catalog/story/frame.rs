//! What a story shows at one step. The web page's script does the same sums, and its test compares
//! the two.

use std::collections::HashSet;

use floodline::Cell;

use super::{Key, Line, Mark, Story, Wave};

/// What covers a cell, under the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub key: Key,
    /// The steps since the wave came: 0 on its front, and `u32::MAX` once it is at rest. `None` on
    /// bare ground.
    pub age: Option<u32>,
    /// The time to print in the cell.
    pub time: Option<u32>,
}

impl Wave {
    /// The step from which the wave covers `cell`.
    pub fn arrival(&self, cell: Cell) -> Option<u32> {
        let step = self.steps.start
            + if self.is_stepwise { self.times[cell]? } else { self.times[cell].map(|_| 0)? };
        self.steps.contains(&step).then_some(step)
    }
}

impl Story {
    pub fn paint(&self, cell: Cell, step: u32) -> Paint {
        let step = step.min(self.last_step);
        let showing = self.waves.iter().filter(|wave| wave.steps.contains(&step));
        let arrived = showing.filter_map(|wave| {
            Some((wave.arrival(cell).filter(|&arrival| arrival <= step)?, wave))
        });
        match arrived.max_by_key(|&(arrival, _)| arrival) {
            Some((arrival, wave)) => Paint {
                key: wave.key,
                age: Some(if wave.is_stepwise && step < self.last_step {
                    step - arrival
                } else {
                    u32::MAX
                }),
                time: wave.times[cell].filter(|_| wave.shows_times),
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

    pub fn caption(&self, step: u32) -> String {
        let step = step.min(self.last_step);
        let filled =
            self.captions.iter().filter(|caption| caption.steps.contains(&step)).map(|caption| {
                let mut text =
                    caption.template.replace("[t]", &(step - caption.steps.start + 1).to_string());
                for (index, wave) in self.waves.iter().enumerate() {
                    let blank = format!("[{index}]");
                    if text.contains(&blank) {
                        let taken = self
                            .ground
                            .cells()
                            .filter(|&cell| wave.arrival(cell) == Some(step))
                            .count();
                        text = text.replace(&blank, &taken.to_string());
                    }
                }
                text
            });
        filled.collect::<Vec<_>>().join(" ")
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
        let waves =
            self.waves.iter().filter(|wave| cells().any(|cell| wave.arrival(cell).is_some()));
        let fences = self.fences.iter().filter(|fences| !fences.between.is_empty());
        let all = terrain
            .chain(fences.map(|fences| fences.key))
            .chain(waves.map(|wave| wave.key))
            .chain(self.marks.iter().map(|mark| mark.key))
            .chain(self.lines.iter().map(|line| line.key));
        let mut keys = Vec::new();
        for key in all {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }
}

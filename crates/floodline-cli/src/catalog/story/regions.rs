//! The part of a story in which regions fill, one after another, each in the next colour.

use std::collections::VecDeque;

use floodline::Cell;

use super::{Ink, Key, Steps, Story, Wave};
use crate::catalog::Board;
use crate::words::Words;

const COLOURS: [(Ink, char); 6] = [
    (Ink::Sky, 'a'),
    (Ink::Orange, 'b'),
    (Ink::Green, 'c'),
    (Ink::Yellow, 'd'),
    (Ink::Blue, 'e'),
    (Ink::Red, 'f'),
];
/// After this many the point is made, and the rest fill together.
const IN_TURN: usize = 8;

pub struct Filling {
    /// For each cell, an index into `regions`.
    pub labels: Board<Option<u32>>,
    pub regions: Vec<Region>,
    /// The first step after the filling.
    pub end: u32,
}

pub struct Region {
    pub seed: Cell,
    pub size: usize,
    pub steps: Steps,
}

impl Filling {
    /// From step 1, fills a region from each seed that none has reached, by the steps that `onward`
    /// gives.
    pub fn tell<Next: IntoIterator<Item = Cell>>(
        story: &mut Story,
        name: Words,
        seeds: impl IntoIterator<Item = Cell>,
        onward: impl Fn(Cell) -> Next,
    ) -> Self {
        let blank = Board::filled(story.ground.rows(), story.ground.columns(), None);
        let mut filling = Self { labels: blank.clone(), regions: Vec::new(), end: 1 };
        let mut waves = Vec::new();
        let mut start = 1;
        for seed in seeds {
            if filling.labels[seed].is_some() {
                continue;
            }
            let index = filling.regions.len();
            if let Some(&(ink, glyph)) = COLOURS.get(index) {
                waves.push(Wave {
                    shows_times: false,
                    ..Wave::spreading(Key::fill(name, ink, glyph), blank.clone(), 0)
                });
            }
            if index <= IN_TURN {
                start = filling.end;
            }
            let mut region = Region { seed, size: 0, steps: start..start };
            let mut queue = VecDeque::from([(seed, start)]);
            filling.labels[seed] = Some(index as u32);
            while let Some((cell, step)) = queue.pop_front() {
                waves[index % COLOURS.len()].times[cell] = Some(step);
                (region.size, region.steps.end) = (region.size + 1, step + 1);
                for next in onward(cell) {
                    if filling.labels[next].is_none() {
                        filling.labels[next] = Some(index as u32);
                        queue.push_back((next, step + 1));
                    }
                }
            }
            filling.end = filling.end.max(region.steps.end);
            filling.regions.push(region);
        }
        story.waves.extend(waves);
        filling
    }

    /// The regions that fill alone.
    pub fn in_turn(&self) -> &[Region] {
        &self.regions[..if self.regions.len() > IN_TURN + 1 { IN_TURN } else { self.regions.len() }]
    }

    /// The steps in which all the others fill. Empty if there are none.
    pub fn together(&self) -> Steps {
        self.in_turn().last().map_or(self.end, |last| last.steps.end)..self.end
    }
}

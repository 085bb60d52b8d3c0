//! The part of a story in which regions fill, one after another, each in the next colour.

use floodline::Cell;
use floodline_base::words::Words;

use super::{Ink, Key, Spread, Steps, Story};
use crate::plain::PlainSearch;
use crate::{Board, Times};

pub const REGION_COLOURS: [(Ink, char); 6] = [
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
    /// The step in which each cell fills.
    steps: Times,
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
    pub fn of<Next: IntoIterator<Item = Cell>>(
        shape: (usize, usize),
        seeds: impl IntoIterator<Item = Cell>,
        onward: impl Fn(Cell) -> Next,
    ) -> Self {
        Self::by_seed(shape, seeds, |_, cell| onward(cell))
    }

    /// The same, where `onward(seed, cell)` may depend on the region's first cell.
    pub fn by_seed<Next: IntoIterator<Item = Cell>>(
        (rows, columns): (usize, usize),
        seeds: impl IntoIterator<Item = Cell>,
        onward: impl Fn(Cell, Cell) -> Next,
    ) -> Self {
        let blank = Board::filled(rows, columns, None);
        let mut filling =
            Self { labels: blank.clone(), regions: Vec::new(), steps: blank.clone(), end: 1 };
        let (mut search, mut start) = (PlainSearch::over(blank.area()), 1);
        for seed in seeds {
            if filling.labels[seed].is_some() {
                continue;
            }
            let (index, mut cells) = (filling.regions.len(), Vec::new());
            if index <= IN_TURN {
                start = filling.end;
            }
            search = search.run([blank.number(seed)], |number| {
                cells.push(blank.numbered(number));
                onward(seed, blank.numbered(number)).into_iter().map(|next| blank.number(next))
            });
            let mut region = Region { seed, size: cells.len(), steps: start..start };
            for cell in cells {
                let step = start + search.times[blank.number(cell)].unwrap_or(0);
                (filling.labels[cell], filling.steps[cell]) = (Some(index as u32), Some(step));
                region.steps.end = step + 1;
            }
            filling.end = filling.end.max(region.steps.end);
            filling.regions.push(region);
        }
        filling
    }

    /// `name` is that of a region.
    pub fn draw(&self, story: &mut Story, name: Words) {
        for (colour, &(ink, glyph)) in REGION_COLOURS.iter().enumerate().take(self.regions.len()) {
            let has_colour = |cell| {
                self.labels[cell]
                    .is_some_and(|label| label as usize % REGION_COLOURS.len() == colour)
            };
            let times = Board::from_fn(self.steps.rows(), self.steps.columns(), |cell| {
                self.steps[cell].filter(|_| has_colour(cell))
            });
            story.spreads.push(Spread::stepwise(Key::fill(name, ink, glyph), times, 0));
        }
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

//! A board of several small ones, each under a heading: the layers of a search, or the states along
//! a route.

use floodline::Cell;

use super::{Heading, Key, Story};
use crate::Result;
use crate::words::Text;

#[derive(Clone, Copy)]
pub struct Panels {
    /// The size of each.
    pub rows: usize,
    pub columns: usize,
    /// How many stand side by side.
    pub across: usize,
}

impl Panels {
    /// A story with room for `count` of them. `legend` is as for [`Story::on_map`].
    pub fn story(self, count: usize, legend: &[(u8, Key)]) -> Result<Story> {
        let across = self.across.min(count);
        let mut story = Story::on_table(
            count.div_ceil(across) * (self.rows + 1),
            across * (self.columns + 1) - 1,
        )?;
        story.terrain.extend(legend.iter().map(|&(_, key)| key));
        Ok(story)
    }

    pub fn cell(self, panel: usize, (row, column): Cell) -> Cell {
        (
            panel / self.across * (self.rows + 1) + 1 + row,
            panel % self.across * (self.columns + 1) + column,
        )
    }

    pub fn head(self, story: &mut Story, panel: usize, text: Text) {
        let (row, column) = self.cell(panel, (0, 0));
        story.headings.push(Heading { cell: (row - 1, column), text });
    }

    pub fn lay(
        self,
        story: &mut Story,
        panel: usize,
        legend: &[(u8, Key)],
        symbol: impl Fn(Cell) -> u8,
    ) {
        for cell in itertools::iproduct!(0..self.rows, 0..self.columns) {
            let index = legend.iter().position(|&(known, _)| known == symbol(cell)).unwrap_or(0);
            story.ground[self.cell(panel, cell)] = 1 + index as u8;
        }
    }
}

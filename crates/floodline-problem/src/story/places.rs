//! The parts of a board, and what its cells are called.

use std::ops::Range;

use floodline::Cell;
use floodline_base::words::{Text, Words};

use super::Story;

/// A small board of its own: a layer of a search, or a state along a route.
pub struct Panel {
    pub rows: Range<usize>,
    pub heading: Option<Text>,
}

/// What the rulers beside each panel say.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    None,
    /// Rows and columns, each counted from `first`.
    Map {
        first: usize,
    },
    /// One line of numbers from 0, folded into rows. A cell's name has its number in place of `#`.
    Line {
        name: Words,
    },
}

impl Story {
    /// Cuts the board into panels of equal height, one for each heading.
    pub fn in_panels(self, headings: impl IntoIterator<Item = Text>) -> Self {
        let headings: Vec<_> = headings.into_iter().collect();
        let height = self.ground.rows() / headings.len();
        let panel = |(index, heading)| Panel {
            rows: index * height..(index + 1) * height,
            heading: Some(heading),
        };
        Self { panels: headings.into_iter().enumerate().map(panel).collect(), ..self }
    }

    /// The board's cell for one of a panel's own.
    pub fn in_panel(&self, panel: usize, (row, column): Cell) -> Cell {
        (self.panels[panel].rows.start + row, column)
    }

    /// The other way round.
    pub fn panel_of(&self, (row, column): Cell) -> (usize, Cell) {
        let panel = self.panels.partition_point(|panel| panel.rows.end <= row);
        (panel, (row - self.panels[panel].rows.start, column))
    }

    /// Where a cell is, for a reader who has the board before them.
    pub fn name_of(&self, cell: Cell) -> Option<Text> {
        let (panel, (row, column)) = self.panel_of(cell);
        let own = match self.numbering {
            _ if self.names.contains_key(&cell) => return self.names.get(&cell).cloned(),
            Numbering::None => None,
            Numbering::Map { first } => {
                Some(Text::same(format!("({}, {})", row + first, column + first)))
            }
            Numbering::Line { name } => {
                let number = self.ground.number((row, column)).to_string();
                Some(Text::by_locale(|locale| name.get(locale).replace('#', &number)))
            }
        };
        let parts: Vec<_> = self.panels[panel].heading.iter().chain(&own).collect();
        (!parts.is_empty()).then(|| Text::join(&parts, ", "))
    }
}

/// A cell as people count: from 1.
pub fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
}

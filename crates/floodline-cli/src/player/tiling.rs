//! A story's panels side by side, as one sheet of cells. Each has a row for its heading above it,
//! and a column after it.

use floodline::Cell;
use floodline_problem::story::Story;

#[derive(Clone, Copy)]
pub struct Tiling<'a> {
    story: &'a Story,
    across: usize,
    /// The rows for a heading, and for that and the tallest panel.
    lead: usize,
    height: usize,
}

impl<'a> Tiling<'a> {
    pub fn new(story: &'a Story) -> Self {
        let rows = story.panels.iter().map(|panel| panel.rows.len()).max().unwrap_or(1);
        let (count, lead) = (story.panels.len(), usize::from(story.panels[0].heading.is_some()));
        // A terminal holds about twice as many cells across as down.
        let across = (2 * count * (rows + 1)).div_ceil(story.ground.columns() + 1).isqrt();
        Self { story, across: across.clamp(1, count), lead, height: rows + lead }
    }

    pub fn shape(self) -> (usize, usize) {
        (
            self.story.panels.len().div_ceil(self.across) * self.height,
            self.across * self.width() - 1,
        )
    }

    fn width(self) -> usize {
        self.story.ground.columns() + 1
    }

    /// Where a cell of the story is on the sheet.
    pub fn place(self, cell: Cell) -> Cell {
        let (panel, (row, column)) = self.story.panel_of(cell);
        let (top, left) = self.corner(panel);
        (top + self.lead + row, left + column)
    }

    /// That of a panel's heading.
    pub fn corner(self, panel: usize) -> Cell {
        (panel / self.across * self.height, panel % self.across * self.width())
    }

    /// The story's cell at a place on the sheet.
    pub fn cell(self, (row, column): Cell) -> Option<Cell> {
        let panel =
            self.story.panels.get(row / self.height * self.across + column / self.width())?;
        let row = panel.rows.start + (row % self.height).checked_sub(self.lead)?;
        let column = column % self.width();
        (row < panel.rows.end && column < self.story.ground.columns()).then_some((row, column))
    }
}

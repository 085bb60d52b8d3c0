//! The entries of a legend: everything on a board is drawn by one.

use floodline_base::words::{Words, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub name: Words,
    pub ink: Ink,
    pub form: Form,
    /// Stands for it where there is no colour. ASCII, so that it is one column wide in every
    /// terminal.
    pub glyph: char,
}

/// A role or a hue. The renderers choose the colour, for a light or a dark page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// The page itself, for the gaps in a board.
    Paper,
    Floor,
    Wall,
    /// That of text.
    Pen,
    Orange,
    Sky,
    Green,
    Yellow,
    Blue,
    Red,
    Purple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// The whole cell. The ground and the spreads have this form. It is pale, but on a front.
    Fill,
    Disc,
    /// A disc with a rim, as large as the cell.
    Vertex,
    Ring,
    Cross,
    /// A frame that points a cell out and hides nothing in it.
    Outline,
    /// A thick line through neighbouring cells.
    Trail,
    /// A thin, dashed, straight line between two cells. Terminals leave it out.
    Link,
    /// A thin line between two vertices.
    Edge,
    /// From each of its cells to the next, with a head. They need not be neighbours.
    Arrow,
    /// A wall on the edge between two cells.
    Fence,
}

impl Form {
    pub fn is_line(self) -> bool {
        matches!(self, Self::Trail | Self::Link | Self::Edge | Self::Arrow)
    }

    /// Whether a mark of this form stands where the number of its cell would.
    pub fn hides_number(self) -> bool {
        !matches!(self, Self::Outline | Self::Ring)
    }
}

impl Key {
    /// No part of the board, and left out of the legend.
    pub const GAP: Self = Self::fill(words("", ""), Ink::Paper, ' ');
    /// A mark that is only its text.
    pub const LABEL: Self = Self::GAP;
    pub const WALL: Self = Self::fill(words("wall", "벽"), Ink::Wall, '#');

    pub const fn new(name: Words, ink: Ink, form: Form, glyph: char) -> Self {
        Self { name, ink, form, glyph }
    }

    pub const fn fill(name: Words, ink: Ink, glyph: char) -> Self {
        Self::new(name, ink, Form::Fill, glyph)
    }

    pub const fn floor(name: Words) -> Self {
        Self::fill(name, Ink::Floor, '.')
    }

    pub const fn vertex(name: Words, ink: Ink) -> Self {
        Self::new(name, ink, Form::Vertex, ' ')
    }

    pub const fn arrow(name: Words, ink: Ink) -> Self {
        Self::new(name, ink, Form::Arrow, '-')
    }

    pub const fn trail(name: Words) -> Self {
        Self::new(name, Ink::Pen, Form::Trail, '>')
    }
}

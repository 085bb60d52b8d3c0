//! A step of a story as characters, for the text and the player.

use std::collections::HashMap;

use floodline::Cell;
use floodline_problem::story::{Form, Key, Paint, Story};
use itertools::Itertools;

use super::{DIFFERENCE, Difference};

pub struct Lettering<'a> {
    story: &'a Story,
    step: u32,
    over: HashMap<Cell, Overlay<'a>>,
}

/// What the marks and the trails put on a cell.
#[derive(Clone, Copy, Default)]
struct Overlay<'a> {
    top: Option<(Key, char)>,
    text: &'a str,
    beside: Option<(Key, char)>,
}

pub struct Letter {
    /// Never empty.
    pub text: String,
    pub paint: Paint,
    /// The topmost mark or trail, outlines aside.
    pub mark: Option<Key>,
    /// What goes after the text: an outline's glyph, or the way on from a number.
    pub beside: Option<(Key, char)>,
}

impl<'a> Lettering<'a> {
    pub fn new(story: &'a Story, step: u32, difference: Option<&Difference>) -> Self {
        let mut over = HashMap::<Cell, Overlay<'a>>::new();
        for line in story.lines_at(step) {
            for (&from, &to) in line.cells.iter().tuple_windows() {
                let is_gap = |&(cell, _): &(Cell, char)| story.paint(cell, step).key == Key::GAP;
                let letters = match line.key.form {
                    Form::Trail => vec![(from, arrow(from, to))],
                    Form::Edge | Form::Arrow => {
                        stroke(from, to).into_iter().filter(is_gap).collect()
                    }
                    _ => Vec::new(),
                };
                for (cell, letter) in letters {
                    over.entry(cell).or_default().top = Some((line.key, letter));
                }
            }
        }
        for mark in story.marks_at(step) {
            let (overlay, own) = (over.entry(mark.cell).or_default(), (mark.key, mark.key.glyph));
            let has_number = !mark.key.form.hides_number()
                && (mark.key.form == Form::Outline
                    || story.paint(mark.cell, step).number.is_some());
            if has_number || !overlay.text.is_empty() && mark.text.is_empty() {
                overlay.beside = Some(own);
            } else {
                (overlay.top, overlay.text) = (Some(own), &mark.text);
            }
        }
        for &cell in difference
            .iter()
            .filter(|difference| difference.step <= step)
            .flat_map(|difference| &difference.cells)
        {
            over.entry(cell).or_default().beside = Some((DIFFERENCE, DIFFERENCE.glyph));
        }
        Self { story, step, over }
    }

    /// Times past the story's end are left out, since text has no faint letters.
    pub fn letter(&self, cell: Cell, with_numbers: bool) -> Letter {
        let paint = self.story.paint(cell, self.step);
        let Overlay { mut top, text, mut beside } =
            self.over.get(&cell).copied().unwrap_or_default();
        let number = paint.number.filter(|_| with_numbers && paint.later.is_none());
        if let Some(way) = top.take_if(|(key, _)| key.form == Form::Trail && number.is_some()) {
            beside.get_or_insert(way);
        }
        let text = match (top, number) {
            _ if !text.is_empty() => text.to_owned(),
            (Some((_, glyph)), _) => glyph.to_string(),
            (None, Some(number)) => number.to_string(),
            (None, None) => paint.key.glyph.to_string(),
        };
        Letter { text, paint, mark: top.map(|(key, _)| key), beside }
    }
}

/// A short line between two vertices is one character. A longer one could not be followed.
fn stroke(from: Cell, to: Cell) -> Option<(Cell, char)> {
    let (upper, lower) = (from.min(to), from.max(to));
    let letter = match (lower.0 - upper.0, lower.1 as isize - upper.1 as isize) {
        (0, 2) => '-',
        (2, 0) => '|',
        (2, -3..0) => '/',
        (2, 1..=3) => '\\',
        _ => return None,
    };
    let column = (upper.1 + lower.1 + usize::from(lower.1 > upper.1)) / 2;
    Some(((upper.0.midpoint(lower.0), column), letter))
}

fn arrow(from: Cell, to: Cell) -> char {
    match to {
        _ if to.0 < from.0 => '^',
        _ if to.0 > from.0 => 'v',
        _ if to.1 < from.1 => '<',
        _ => '>',
    }
}

/// What stands for a key in a legend.
pub fn glyphs(key: Key) -> String {
    if key.form == Form::Trail { "^v<>".into() } else { key.glyph.to_string() }
}

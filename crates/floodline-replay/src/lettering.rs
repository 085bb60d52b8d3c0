//! A step of a story as characters, for the text and the player.

use std::collections::HashMap;

use floodline::Cell;
use floodline_problem::story::{Form, Key, Paint, Story};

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
    outline: Option<Key>,
}

pub struct Letter {
    /// Never empty.
    pub text: String,
    pub paint: Paint,
    /// The topmost mark or trail, outlines aside.
    pub mark: Option<Key>,
    /// Its glyph goes after the text.
    pub outline: Option<Key>,
}

impl<'a> Lettering<'a> {
    pub fn new(story: &'a Story, step: u32, difference: Option<&Difference>) -> Self {
        let mut over = HashMap::<Cell, Overlay<'a>>::new();
        for line in story.lines_at(step).filter(|line| line.key.form == Form::Trail) {
            for pair in line.cells.windows(2) {
                over.entry(pair[0]).or_default().top = Some((line.key, arrow(pair[0], pair[1])));
            }
        }
        for mark in story.marks_at(step) {
            let overlay = over.entry(mark.cell).or_default();
            if mark.key.form == Form::Outline || !overlay.text.is_empty() && mark.text.is_empty() {
                overlay.outline = Some(mark.key);
            } else {
                (overlay.top, overlay.text) = (Some((mark.key, mark.key.glyph)), &mark.text);
            }
        }
        for &cell in difference
            .iter()
            .filter(|difference| difference.step <= step)
            .flat_map(|difference| &difference.cells)
        {
            over.entry(cell).or_default().outline = Some(DIFFERENCE);
        }
        Self { story, step, over }
    }

    pub fn letter(&self, cell: Cell, with_times: bool) -> Letter {
        let paint = self.story.paint(cell, self.step);
        let Overlay { top, text, outline } = self.over.get(&cell).copied().unwrap_or_default();
        let text = match (top, paint.time.filter(|_| with_times)) {
            _ if !text.is_empty() => text.to_owned(),
            (Some((_, glyph)), _) => glyph.to_string(),
            (None, Some(time)) => time.to_string(),
            (None, None) => paint.key.glyph.to_string(),
        };
        Letter { text, paint, mark: top.map(|(key, _)| key), outline }
    }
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

//! The part of a board that fits a pane. A fence takes the column or the line between its two
//! cells.

use std::collections::HashSet;

use floodline::Cell;
use floodline_problem::story::{Ink, Story};
use floodline_replay::lettering::{Letter, Lettering};
use floodline_replay::palette::{Rgb, Theme, text_on};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::tiling::Tiling;
use crate::words::shown;

/// Cells set their own background, so they look the same on a light and a dark terminal.
pub const THEME: Theme = Theme::Light;

/// How many columns and lines a cell takes, and what else is drawn.
#[derive(Clone, Copy)]
pub struct Metrics {
    text: usize,
    shows_times: bool,
    has_fences: bool,
    has_colour: bool,
}

impl Metrics {
    /// Times are shown if the whole board has room for them.
    pub fn new(pane: &BoardPane<'_>, area: Rect, has_colour: bool) -> Self {
        let plain = Self {
            text: pane.longest_label,
            shows_times: false,
            has_fences: !pane.fences.is_empty(),
            has_colour,
        };
        let timed = Self { text: plain.text.max(pane.longest_time), shows_times: true, ..plain };
        if timed.room(area).1 >= pane.tiling.shape().1 { timed } else { plain }
    }

    fn pitch(self) -> (usize, usize) {
        (1 + usize::from(self.has_fences), self.text + 1 + usize::from(self.has_fences))
    }

    /// The rows and columns that fit.
    pub fn room(self, area: Rect) -> (usize, usize) {
        (
            usize::from(area.height).div_ceil(self.pitch().0),
            usize::from(area.width) / self.pitch().1,
        )
    }
}

pub struct BoardPane<'a> {
    pub story: &'a Story,
    pub tiling: Tiling<'a>,
    fences: HashSet<(Cell, Cell)>,
    longest_label: usize,
    longest_time: usize,
}

impl<'a> BoardPane<'a> {
    pub fn new(story: &'a Story) -> Self {
        let timed = story.spreads.iter().filter(|spread| spread.times_name.is_some());
        let numbers = story.changes.iter().filter_map(|change| change.number);
        let latest = timed.map(|spread| spread.times.latest()).chain(numbers).max();
        let labels = story.marks.iter().map(|mark| mark.text.len());
        // Cells are widened until each heading fits over its panel.
        let headings = story.panels.iter().filter_map(|panel| panel.heading.as_ref());
        let heading_room =
            headings.map(|it| shown(it).width() / (story.ground.columns() + 1)).max();
        Self {
            story,
            tiling: Tiling::new(story),
            fences: story.fence_set(),
            longest_label: labels.fold(heading_room.unwrap_or(1).max(1), usize::max),
            longest_time: latest.unwrap_or(0).to_string().len(),
        }
    }

    pub fn draw(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        metrics: Metrics,
        corner: Cell,
        lettering: &Lettering<'_>,
    ) {
        let (room, (down, across)) = (metrics.room(area), metrics.pitch());
        let (rows, columns) =
            (room.0.min(self.tiling.shape().0), room.1.min(self.tiling.shape().1));
        let left = area.x + (area.width - (columns * across) as u16) / 2;
        let mut put =
            |(row, column): Cell, (below, beside): (usize, usize), text: &str, style: Style| {
                let (y, x) = (
                    area.y + ((row - corner.0) * down + below) as u16,
                    left + ((column - corner.1) * across + beside) as u16,
                );
                if y < area.bottom() {
                    buffer.set_stringn(x, y, text, usize::from(area.right() - x), style);
                }
            };
        let (rows, columns) = (corner.0..corner.0 + rows, corner.1..corner.1 + columns);
        for place in itertools::iproduct!(rows.clone(), columns.clone()) {
            let Some(cell @ (row, column)) = self.tiling.cell(place) else { continue };
            let letter = lettering.letter(cell, metrics.shows_times);
            let beside = letter.beside.map_or(' ', |(_, glyph)| glyph);
            let text = format!("{:>1$}{beside}", letter.text, metrics.text);
            put(place, (0, 0), &text, style(&letter, metrics.has_colour));
            if self.fences.contains(&(cell, (row, column + 1))) {
                put(place, (0, across - 1), "|", Style::new());
            }
            if self.fences.contains(&(cell, (row + 1, column))) {
                put(place, (1, 0), &"-".repeat(across - 1), Style::new());
            }
        }
        for (index, panel) in self.story.panels.iter().enumerate() {
            let place = self.tiling.corner(index);
            let is_seen = rows.contains(&place.0) && columns.contains(&place.1);
            if let Some(heading) = panel.heading.as_ref().filter(|_| is_seen) {
                put(place, (0, 0), shown(heading), Style::new().add_modifier(Modifier::BOLD));
            }
        }
    }
}

/// Without colour, the front is in reverse.
fn style(letter: &Letter, has_colour: bool) -> Style {
    let beside = letter.beside.map(|(key, _)| key);
    let coloured =
        beside.filter(|key| key.ink != Ink::Pen).or(letter.mark.filter(|key| !key.form.is_line()));
    let emphasis = match letter.paint.age {
        0 if !has_colour => Modifier::REVERSED,
        _ if letter.mark.or(beside).is_some() => Modifier::BOLD,
        _ => Modifier::empty(),
    };
    let is_bare = coloured.map_or(letter.paint.key.ink, |key| key.ink) == Ink::Paper;
    let background = coloured.map_or(THEME.of(letter.paint), |key| THEME.of_key(key));
    if has_colour && !is_bare { on(background) } else { Style::new() }.add_modifier(emphasis)
}

/// In 256 colours, which also macOS's Terminal has.
pub fn on(background: Rgb) -> Style {
    let nearest = |[red, green, blue]: Rgb| {
        Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
    };
    Style::new().bg(nearest(background)).fg(nearest(text_on(background)))
}

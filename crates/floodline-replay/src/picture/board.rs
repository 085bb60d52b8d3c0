//! One step of one story, at its place in a picture.

use std::collections::HashSet;

use floodline::Cell;
use floodline_base::words::Locale;
use floodline_problem::story::{Form, Key, Story};

use super::canvas::{Canvas, Letters, THEME};
use crate::geometry::{
    Arrangement, METRICS, Point, Shape, fence_paths, letter_size, line_paths, rulers, shape,
};
use crate::palette::{Rgb, text_on};
use crate::{DIFFERENCE, Difference};

/// A line with more corners would black the board out.
const MOST_CORNERS: usize = 20_000;

pub struct BoardView<'a> {
    pub story: &'a Story,
    pub locale: Locale,
    pub arrangement: &'a Arrangement,
    pub corner: Point,
    /// A cell's side: a whole number, or one over a whole number.
    pub cell: f32,
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, step: u32, difference: Option<&Difference>) {
        let story = self.story;
        let (fills, others): (Vec<_>, Vec<_>) =
            story.marks_at(step).partition(|mark| mark.key.form == Form::Fill);
        (0..story.panels.len()).for_each(|panel| self.ground(canvas, panel, step));
        for mark in fills {
            canvas.cell(self.middle(mark.cell), self.cell, THEME.of_key(mark.key));
        }
        self.lines(canvas, step);
        self.numbers(canvas, step);
        others.iter().for_each(|mark| self.mark(canvas, mark.key, mark.cell));
        if let Some(difference) = difference.filter(|difference| difference.step <= step) {
            difference.cells.iter().for_each(|&cell| self.mark(canvas, DIFFERENCE, cell));
        }
        for mark in story.marks_at(step).filter(|mark| !mark.text.is_empty()) {
            let (room, colour) =
                (self.cell * shape(mark.key.form).text_room, text_on(THEME.of_key(mark.key)));
            canvas.label(&mark.text, self.middle(mark.cell), colour, room);
        }
        (0..story.panels.len()).for_each(|panel| self.margins(canvas, panel));
    }

    fn point(&self, panel: usize, (x, y): Point) -> Point {
        let (left, top) = self.arrangement.corners[panel];
        (
            (self.corner.0 + left.at(self.cell)).round() + x * self.cell,
            (self.corner.1 + top.at(self.cell)).round() + y * self.cell,
        )
    }

    fn middle(&self, cell: Cell) -> Point {
        let (panel, (row, column)) = self.story.panel_of(cell);
        self.point(panel, (column as f32 + 0.5, row as f32 + 0.5))
    }

    fn mark(&self, canvas: &mut Canvas, key: Key, cell: Cell) {
        let size = self.cell.max(METRICS.least_mark);
        canvas.shape(&shape(key.form), THEME.of_key(key), self.middle(cell), size);
    }

    /// Cells smaller than a pixel share it, in their mean colour.
    fn ground(&self, canvas: &mut Canvas, panel: usize, step: u32) {
        let (rows, columns) = (&self.story.panels[panel].rows, self.story.ground.columns());
        let merged = (1.0 / self.cell).round().max(1.0) as usize;
        let ((x, y), side) = (self.point(panel, (0.0, 0.0)), self.cell * merged as f32);
        let mut fronts = Vec::new();
        for (top, left) in
            itertools::iproduct!(rows.clone().step_by(merged), (0..columns).step_by(merged))
        {
            let (mut sum, mut count) = ([0; 3], 0);
            for cell in itertools::iproduct!(
                top..rows.end.min(top + merged),
                left..columns.min(left + merged)
            ) {
                let paint = self.story.paint(cell, step);
                fronts.extend((paint.age == 0).then_some((paint.key.ink, cell)));
                let colour = THEME.of(paint);
                (sum, count) = ([0, 1, 2].map(|at| sum[at] + u32::from(colour[at])), count + 1);
            }
            let mean: Rgb = sum.map(|channel| (channel / count) as u8);
            let along = |index: usize| index as f32 * self.cell + side / 2.0;
            canvas.cell((x + along(left), y + along(top - rows.start)), side, mean);
        }
        if self.cell < METRICS.halo_below && fronts.len() <= METRICS.thin_front {
            for (ink, cell) in fronts {
                canvas.shape(&shape(Form::Disc), THEME.ink(ink), self.middle(cell), METRICS.halo);
            }
        }
    }

    fn lines(&self, canvas: &mut Canvas, step: u32) {
        if let Some(fences) = &self.story.fences {
            let (width, colour) = (shape(Form::Fence).pen.pixels(self.cell), fences.key);
            for path in fence_paths(fences) {
                let ends = [0, 1].map(|end| self.point(0, path[end]));
                canvas.bar(ends, width, THEME.of_key(colour));
            }
        }
        for line in self.story.lines_at(step) {
            let (panel, mut paths) = line_paths(self.story, line);
            paths.retain(|path| path.len() <= MOST_CORNERS);
            paths.iter_mut().flatten().for_each(|point| *point = self.point(panel, *point));
            canvas.lines(&paths, THEME.of_key(line.key), shape(line.key.form).pen, self.cell);
        }
    }

    fn numbers(&self, canvas: &mut Canvas, step: u32) {
        let (story, Shape { text_room, .. }) = (self.story, shape(Form::Fill));
        if letter_size(1, self.cell * text_room).is_none() {
            return;
        }
        let marks = story.marks_at(step).filter(|mark| mark.key.form.hides_number());
        let hidden: HashSet<_> = marks.map(|mark| mark.cell).collect();
        let has_lines = story.lines_at(step).next().is_some();
        for cell in story.ground.cells().filter(|cell| !hidden.contains(cell)) {
            let paint = story.paint(cell, step);
            let Some(text) = paint.number.map(|number| number.to_string()) else { continue };
            let (middle, room) = (self.middle(cell), self.cell * text_room);
            if has_lines && paint.later.is_none() && letter_size(text.len(), room).is_some() {
                canvas.disc(middle, self.cell * METRICS.backing, THEME.of(paint));
            }
            let colour = THEME.of_number(paint);
            canvas.label(&text, middle, colour, room);
        }
    }

    /// The heading and the rulers.
    fn margins(&self, canvas: &mut Canvas, panel: usize) {
        let (rows, columns) = (self.story.panels[panel].rows.len(), self.story.ground.columns());
        if let Some(heading) = &self.story.panels[panel].heading {
            let (x, y) = self.point(panel, (columns as f32 / 2.0, 0.0));
            let letters = Letters::plain(METRICS.heading_letters).bold().centred();
            canvas.text(heading.get(self.locale), (x, y - self.arrangement.heading_gap), letters);
        }
        let Some([down, across]) = rulers(self.story) else { return };
        let letters = Letters { colour: THEME.faint(), ..Letters::plain(METRICS.ruler_letters) };
        for column in across.numbered(columns, self.cell) {
            let (x, y) = self.point(panel, (column as f32 + 0.5, 0.0));
            canvas.text(&across.label(column), (x, y - METRICS.ruler_gap.1), letters.centred());
        }
        for row in down.numbered(rows, self.cell) {
            let (x, y) = self.point(panel, (0.0, row as f32 + 0.5));
            let letters = Letters { anchor: 1.0, ..letters };
            canvas.text(&down.label(row), (x - METRICS.ruler_gap.0, y), letters);
        }
    }
}

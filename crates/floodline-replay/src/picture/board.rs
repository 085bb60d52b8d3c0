//! One step of one story, at its place in a picture.

use std::collections::HashSet;

use floodline::Cell;
use floodline_problem::story::{Form, Ink, Key, Story};
use floodline_problem::words::Locale;

use super::canvas::{Canvas, FAINT, Letters, Point, THEME};
use crate::palette::{Rgb, text_on};
use crate::{DIFFERENCE, Difference};

/// The cell sizes from which each detail shows.
const TIMES_FROM: f32 = 16.0;
const HALO_BELOW: f32 = 5.0;
/// A front of no more cells than this gets a halo when the cells are too small to see.
const THIN_FRONT: usize = 12;
/// A longer trail would black the board out.
const LONGEST_TRAIL: usize = 20_000;

pub struct BoardView<'a> {
    pub story: &'a Story,
    pub locale: Locale,
    pub corner: Point,
    /// A cell's side: a whole number, or one over a whole number.
    pub cell: f32,
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, step: u32, difference: Option<&Difference>) {
        let story = self.story;
        let (fills, others): (Vec<_>, Vec<_>) =
            story.marks_at(step).partition(|mark| mark.key.form == Form::Fill);
        self.ground(canvas, step);
        fills.iter().for_each(|mark| self.mark(canvas, mark.key, mark.cell));
        self.lines(canvas, step);
        others.iter().for_each(|mark| self.mark(canvas, mark.key, mark.cell));
        if let Some(difference) = difference.filter(|difference| difference.step <= step) {
            difference.cells.iter().for_each(|&cell| self.mark(canvas, DIFFERENCE, cell));
        }
        self.texts(canvas, step);
        if story.is_map {
            self.rulers(canvas);
        }
    }

    fn middle(&self, (row, column): Cell) -> Point {
        (
            self.corner.0 + (column as f32 + 0.5) * self.cell,
            self.corner.1 + (row as f32 + 0.5) * self.cell,
        )
    }

    fn mark(&self, canvas: &mut Canvas, key: Key, cell: Cell) {
        canvas.mark(key.form, THEME.of_mark(key), self.middle(cell), self.cell);
    }

    /// Cells smaller than a pixel share it, in their mean colour.
    fn ground(&self, canvas: &mut Canvas, step: u32) {
        let (rows, columns) = (self.story.ground.rows(), self.story.ground.columns());
        let merged = (1.0 / self.cell).round().max(1.0) as usize;
        let mut fronts = Vec::new();
        for (top, left) in (0..rows)
            .step_by(merged)
            .flat_map(|top| (0..columns).step_by(merged).map(move |left| (top, left)))
        {
            let (mut sum, mut count) = ([0; 3], 0);
            for cell in (top..rows.min(top + merged))
                .flat_map(|row| (left..columns.min(left + merged)).map(move |column| (row, column)))
            {
                let paint = self.story.paint(cell, step);
                fronts.extend((paint.age == Some(0)).then_some((paint.key.ink, cell)));
                let colour = THEME.of(paint);
                (sum, count) =
                    (std::array::from_fn(|at| sum[at] + usize::from(colour[at])), count + 1);
            }
            let mean: Rgb = sum.map(|channel| (channel / count) as u8);
            let side = self.cell * merged as f32;
            let (x, y) = self.middle((top, left));
            canvas.mark(
                Form::Fill,
                mean,
                (x + (side - self.cell) / 2.0, y + (side - self.cell) / 2.0),
                side,
            );
        }
        if self.cell < HALO_BELOW && fronts.len() <= THIN_FRONT {
            fronts.into_iter().for_each(|(ink, cell)| {
                canvas.mark(Form::Disc, THEME.ink(ink), self.middle(cell), 14.0)
            });
        }
    }

    fn lines(&self, canvas: &mut Canvas, step: u32) {
        if let Some(fences) = &self.story.fences {
            // The step between the two cells, turned a quarter about its middle.
            let edge = |&(one, other): &(Cell, Cell)| {
                let ((x, y), (other_x, other_y)) = (self.middle(one), self.middle(other));
                let turned = |side: f32| {
                    (
                        (x + other_x + side * (y - other_y)) / 2.0,
                        (y + other_y + side * (x - other_x)) / 2.0,
                    )
                };
                vec![turned(1.0), turned(-1.0)]
            };
            canvas.lines(
                Form::Fence,
                THEME.ink(fences.key.ink),
                fences.between.iter().map(edge),
                self.cell,
            );
        }
        for line in self.story.lines_at(step).filter(|line| line.cells.len() <= LONGEST_TRAIL) {
            let points = line.cells.iter().map(|&cell| self.middle(cell)).collect();
            canvas.lines(line.key.form, THEME.ink(line.key.ink), [points], self.cell);
        }
    }

    fn texts(&self, canvas: &mut Canvas, step: u32) {
        let story = self.story;
        for mark in story.marks_at(step).filter(|mark| !mark.text.is_empty()) {
            let room = self.cell * if mark.key.form == Form::Fill { 0.9 } else { 0.75 };
            canvas.label(
                &mark.text,
                self.middle(mark.cell),
                text_on(THEME.of_mark(mark.key)),
                room,
            );
        }
        for heading in &story.headings {
            let ((x, y), size) = (self.middle(heading.cell), (self.cell * 0.7).min(15.0));
            canvas.text(
                heading.text.get(self.locale),
                (x - self.cell / 2.0, y + self.cell * 0.42 - size * 0.6),
                Letters::plain(size).bold(),
            );
        }
        if self.cell < TIMES_FROM {
            return;
        }
        let trails = story
            .lines_at(step)
            .filter(|line| line.key.form == Form::Trail)
            .flat_map(|line| &line.cells);
        let marked = story
            .marks_at(step)
            .filter(|mark| mark.key.form != Form::Outline)
            .map(|mark| &mark.cell);
        let covered: HashSet<_> = trails.chain(marked).collect();
        for cell in story.ground.cells().filter(|cell| !covered.contains(cell)) {
            let paint = story.paint(cell, step);
            if let Some(time) = paint.time {
                canvas.label(
                    &time.to_string(),
                    self.middle(cell),
                    text_on(THEME.of(paint)),
                    self.cell * 0.85,
                );
            }
        }
    }

    fn rulers(&self, canvas: &mut Canvas) {
        let (rows, columns) = (self.story.ground.rows(), self.story.ground.columns());
        let letters = Letters { colour: FAINT, ..Letters::plain(11.0) };
        for number in
            round_numbers(columns, (10.0 + 7.0 * columns.to_string().len() as f32) / self.cell)
        {
            let at = (self.middle((0, number - 1)).0, self.corner.1 - 10.0);
            canvas.text(&number.to_string(), at, letters.centred());
        }
        for number in round_numbers(rows, 16.0 / self.cell) {
            let at = (self.corner.0 - 6.0, self.middle((number - 1, 0)).1);
            canvas.text(&number.to_string(), at, Letters { anchor: 1.0, ..letters });
        }
    }
}

/// Multiples of 1, 2, 5, 10, 20…, at least `gap` apart.
fn round_numbers(most: usize, gap: f32) -> impl Iterator<Item = usize> {
    let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|factor| factor * 10usize.pow(power)));
    let stride = strides.find(|&stride| stride as f32 >= gap).unwrap_or(most);
    (stride..=most).step_by(stride)
}

/// The floor is too pale to be seen alone in a legend.
pub fn sample(canvas: &mut Canvas, key: Key, middle: Point) {
    if key.ink == Ink::Floor {
        canvas.mark(
            Form::Outline,
            FAINT.map(|channel| channel + 0x60),
            (middle.0 - 0.5, middle.1 - 0.5),
            16.0,
        );
    }
    canvas.mark(key.form, THEME.ink(key.ink), middle, 16.0);
}

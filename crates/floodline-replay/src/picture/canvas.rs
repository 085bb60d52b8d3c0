//! Shapes and text, in pixels.

use floodline_problem::story::Ink;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::font;
use crate::geometry::{METRICS, Outline, Pen, Piece, Point, Shape, letter_size};
use crate::palette::{Rgb, Theme};

pub const THEME: Theme = Theme::Light;

#[derive(Clone, Copy)]
pub struct Letters {
    pub size: f32,
    pub colour: Rgb,
    pub is_bold: bool,
    /// How much of the text lies left of its point: 0, a half, or 1.
    pub anchor: f32,
}

impl Letters {
    pub fn plain(size: f32) -> Self {
        Self { size, colour: THEME.ink(Ink::Pen), is_bold: false, anchor: 0.0 }
    }

    pub fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }
}

pub struct Canvas {
    pub pixmap: Pixmap,
    /// Pixels to a unit of length.
    density: f32,
}

impl Canvas {
    pub fn new((width, height): (u32, u32), density: f32) -> Self {
        let mut pixmap = Pixmap::new(width, height)
            .expect("a scene has a size, and a story's limit keeps it small");
        pixmap.fill(Color::WHITE);
        Self { pixmap, density }
    }

    /// On whole pixels, so that neighbours leave no seam.
    pub fn rectangle(
        &mut self,
        (left, top): Point,
        (width, height): Point,
        [red, green, blue]: Rgb,
    ) {
        let pixel = |at: f32, most: u32| ((at * self.density).round() as usize).min(most as usize);
        let (across, down) = (self.pixmap.width(), self.pixmap.height());
        let (rows, columns) = (
            pixel(top, down)..pixel(top + height, down),
            pixel(left, across)..pixel(left + width, across),
        );
        let colour = tiny_skia::ColorU8::from_rgba(red, green, blue, 255).premultiply();
        for row in rows {
            self.pixmap.pixels_mut()[row * across as usize..][columns.clone()].fill(colour);
        }
    }

    /// A square, less the gap to its neighbours.
    pub fn cell(&mut self, (x, y): Point, side: f32, colour: Rgb) {
        let filled = if side >= METRICS.grid_from { side - 1.0 } else { side };
        self.rectangle((x - side / 2.0, y - side / 2.0), (filled, filled), colour);
    }

    /// A line along a row or a column. A farm has thousands, and a stroke costs a hundred times as
    /// much.
    pub fn bar(&mut self, [one, other]: [Point; 2], width: f32, colour: Rgb) {
        let width = (width * self.density).floor() / self.density;
        let corner = (one.0.min(other.0) - width / 2.0, one.1.min(other.1) - width / 2.0);
        let size = ((one.0 - other.0).abs() + width, (one.1 - other.1).abs() + width);
        self.rectangle(corner, size, colour);
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn shape(&mut self, shape: &Shape, colour: Rgb, (x, y): Point, size: f32) {
        for Piece { outline, pen, is_rim } in &shape.pieces {
            let path = match outline {
                Outline::Radius(radius) => PathBuilder::from_circle(x, y, radius * size),
                Outline::Points(points) => {
                    through(&[points.iter().map(|it| (x + it.0 * size, y + it.1 * size)).collect()])
                }
            };
            let colour = if *is_rim { THEME.faint() } else { colour };
            match pen {
                Some(pen) => self.stroke(path, colour, pen.pixels(size), pen.dash),
                None => self.fill(path, colour),
            }
        }
    }

    pub fn lines(&mut self, lines: &[Vec<Point>], colour: Rgb, pen: Pen, cell: f32) {
        self.stroke(through(lines), colour, pen.pixels(cell), pen.dash);
    }

    /// `y` is the middle of the line.
    pub fn text(
        &mut self,
        text: &str,
        (x, y): Point,
        Letters { size, colour, is_bold, anchor }: Letters,
    ) {
        let outline = font::outline(
            text,
            size,
            ((x - font::width(text, size) * anchor).round(), (y + size * 0.37).round()),
        );
        self.stroke(outline.clone().filter(|_| is_bold), colour, size * 0.045, None);
        self.fill(outline, colour);
    }

    /// Text in a cell. If it would be too small to read, it is left out.
    pub fn label(&mut self, text: &str, middle: Point, colour: Rgb, room: f32) {
        if let Some(size) = letter_size(text.len(), room) {
            self.text(text, middle, Letters { colour, ..Letters::plain(size).centred() });
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, colour: Rgb, width: f32, dash: Option<f32>) {
        let stroke = Stroke {
            width,
            dash: dash.and_then(|length| StrokeDash::new(vec![length; 2], 0.0)),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform(), None);
        }
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.density, self.density)
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn through(lines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        line.iter().take(1).for_each(|&(x, y)| path.move_to(x, y));
        line.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
    }
    path.finish()
}

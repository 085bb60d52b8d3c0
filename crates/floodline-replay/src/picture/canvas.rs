//! Shapes and text. The forms keep the proportions of the page's `shapes.js`.

use floodline_problem::story::{Form, Ink};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::font;
use crate::palette::{Rgb, Theme};

pub type Point = (f32, f32);

pub const THEME: Theme = Theme::Light;
pub const FAINT: Rgb = [0x69, 0x70, 0x7d];
/// A mark is never smaller than a cell of this size, so that it can be found on a large board.
const LEAST_MARK: f32 = 9.0;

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

    pub fn mark(&mut self, form: Form, colour: Rgb, (x, y): Point, cell: f32) {
        let size = cell.max(LEAST_MARK);
        let (width, arm) = ((size * 0.09).max(1.5), size * 0.22);
        match form {
            Form::Fill => {
                let side = if cell >= 8.0 { cell - 1.0 } else { cell };
                self.rectangle((x - cell / 2.0, y - cell / 2.0), (side, side), colour);
            }
            Form::Disc => self.fill(PathBuilder::from_circle(x, y, size * 0.34), colour),
            Form::Ring => {
                self.stroke(PathBuilder::from_circle(x, y, size * 0.36), colour, width, None)
            }
            Form::Cross => {
                let arms = [1.0, -1.0]
                    .map(|slope| vec![(x - arm, y - arm * slope), (x + arm, y + arm * slope)]);
                self.stroke(through(arms), colour, width, None);
            }
            Form::Outline => {
                let frame =
                    Rect::from_xywh(x - size * 0.46, y - size * 0.46, size * 0.92, size * 0.92);
                self.stroke(frame.map(PathBuilder::from_rect), colour, width, None);
            }
            Form::Trail | Form::Link => {
                self.lines(form, colour, [vec![(x - 8.0, y), (x + 8.0, y)]], cell * 1.4)
            }
            Form::Fence => self.lines(form, colour, [vec![(x, y - 7.0), (x, y + 7.0)]], cell * 1.4),
        }
    }

    pub fn lines(
        &mut self,
        form: Form,
        colour: Rgb,
        lines: impl IntoIterator<Item = Vec<Point>>,
        cell: f32,
    ) {
        match form {
            Form::Link => self.stroke(
                through(lines),
                colour,
                (cell * 0.04).max(1.0),
                StrokeDash::new(vec![5.0; 2], 0.0),
            ),
            _ => self.stroke(through(lines), colour, (cell * 0.12).max(1.5), None),
        }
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
        let size = (room * 0.5).min(room * 1.5 / text.len() as f32);
        if size >= 7.0 {
            self.text(text, middle, Letters { colour, ..Letters::plain(size).centred() });
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, colour: Rgb, width: f32, dash: Option<StrokeDash>) {
        let stroke = Stroke {
            width,
            dash,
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

fn through(lines: impl IntoIterator<Item = Vec<Point>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        line.iter().take(1).for_each(|&(x, y)| path.move_to(x, y));
        line.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
    }
    path.finish()
}

//! The outlines of marks, lines and fences.

use floodline::Cell;
use floodline_problem::story::{Fences, Form, Line, Story};
use itertools::Itertools;
use serde::Serialize;

use super::Point;

const VERTEX_RADIUS: f32 = 0.47;
/// How far an arrow stays from the middle of its cells, and how long its barbs are.
const ARROW_INSET: f32 = 0.34;
const BARB: f32 = 0.17;
/// How far the middle of a bent line leaves its row.
const BOW: f32 = 0.8;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    /// About the middle of a cell. For a line, they are its sample in the legend.
    pub pieces: Vec<Piece>,
    /// That of a line.
    pub pen: Pen,
    /// How much of the cell its text may take.
    pub text_room: f32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    pub outline: Outline,
    /// Without one, it is filled.
    pub pen: Option<Pen>,
    /// It is grey, whatever the key's colour.
    pub is_rim: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outline {
    Radius(f32),
    Points(Vec<Point>),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pen {
    pub width: f32,
    /// In pixels.
    pub least_width: f32,
    pub dash: Option<f32>,
}

impl Pen {
    /// In pixels, for a cell of that many.
    pub fn pixels(self, cell: f32) -> f32 {
        (self.width * cell).max(self.least_width)
    }
}

pub fn shape(form: Form) -> Shape {
    let (width, least_width) = match form {
        Form::Link | Form::Edge | Form::Vertex | Form::Fill => (0.035, 1.0),
        Form::Arrow => (0.065, 1.5),
        Form::Trail | Form::Fence => (0.12, 1.5),
        Form::Disc | Form::Ring | Form::Cross | Form::Outline => (0.09, 1.5),
    };
    let pen = Pen { width, least_width, dash: (form == Form::Link).then_some(5.0) };
    let filled = |outline| Piece { outline, pen: None, is_rim: false };
    let drawn = |outline| Piece { outline, pen: Some(pen), is_rim: false };
    let rim = |outline| Piece { is_rim: true, ..drawn(outline) };
    let through = |points: &[Point]| drawn(Outline::Points(points.to_vec()));
    let square = |half: f32| {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        Outline::Points(corners.map(|(x, y)| (x * half, y * half)).into())
    };
    let pieces = match form {
        Form::Fill => vec![filled(square(0.45))],
        Form::Disc => vec![filled(Outline::Radius(0.37))],
        Form::Vertex => {
            vec![filled(Outline::Radius(VERTEX_RADIUS)), rim(Outline::Radius(VERTEX_RADIUS))]
        }
        Form::Ring => vec![drawn(Outline::Radius(0.38))],
        Form::Cross => [0.22, -0.22].map(|arm| through(&[(-0.22, -arm), (0.22, arm)])).into(),
        Form::Outline => vec![drawn(square(0.46))],
        Form::Trail | Form::Link | Form::Edge => vec![through(&[(-0.45, 0.0), (0.45, 0.0)])],
        Form::Arrow => {
            let head = [(0.15, -0.2), (0.45, 0.0), (0.15, 0.2)];
            vec![through(&[(-0.45, 0.0), (0.45, 0.0)]), through(&head)]
        }
        Form::Fence => vec![through(&[(0.0, -0.45), (0.0, 0.45)])],
    };
    let text_room = if matches!(form, Form::Disc | Form::Ring) { 0.78 } else { 0.92 };
    Shape { pieces, pen, text_room }
}

/// The panel of a line, and its strokes from that panel's top left corner.
pub fn line_paths(story: &Story, line: &Line) -> (usize, Vec<Vec<Point>>) {
    let points = line.cells.iter().map(|&cell| middle(story.panel_of(cell).1));
    let paths = match line.key.form {
        Form::Edge => points.tuple_windows().map(|(from, to)| arc(from, to, 0.0)).collect(),
        Form::Arrow => points.tuple_windows().flat_map(|(from, to)| arrow(from, to)).collect(),
        _ => vec![corners(points)],
    };
    (story.panel_of(line.cells[0]).0, paths)
}

/// Fences lie in the first panel. Each is the step between its two cells, turned a quarter about
/// its middle.
pub fn fence_paths(fences: &Fences) -> Vec<Vec<Point>> {
    let edge = |&(one, other): &(Cell, Cell)| {
        let ((x, y), (other_x, other_y)) = (middle(one), middle(other));
        let turned = |side: f32| {
            ((x + other_x + side * (y - other_y)) / 2.0, (y + other_y + side * (x - other_x)) / 2.0)
        };
        vec![turned(1.0), turned(-1.0)]
    };
    fences.between.iter().map(edge).collect()
}

fn middle((row, column): Cell) -> Point {
    (column as f32 + 0.5, row as f32 + 0.5)
}

/// Without the points at which a line goes straight on.
fn corners(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut kept = Vec::<Point>::new();
    for (x, y) in points {
        if let [.., before, last] = kept[..]
            && (before.0 == x && last.0 == x || before.1 == y && last.1 == y)
        {
            kept.pop();
        }
        kept.push((x, y));
    }
    kept
}

/// Straight, or bent around whatever lies between the two in their row or column. It stays `inset`
/// away from both.
fn arc(from: Point, to: Point, inset: f32) -> Vec<Point> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = across.hypot(down).max(1.0);
    let is_bent = length > 2.0 && (across == 0.0 || down == 0.0);
    let (parts, bow) = if is_bent { (12, 4.0 * BOW) } else { (1, 0.0) };
    let point = |part: u8| {
        let share = (inset + (length - 2.0 * inset) * f32::from(part) / f32::from(parts)) / length;
        let away = bow * share * (1.0 - share);
        let (right, up) = if down == 0.0 { (0.0, away) } else { (away, 0.0) };
        (from.0 + across * share + right, from.1 + down * share - up)
    };
    (0..=parts).map(point).collect()
}

fn arrow(from: Point, to: Point) -> [Vec<Point>; 2] {
    let is_far = (to.0 - from.0).abs().max((to.1 - from.1).abs()) > 1.0;
    let shaft = arc(from, to, if is_far { VERTEX_RADIUS } else { ARROW_INSET });
    let (before, tip) = (shaft[shaft.len() - 2], shaft[shaft.len() - 1]);
    let backwards = (before.1 - tip.1).atan2(before.0 - tip.0);
    let barb = |turn: f32| {
        let (sine, cosine) = (backwards + turn).sin_cos();
        (tip.0 + BARB * cosine, tip.1 + BARB * sine)
    };
    [shaft, vec![barb(0.55), tip, barb(-0.55)]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_keeps_only_its_corners() {
        let cells = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)];
        assert_eq!(corners(cells.into_iter().map(middle)), [(0, 0), (0, 2), (2, 2)].map(middle));
    }

    #[test]
    fn an_edge_along_a_row_clears_the_vertices_between() {
        let line = arc(middle((2, 0)), middle((2, 6)), 0.0);
        for (x, y) in [(2, 2), (2, 4)].map(middle) {
            assert!(line.iter().all(|point| (point.0 - x).hypot(point.1 - y) > VERTEX_RADIUS));
        }
        assert_eq!(arc(middle((2, 0)), middle((2, 2)), 0.0).len(), 2);
    }
}

//! Text for pictures, in a built-in Noto Sans KR, so that they are the same on every machine.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{Path, PathBuilder, Transform};

pub static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(rwml_fonts::noto_sans_kr_subset()).expect("the font is built in")
});

fn scale(size: f32) -> f32 {
    size / FONT.units_per_em().unwrap_or(1000.0)
}

fn advance(character: char) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(character))
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * scale(size)
}

/// Breaks at spaces.
pub fn wrapped(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line, size) + width(" ", size) + width(word, size) <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// As [`wrapped`], in as many lines but of even length, for centring.
pub fn balanced(text: &str, size: f32, room: f32) -> Vec<String> {
    let count = wrapped(text, size, room).len();
    (10..=20)
        .map(|part| wrapped(text, size, room * part as f32 / 20.0))
        .find(|lines| lines.len() <= count)
        .unwrap_or_default()
}

/// The letters' shapes, from (x, y) on the baseline.
pub fn outline(text: &str, size: f32, (x, y): (f32, f32)) -> Option<Path> {
    let (mut path, mut left) = (PathBuilder::new(), 0.0);
    for character in text.chars() {
        let mut pen = None;
        for curve in
            FONT.outline(FONT.glyph_id(character)).iter().flat_map(|outline| &outline.curves)
        {
            let (OutlineCurve::Line(from, to)
            | OutlineCurve::Quad(from, _, to)
            | OutlineCurve::Cubic(from, _, _, to)) = curve;
            if pen.replace(*to) != Some(*from) {
                path.move_to(left + from.x, from.y);
            }
            match curve {
                OutlineCurve::Line(..) => path.line_to(left + to.x, to.y),
                OutlineCurve::Quad(_, pull, _) => {
                    path.quad_to(left + pull.x, pull.y, left + to.x, to.y)
                }
                OutlineCurve::Cubic(_, one, other, _) => {
                    path.cubic_to(left + one.x, one.y, left + other.x, other.y, left + to.x, to.y);
                }
            }
        }
        left += advance(character);
    }
    path.finish()?.transform(Transform::from_row(scale(size), 0.0, 0.0, -scale(size), x, y))
}

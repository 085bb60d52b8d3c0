//! Text for pictures, in a built-in Noto Sans KR, so that they are the same on every machine.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{Path, PathBuilder, Transform};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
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

#[test]
fn has_every_letter_that_a_replay_may_use() {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = ["problems", "catalog/story", "replay/assemble.rs", "replay/difference.rs"]
        .map(|it| source.join(it))
        .to_vec();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let missing: String =
                code.flat_map(str::chars).filter(|&it| FONT.glyph_id(it).0 == 0).collect();
            assert_eq!(missing, "", "{}", path.display());
        }
    }
}

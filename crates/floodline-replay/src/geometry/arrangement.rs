//! The ways to set a story's panels in lines, each with its heading and rulers. Those keep their
//! size in pixels, however small the cells become.
//!
//! ```text
//!      heading        heading
//!     1  2  3        1  2  3
//!  1  .  .  .     1  .  .  .
//!  2  .  .  .     2  .  .  .
//! ```

use floodline_base::words::Locale;
use floodline_problem::story::{Numbering, Story};
use serde::Serialize;
use textwrap::core::display_width;

use super::{METRICS, Point};

const MOST_ACROSS: usize = 12;
/// In pixels.
const DIGIT: f32 = 7.0;
const RULER_LINE: f32 = 18.0;
const HEADING_LINE: f32 = 19.0;
const GUTTER: f32 = 16.0;
/// A heading gets more room only if its panel could not hold it with cells of this size.
const USUAL_CELL: f32 = 28.0;

#[derive(Clone, Copy, Serialize)]
pub struct Length {
    cells: f32,
    pixels: f32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Arrangement {
    pub width: Length,
    pub height: Length,
    /// Of each panel's first cell.
    pub corners: Vec<(Length, Length)>,
    /// The pixels that the rulers take, left of a panel and above it.
    pub ruler_room: Point,
    /// The pixels from the middle of a heading down to its panel.
    pub heading_gap: f32,
}

/// The numbers beside the rows or above the columns of each panel.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ruler {
    first: usize,
    factor: usize,
    prefix: &'static str,
    /// From a cell of so many pixels, every so manyth number has room. The densest come first.
    strides: Vec<(f32, usize)>,
}

impl Length {
    pub fn at(self, cell: f32) -> f32 {
        self.cells * cell + self.pixels
    }
}

impl Arrangement {
    /// The size of a cell at which it fills the room.
    pub fn fitting(&self, (width, height): Point) -> f32 {
        let along = |length: Length, room: f32| (room - length.pixels) / length.cells;
        along(self.width, width).min(along(self.height, height))
    }
}

impl Ruler {
    fn new(first: usize, factor: usize, prefix: &'static str, pixels_each: f32) -> Self {
        let round = (0..7).flat_map(|power| [1, 2, 5].map(|it| it * 10usize.pow(power)));
        let strides = round.map(|stride| (pixels_each / stride as f32, stride)).collect();
        Self { first, factor, prefix, strides }
    }

    pub fn label(&self, index: usize) -> String {
        format!("{}{}", self.prefix, (self.first + index) * self.factor)
    }

    /// Those of `count` rows or columns that get a number.
    pub fn numbered(&self, count: usize, cell: f32) -> impl Iterator<Item = usize> {
        let stride = self.strides.iter().find(|it| cell >= it.0).map_or(usize::MAX, |it| it.1);
        (0..count).filter(move |index| (self.first + index).is_multiple_of(stride))
    }
}

/// For the rows, and for the columns.
pub fn rulers(story: &Story) -> Option<[Ruler; 2]> {
    let columns = story.ground.columns();
    let (first, factor, prefix) = match story.numbering {
        Numbering::None => return None,
        Numbering::Map { first } => (first, 1, ""),
        Numbering::Line { .. } => (0, columns, if story.ground.rows() > 1 { "+" } else { "" }),
    };
    let letters = prefix.len() + (first + columns - 1).to_string().len();
    Some([
        Ruler::new(first, factor, "", METRICS.ruler_letters + 3.0),
        Ruler::new(first, 1, prefix, DIGIT * (letters + 1) as f32),
    ])
}

/// From one panel to a line, to the most.
pub fn arrangements(story: &Story, locale: Locale) -> Vec<Arrangement> {
    let tallest = story.panels.iter().map(|panel| panel.rows.len()).max().unwrap_or(1);
    let ruler_room = rulers(story).map_or((0.0, 0.0), |[rows, _]| {
        (METRICS.ruler_gap.0 + DIGIT * rows.label(tallest - 1).len() as f32, RULER_LINE)
    });
    let headings = story.panels.iter().filter_map(|panel| panel.heading.as_ref());
    let longest = headings.map(|heading| display_width(heading.get(locale)) as f32 * DIGIT);
    let (columns, longest) = (story.ground.columns() as f32, longest.reduce(f32::max));
    let overhang = (longest.unwrap_or(0.0) - columns * USUAL_CELL).max(0.0) / 2.0;
    let left = ruler_room.0.max(overhang);
    let top = ruler_room.1 + longest.map_or(0.0, |_| HEADING_LINE);

    let arrange = |across: usize| {
        let x = |place: usize| Length {
            cells: place as f32 * columns,
            pixels: left + place as f32 * (left + overhang + GUTTER),
        };
        let (mut y, mut corners) = (Length { cells: 0.0, pixels: -GUTTER }, Vec::new());
        for line in story.panels.chunks(across) {
            y.pixels += GUTTER + top;
            corners.extend((0..line.len()).map(|place| (x(place), y)));
            y.cells += line.iter().map(|panel| panel.rows.len()).max().unwrap_or(0) as f32;
        }
        let width = Length { pixels: x(across).pixels - left - GUTTER, ..x(across) };
        let heading_gap = ruler_room.1 + HEADING_LINE / 2.0 + 1.0;
        Arrangement { width, height: y, corners, ruler_room, heading_gap }
    };
    (1..=story.panels.len().min(MOST_ACROSS)).map(arrange).collect()
}

#[test]
fn no_panel_or_ruler_covers_another() {
    use floodline_base::words::Text;
    use floodline_problem::story::Key;
    use itertools::Itertools;

    let story = Story::on_floor(5 * 3, 4, Key::WALL).unwrap();
    let story = story.in_panels((0..5).map(Text::same));
    for (arrangement, cell) in itertools::iproduct!(&arrangements(&story, Locale::En), [0.5, 40.0])
    {
        let (left, top) = arrangement.ruler_room;
        let corners = arrangement.corners.iter().map(|(x, y)| (x.at(cell), y.at(cell)));
        for (x, y) in corners.clone() {
            assert!(x >= left && x + 4.0 * cell <= arrangement.width.at(cell));
            assert!(y >= top + HEADING_LINE && y + 3.0 * cell <= arrangement.height.at(cell));
        }
        for [one, other] in corners.array_combinations() {
            let is_beside = other.0 - one.0 >= 4.0 * cell + left;
            assert!(is_beside || other.1 - one.1 >= 3.0 * cell + top + HEADING_LINE);
        }
    }
}

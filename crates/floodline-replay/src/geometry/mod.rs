//! Where things stand and what shape they have, for the pictures and the page alike. The page's
//! script gets all of this as data, and only multiplies it by a cell's size.
//!
//! Lengths are in cells, unless they are said to be in pixels.

mod arrangement;
mod shapes;

use serde::Serialize;

pub use self::arrangement::{Arrangement, arrangements, rulers};
pub use self::shapes::{Outline, Pen, Piece, Shape, fence_paths, line_paths, shape};

/// Right and down.
pub type Point = (f32, f32);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Metrics {
    /// From a cell of this many pixels, a gap of one pixel parts it from the next.
    pub grid_from: f32,
    /// A mark is never smaller than a cell of this many pixels, so that it can be found.
    pub least_mark: f32,
    /// Below a cell of this many pixels, a front of at most `thin_front` cells gets a disc on each,
    /// as in a cell of `halo` pixels.
    pub halo_below: f32,
    pub thin_front: usize,
    pub halo: f32,
    /// The radius of the patch behind a number, which keeps lines off it.
    pub backing: f32,
    /// A letter's height: at most this share of the room for its text,
    pub letter_height: f32,
    /// and this share, divided by the number of letters.
    pub text_width: f32,
    /// In pixels. Smaller letters are left out.
    pub least_letters: f32,
    pub ruler_letters: f32,
    pub heading_letters: f32,
    /// From a panel to the end of a row's number, and to the middle of a column's, in pixels.
    pub ruler_gap: Point,
}

pub const METRICS: Metrics = Metrics {
    grid_from: 8.0,
    least_mark: 9.0,
    halo_below: 5.0,
    thin_front: 12,
    halo: 14.0,
    backing: 0.36,
    letter_height: 0.52,
    text_width: 1.45,
    least_letters: 7.0,
    ruler_letters: 11.0,
    heading_letters: 13.0,
    ruler_gap: (5.0, 9.0),
};

/// The height of a text's letters in `room` pixels, if they could be read.
pub fn letter_size(length: usize, room: f32) -> Option<f32> {
    let size = room * METRICS.letter_height.min(METRICS.text_width / length as f32);
    (size >= METRICS.least_letters).then_some(size.floor())
}

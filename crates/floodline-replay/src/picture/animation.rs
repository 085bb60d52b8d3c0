//! Frames to a GIF. Each frame holds only the pixels that changed, with a palette of its own.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use crate::palette::Rgb;

const UNCHANGED: u8 = 0;

/// A frame is a picture and its delay.
pub fn encode(
    (width, height): (u32, u32),
    frames: impl Iterator<Item = (Pixmap, u16)>,
) -> Result<Vec<u8>, EncodingError> {
    let side = |pixels: u32| u16::try_from(pixels).map_err(std::io::Error::other);
    let (width, height) = (side(width)?, side(height)?);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut before: Option<Pixmap> = None;
    for (picture, delay) in frames {
        let changed = picture.pixels().iter().enumerate().map(|(at, pixel)| {
            let is_same = before.as_ref().is_some_and(|before| before.pixels()[at] == *pixel);
            (!is_same).then(|| [pixel.red(), pixel.green(), pixel.blue()])
        });
        let (palette, indices) = indexed(&changed.collect::<Vec<_>>());
        let frame = Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
        encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?;
        before = Some(picture);
    }
    encoder.into_inner()
}

/// The commonest colours stay exact, so flat areas do not flicker as they would under the usual
/// quantisers. What is left are the edges of letters, which take the nearest.
fn indexed(pixels: &[Option<Rgb>]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|one, other| one == other);
    let mut counts = HashMap::<Rgb, usize>::new();
    for run in runs() {
        run[0].into_iter().for_each(|colour| *counts.entry(colour).or_default() += run.len());
    }
    let mut colours: Vec<_> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = &colours[..colours.len().min(255)];
    let nearest = |colour: Rgb| {
        let distance = |other: &Rgb| {
            (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>()
        };
        (1..=255)
            .zip(kept)
            .min_by_key(|(_, other)| distance(other))
            .map_or(UNCHANGED, |(index, _)| index)
    };
    let index: HashMap<_, _> = colours.iter().map(|&colour| (colour, nearest(colour))).collect();
    let indices = runs()
        .flat_map(|run| std::iter::repeat_n(run[0].map_or(UNCHANGED, |it| index[&it]), run.len()));
    ([&[[0; 3]], kept].concat().into_flattened(), indices.collect())
}

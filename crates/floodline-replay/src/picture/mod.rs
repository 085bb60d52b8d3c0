//! A replay as a still or moving picture, for a blog post.

mod animation;
mod board;
mod canvas;
mod font;
mod scene;
#[cfg(test)]
mod tests;

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use floodline_problem::parallel::map_in_order;

use self::scene::Scene;
use super::Replay;

/// Longer replays merge their steps.
const MOST_FRAMES: u32 = 80;

/// The last step.
pub fn png(replay: &Replay) -> Result<Vec<u8>> {
    let picture = Scene::still(replay).draw(replay.last_step());
    let pixels: Vec<u8> = picture
        .pixels()
        .iter()
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(unencodable)?;
    writer.write_image_data(&pixels).and_then(|()| writer.finish()).map_err(unencodable)?;
    Ok(bytes)
}

pub fn gif(replay: &Replay) -> Result<Vec<u8>> {
    let steps = shown_steps(replay);
    let scene = Scene::moving(replay, &steps);
    // In hundredths of a second. There is time to read the opening, the first difference and the
    // conclusion.
    let usual = (700 / steps.len() as u16).clamp(9, 80);
    let delay = |step: u32| match &replay.difference {
        _ if step == replay.last_step() => 450,
        Some(difference) if difference.step == step => 200,
        _ if step == 0 => 130,
        _ => usual,
    };
    // A few at a time: all the frames of a large board would take gigabytes.
    let frames = steps
        .chunks(8)
        .flat_map(|steps| map_in_order(steps.iter(), |&step| (scene.draw(step), delay(step))));
    animation::encode(scene.size(), frames).map_err(unencodable)
}

/// Evenly spread, with the first, the last and that of the first difference.
fn shown_steps(replay: &Replay) -> Vec<u32> {
    let last = u64::from(replay.last_step());
    let spread =
        (0..=MOST_FRAMES).map(|frame| (u64::from(frame) * last / u64::from(MOST_FRAMES)) as u32);
    let mut steps: Vec<_> =
        spread.chain(replay.difference.iter().map(|difference| difference.step)).collect();
    steps.sort_unstable();
    steps.dedup();
    steps
}

fn unencodable(error: impl std::fmt::Display) -> Failure {
    Failure::new(say!("cannot make the picture: {error}", "그림을 만들 수 없습니다: {error}"))
}

use ab_glyph::Font;

use super::*;
use crate::samples::{all_replays, named, replay_of};

/// The number of frames, and the pixels after the last.
fn played(bytes: &[u8]) -> (usize, Vec<u8>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut screen = vec![0; usize::from(decoder.width()) * usize::from(decoder.height()) * 4];
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let drawn = screen.chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] != 0);
        drawn.for_each(|(old, new)| old.copy_from_slice(new));
        frames += 1;
    }
    (frames, screen)
}

#[test]
fn an_animation_ends_on_the_last_step() {
    for replay in all_replays() {
        let steps = shown_steps(&replay);
        let (frames, screen) = played(&gif(&replay).unwrap());
        assert_eq!(frames, replay.last_step() as usize + 1);
        let last = Scene::moving(&replay, &steps).draw(replay.last_step());
        let off = screen
            .iter()
            .zip(last.data())
            .filter(|&(one, other)| one.abs_diff(*other) > 24)
            .count();
        assert!(off * 1000 < screen.len(), "{}: {off} channels are off", replay.title);
    }
}

#[test]
fn a_long_replay_merges_its_steps() {
    let fire = named("fire");
    let corridor = fire.tests.families().iter().position(|family| family == "corridor").unwrap();
    let replay = replay_of(&fire, &fire.tests.generate(corridor, 120, 0).unwrap(), None);
    assert!(replay.last_step() > 5000);
    let bytes = gif(&replay).unwrap();
    assert_eq!(played(&bytes).0, MOST_FRAMES as usize + 1);
    assert!(bytes.len() < 500_000);
}

#[test]
fn a_still_shows_every_colour_of_its_last_step() {
    for replay in all_replays() {
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(png(&replay).unwrap())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let drawn: std::collections::HashSet<_> = pixels.chunks(3).collect();
        let story = &replay.panes[0].story;
        let is_bare = |&cell: &_| story.marks_at(story.last_step).all(|mark| mark.cell != cell);
        for cell in story.ground.cells().filter(is_bare) {
            assert!(
                drawn.contains(&canvas::THEME.of(story.paint(cell, story.last_step))[..]),
                "{}",
                replay.title
            );
        }
    }
}

#[test]
fn a_very_wide_board_still_fits_a_picture() {
    let replay = replay_of(&named("fire"), &format!("1\n70000 1\n@{}\n", ".".repeat(69_999)), None);
    assert!(Scene::still(&replay).size().0 < 1200);
    assert_eq!(played(&gif(&replay).unwrap()).0, 2);
}

#[test]
fn has_every_letter_that_a_replay_may_use() {
    let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut paths = [
        "floodline-catalog/src/problems",
        "floodline-catalog/src/shared",
        "floodline-problem/src/story",
        "floodline-replay/src/assemble.rs",
        "floodline-replay/src/difference.rs",
        "floodline-replay/src/legend.rs",
    ]
    .map(|it| crates.join(it))
    .to_vec();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "toml")
        {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let missing: String =
                code.flat_map(str::chars).filter(|&it| font::FONT.glyph_id(it).0 == 0).collect();
            assert_eq!(missing, "", "{}", path.display());
        }
    }
}

//! Replays as one web page that needs no other file and no network.

mod assets;
mod data;
mod labels;
pub mod overview;
mod own_run;
#[cfg(test)]
mod tests;

use askama::Template;
use floodline_base::trace::OwnRun;
use floodline_base::words::Text;
use floodline_base::{Failure, Findings, Result};

use self::labels::{Labels, labels};
use self::own_run::Section;
use super::Replay;
use crate::playback::{self, Playback};

/// The template escapes every text but the style and the script, which are ours.
#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    /// The one that shows first.
    opening: &'a Replay,
    opening_index: usize,
    /// Those that have a board, each with its data.
    cases: Vec<(&'a Replay, String)>,
    findings: Option<&'a Findings>,
    own_run: Option<Section<'a>>,
    labels: Labels,
    style: String,
    script: String,
}

/// The page opens on one of `cases`, and has a way to each of the others. The learner's own run
/// comes before them.
pub fn render(
    cases: &[Replay],
    opening: usize,
    findings: Option<&Findings>,
    own_run: Option<&OwnRun>,
) -> Result<Vec<u8>> {
    let locale = cases[opening].locale;
    let playback = own_run.and_then(|run| Playback::new(run, locale));
    let own_run = playback.map(|playback| Section::new(playback, findings)).transpose();
    let drawn = cases.iter().filter(|replay| !replay.panes.is_empty());
    let packed: std::io::Result<_> = drawn.map(|it| Ok((it, data::packed(it)?))).collect();
    let page = Page {
        opening: &cases[opening],
        opening_index: opening,
        cases: packed.map_err(|error| Failure::new(Text::same(error)))?,
        findings,
        own_run: own_run.map_err(|error| Failure::new(Text::same(error)))?,
        labels: labels(locale),
        style: assets::style(),
        script: assets::script(),
    };
    page.render().map(String::into_bytes).map_err(|error| Failure::new(Text::same(error)))
}

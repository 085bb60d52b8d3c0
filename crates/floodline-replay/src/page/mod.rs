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

pub use self::assets::style;
use self::labels::{Labels, labels};
use self::own_run::Section;
use super::{Replay, Replays};
use crate::playback::{self, Playback};

/// The templates escape every text but the style and the script, which are ours.
#[derive(Template)]
#[template(path = "page.html", blocks = ["content"])]
struct Page<'a> {
    replays: &'a Replays,
    /// Those that have a board, each with its data.
    cases: Vec<(&'a Replay, String)>,
    findings: Option<&'a Findings>,
    own_run: Option<Section<'a>>,
    labels: Labels,
}

impl<'a> Page<'a> {
    fn new(
        replays: &'a Replays,
        findings: Option<&'a Findings>,
        own_run: Option<&'a OwnRun>,
    ) -> Result<Self> {
        let locale = replays.shown_first().locale;
        let playback = own_run.and_then(|run| Playback::new(run, locale));
        let own_run = playback.map(|playback| Section::new(playback, findings)).transpose();
        let drawn = replays.all.iter().filter(|replay| !replay.panes.is_empty());
        let cases: std::io::Result<_> = drawn.map(|it| Ok((it, data::packed(it)?))).collect();
        let (cases, own_run) = (cases.map_err(failure)?, own_run.map_err(failure)?);
        Ok(Self { replays, cases, findings, own_run, labels: labels(locale) })
    }
}

/// It has a way to each of the replays. The learner's own run comes before them.
pub fn render(
    replays: &Replays,
    findings: Option<&Findings>,
    own_run: Option<&OwnRun>,
) -> Result<Vec<u8>> {
    Page::new(replays, findings, own_run)?.render().map(String::into_bytes).map_err(failure)
}

/// The same without the page around it, for the site, which has the [`style`] and the player.
pub fn content(
    replays: &Replays,
    findings: Option<&Findings>,
    own_run: Option<&OwnRun>,
) -> Result<String> {
    Page::new(replays, findings, own_run)?.as_content().render().map_err(failure)
}

fn failure(error: impl std::fmt::Display) -> Failure {
    Failure::new(Text::same(error))
}

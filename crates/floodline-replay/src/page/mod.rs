//! Replays as one web page that needs no other file and no network.

mod assets;
mod data;
mod labels;
#[cfg(test)]
mod tests;

use askama::Template;
use floodline_base::words::Text;
use floodline_base::{Failure, Findings, Result};

use self::labels::{Labels, labels};
use super::Replay;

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
    labels: Labels,
    style: String,
    script: String,
}

/// The page opens on one of `cases`, and has a way to each of the others.
pub fn render(cases: &[Replay], opening: usize, findings: Option<&Findings>) -> Result<Vec<u8>> {
    let drawn = cases.iter().filter(|replay| !replay.panes.is_empty());
    let packed: std::io::Result<_> = drawn.map(|it| Ok((it, data::packed(it)?))).collect();
    let page = Page {
        opening: &cases[opening],
        opening_index: opening,
        cases: packed.map_err(|error| Failure::new(Text::same(error)))?,
        findings,
        labels: labels(cases[opening].locale),
        style: assets::style(),
        script: assets::script(),
    };
    page.render().map(String::into_bytes).map_err(|error| Failure::new(Text::same(error)))
}

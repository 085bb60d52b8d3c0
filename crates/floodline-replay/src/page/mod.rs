//! A replay as one web page that needs no other file and no network.

mod assets;
mod data;
mod labels;
#[cfg(test)]
mod tests;

use askama::Template;
use floodline_problem::words::Text;
use floodline_problem::{Failure, Result};

use self::labels::{Labels, labels};
use super::{Findings, Replay};

/// The template escapes every text but the style and the script, which are ours.
#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    replay: &'a Replay,
    findings: Option<&'a Findings>,
    labels: Labels,
    style: String,
    script: String,
    data: String,
}

pub fn render(replay: &Replay, findings: Option<&Findings>) -> Result<Vec<u8>> {
    let data = data::packed(replay).map_err(|error| Failure::new(Text::same(error)))?;
    let page = Page {
        replay,
        findings,
        labels: labels(replay.locale),
        style: assets::style(),
        script: assets::script(),
        data,
    };
    page.render().map(String::into_bytes).map_err(|error| Failure::new(Text::same(error)))
}

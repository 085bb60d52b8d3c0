//! A replay as one web page that needs no other file and no network.

mod assets;
mod data;
mod labels;
#[cfg(test)]
mod tests;

use askama::Template;

use self::labels::{LABELS, Labels};
use super::{Findings, Replay};
use crate::failure::{Failure, Result};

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
    let data = data::packed(replay)?;
    let page = Page {
        replay,
        findings,
        labels: LABELS,
        style: assets::style(),
        script: assets::script(),
        data,
    };
    page.render().map(String::into_bytes).map_err(|error| Failure::new(error.to_string()))
}

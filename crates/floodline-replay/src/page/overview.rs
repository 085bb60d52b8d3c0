//! The verdicts on many programs, as one page that can be sent round.

use askama::Template;
use floodline_base::words::{Locale, Text};
use floodline_base::{Failure, Mark, Overview, Result, Tone};

use super::assets;
use super::labels::{Labels, labels};

#[derive(Template)]
#[template(path = "overview.html")]
struct Page<'a> {
    overview: &'a Overview,
    labels: Labels,
    style: String,
    script: String,
}

impl Page<'_> {
    fn class_of(mark: &Mark) -> &'static str {
        match mark.tone {
            Tone::Good => "good",
            Tone::Doubtful => "doubtful",
            Tone::Bad => "bad",
        }
    }
}

pub fn render(overview: &Overview, locale: Locale) -> Result<Vec<u8>> {
    let page =
        Page { overview, labels: labels(locale), style: assets::style(), script: assets::script() };
    page.render().map(String::into_bytes).map_err(|error| Failure::new(Text::same(error)))
}

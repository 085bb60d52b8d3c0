//! The verdicts on many programs, as one page that can be sent round.

use askama::Template;
use floodline_base::words::Locale;
use floodline_base::{Mark, Overview, Result, Tone};

use super::labels::{Labels, labels};
use super::{assets, failure};

#[derive(Template)]
#[template(path = "overview.html")]
struct Page<'a> {
    overview: &'a Overview,
    labels: Labels,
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
    Page { overview, labels: labels(locale) }.render().map(String::into_bytes).map_err(failure)
}

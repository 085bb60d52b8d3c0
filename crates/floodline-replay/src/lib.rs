//! Shows stories: as text, as a web page and as pictures. Knows no problem by name.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API. It does not print,
//! start processes or keep globals.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod assemble;
mod difference;
mod findings;
pub mod lettering;
pub mod page;
pub mod palette;
pub mod picture;
pub mod prose;
#[cfg(test)]
mod samples;
pub mod text;

use floodline_problem::story::{Form, Ink, Key, Story};
use floodline_problem::words::{Locale, words};

pub use self::difference::Difference;
pub use self::findings::{Findings, Listing};

/// Drawn on the cells of a [`Difference`], in both panes, from its step on.
pub const DIFFERENCE: Key =
    Key::new(words("first difference", "처음 달라지는 곳"), Ink::Purple, Form::Outline, '!');

/// Everything that a renderer shows.
pub struct Replay {
    /// That of all its own texts. The stories hold both.
    pub locale: Locale,
    pub title: String,
    /// One story, or the right rule and then a wrong one, on boards of one size and in step. A
    /// report on a program that passed, or did not compile, has none.
    pub panes: Vec<Pane>,
    pub difference: Option<Difference>,
    /// Paragraphs about the replay as a whole.
    pub notes: Vec<String>,
}

pub struct Pane {
    /// Holds the answer.
    pub heading: String,
    pub story: Story,
}

/// Keys that share a name, such as the colours of regions.
pub struct LegendEntry {
    pub name: &'static str,
    pub keys: Vec<Key>,
}

impl Replay {
    pub fn last_step(&self) -> u32 {
        self.panes.iter().map(|pane| pane.story.last_step).max().unwrap_or(0)
    }

    pub fn legend(&self) -> Vec<LegendEntry> {
        let marked = self
            .difference
            .iter()
            .filter(|difference| !difference.cells.is_empty())
            .map(|_| DIFFERENCE);
        legend(self.panes.iter().flat_map(|pane| pane.story.keys()).chain(marked), self.locale)
    }
}

fn legend(keys: impl IntoIterator<Item = Key>, locale: Locale) -> Vec<LegendEntry> {
    let mut entries = Vec::<LegendEntry>::new();
    for key in keys.into_iter().filter(|key| !key.name.get(locale).is_empty()) {
        match entries.iter_mut().find(|entry| entry.name == key.name.get(locale)) {
            Some(entry) if entry.keys.contains(&key) => {}
            Some(entry) => entry.keys.push(key),
            None => entries.push(LegendEntry { name: key.name.get(locale), keys: vec![key] }),
        }
    }
    entries
}

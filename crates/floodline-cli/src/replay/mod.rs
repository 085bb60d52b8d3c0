//! Shows stories: as text, in a terminal player, as a web page and as pictures. Knows no problem by
//! name.

mod assemble;
mod difference;
mod findings;
mod lettering;
pub mod page;
mod palette;
pub mod picture;
pub mod player;
#[cfg(test)]
mod samples;
pub mod text;

pub use self::difference::Difference;
pub use self::findings::{Findings, Listing};
use crate::catalog::story::{Form, Ink, Key, Story};
use crate::words::words;

/// Drawn on the cells of a [`Difference`], in both panes, from its step on.
pub const DIFFERENCE: Key =
    Key::new(words("first difference", "처음 달라지는 곳"), Ink::Purple, Form::Outline, '!');

/// Everything that a renderer shows.
pub struct Replay {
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
        legend(self.panes.iter().flat_map(|pane| pane.story.keys()).chain(marked))
    }
}

fn legend(keys: impl IntoIterator<Item = Key>) -> Vec<LegendEntry> {
    let mut entries = Vec::<LegendEntry>::new();
    for key in keys.into_iter().filter(|key| !key.name.get().is_empty()) {
        match entries.iter_mut().find(|entry| entry.name == key.name.get()) {
            Some(entry) if entry.keys.contains(&key) => {}
            Some(entry) => entry.keys.push(key),
            None => entries.push(LegendEntry { name: key.name.get(), keys: vec![key] }),
        }
    }
    entries
}

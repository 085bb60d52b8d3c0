//! Shows stories and the learner's own run: as text, as a web page and as pictures. Knows no
//! problem by name.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API. It does not print,
//! start processes or keep globals.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod assemble;
mod difference;
#[cfg_attr(not(feature = "pictures"), expect(unused, reason = "a part of it is only for pictures"))]
mod geometry;
mod legend;
pub mod lettering;
pub mod page;
pub mod palette;
#[cfg(feature = "pictures")]
pub mod picture;
pub mod playback;
pub mod prose;
#[cfg(test)]
mod samples;
pub mod text;

use floodline_base::words::{Locale, words};
use floodline_problem::story::{Form, Ink, Key, Story, in_one_line};

pub use self::assemble::Replays;
pub use self::difference::Difference;
pub use self::legend::LegendEntry;

/// Drawn on the cells of a [`Difference`], in both panes, from its step on.
pub const DIFFERENCE: Key =
    Key::new(words("first difference", "처음 달라지는 곳"), Ink::Purple, Form::Outline, '!');

/// Everything that a renderer shows.
pub struct Replay {
    /// That of all its own texts. The stories hold both.
    pub locale: Locale,
    pub title: String,
    /// Such as "case 2 of 5". Empty if the file has no other.
    pub case: String,
    /// One story, or the right rule and then a wrong one, on boards of one size and in step. A
    /// report on a program that passed, or did not compile, has none.
    pub panes: Vec<Pane>,
    pub difference: Option<Difference>,
    /// The wrong rule's answer is wrong here.
    pub shows_the_mistake: bool,
    /// Paragraphs about the replay as a whole.
    pub notes: Vec<String>,
}

pub struct Pane {
    /// Holds the answer.
    pub heading: String,
    pub story: Story,
}

impl Replay {
    pub fn whole_title(&self) -> String {
        if self.case.is_empty() {
            self.title.clone()
        } else {
            format!("{} ({})", self.title, self.case)
        }
    }

    /// For a list of cases: which it is, and its answers.
    pub fn summary(&self) -> String {
        const MOST_LETTERS: usize = 24;
        let answer = |pane: &Pane| {
            let answer = in_one_line(&pane.story.answer).into_string(self.locale);
            let end = answer.char_indices().nth(MOST_LETTERS);
            end.map_or(answer.clone(), |(end, _)| format!("{}…", &answer[..end]))
        };
        let right = self.panes.first().map(answer).unwrap_or_default();
        match self.panes.get(1).filter(|_| self.shows_the_mistake).map(answer) {
            Some(wrong) => format!("✗ {}: {right} ≠ {wrong}", self.case),
            None => format!("{}: {right}", self.case),
        }
    }

    pub fn last_step(&self) -> u32 {
        self.panes.iter().map(|pane| pane.story.last_step).max().unwrap_or(0)
    }

    /// A step in the problem's own time, by the story that goes on longest.
    pub fn moment(&self, step: u32) -> String {
        let stories = self.panes.iter().rev().map(|pane| &pane.story);
        let longest = stories.max_by_key(|story| story.last_step);
        longest.map_or_else(String::new, |story| story.moment(step, self.locale))
    }
}

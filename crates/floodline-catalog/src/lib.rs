//! The built-in problems, one folder each under `problems`.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API. It does not print,
//! start processes or keep globals.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod any_method;
mod brushes;
mod built_in;
#[cfg(test)]
mod conformance;
mod folder;
mod method;
mod problems;
mod shared;
mod worked;

use std::sync::Arc;

use floodline_base::Result;
use floodline_base::words::Text;
use floodline_problem::Problem;

pub use self::problems::ALL;

/// Told how far a long search has come, from 0 to 1.
pub type Progress = Arc<dyn Fn(f64) + Send + Sync>;

/// A problem that has yet to be read from its files, so that a command pays only for its own.
pub struct Entry {
    /// On the Baekjoon Online Judge.
    pub number: u32,
    pub name: &'static str,
    load: fn(&Self, Progress) -> Result<Problem>,
}

impl Entry {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|entry| entry.name == name || entry.number.to_string() == name)
    }

    pub fn title(&self) -> Result<Text> {
        folder::Folder::title(self)
    }

    pub fn load(&self) -> Result<Problem> {
        self.load_with_progress(Arc::new(|_| ()))
    }

    pub fn load_with_progress(&self, progress: Progress) -> Result<Problem> {
        (self.load)(self, progress)
    }
}

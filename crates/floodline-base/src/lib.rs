//! What the other crates share: messages in two languages, failures, the clock and the workers,
//! and the interface between the judge and whatever runs programs.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API. It does not print,
//! start processes or keep globals: messages come in both languages, and the caller picks one.

#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod building;
mod failure;
mod findings;
mod host;
pub mod program;
mod search_part;
pub mod text;
pub mod trace;
pub mod words;

pub use self::failure::{Excerpt, Failure, Result};
pub use self::findings::{Change, Chapter, Findings, Listing, Mark, Overview, Place, Tone};
pub use self::host::{Host, Timeless, lock};
pub use self::search_part::SearchPart;

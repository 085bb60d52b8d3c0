//! What the other crates share: messages in two languages, and failures.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API. It does not print,
//! start processes or keep globals: messages come in both languages, and the caller picks one.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod failure;
mod findings;
pub mod words;

pub use self::failure::{Excerpt, Failure, Result};
pub use self::findings::{Findings, Listing};

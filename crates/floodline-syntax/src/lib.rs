//! Reads a learner's source as a tree, and writes other sources from it: with one small edit, with
//! many edits behind a switch, or with a trace of its steps. It builds and runs nothing.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod code;
mod edits;
pub mod experiments;
mod idle;
mod kinds;
mod languages;
mod node;
mod origins;
#[cfg(feature = "script-grammars")]
mod parse;
mod rewriting;
mod search_parts;
pub mod testlib;
#[cfg(all(test, feature = "grammars"))]
mod tests;
mod unused;
mod variables;

pub use self::code::Code;
pub use self::edits::{Edit, Ingredients, Odds};
pub use self::origins::Origin;

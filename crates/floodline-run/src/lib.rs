//! Builds programs with the tools of this machine, and runs them as processes within their limits.
//! `docs/runner.md` describes the method.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

mod build;
pub mod languages;
mod machine;
mod memo;
mod memory;
mod process;
mod program;

pub use self::build::{build, whole_folder};
pub use self::languages::{LANGUAGES, Language};
pub use self::machine::Machine;
pub use self::process::{Scratch, play_part_if_asked, shut_down, temporary};
pub use self::program::command;

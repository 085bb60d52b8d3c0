//! Tests a learner's program, shrinks its first failure, and says what is likely wrong. It sees
//! only a problem's parts, and knows none by name.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

mod advice;
mod allowance;
mod archive;
pub mod collections;
mod compare;
mod coverage;
pub mod described;
mod diagnosis;
mod examiner;
pub mod files;
pub mod folder;
mod helper;

mod judging;
mod monitor;
mod naming;
mod package;
pub mod passes;
mod places;
pub mod program;
mod report;
pub mod runner;
mod shrinking;
mod stored;
mod testing;
mod warnings;

pub use self::advice::revealed;
pub use self::allowance::Allowance;
pub use self::archive::printed_for;
pub use self::judging::{Selection, Settings, judge};
pub use self::monitor::Monitor;
pub use self::report::{Example, Report, Shrinking, Verdict};

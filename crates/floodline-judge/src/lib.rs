//! Tests a learner's program, shrinks its first failure, and says what is likely wrong.
//!
//! It sees a problem only by its parts, and a program only as a
//! [`Program`](floodline_base::program::Program). It starts no process, touches no file and keeps no
//! global, so the same code judges in a terminal, in a browser and in a test with closures.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod advice;
mod allowance;
mod coverage;
mod crash_report;
pub mod external;
mod function;
mod grader;
mod harness;
mod hunt;
mod judgement;
mod known_mistakes;
mod locating;
mod monitor;
mod ordinary;
mod passed;
mod profile;
mod quick_runs;
pub mod report;
mod sanitizers;
mod shrinking;
mod spacing;
mod stress_test;
#[cfg(test)]
mod tests;

pub use self::allowance::Allowance;
pub use self::judgement::{Judgement, Selection, Settings, judge};
pub use self::locating::own_run;
pub use self::monitor::{Monitor, Silent};
pub use self::report::{Disagreement, Example, Fix, Report, Shrinking, Side, Suspect, Verdict};

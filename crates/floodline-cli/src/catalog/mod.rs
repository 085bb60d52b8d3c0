//! What every problem is made of: the trait, the reader, and toolkits for generating and shrinking
//! inputs.

mod board;
mod bounds;
mod casebook;
#[cfg(test)]
pub mod conformance;
mod erased;
mod facts;
pub mod generate;
pub mod limits;
mod marking;
mod problem;
pub mod reader;
pub mod shrink;
pub mod story;
mod suite;
pub mod textbook;

pub use board::{Board, MINUS_ONE, Times};
pub use bounds::{Audit, Bound};
pub use casebook::Casebook;
pub use erased::AnyProblem;
pub(crate) use facts::page;
pub use facts::{Cases, Facts, Limits, Sizes, Technique};
pub use marking::{Checker, Fault, tokens};
pub use problem::{Extreme, Family, Mistake, Problem, Solution, number_or};
pub use suite::{Test, fingerprint};

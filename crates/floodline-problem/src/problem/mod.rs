//! A problem as the commands and the judge see it: parts that take text and give text.

mod answers;
mod facts;
mod marking;
mod teaching;

use std::sync::Arc;

pub use self::answers::{Answers, Solver};
pub use self::facts::{ContestFiles, Facts, Limits, Sizes};
pub use self::marking::{Checker, Fault, SameTokens, first_fault, tokens};
pub use self::teaching::{Mistake, Stories, Teaching, Technique, WrongRule};
use crate::shrinking::Shrinker;
use crate::words::Text;
use crate::{Reader, Result};

pub struct Problem {
    pub facts: Facts,
    pub format: Arc<dyn Format>,
    pub tests: Box<dyn Tests>,
    pub shrinker: Box<dyn Shrinker>,
    pub answers: Answers,
    pub checker: Box<dyn Checker>,
    pub teaching: Teaching,
}

/// Reading, writing and bounds.
pub trait Format: Send + Sync {
    /// The input in the contest's exact format.
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String>;

    /// The contest's bounds that the input breaks.
    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>>;

    /// As a statement lists them.
    fn bounds(&self) -> Vec<Text>;

    /// Each case of the input as a file of its own.
    fn cases_alone(&self, input: &str) -> Result<Vec<String>>;
}

pub trait Tests: Send + Sync {
    /// The judge's tests, cheapest and most readable first. The answers guide the random choices.
    fn suite(&self, seed: u64, answers: &Answers) -> Result<Vec<Test>>;

    /// The shapes that `gen` can make. The first is its default.
    fn families(&self) -> Vec<&str>;

    fn sizes(&self) -> Sizes;

    /// `family` is an index into [`Tests::families`].
    fn generate(&self, family: usize, size: usize, seed: u64) -> String;
}

/// A legal input, in the contest's exact format.
#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    pub input: String,
    /// Its time matters, so nothing else may run beside it.
    pub timed: bool,
}

impl Problem {
    /// The first of the contest's bounds that the input breaks.
    pub fn first_breach(&self, input: &str) -> Result<Option<Text>> {
        Ok(self.format.breaches(&mut Reader::of_text(input)?)?.into_iter().next())
    }

    /// What is wrong with an output for a legal input, if anything.
    pub fn fault(&self, input: &str, actual: &[u8]) -> Result<Option<Fault>> {
        self.checker.fault(input, &self.answers.expected(input)?, actual)
    }
}

//! A problem as the commands and the judge see it: parts that take text and give text.

mod answers;
mod facts;
mod marking;
mod teaching;

use std::sync::Arc;

use itertools::Itertools;

pub use self::answers::{Answer, Answers, Dropped, Solver};
pub use self::facts::{ContestFiles, Facts, Limits, Sizes};
pub use self::marking::{Checker, Fault, SameTokens, first_fault, tokens};
pub use self::teaching::{Mistake, Stories, Teaching, Technique, WorkedSolution, WrongRule};
use crate::Reader;
use crate::description::{Call, Description};
use crate::shrinking::Shrinker;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

pub struct Problem {
    pub facts: Facts,
    pub format: Arc<dyn Format>,
    pub tests: Box<dyn Tests>,
    pub shrinker: Box<dyn Shrinker>,
    pub answers: Answers,
    pub checker: Box<dyn Checker>,
    /// For a problem that asks for a function, and not for a program.
    pub function: Option<Function>,
    /// Only a built-in problem has it.
    pub teaching: Option<Teaching>,
}

#[derive(Clone)]
pub struct Function {
    pub description: Arc<Description>,
    pub call: Arc<Call>,
}

impl Function {
    pub fn arguments(&self, input: &str) -> Result<Vec<serde_json::Value>> {
        Ok(self.call.arguments(&self.description, &self.description.read_text(input)?))
    }
}

/// Reading, writing and bounds.
pub trait Format: Send + Sync {
    /// The input in the contest's exact format.
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String>;

    /// The contest's bounds that the input breaks.
    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>>;

    /// Fails if nothing here knows the bounds, so that no input is ever found to break one.
    fn require_bounds(&self) -> Result<()> {
        Ok(())
    }

    /// As a statement lists them.
    fn bounds(&self) -> Vec<Text>;

    /// Each case of the input as a file of its own.
    fn cases_alone(&self, input: &str) -> Result<Vec<String>>;

    /// `None` for a package, whose layout is not known.
    fn description(&self) -> Option<&Description> {
        None
    }
}

pub trait Tests: Send + Sync {
    /// The judge's tests, cheapest and most readable first. The answers guide the random choices.
    fn suite<'a>(&'a self, seed: u64, answers: &'a Answers) -> Result<Box<dyn Batches + 'a>>;

    /// The shapes that `gen` can make. The first is its default.
    fn families(&self) -> Vec<&str>;

    /// `None` if the generators choose for themselves.
    fn sizes(&self) -> Option<Sizes>;

    /// `family` is an index into [`Tests::families`].
    fn generate(&self, family: usize, size: usize, seed: u64) -> Result<String>;

    /// What a pass leaves untried. `largest` is the bytes of the longest input that passed.
    fn untried(&self, _largest: usize) -> Option<Text> {
        None
    }
}

/// Tests are made as they are needed, since most programs that fail do so on the first few.
pub trait Batches {
    /// `is_late` asks to go on to the largest inputs, where the number of tests is open.
    fn next_batch(&mut self, is_late: bool) -> Result<Option<Vec<Test>>>;

    /// About how many tests are still to come.
    fn left(&self) -> usize;

    /// Why some tests could not even be made.
    fn unmade(&self) -> &[Dropped] {
        &[]
    }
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
    pub fn whole_suite(&self, seed: u64) -> Result<Vec<Test>> {
        let mut batches = self.tests.suite(seed, &self.answers)?;
        std::iter::from_fn(|| batches.next_batch(false).transpose()).flatten_ok().collect()
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.teaching.as_ref().map_or(&[], |teaching| &teaching.mistakes)
    }

    /// For what only a built-in problem can do.
    pub fn taught(&self) -> Result<&Teaching> {
        self.teaching.as_ref().ok_or_else(|| {
            Failure::new(say!(
                "only the built-in problems have lessons and replays",
                "풀이 설명과 재생은 내장 문제에만 있습니다"
            ))
        })
    }

    /// The form of a mistake to show on an input: one that prints what a program `printed` there,
    /// or else one that is wrong there.
    pub fn variant_to_show(
        &self,
        mistake: usize,
        input: &str,
        printed: Option<&[u8]>,
    ) -> Result<WrongRule> {
        let (teaching, mut wrong) = (self.taught()?, None);
        for rule in teaching.variants(mistake) {
            let output = teaching.stories.output_by(rule, input)?;
            if self.fault(input, output.as_bytes())?.is_some() {
                if printed.is_none_or(|printed| tokens(printed).eq(tokens(output.as_bytes()))) {
                    return Ok(rule);
                }
                wrong.get_or_insert(rule);
            }
        }
        Ok(wrong.unwrap_or(WrongRule::first_variant(mistake)))
    }

    /// The first of the contest's bounds that the input breaks.
    pub fn first_breach(&self, input: &str) -> Result<Option<Text>> {
        Ok(self.format.breaches(&mut Reader::of_text(input)?)?.into_iter().next())
    }

    /// What is wrong with an output for a legal input, if anything.
    pub fn fault(&self, input: &str, actual: &[u8]) -> Result<Option<Fault>> {
        self.checker.fault(input, &self.answers.expected(input)?, actual)
    }
}

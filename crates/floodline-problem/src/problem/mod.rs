//! A problem as the commands and the judge see it: parts that take text and give text.

mod answers;
mod checker;
mod comparison;
mod facts;
mod function;
mod site;
mod teaching;

use std::sync::Arc;

pub use self::answers::{Answer, Answered, Answers, Care, Dropped, Origin, Solver, Trouble};
pub use self::checker::{Check, Checker, Fault};
pub use self::comparison::{Comparison, Numbers, Spacing, Tolerance, Variety, is_fraction, tokens};
pub use self::facts::{Authority, ContestFiles, Facts, Gap, Limits, Size, Sizes};
pub use self::function::Function;
pub use self::site::{LanguageAllowance, Site};
pub use self::teaching::{
    Brush, Canvas, Easel, Mistake, Stories, Teaching, Technique, WorkedSolution, WrongRule,
};
use crate::Reader;
use crate::description::Description;
use crate::mutating::Mutator;
use crate::planning::{Planner, Step, Test};
use crate::shrinking::Shrinker;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Host, Result};

pub struct Problem {
    pub facts: Facts,
    pub format: Arc<dyn Format>,
    pub tests: Arc<dyn Tests>,
    pub shrinker: Arc<dyn Shrinker>,
    pub mutator: Arc<dyn Mutator>,
    pub answers: Answers,
    pub checker: Arc<dyn Checker>,
    /// For a problem that asks for a function, and not for a program.
    pub function: Option<Function>,
    /// Only a built-in problem has it.
    pub teaching: Option<Teaching>,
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
    /// The judge's tests, the cheapest and most readable first.
    fn steps(&self, seed: u64) -> Vec<Step<'_>>;

    /// Whether no two tests have one name. If they may, each name gets the test's number.
    fn has_unique_names(&self) -> bool {
        false
    }

    /// The shapes that `gen` can make. The first is its default.
    fn families(&self) -> Vec<String>;

    /// A package's own generators choose their sizes themselves.
    fn takes_a_size(&self, _family: usize) -> bool {
        true
    }

    /// Those of the families that take one.
    fn sizes(&self) -> Option<Sizes>;

    /// The sizes in a legal input, as far as they are known.
    fn sizes_in(&self, input: &str) -> Option<Vec<Size>>;

    /// `family` is an index into [`Tests::families`].
    fn generate(&self, family: usize, size: usize, seed: u64) -> Result<String>;

    /// Why size and speed were not tried, if they were not. `largest` is the bytes of the longest
    /// input that passed, and `short_of` what all that passed were [short of](Test::short_of).
    fn untried(&self, _largest: usize, _short_of: u64) -> Option<Text> {
        None
    }
}

impl Problem {
    pub fn planner<'a>(&'a self, seed: u64, host: &'a dyn Host) -> Planner<'a> {
        let is_numbered = !self.tests.has_unique_names();
        Planner::new(self.tests.steps(seed), is_numbered, &self.answers, seed, host)
    }

    /// All the tests that come before the hunt, however long they take.
    pub fn suite<'a>(
        &'a self,
        seed: u64,
        host: &'a dyn Host,
    ) -> impl Iterator<Item = Result<Test>> + 'a {
        self.planner(seed, host).without_haste().into_tests()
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
        // A lone form needs no search.
        for rule in teaching.variants(mistake).filter(|_| teaching.mistakes[mistake].variants > 1) {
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
        Ok(self.checker.check(input, &self.answers.expected(input)?, actual, Care::Exact)?.fault())
    }
}

//! A problem that is not built in: a user's description, or a published package. Both bring their
//! own programs and files, as [`Contents`]. Whoever loads them says how each is built and read, and
//! all else is the same for both.

mod checkers;
pub mod described;
mod helper;
mod inputs;
pub mod package;
mod references;
mod suite;
mod validators;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use floodline_base::text::hash;
use floodline_base::{Failure, Result};
use floodline_problem::description::{DescribedShrinker, Description};
use floodline_problem::{Answers, Comparison, Facts, Function, Problem, Reader};
use itertools::Itertools;

pub use self::checkers::{CheckerProgram, Convention};
pub use self::helper::{Helper, HelperSource};
use self::references::References;
pub use self::validators::{Validator, Validators};

#[derive(Default)]
pub struct Contents {
    /// The first that gives the known answers is used.
    pub references: Vec<HelperSource>,
    pub validators: Validators,
    /// All must accept an output. With none, it is compared with the answer.
    pub checkers: Vec<CheckerProgram>,
    /// Each takes a seed.
    pub generators: Vec<Helper>,
    /// Each prints one input.
    pub single_generators: Vec<Helper>,
    pub fixed: Vec<FixedTest>,
    /// The fixed inputs are then legal and their answers right, whatever any program says.
    pub has_jurys_data: bool,
}

pub struct FixedTest {
    pub name: String,
    pub input: TextFile,
    pub answer: Option<TextFile>,
    pub is_sample: bool,
    /// For the comparison of its outputs.
    pub arguments: Vec<String>,
}

/// It is read when it is needed, since a jury's data can run to gigabytes.
pub struct TextFile {
    /// What messages call it.
    pub name: String,
    pub bytes: u64,
    pub open: Box<dyn Fn() -> Result<Reader<'static>> + Send + Sync>,
}

impl TextFile {
    fn text(&self) -> Result<String> {
        (self.open)()?.whole_text().map_err(|failure| failure.about_file(&self.name))
    }
}

/// What a problem is called, where it does not say.
pub struct Names {
    pub name: String,
    /// That of its folder among the saved failures.
    pub archive_name: String,
}

/// Plays each part of the problem.
struct External {
    contents: Contents,
    description: Option<Arc<Description>>,
    comparison: Comparison,
    references: References,
    /// Which of the jury's tests has an input, by the input's hash.
    jurys_index: OnceLock<Result<HashMap<u64, usize>>>,
}

/// Runs nothing: each program is built when it is first needed. This fills in the samples.
fn assemble(
    mut facts: Facts,
    mut contents: Contents,
    description: Option<Arc<Description>>,
    function: Option<Function>,
    comparison: Comparison,
) -> Result<Problem> {
    let sources = std::mem::take(&mut contents.references);
    let references = References::new(sources, &facts, function.as_ref());
    let jurys_index = OnceLock::new();
    let parts = Arc::new(External { contents, description, comparison, references, jurys_index });
    let samples = parts.contents.fixed.iter().filter(|test| test.is_sample);
    // A package's validators are not built just to tidy a sample.
    let text = |test: &FixedTest| match &parts.description {
        Some(description) => described::exact_input(description, &test.input),
        None => test.input.text(),
    };
    facts.samples = samples.map(text).try_collect()?;
    Ok(Problem {
        facts,
        format: Arc::clone(&parts) as _,
        tests: Arc::clone(&parts) as _,
        shrinker: match parts.description.clone() {
            Some(description) => Arc::new(DescribedShrinker::new(description, Vec::new(), None)),
            None => Arc::clone(&parts) as _,
        },
        checker: Arc::clone(&parts) as _,
        answers: Answers::new(parts),
        function,
        teaching: None,
    })
}

impl External {
    /// As a program gets it.
    fn input_of(&self, test: &FixedTest) -> Result<String> {
        match &self.description {
            Some(description) => described::exact_input(description, &test.input),
            None if self.contents.has_jurys_data => test.input.text(),
            None => self.contents.validators.tidied(test.input.text()?),
        }
    }

    /// The jury's test with this input, if it has an answer.
    fn jurys_test(&self, input: &str) -> Result<Option<&FixedTest>> {
        let Contents { fixed, has_jurys_data: true, .. } = &self.contents else { return Ok(None) };
        let answered = fixed.iter().enumerate().filter(|(_, test)| test.answer.is_some());
        let index = || answered.map(|(at, test)| Ok((hash(&*test.input.text()?), at))).collect();
        let index = self.jurys_index.get_or_init(index).as_ref().map_err(Failure::clone)?;
        Ok(index.get(&hash(input)).map(|&at| &fixed[at]))
    }
}

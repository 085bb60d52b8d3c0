//! A problem that is not built in: a user's description, or a published package. Both bring their
//! own programs and files, as [`Contents`]. Whoever loads them says how each is built and read, and
//! all else is the same for both.

mod checkers;
pub mod described;
mod fixed;
mod full_size;
mod helper;
mod inputs;
mod inversion;
pub mod package;
mod references;
mod suite;
mod validators;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use floodline_base::Result;
use floodline_problem::description::{DescribedShrinker, Description};
use floodline_problem::{Answers, Authority, Comparison, Facts, Function, Problem, Site};
use itertools::Itertools;

pub use self::checkers::{CheckerProgram, Convention};
pub use self::fixed::{Arguments, FixedTest, Flags, TextFile};
pub use self::helper::{Helper, HelperSource};
pub use self::inversion::Inversion;
use self::references::References;
pub use self::validators::{Validator, Validators};

#[derive(Default)]
pub struct Contents {
    /// The first that gives the known answers is used.
    pub references: Vec<HelperSource>,
    /// They are the user's own, and not a part of what was published.
    pub has_own_reference: bool,
    pub validators: Validators,
    /// A testlib validator once more, to make inputs from.
    pub inversion: Option<Inversion>,
    /// All must accept an output. With none, it is compared with the answer.
    pub checkers: Vec<CheckerProgram>,
    /// Each takes a seed.
    pub generators: Vec<Helper>,
    /// Each prints one input.
    pub single_generators: Vec<Helper>,
    pub fixed: Vec<FixedTest>,
    /// The fixed inputs are then legal and their answers right, whatever any program says.
    pub has_jurys_data: bool,
    /// An input is legal only if each whole number of its answer fits this many, with its sign.
    pub answer_bits: Option<u32>,
}

impl Contents {
    /// The user's `reference` takes the place of any others.
    pub fn with_reference(self, reference: Option<HelperSource>) -> Self {
        match reference {
            Some(it) => Self { references: vec![it], has_own_reference: true, ..self },
            None => self,
        }
    }

    pub fn authority(&self) -> Authority {
        match &self.references[..] {
            _ if self.has_own_reference => Authority::User,
            [] if !self.has_jurys_data => Authority::Nobody,
            [] if self.fixed.iter().all(|test| test.answer.is_none()) => Authority::Nobody,
            _ => Authority::Published,
        }
    }

    fn reference_names(&self) -> Vec<String> {
        self.references.iter().map(|source| source.name.clone()).collect()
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
    function: Option<Function>,
    site: &'static Site,
    comparison: Comparison,
    authority: Authority,
    references: References,
    /// Which of the fixed tests have an input, by the input's hash.
    fixed_index: OnceLock<Result<HashMap<u64, Vec<usize>>>>,
    /// The flags of the test that has failed.
    focus: Mutex<Option<Flags>>,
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
    let (fixed_index, focus) = Default::default();
    let parts = Arc::new(External {
        contents,
        description,
        function: function.clone(),
        site: facts.site,
        comparison,
        authority: facts.authority,
        references,
        fixed_index,
        focus,
    });
    let samples = parts.contents.fixed.iter().filter(|test| test.is_sample);
    // A package's validators are not built just to tidy a sample.
    let text = |test: &FixedTest| match &parts.description {
        None if !parts.contents.has_jurys_data => test.input.text(),
        _ => parts.input_of(test),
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
        mutator: parts.description.clone().map_or(Arc::clone(&parts) as _, |it| it as _),
        checker: Arc::clone(&parts) as _,
        answers: Answers::new(parts),
        function,
        teaching: None,
    })
}

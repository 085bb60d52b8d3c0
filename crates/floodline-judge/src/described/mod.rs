//! A problem from a folder:
//!
//! ```text
//! problem.toml    the limits and the description
//! reference.py    a right program, in any of our languages
//! tests/*.in      fixed inputs, with .out or .ans where known
//! validator.*     exits with 0 if its input is legal
//! checker.*       says whether an output is right
//! ```

mod checking;
mod fixed;
mod reference;
mod starting;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use floodline_base::words::{Text, printable, say};
use floodline_base::{Failure, Result};
use floodline_problem::description::{Call, DescribedShrinker, Description};
use floodline_problem::exploring::DescribedTests;
use floodline_problem::{Answers, Facts, Format, Function, Limits, Problem, ProblemFile, Reader};

use self::checking::{OutputChecker, is_fraction};
use self::reference::Reference;
pub use self::starting::start;
use crate::helper::{CheckerProgram, Convention, Helper, Validator};
use crate::naming::Names;
use crate::program::{LANGUAGES, read_text};

pub const FILE_NAME: &str = "problem.toml";

/// How far a number with a point may be off, relatively or absolutely, unless `tolerance` is given.
const USUAL_TOLERANCE: f64 = 1e-6;

/// The keys of the file.
struct Keys {
    title: Option<String>,
    number: Option<u32>,
    limits: Limits,
    tolerance: Option<f64>,
    description: Arc<Description>,
    call: Option<Call>,
}

/// Runs nothing: the reference and the helpers are built when they are first needed.
pub fn load(folder: &Path, include: &[PathBuf]) -> Result<Problem> {
    let path = folder.join(FILE_NAME);
    let keys = Keys::parse(&read_text(&path)?)
        .map_err(|failure| failure.about_file(&path.to_string_lossy()))?;
    let Keys { description, limits, .. } = keys;
    let function = keys
        .call
        .map(|call| Function { description: Arc::clone(&description), call: Arc::new(call) });

    let helper =
        |stem| Helper::find(folder, stem).map(|source| source.map(|it| Helper::tool(it, include)));
    let format = Arc::new(Validated {
        description: Arc::clone(&description),
        validator: helper("validator")?.map(Validator::usual),
    });
    let fixed = fixed::read_all(&folder.join("tests"), &description)?;
    let outputs = fixed.iter().filter_map(|test| test.output.as_ref());
    let mut known_tokens = outputs.flat_map(|(_, output)| output.split_whitespace());
    let checker = OutputChecker {
        program: helper("checker")?
            .map(|helper| Arc::new(CheckerProgram { helper, convention: Convention::Testlib })),
        tolerance: keys.tolerance.unwrap_or(USUAL_TOLERANCE),
        has_fractions: keys.tolerance.is_some() || known_tokens.any(is_fraction),
        is_function: function.is_some(),
    };
    let source = Helper::find(folder, "reference")?.ok_or_else(|| no_reference(folder))?;
    let reference = Helper::new(source, &limits, function.clone(), None);

    let Names { name, archive_name } = Names::of(folder)?;
    let facts = Facts {
        number: keys.number.or(name.parse().ok()),
        title: Text::same(keys.title.map_or(name.clone(), |title| printable(&title))),
        samples: fixed.iter().map(|test| test.test.input.clone()).collect(),
        archive_name,
        caveats: caveats(&path, reference.source(), description.has_guesses),
        layout: Some(printable(&description.layout_text)),
        name,
        limits,
    };
    Ok(Problem {
        facts,
        tests: Box::new(DescribedTests {
            description: Arc::clone(&description),
            fixed: fixed.iter().map(|it| it.test.clone()).collect(),
        }),
        shrinker: Box::new(DescribedShrinker::new(description, Vec::new(), None)),
        answers: Answers::new(Arc::new(Reference::new(
            reference,
            Arc::clone(&format),
            checker.clone(),
            fixed,
        ))),
        checker: Box::new(checker),
        format,
        function,
        teaching: None,
    })
}

/// The `number` that a folder's description gives itself, whatever else is wrong with it.
pub(crate) fn number(folder: &Path) -> Option<u32> {
    ProblemFile::parse(&read_text(&folder.join(FILE_NAME)).ok()?).ok()?.take("number").ok()?
}

impl Keys {
    fn parse(text: &str) -> Result<Self> {
        let mut file = ProblemFile::parse(text)?;
        let description = Description::take_from(&mut file)?;
        let is_language = |name: &str| LANGUAGES.iter().any(|it| it.name == name);
        let keys = Self {
            title: file.take("title")?,
            number: file.take("number")?,
            limits: Limits::take_from(&mut file, is_language)?,
            tolerance: file.take_within("tolerance", 0.0..=1.0)?,
            call: description.take_call(&mut file)?,
            description: Arc::new(description),
        };
        file.finish()?;
        keys.description.check_for_testing().map(|()| keys)
    }
}

/// The description, and the user's own program for what that cannot say.
struct Validated {
    description: Arc<Description>,
    validator: Option<Validator>,
}

impl Validated {
    /// `input` is in the exact format.
    fn validator_refusal(&self, input: &str) -> Result<Option<Text>> {
        self.validator.as_ref().map_or(Ok(None), |validator| validator.refusal(input))
    }
}

impl Format for Validated {
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String> {
        self.description.tidied(reader)
    }

    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>> {
        let input = self.tidied(reader)?;
        let breaches = self.description.breaches(&mut Reader::of_text(&input)?)?;
        Ok(if breaches.is_empty() {
            self.validator_refusal(&input)?.into_iter().collect()
        } else {
            breaches
        })
    }

    fn bounds(&self) -> Vec<Text> {
        self.description.bounds()
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        self.description.cases_alone(input)
    }

    fn description(&self) -> Option<&Description> {
        Some(&self.description)
    }
}

fn no_reference(folder: &Path) -> Failure {
    let folder = folder.display();
    Failure::new(say!("{folder} has no reference program", "{folder} 폴더에 기준 풀이가 없습니다"))
        .help(say!(
            "put a right program there, as reference.py, reference.cpp, reference.java or the like",
            "맞는 프로그램을 reference.py, reference.cpp, reference.java 같은 이름으로 넣으세요"
        ))
}

fn caveats(description: &Path, reference: &Path, has_guesses: bool) -> Vec<Text> {
    let (description, reference) = (description.display(), reference.display());
    let rests = say!(
        "this verdict rests on your description, {description}, and your reference, {reference}",
        "이 판정은 직접 적은 문제 기술({description})과 기준 풀이({reference})가 맞다는 전제에서 \
         내린 것입니다"
    );
    let guesses = say!(
        "some rules are still marked as guesses, so the tests may be too small, or not legal; \
         copy the statement's bounds, and remove the marks",
        "아직 guess로 표시된 규칙이 있어 테스트가 너무 작거나 조건에 어긋날 수 있습니다. 문제의 \
         제한을 옮겨 적고 표시를 지우세요"
    );
    [rests].into_iter().chain(has_guesses.then_some(guesses)).collect()
}

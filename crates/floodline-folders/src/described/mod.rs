//! The folder of a described problem:
//!
//! ```text
//! problem.toml    the limits and the description
//! reference.py    a right program, in any of our languages, if there is one
//! tests/*.in      fixed inputs, with .out or .ans where known
//! validator.*     exits with 0 if its input is legal
//! checker.*       says whether an output is right
//! ```

mod new_folder;
mod samples;

use std::path::{Path, PathBuf};

use floodline_base::Result;
use floodline_judge::external::described::Described;
use floodline_judge::external::{CheckerProgram, Contents, Convention, FixedTest, Validator};
use floodline_problem::{Problem, ProblemFile};
use floodline_run::LANGUAGES;

pub use self::new_folder::{Programs, start};
use crate::files::{self, read_text};
use crate::layout::Additions;
use crate::names;
use crate::sources::{SourceFile, fixed_test};

pub const FILE_NAME: &str = "problem.toml";
const OUTPUT_EXTENSIONS: [&str; 2] = ["out", "ans"];

pub fn load(folder: &Path, additions: &Additions) -> Result<Problem> {
    let (path, include) = (folder.join(FILE_NAME), &additions.include);
    let is_language = |name: &str| LANGUAGES.iter().any(|it| it.name == name);
    let described = Described::parse(&path.to_string_lossy(), &read_text(&path)?, is_language)?;
    let tool = |stem| Result::Ok(SourceFile::find(folder, stem)?.map(|it| it.into_tool(include)));
    let checker = |helper| CheckerProgram { helper, convention: Convention::Testlib };
    let reference = SourceFile::find(folder, "reference")?;
    let contents = Contents {
        references: reference.into_iter().map(|it| it.into_helper(include)).collect(),
        validators: tool("validator")?.map(Validator::usual).into_iter().collect(),
        checkers: tool("checker")?.map(checker).into_iter().collect(),
        fixed: fixed_tests(&folder.join("tests"))?,
        ..Contents::default()
    };
    described.into_problem(contents.with_reference(additions.reference()), names::of(folder)?)
}

/// The `number` that a folder's description gives itself, whatever else is wrong with it.
pub(crate) fn number(folder: &Path) -> Option<u32> {
    ProblemFile::parse(&read_text(&folder.join(FILE_NAME)).ok()?).ok()?.take("number").ok()?
}

fn fixed_tests(folder: &Path) -> Result<Vec<FixedTest>> {
    let paths = if folder.is_dir() { files::in_folder(folder)? } else { Vec::new() };
    let is_input = |path: &PathBuf| files::has_extension(path, &["in"]);
    let test = |input: PathBuf| {
        let answer = files::beside(&input, &OUTPUT_EXTENSIONS);
        Ok(FixedTest { is_sample: true, ..fixed_test(input, answer)? })
    };
    paths.into_iter().filter(is_input).map(test).collect()
}

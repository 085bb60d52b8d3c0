//! Failures from earlier runs, kept as plain `.in` and `.out` pairs in a folder for each problem.

use std::fs;
use std::path::{Path, PathBuf};

use floodline_base::text::{fingerprint, unescaped};
use floodline_base::words::{Text, printable, say};
use floodline_base::{Failure, Result};
use floodline_judge::Example;
use floodline_problem::Problem;
use floodline_problem::planning::{Kind, Test};

use crate::files;

const PRINTED: &str = "got";

pub struct SavedFailures<'a> {
    folder: PathBuf,
    problem: &'a Problem,
}

impl<'a> SavedFailures<'a> {
    pub fn new(root: &Path, problem: &'a Problem) -> Self {
        Self { folder: root.join(&problem.facts.archive_name), problem }
    }

    /// The smallest first. People add files of their own here, so each is read and solved afresh.
    /// Also gives a warning for each that is skipped.
    pub fn load(&self) -> (Vec<Test>, Vec<Text>) {
        let mut warnings = Vec::new();
        let paths =
            if self.folder.is_dir() { files::in_folder(&self.folder) } else { Ok(Vec::new()) };
        let mut paths = paths
            .inspect_err(|failure| warnings.push(failure.message().clone()))
            .unwrap_or_default();
        paths.retain(|path| files::has_extension(path, &["in"]));
        let mut tests = Vec::new();
        for path in paths {
            match self.read(&path) {
                Ok(test) => tests.push(test),
                Err(reason) => {
                    let (path, reason) = (path.display(), reason.message());
                    warnings.push(say!(
                        "skipped {path}: {reason}",
                        "{path} 파일을 건너뛰었습니다: {reason}",
                        reason
                    ));
                }
            }
        }
        tests.sort_by_key(|test| test.input.len());
        (tests, warnings)
    }

    fn read(&self, path: &Path) -> Result<Test> {
        let input = self.problem.format.tidied(&mut files::reader(path)?)?;
        // No program has to survive an input outside the contest's bounds.
        if let Some(breach) = self.problem.first_breach(&input)? {
            return Err(Failure::new(breach));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Test::new(printable(&name), input, Kind::Given))
    }

    /// Names the pair for its input, so that the same failure is kept once and no other file is
    /// overwritten.
    pub fn save(&self, example: &Example) -> Result<PathBuf> {
        files::create_folder(&self.folder)?;
        let path_of = |name: &str| self.folder.join(format!("{name}.in"));
        let is_ours = |name: &String| match fs::read(path_of(name)) {
            Ok(bytes) => bytes == *unescaped(&example.input),
            Err(_) => ["in", "out"].iter().all(|it| !path_of(name).with_extension(it).exists()),
        };
        let mut names = (fingerprint(&example.input) >> 16..).map(|number| format!("{number:04x}"));
        let name = names.find(is_ours).expect("the numbers do not end");
        let expected = example.has_an_answer.then_some(&*example.expected);
        files::write_test(&self.folder, &name, &example.input, expected)?;
        Ok(path_of(&name))
    }
}

/// What a program printed for a saved failure. It settles which form of a mistake is shown there.
pub fn printed_for(input: &Path) -> Option<Vec<u8>> {
    fs::read(input.with_extension(PRINTED)).ok()
}

pub fn keep_printed(input: &Path, printed: &str) -> Result<()> {
    files::write_atomically(&input.with_extension(PRINTED), printed.as_bytes())
}

//! Failures from earlier runs, kept as plain `.in` and `.out` pairs in a folder for each problem.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::examiner::Trial;
use crate::catalog::reader::Reader;
use crate::catalog::{AnyProblem, Test, fingerprint};
use crate::failure::{Failure, Result};
use crate::files;
use crate::words::say;

pub struct Archive<'a> {
    folder: PathBuf,
    problem: &'a dyn AnyProblem,
}

impl<'a> Archive<'a> {
    pub fn new(root: &Path, problem: &'a dyn AnyProblem) -> Self {
        Self { folder: root.join(problem.facts().number.to_string()), problem }
    }

    /// The smallest first. People add files of their own here, so each is read and solved afresh.
    pub fn load(&self, warnings: &mut Vec<String>) -> Vec<Test> {
        let entries = fs::read_dir(&self.folder).inspect_err(|error| {
            if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                warnings.push(Failure::reading(&self.folder, error).to_string());
            }
        });
        let mut paths: Vec<_> =
            entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension == "in") && path.is_file()
        });
        paths.sort();
        let mut tests = Vec::new();
        for path in paths {
            match self.read(&path) {
                Ok(test) => tests.push(test),
                Err(reason) => {
                    let path = path.display();
                    warnings.push(say!(
                        "skipped {path}: {reason}",
                        "{path} 파일을 건너뛰었습니다: {reason}"
                    ));
                }
            }
        }
        tests.sort_by_key(|test| test.input.len());
        tests
    }

    fn read(&self, path: &Path) -> Result<Test> {
        let file = File::open(path).map_err(|error| Failure::reading(path, &error))?;
        let input = self.problem.tidied(&mut Reader::new(file, None)?)?;
        // No program has to survive an input outside the contest's bounds.
        if let Some(breach) =
            self.problem.breaches(&mut Reader::of_text(&input)?)?.into_iter().next()
        {
            return Err(Failure::new(breach));
        }
        let expected = self.problem.output(&mut Reader::of_text(&input)?)?;
        Ok(Test {
            name: say!("an earlier failure", "전에 틀린 입력"),
            input,
            expected,
            timed: false,
        })
    }

    /// Names the pair for its input, so that the same failure is kept once and no other file is
    /// overwritten.
    pub fn save(&self, trial: &Trial) -> Result<PathBuf> {
        files::create_folder(&self.folder)?;
        let path_of = |name: &str| self.folder.join(format!("{name}.in"));
        let is_ours = |name: &String| match fs::read(path_of(name)) {
            Ok(bytes) => bytes == trial.input.as_bytes(),
            Err(_) => !path_of(name).exists(),
        };
        let mut names = (fingerprint(&trial.input) >> 16..).map(|number| format!("{number:04x}"));
        let name = names.find(is_ours).expect("the numbers do not end");
        files::write_test(&self.folder, &name, &trial.input, &trial.expected)?;
        Ok(path_of(&name))
    }
}

//! Which problem is meant, and which programs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_folders::collections;
use floodline_run::Language;
use itertools::Itertools;

use super::Options;
use super::file_names::FileNames;
use crate::commands::problem_name::Place;

pub struct Subject {
    pub program: Program,
    /// The one that `--language` names.
    pub language: Option<&'static Language>,
}

pub enum Program {
    Source(PathBuf),
    Command(Vec<OsString>),
}

impl Subject {
    pub fn source(&self) -> Option<&Path> {
        if let Program::Source(path) = &self.program { Some(path) } else { None }
    }

    /// As it was typed.
    pub fn name(&self) -> String {
        self.words().iter().map(|word| word.to_string_lossy()).join(" ")
    }

    /// Any of these may be a file that it reads.
    pub fn words(&self) -> Vec<&Path> {
        match &self.program {
            Program::Source(path) => vec![path],
            Program::Command(words) => words.iter().map(Path::new).collect(),
        }
    }

    /// A command's may not be known.
    pub fn language(&self) -> Result<Option<&'static Language>> {
        Ok(match &self.program {
            _ if self.language.is_some() => self.language,
            Program::Source(source) => Some(Language::of_file(source)?),
            Program::Command(words) => Language::of_command(words),
        })
    }
}

pub fn find(options: &Options) -> Result<(Place, Vec<Subject>)> {
    let (first, mut sources) = (options.problem.as_path(), options.sources.clone());
    let place = if options.command.is_empty() && !first.is_dir() && Language::of_file(first).is_ok()
    {
        sources.insert(0, first.to_owned());
        options.problem.locate(common_problem(&sources)?.as_ref())?
    } else {
        options.problem.locate(first.as_os_str())?
    };
    let command = (!options.command.is_empty()).then(|| Program::Command(options.command.clone()));
    let language = options.language.as_deref().map(Language::named).transpose()?;
    let programs = sources.into_iter().map(Program::Source).chain(command);
    let subjects = programs.map(|program| Subject { program, language }).collect_vec();
    if subjects.is_empty() {
        return Err(Failure::new(say!("missing <SOURCE>", "빠진 인자가 있습니다: <SOURCE>")).help(
            say!("for example: floodline judge 17142 main.py", "예: floodline judge 17142 main.py"),
        ));
    }
    Ok((place, subjects))
}

/// A guess could blame a right program, so each file must name the same one problem.
fn common_problem(sources: &[PathBuf]) -> Result<String> {
    let refuse = |message: Text| {
        Failure::new(message).help(say!(
            "the problem comes before the file, as in: floodline judge 17142 main.py",
            "문제를 파일보다 먼저 적으세요. 예: floodline judge 17142 main.py"
        ))
    };
    // A damaged list is reported if a problem is looked for in it.
    let names = FileNames { collections: &collections::all().unwrap_or_default(), own: &[] };
    let mut all = Vec::new();
    for source in sources {
        let (found, source) = (names.of_source(source), source.display());
        if found.is_empty() {
            return Err(refuse(say!(
                "the name {source} does not say which problem it is for",
                "{source}의 이름으로는 어느 문제인지 알 수 없습니다"
            )));
        }
        all.extend(found);
    }
    all.into_iter().unique().exactly_one().map_err(|mut several| {
        let several = several.join(", ");
        refuse(say!(
            "the problem could be any of: {several}",
            "어느 문제인지 하나로 정할 수 없습니다: {several}"
        ))
    })
}

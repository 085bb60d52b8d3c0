//! Which problem is meant, and which programs.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_catalog::Entry;
use floodline_run::Language;
use itertools::Itertools;

use super::Options;
use crate::commands::problem_name::Place;

pub enum Subject {
    Source(PathBuf),
    Command(Vec<OsString>),
}

impl Subject {
    pub fn source(&self) -> Option<&Path> {
        if let Self::Source(path) = self { Some(path) } else { None }
    }

    /// As it was typed.
    pub fn name(&self) -> String {
        self.words().iter().map(|word| word.to_string_lossy()).join(" ")
    }

    /// Any of these may be a file that it reads.
    pub fn words(&self) -> Vec<&Path> {
        match self {
            Self::Source(path) => vec![path],
            Self::Command(words) => words.iter().map(Path::new).collect(),
        }
    }
}

pub fn find(options: &Options) -> Result<(Place, Vec<Subject>)> {
    let first = options.problem.as_path();
    let sources = options.sources.iter().cloned().map(Subject::Source);
    if options.command.is_empty() && !first.is_dir() && Language::of_file(first).is_ok() {
        let all = [first].into_iter().chain(options.sources.iter().map(|it| &**it));
        let problem = options.problem.locate(common_problem(all)?.as_ref())?;
        return Ok((problem, [Subject::Source(first.into())].into_iter().chain(sources).collect()));
    }
    let problem = options.problem.locate(first.as_os_str())?;
    let command = (!options.command.is_empty()).then(|| Subject::Command(options.command.clone()));
    let subjects = sources.chain(command).collect_vec();
    if subjects.is_empty() {
        return Err(Failure::new(say!("missing <SOURCE>", "빠진 인자가 있습니다: <SOURCE>")).help(
            say!("for example: floodline judge 17142 main.py", "예: floodline judge 17142 main.py"),
        ));
    }
    Ok((problem, subjects))
}

/// A guess could blame a right program, so each file must name the same one problem.
fn common_problem<'a>(sources: impl Iterator<Item = &'a Path>) -> Result<String> {
    let refuse = |message: Text| {
        Failure::new(message).help(say!(
            "the problem comes before the file, as in: floodline judge 17142 main.py",
            "문제를 파일보다 먼저 적으세요. 예: floodline judge 17142 main.py"
        ))
    };
    let mut all = Vec::new();
    for source in sources {
        let (found, source) = (problems_named(source), source.display());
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

/// From the file's name, or else from its folder's, as in `17142/Main.java`.
fn problems_named(source: &Path) -> Vec<String> {
    let whole = path::absolute(source).unwrap_or_default();
    let names = [whole.file_stem(), whole.parent().and_then(Path::file_name)];
    let mut found = names.into_iter().flatten().map(|name| problems_in(&name.to_string_lossy()));
    found.find(|problems| !problems.is_empty()).unwrap_or_default()
}

/// The site's numbers have four or five digits, and in a file's name may have zeros before them.
fn problems_in(name: &str) -> Vec<String> {
    if let Some(entry) = Entry::named(&name.to_lowercase()) {
        return vec![entry.number.to_string()];
    }
    let runs = name
        .split(|it: char| !it.is_ascii_digit())
        .filter(|run| run.len() > 4 || !run.starts_with('0'));
    let numbers = runs.filter_map(|run| run.parse::<u32>().ok());
    numbers.filter(|it| (1000..100_000).contains(it)).map(|it| it.to_string()).collect()
}

#[test]
fn a_number_is_found_as_learners_name_their_files() {
    let problem = |paths: &[&str]| common_problem(paths.iter().map(Path::new)).ok();
    for path in [
        "/a/2178.py",
        "/a/BOJ_2178_미로2.java",
        "/a/0312_02178-v2.cpp",
        "/2178. 미로 탐색/미로 탐색.py",
        "/2024/20240312_2178.py",
        "/a/Maze.java",
    ] {
        assert_eq!(problem(&[path]).as_deref(), Some("2178"), "{path}");
    }
    for paths in [&["/a/main.py"][..], &["/a/1225_2178.py"], &["/a/2178.py", "/a/7576.py"]] {
        assert_eq!(problem(paths), None, "{paths:?}");
    }
}

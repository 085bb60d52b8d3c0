//! Tells by its files what kind of problem a folder holds, and opens it.

use std::path::{Path, PathBuf};

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use floodline_judge::external::HelperSource;
use floodline_problem::Problem;

use crate::sources::SourceFile;
use crate::{described, files, kattis, package, testcase_ac};

/// What the user adds to a problem's folder from outside.
#[derive(Clone, Default)]
pub struct Additions {
    /// More folders in which to look for the helpers' headers.
    pub include: Vec<PathBuf>,
    /// It takes the place of the folder's own.
    pub reference: Option<SourceFile>,
}

impl Additions {
    pub(crate) fn reference(&self) -> Option<HelperSource> {
        self.reference.clone().map(|source| source.into_helper(&self.include))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Described,
    Kattis,
    TestcaseAc,
}

/// The user's own description comes first, where one was added to a package.
const FILE_NAMES: [(&str, Layout); 3] = [
    (described::FILE_NAME, Layout::Described),
    (testcase_ac::FILE_NAME, Layout::TestcaseAc),
    (kattis::FILE_NAME, Layout::Kattis),
];

pub(crate) fn layout(folder: &Path) -> Option<Layout> {
    let named = FILE_NAMES.iter().find(|it| folder.join(it.0).is_file());
    named.map(|&(_, layout)| layout).or_else(|| {
        let names = files::in_folder(folder).ok()?;
        let is_whole = names.iter().any(|it| testcase_ac::is_reference(it))
            && names.iter().any(|it| testcase_ac::gives_inputs(it));
        let has_data = kattis::TEST_FOLDERS.iter().any(|name| folder.join(name).is_dir());
        is_whole.then_some(Layout::TestcaseAc).or(has_data.then_some(Layout::Kattis))
    })
}

pub fn is_problem(folder: &Path) -> bool {
    layout(folder).is_some()
}

/// Those that may say what a folder's problem is.
pub(crate) fn files_of_facts(folder: &Path) -> impl Iterator<Item = PathBuf> {
    FILE_NAMES.iter().map(|(name, _)| folder.join(name))
}

/// The folder of a file such as `problem.toml`, which stands for it.
pub fn of_file(path: &Path) -> Option<&Path> {
    let is_named = FILE_NAMES.iter().any(|(name, _)| path.file_name() == Some(name.as_ref()));
    let folder = path.parent().filter(|_| is_named)?;
    Some(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

/// Runs nothing.
pub fn open(folder: &Path, additions: &Additions) -> Result<Problem> {
    let is_a_part = |it: &PathBuf| testcase_ac::is_reference(it) || testcase_ac::is_generator(it);
    match layout(folder) {
        Some(Layout::Described) => described::load(folder, additions),
        Some(Layout::Kattis) => package::load(folder, additions, kattis::read),
        None if !files::in_folder(folder)?.iter().any(is_a_part) => {
            let folder = folder.display();
            Err(Failure::new(say!(
                "{folder} holds no problem: it has no problem.toml, problem.yaml or metadata.yaml",
                "{folder} 폴더는 문제가 아닙니다. problem.toml, problem.yaml, metadata.yaml 중 \
                 어느 것도 없습니다"
            ))
            .help(say!(
                "`floodline new` starts a problem, and `floodline collection add` takes a folder \
                 of many",
                "문제는 `floodline new`로 만들고, 여러 문제가 든 폴더는 `floodline collection \
                 add`로 등록합니다"
            )))
        }
        Some(Layout::TestcaseAc) | None => package::load(folder, additions, testcase_ac::read),
    }
}

//! What the two layouts of a package share.

use std::path::{Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_judge::external::package::Package;
use floodline_problem::Problem;

use crate::layout::Additions;
use crate::names;

type Read = fn(&Path, &[PathBuf]) -> Result<Package>;

pub fn load(folder: &Path, additions: &Additions, read: Read) -> Result<Problem> {
    let include =
        [&additions.include, &[folder.to_owned()][..], testlib_folder(folder).as_slice()].concat();
    let package = read(folder, &include)?;
    let contents = package.contents.with_reference(additions.reference());
    Package { contents, ..package }.into_problem(&folder.to_string_lossy(), names::of(folder)?)
}

/// A collection keeps one copy of the header for all its problems.
fn testlib_folder(package: &Path) -> Option<PathBuf> {
    const PLACES: [&str; 4] = ["", "third_party/testlib", "testlib", "include"];
    let whole = dunce::canonicalize(package).ok()?;
    // Anyone can leave a file in the temporary folder.
    let shared = dunce::canonicalize(floodline_run::temporary::folder()).ok();
    let above = whole.ancestors().take_while(|folder| Some(*folder) != shared.as_deref());
    let mut places = above.flat_map(|folder| PLACES.map(|place| folder.join(place)));
    places.find(|folder| folder.join("testlib.h").is_file())
}

/// For a kind of problem that is not a program from standard input to standard output.
pub fn refused(folder: &Path, kind: &Text) -> Failure {
    let folder = folder.display();
    Failure::new(say!(
        "{folder} is {kind}, which Floodline cannot judge",
        "{folder}은(는) {kind}라서 Floodline으로 채점할 수 없습니다",
        kind
    ))
}

pub fn lacks(folder: &Path, part: &Text, help: Text) -> Failure {
    let folder = folder.display();
    Failure::new(say!("{folder} has no {part}", "{folder} 폴더에 {part} 없습니다", part)).help(help)
}

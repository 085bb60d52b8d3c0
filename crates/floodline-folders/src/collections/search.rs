//! Finds a problem in a collection. No index is kept, so none can be out of date.

use std::path::{Component, Path, PathBuf};

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use itertools::Itertools;

use crate::{described, files, layout};

/// Where problems usually lie. Looking there first spares a walk through thousands of folders.
const USUAL_PLACES: [&str; 5] = ["", "boj", "testcase/boj", "testcase", "problems"];
const DEEPEST: usize = 6;
const MOST_NAMED: usize = 5;

/// `name` is the end of a folder's path, or the `number` in a description.
pub fn find(root: &Path, name: &str) -> Result<Option<PathBuf>> {
    let parts = Path::new(name).components().collect_vec();
    if parts.is_empty() || !parts.iter().all(|part| matches!(part, Component::Normal(_))) {
        return Ok(None);
    }
    let usual = USUAL_PLACES.iter().map(|place| root.join(place).join(name).components().collect());
    if let Some(found) = usual.into_iter().find(|it: &PathBuf| layout::is_problem(it)) {
        return Ok(Some(found));
    }
    let number = name.parse().ok();
    let is_named = |folder: &PathBuf| {
        folder.ends_with(name) || (number.is_some() && described::number(folder) == number)
    };
    problems(root).into_iter().filter(is_named).at_most_one().map_err(|several| {
        let path = |it: PathBuf| it.strip_prefix(root).unwrap_or(&it).display().to_string();
        let (some, root) = (several.take(MOST_NAMED).map(path).join(", "), root.display());
        Failure::new(say!(
            "{root} has several problems named '{name}'",
            "{root}에 이름이 '{name}'인 문제가 여러 개 있습니다"
        ))
        .help(say!("give more of the path, as in: {some}", "경로를 더 적어 주세요. 예: {some}"))
    })
}

/// A folder that cannot be read has none.
pub fn problems(root: &Path) -> Vec<PathBuf> {
    let (mut found, mut level) = (Vec::new(), vec![root.to_owned()]);
    for _ in 0..=DEEPEST {
        let (problems, others): (Vec<_>, Vec<_>) =
            level.into_iter().partition(|it| layout::is_problem(it));
        found.extend(problems);
        // A link may be a problem, but is not walked: it could lead back up the tree.
        let others = others.iter().filter(|it| *it == root || !it.is_symlink());
        level = others.flat_map(|it| files::folders_in(it).unwrap_or_default()).collect();
    }
    found
}

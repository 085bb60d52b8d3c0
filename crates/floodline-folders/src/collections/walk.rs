//! Finds the problems below a folder.

use std::path::{Path, PathBuf};

use crate::{files, layout};

const DEEPEST: usize = 6;

pub struct Walk {
    pub problems: Vec<PathBuf>,
    /// The folders that were looked into.
    pub others: Vec<PathBuf>,
}

impl Walk {
    /// A folder that cannot be read has none.
    pub fn of(root: &Path) -> Self {
        let mut walk = Self { problems: Vec::new(), others: Vec::new() };
        let mut level = vec![root.to_owned()];
        for _ in 0..=DEEPEST {
            let (problems, mut others): (Vec<_>, Vec<_>) =
                level.into_iter().partition(|it| layout::is_problem(it));
            // A link may be a problem, but is not walked: it could lead back up the tree.
            others.retain(|it| it == root || !it.is_symlink());
            level =
                others.iter().flat_map(|it| files::folders_in(it).unwrap_or_default()).collect();
            walk.problems.extend(problems);
            walk.others.extend(others);
        }
        walk
    }
}

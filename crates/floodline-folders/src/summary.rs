//! What a list says of a problem's folder.

use std::path::{Path, PathBuf};

use floodline_base::words::printable;
use floodline_judge::external::package::Package;
use floodline_problem::Authority;
use serde::{Deserialize, Serialize};

use crate::files::name_of;
use crate::layout::{Additions, Layout, layout};
use crate::{described, kattis, testcase_ac};

#[derive(Clone, Deserialize, Serialize)]
pub struct Summary {
    pub folder: PathBuf,
    pub number: Option<u32>,
    pub title: String,
    pub is_described: bool,
    /// `None` if it cannot be judged.
    pub parts: Option<Parts>,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Parts {
    /// A reference, or the jury's answers.
    pub has_answers: bool,
    pub has_validator: bool,
    pub has_generator: bool,
    pub tests: usize,
}

impl Summary {
    /// It opens the folder as the judge would, and runs nothing.
    pub fn of(folder: &Path) -> Self {
        let (layout, name) = (layout(folder), name_of(folder));
        let numbered = |is_numbered: bool| name.parse().ok().filter(|_| is_numbered);
        let of_package = |Package { title, is_numbered, contents, .. }| {
            let parts = Parts {
                has_answers: contents.authority() != Authority::Nobody,
                has_validator: !contents.validators.programs.is_empty(),
                has_generator: !contents.generators.is_empty(),
                tests: contents.fixed.len() + contents.single_generators.len(),
            };
            (title, numbered(is_numbered), Some(parts))
        };
        let (title, number, parts) = match layout {
            Some(Layout::Described) => match described::load(folder, &Additions::default()) {
                Ok(problem) => {
                    let has_answers = problem.facts.has_answers();
                    let parts = Parts {
                        has_answers,
                        tests: problem.facts.samples.len(),
                        ..Parts::default()
                    };
                    (Some(problem.facts.title.en), problem.facts.number, Some(parts))
                }
                Err(_) => (None, described::number(folder), None),
            },
            Some(Layout::Kattis) => kattis::read(folder, &[]).map(of_package).unwrap_or_default(),
            _ => testcase_ac::read(folder, &[]).map(of_package).unwrap_or_else(|_| {
                let (title, is_numbered) = testcase_ac::heading(folder);
                (title, numbered(is_numbered), None)
            }),
        };
        let title = printable(title.as_deref().unwrap_or(&name)).replace(['\n', '\t'], " ");
        let is_described = layout == Some(Layout::Described);
        Self { folder: folder.to_owned(), number, title, is_described, parts }
    }
}

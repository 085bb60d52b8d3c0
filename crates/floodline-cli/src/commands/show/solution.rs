//! `floodline show --solution`

use std::io::{self, IsTerminal};
use std::path::Path;

use floodline_base::words::{printable, say};
use floodline_base::{Failure, Result};
use floodline_folders::files::read_text;
use floodline_problem::Problem;
use floodline_run::Language;
use itertools::Itertools;

use crate::commands::usage;
use crate::words::shown;

/// With no language, the first that there is.
pub fn text(problem: &Problem, language: Option<&str>) -> Result<String> {
    let worked = problem.teaching.iter().flat_map(|it| &it.solutions);
    let worked = worked.map(|it| (it.language, Ok(shown(&it.source).to_owned())));
    let references = problem.facts.references.iter().map(Path::new);
    let references =
        references.filter_map(|it| Some((Language::of_file(it).ok()?.name, read_text(it))));
    let all = worked.chain(references).collect_vec();
    let languages = all.iter().map(|(language, _)| language).unique().join(", ");

    let wanted = language.map(Language::named).transpose()?;
    // PyPy runs the same program.
    let name = wanted.map(|it| if it.name == "pypy" { "python" } else { it.name });
    match (all.into_iter().find(|(own, _)| name.is_none_or(|name| name == *own)), wanted) {
        // A file gets the source exactly, and a terminal none of its escapes.
        (Some((_, text)), _) if io::stdout().is_terminal() => {
            Ok(printable(&text?.replace("\r\n", "\n")))
        }
        (Some((_, text)), _) => text,
        (None, Some(Language { title, .. })) if !languages.is_empty() => Err(Failure::new(say!(
            "this problem has no solution in {title}",
            "이 문제에는 {title} 풀이 코드가 없습니다"
        ))
        .help(usage::one_of(&languages))),
        (None, _) => Err(Failure::new(say!(
            "this problem has no reference solution",
            "이 문제에는 기준 풀이가 없습니다"
        ))),
    }
}

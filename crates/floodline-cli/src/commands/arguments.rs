//! The arguments that several commands share: a problem, an input, and a file to write.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use floodline_catalog::{ALL, Entry};
use floodline_judge::{described, files};
use floodline_problem::words::{Text, say};
use floodline_problem::{Facts, Failure, Problem, Reader, Result};
use itertools::Itertools;

use super::usage;
use crate::words::localised;
use crate::{progress, terminal};

#[derive(clap::Args)]
pub struct ProblemName {
    #[arg(value_name = "PROBLEM", value_parser = CompletingNames, hide_possible_values = true)]
    #[arg(help = localised!(
        "A number or a name, such as 5427 or fire; or a problem's folder",
        "문제 번호나 이름 (예: 5427, fire), 또는 문제 폴더",
    ))]
    problem: OsString,
}

impl ProblemName {
    pub fn find(&self) -> Result<Problem> {
        let (given, path) = (self.problem.to_string_lossy(), Path::new(&self.problem));
        if let Some(entry) = Entry::named(&given.to_lowercase()) {
            return entry.load_with_progress(Arc::new(progress::report));
        }
        if path.is_dir() {
            return described::load(path);
        }
        if path.file_name().is_some_and(|name| name == described::FILE_NAME) {
            return described::load(
                path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new(".")),
            );
        }
        let failure =
            Failure::new(say!("there is no problem '{given}'", "없는 문제입니다: '{given}'"));
        Err(failure.help(help_with_name(&given.to_lowercase())?))
    }
}

fn help_with_name(given: &str) -> Result<Text> {
    let all: Vec<_> =
        ALL.iter().map(|entry| entry.load().map(|problem| problem.facts)).try_collect()?;
    let distance = |facts: &Facts| {
        let names =
            [&facts.archive_name, &facts.name, &facts.title.ko, &facts.title.en.to_lowercase()];
        names.map(|name| strsim::osa_distance(name, given)).into_iter().min()
    };
    let near = all.iter().filter(|facts| distance(facts) <= Some(given.chars().count() / 3));
    let nearest = near.min_set_by_key(|facts| distance(facts));
    Ok(if given.contains(['/', '\\']) && Path::new(given).extension().is_none() {
        say!(
            "there is no such folder; `floodline new` makes one",
            "그런 폴더가 없습니다. `floodline new`로 만들 수 있습니다"
        )
    } else if !nearest.is_empty() {
        usage::did_you_mean(
            &nearest
                .iter()
                .map(|it| format!("{} ({})", it.number.unwrap_or(0), it.name))
                .join(", "),
        )
    } else if Path::new(given).extension().is_some() {
        say!(
            "the problem comes before the file, as in: 17142 main.py",
            "문제를 파일보다 먼저 적으세요. 예: 17142 main.py"
        )
    } else {
        say!(
            "`floodline list` shows the built-in problems, and `floodline new` starts any other",
            "내장 문제는 `floodline list`로 볼 수 있고, 그 밖의 문제는 `floodline new`로 만듭니다"
        )
    })
}

/// Takes any text, so that a near miss gets our own suggestion, and still offers the names to shell
/// completion.
#[derive(Clone)]
struct CompletingNames;

impl TypedValueParser for CompletingNames {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> clap::error::Result<OsString> {
        Ok(value.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = ALL.iter().flat_map(|entry| [entry.name.to_owned(), entry.number.to_string()]);
        Some(Box::new(names.map(PossibleValue::new)))
    }
}

#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    pub problem: ProblemName,
    #[arg(help = localised!(
        "The input; standard input if left out or -",
        "입력 파일 (생략하거나 -이면 표준 입력)",
    ))]
    file: Option<PathBuf>,
}

impl Input {
    /// Runs `work` on the input, and names the file in its failures.
    pub fn read<T>(&self, work: impl FnOnce(&mut Reader<'_>) -> Result<T>) -> Result<T> {
        let path = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let reader = match path {
            Some(path) => files::reader(path),
            None => {
                prompt_if_typed();
                Reader::new(io::stdin(), None)
            }
        };
        let result = reader.and_then(|mut reader| {
            let is_typed = path.is_none() && io::stdin().is_terminal();
            let result =
                if is_typed { work(&mut reader) } else { progress::working(|| work(&mut reader)) };
            reader.notes().iter().for_each(terminal::note);
            result
        });
        result.map_err(|failure| {
            failure.in_file(&path.map_or("<stdin>".into(), |path| path.to_string_lossy()))
        })
    }
}

fn prompt_if_typed() {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        terminal::note(&say!(
            "paste the input, then press {keys} on a new line",
            "입력을 붙여 넣은 뒤 새 줄에서 {keys} 키를 누르세요"
        ));
    }
}

/// The format that the extension names. The folder is checked too, so that long work does not end
/// in a mistyped path.
pub fn format_of<T: Copy>(path: &Path, formats: &[(&str, T)]) -> Result<T> {
    let extension = path.extension().unwrap_or_default();
    let Some(&(_, format)) = formats.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name))
    else {
        let (path, known) =
            (path.display(), formats.iter().map(|(name, _)| format!(".{name}")).join(", "));
        let message = say!(
            "the extension of {path} names no format",
            "확장자로 형식을 알 수 없습니다: {path}"
        );
        return Err(Failure::new(message).help(usage::one_of(&known)));
    };
    match path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        .map(Path::display)
    {
        Some(folder) => {
            Err(Failure::new(say!("there is no folder {folder}", "없는 폴더입니다: {folder}")))
        }
        None => Ok(format),
    }
}

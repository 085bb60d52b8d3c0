//! The arguments that several commands share: an input, and a file to write.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use floodline_judge::files;
use floodline_problem::words::say;
use floodline_problem::{Failure, Reader, Result};
use itertools::Itertools;

use super::problem_name::ProblemName;
use super::usage;
use crate::words::localised;
use crate::{progress, terminal};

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
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    folder.map_or(Ok(()), files::require_folder).map(|()| format)
}

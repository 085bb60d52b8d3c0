//! The arguments that several commands share: an input, and a file to write.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use floodline_folders::files;
use floodline_problem::Reader;
use itertools::Itertools;
use same_file::Handle;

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
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().and_then(unless_dash)
    }

    pub fn read<T>(&self, work: impl FnOnce(&mut Reader<'_>) -> Result<T>) -> Result<T> {
        read(self.path(), work)
    }
}

pub fn unless_dash(path: &Path) -> Option<&Path> {
    (path.as_os_str() != "-").then_some(path)
}

/// Runs `work` on a file or on standard input, and names that in its failures.
pub fn read<T>(path: Option<&Path>, work: impl FnOnce(&mut Reader<'_>) -> Result<T>) -> Result<T> {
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

/// Refuses to write over standard input or one of `read`, by whatever name or link.
pub fn require_unread<'a>(output: &Path, read: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    // Opening a pipe could wait for ever.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(written) = handle(output) else { return Ok(()) };
    if !read.into_iter().filter_map(handle).chain(Handle::stdin()).contains(&written) {
        return Ok(());
    }
    let output = output.display();
    Err(Failure::new(say!(
        "{output} is one of this command's inputs, and would be written over",
        "{output} 파일은 이 명령이 읽는 파일이어서 덮어쓸 수 없습니다"
    ))
    .help(say!("give the output another name", "저장할 파일의 이름을 바꾸세요")))
}

//! The temporary folder in which a source is built. Tools see only a UTF-8 copy under a name of our
//! choosing, so the learner's folder stays untouched and nothing in the file's own name or path can
//! upset them.

use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Command;
use std::time::Duration;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

use super::dialect::Dialect;
use super::headers::Headers;
use super::probe::Toolchain;
use super::source::{Source, decoded};
use super::{BuildOptions, function};
use crate::runner::{Scratch, run_tool};

const PATIENCE_SECONDS: u64 = 120;
/// Zig builds its standard libraries the first time.
const ZIG_PATIENCE_SECONDS: u64 = 900;
const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 300;

pub struct Workshop {
    pub source: Source,
    pub toolchain: Toolchain,
    pub options: BuildOptions,
    pub notes: Vec<Text>,
    pub headers: Headers,
    scratch: Scratch,
    copy_name: String,
}

impl Workshop {
    pub fn new(source: Source, toolchain: Toolchain, options: BuildOptions) -> Result<Self> {
        let copy_name = source.name.clone();
        Ok(Self {
            source,
            toolchain,
            options,
            notes: Vec::new(),
            headers: Headers::default(),
            scratch: Scratch::new()?,
            copy_name,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        let folder_made = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder_made
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| Failure::writing(&path, &error))
    }

    pub fn copy_source_as(&mut self, name: &str) -> Result<()> {
        self.copy_name = name.to_owned();
        self.write(name, &self.source.text)
    }

    /// The name of the function to call, if the source is one.
    pub fn function_name(&self) -> Option<String> {
        self.options.function.as_ref().map(|it| it.call.function.clone())
    }

    pub fn is_stray_function(&self) -> bool {
        self.options.function.is_none() && function::stands_alone(&self.source.text)
    }

    pub fn compiler(&self) -> Command {
        let mut command = Command::new(&self.toolchain.tool);
        command.args(self.toolchain.subcommand).envs(self.toolchain.environment.clone());
        command
    }

    /// Runs a compiler in the folder, and gives its message if it refuses the source.
    pub fn refusal(&self, mut command: Command) -> Result<Option<String>> {
        let tool = command.get_program().display().to_string();
        // A compiler that is killed leaves its own temporary files, so they go in our folder too.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.scratch.path())));
        command.current_dir(self.scratch.path());
        let is_zig = Dialect::of(&self.toolchain) == Dialect::Zig;
        let seconds = if is_zig { ZIG_PATIENCE_SECONDS } else { PATIENCE_SECONDS };
        let Some(output) = run_tool(command, Duration::from_secs(seconds))? else {
            return Err(Failure::new(say!(
                "{tool} did not finish within {seconds} seconds",
                "{tool} 명령이 {seconds}초 안에 끝나지 않았습니다",
            )));
        };
        if output.status.success() {
            return Ok(None);
        }
        let message = self.in_users_terms(&decoded(&[output.stderr, output.stdout].concat()));
        let message =
            if message.trim().is_empty() { format!("{tool}: {}", output.status) } else { message };
        Ok(Some(abridged(message.trim_end().lines(), MOST_LINES)))
    }

    /// Puts the learner's file name in place of our copy's path.
    pub fn in_users_terms(&self, message: &str) -> String {
        let folder = self.scratch.path();
        let mut message = message.to_owned();
        // On macOS the real path is the longer one, with /private before it.
        for folder in [fs::canonicalize(folder).ok(), Some(folder.to_owned())].into_iter().flatten()
        {
            let folder = folder.display().to_string();
            let slashed = format!("{}/", folder.replace('\\', "/"));
            for prefix in
                [format!("file://{slashed}"), format!("{folder}{MAIN_SEPARATOR}"), slashed]
            {
                message = message.replace(&prefix, "");
            }
        }
        let copy = &self.copy_name;
        message.replace(&format!(".{MAIN_SEPARATOR}{copy}"), copy).replace(copy, &self.source.name)
    }
}

/// The first `most` lines, each cut to a readable length.
pub fn abridged<'a>(mut lines: impl Iterator<Item = &'a str>, most: usize) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut kept: Vec<String> = lines.by_ref().take(most).map(cut).collect();
    kept.extend(lines.next().map(|_| "…".to_owned()));
    kept.join("\n")
}

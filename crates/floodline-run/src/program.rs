//! A program on this machine: one that was built from a source, or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use floodline_base::building::Source;
use floodline_base::program::{Mode, Program, Request, Run};
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

use crate::build::{BuildFolder, Start, resolve_command};
use crate::languages::{self, Language};
use crate::memory::within_limit;
use crate::process::{self, Launch, WarmRunners};

pub struct BuiltProgram {
    language: &'static Language,
    start: Start,
    sanitized: OnceLock<Option<Launch>>,
    writes_checked: OnceLock<Option<Launch>>,
    warm: OnceLock<Option<WarmRunners>>,
    // Last, so that the warm runners have ended before their files are removed.
    folder: BuildFolder,
}

impl BuiltProgram {
    pub fn new(language: &'static Language, start: Start, folder: BuildFolder) -> Self {
        let (sanitized, writes_checked, warm) = Default::default();
        Self { language, start, sanitized, writes_checked, warm, folder }
    }

    fn run_by(
        &self,
        request: &Request<'_>,
        run: impl Fn(&Request<'_>) -> Result<Option<Run>>,
    ) -> Result<Option<Run>> {
        let heap_bytes = self.folder.settings.megabytes.saturating_mul(1 << 20);
        let run = within_limit(Some(self.language), heap_bytes, request, run)?;
        Ok(run.map(|run| Run { errors: self.folder.in_users_terms(&run.errors), ..run }))
    }

    fn launch(&self, launch: Option<&Launch>, request: &Request<'_>) -> Result<Option<Run>> {
        self.run_by(request, |request| launch.map(|it| process::run(it, request)).transpose())
    }
}

impl Program for BuiltProgram {
    fn run(&self, request: &Request<'_>) -> Result<Run> {
        Ok(self.launch(Some(&self.start.launch), request)?.expect("it had a launch"))
    }

    fn run_as(&self, mode: Mode, request: &Request<'_>) -> Result<Option<Run>> {
        let Self { start, folder, .. } = self;
        match mode {
            Mode::Sampled => self.launch(start.sampled.as_ref(), request),
            Mode::Sanitized => {
                let launch = self.sanitized.get_or_init(|| start.sanitized.as_ref()?(folder));
                self.launch(launch.as_ref(), request)
            }
            Mode::WritesChecked => {
                let build = || start.writes_checked.as_ref()?(folder);
                self.launch(self.writes_checked.get_or_init(build).as_ref(), request)
            }
            Mode::Quick => {
                let warm = || start.warm.as_ref()?(folder).map(WarmRunners::new);
                let runners = self.warm.get_or_init(warm).as_ref();
                self.run_by(request, |request| Ok(runners.and_then(|it| it.run(request))))
            }
        }
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.folder.source)
    }

    fn language(&self) -> Option<&'static str> {
        Some(self.language.name)
    }

    fn notes(&self) -> &[Text] {
        &self.folder.notes
    }
}

/// Any program, run in the current folder without a shell.
pub fn command(words: &[OsString], is_function: bool) -> Result<Box<dyn Program>> {
    let Some((first, arguments)) = words.split_first() else {
        return Err(Failure::new(say!("no command follows `--`", "`--` 뒤에 명령이 없습니다")));
    };
    if is_function {
        return Err(languages::no_functions());
    }
    let folder =
        std::env::current_dir().map_err(|error| Failure::reading(Path::new("."), &error))?;
    let language = Language::of_command(words);
    let launch = Launch::of(resolve_command(first, language)?).with(arguments);
    Ok(Box::new(Command { launch, language, folder }))
}

struct Command {
    launch: Launch,
    language: Option<&'static Language>,
    folder: PathBuf,
}

impl Program for Command {
    fn run(&self, request: &Request<'_>) -> Result<Run> {
        let (mut launch, heap_bytes) = (self.launch.clone(), request.caps.memory_bytes);
        let heap = self.language.and_then(|language| language.heap.as_ref());
        launch.environment.extend(heap.map(|heap| (heap.variable)(heap_bytes >> 20)));
        let run = |request: &Request<'_>| process::run_in(&self.folder, &launch, request).map(Some);
        Ok(within_limit(self.language, heap_bytes, request, run)?.expect("it had a launch"))
    }

    fn language(&self) -> Option<&'static str> {
        self.language.map(|language| language.name)
    }
}

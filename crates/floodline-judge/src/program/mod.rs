//! A learner's program: built from a source as the site would build it, or given as a command.

mod building;
mod cache;
mod crash;
mod dialect;
pub mod function;
mod headers;
pub mod java_outline;
mod language;
mod probe;
mod profile;
mod recipes;
mod refusal;
mod source;
mod spare_compilers;
mod toolchain;
mod workshop;

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use crash::lost_a_thread;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::{ContestFiles, Function};

pub use language::{LANGUAGES, Language};

pub use profile::HotLine;
use recipes::Start;
pub use refusal::Refusal;
pub use source::{Source, read_text};
use workshop::Workshop;

use super::runner::{self, Caps, Ending, Launch, Run};

const MEGABYTE: u64 = 1 << 20;

#[derive(Clone)]
pub struct BuildOptions {
    /// The final memory limit, which sizes the JVM's heap and the stacks that are fixed at link
    /// time.
    pub megabytes: u64,
    /// The files that the original contest read and wrote in place of the standard streams.
    pub contest_files: Option<ContestFiles>,
    /// If the source is a function, and needs a harness.
    pub function: Option<Function>,
    /// If the source comes with the problem. Its build is then kept for later runs.
    pub helper: Option<HelperOptions>,
}

#[derive(Clone)]
pub struct HelperOptions {
    /// Where its headers may be, if not beside it.
    pub include: Vec<PathBuf>,
    /// Nobody is timed against a tool, so it is optimised less, and builds sooner.
    pub is_tool: bool,
}

/// In the C locale, neither a JVM nor PyPy can open a file whose path is in Korean.
const UTF8_LOCALE: (&str, &str) =
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });

pub enum Built {
    Ready(Program),
    CompileError(Refusal),
}

pub struct Program {
    start: Box<Start>,
    language: Option<&'static Language>,
    origin: Origin,
}

enum Origin {
    Source(Box<Workshop>),
    Command { folder: PathBuf },
}

impl Program {
    /// Any program, run in the current folder without a shell.
    pub fn command(words: &[OsString]) -> Result<Self> {
        let Some((first, arguments)) = words.split_first() else {
            return Err(Failure::new(say!("no command follows `--`", "`--` 뒤에 명령이 없습니다")));
        };
        let folder =
            std::env::current_dir().map_err(|error| Failure::reading(Path::new("."), &error))?;
        let language = Language::of_command(words);
        let start = Start::of(toolchain::resolve_command(first, language)?).with(arguments);
        Ok(Self { start: Box::new(start), language, origin: Origin::Command { folder } })
    }

    /// A function's output is what it returned.
    pub fn run_with(&self, arguments: &[OsString], input: &str, caps: Caps) -> Result<Run> {
        let mut launch = self.launch(&self.start);
        launch.arguments.extend_from_slice(arguments);
        self.run(launch, input, caps)
    }

    /// A run with the standard streams alone. `None` for a command, which never gets more.
    pub fn run_as_on_the_site(&self, input: &str, caps: Caps) -> Result<Option<Run>> {
        let launch = Launch { has_streams_only: true, ..self.launch(&self.start) };
        self.source().map(|_| self.run(launch, input, caps)).transpose()
    }

    /// Where a Python or JVM program spends its time on an input, until it passes `caps`.
    pub fn hot_lines(&self, input: &str, caps: Caps) -> Result<Vec<HotLine>> {
        let (Some(source), Some(arguments)) = (self.source(), self.start.sampling.clone()) else {
            return Ok(Vec::new());
        };
        let run = self.run(Launch { arguments, ..self.launch(&self.start) }, input, caps)?;
        Ok(profile::hot_lines(&self.in_users_terms(&String::from_utf8_lossy(&run.errors)), source))
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.origin {
            Origin::Source(workshop) => Some(&workshop.source),
            Origin::Command { .. } => None,
        }
    }

    pub fn language_name(&self) -> Option<&'static str> {
        self.language.map(|language| language.name)
    }

    fn run(&self, mut launch: Launch, input: &str, caps: Caps) -> Result<Run> {
        let input = self.standard_input(input)?;
        let mut run = if self.language.is_some_and(|language| language.on_jvm) {
            let heap_bytes = match &self.origin {
                Origin::Source(workshop) => workshop.options.megabytes.saturating_mul(MEGABYTE),
                Origin::Command { .. } => caps.memory_bytes,
            };
            if matches!(self.origin, Origin::Command { .. }) {
                launch.environment.push(recipes::jvm::heap_variable(heap_bytes / MEGABYTE));
            }
            // The heap has its own limit, so ours only guards this machine.
            let memory_bytes =
                heap_bytes.saturating_add(recipes::jvm::OVERHEAD_MEGABYTES * MEGABYTE);
            let run = runner::run(&launch, input.as_bytes(), Caps { memory_bytes, ..caps })?;
            Run { peak_bytes: run.peak_bytes.min(heap_bytes), ..run }
        } else {
            runner::run(&launch, input.as_bytes(), caps)?
        };
        if crash::ran_out_of_memory(&run) {
            run.ending = Ending::OutOfMemory;
        }
        if self.function().is_some() {
            run.output = function::result(&run.output);
        }
        Ok(run)
    }

    /// A few lines on why `run` crashed, if there is anything to tell.
    pub fn crash_cause(&self, input: &str, run: &Run, caps: Caps) -> Option<String> {
        match (self.summary(&run.errors), self.sanitizer_finding(input, run, caps)) {
            (Some(own_words), Some(finding)) => Some(format!("{own_words}\n{finding}")),
            (own_words, finding) => own_words.or(finding),
        }
    }

    /// The few lines that tell most of what it wrote.
    pub fn summary(&self, written: &[u8]) -> Option<String> {
        crash::summary(&self.in_users_terms(&String::from_utf8_lossy(written)))
    }

    /// Puts the source's own name in place of our copy's path.
    pub fn in_users_terms(&self, text: &str) -> String {
        match &self.origin {
            Origin::Source(workshop) => workshop.in_users_terms(text),
            Origin::Command { .. } => text.to_owned(),
        }
    }

    /// Whether it is a function, where a program was asked for.
    pub fn is_stray_function(&self) -> bool {
        matches!(&self.origin, Origin::Source(workshop) if workshop.is_stray_function())
    }

    fn function(&self) -> Option<&Function> {
        if let Origin::Source(workshop) = &self.origin {
            workshop.options.function.as_ref()
        } else {
            None
        }
    }

    fn standard_input<'a>(&self, input: &'a str) -> Result<Cow<'a, str>> {
        self.function().map_or(Ok(input.into()), |it| function::arguments(it, input).map(Cow::from))
    }

    pub fn notes(&self) -> &[Text] {
        match &self.origin {
            Origin::Source(workshop) => &workshop.notes,
            Origin::Command { .. } => &[],
        }
    }

    /// The faulty line, if a C or C++ program that is built with sanitizers stops on this input.
    pub fn sanitizer_finding(&self, input: &str, plain: &Run, caps: Caps) -> Option<String> {
        let Origin::Source(workshop) = &self.origin else { return None };
        let start = self.start.sanitizer.as_ref()?.start(workshop)?;
        // Checks make a program slower and larger. Its `plain` run bounds the wait too, since on some
        // versions of macOS a sanitizer spins before the program starts.
        let caps = Caps {
            cpu: caps.cpu.saturating_mul(3).min(plain.cpu * 50 + Duration::from_secs(2)),
            memory_bytes: caps.memory_bytes.saturating_mul(3),
            ..caps
        };
        let run =
            runner::run(&self.launch(start), self.standard_input(input).ok()?.as_bytes(), caps)
                .ok()?;
        crash::sanitizer_finding(
            &workshop.in_users_terms(&String::from_utf8_lossy(&run.errors)),
            &workshop.source,
        )
    }

    fn launch(&self, start: &Start) -> Launch {
        let (contest_files, folder) = match &self.origin {
            Origin::Source(workshop) => (workshop.options.contest_files.clone(), None),
            Origin::Command { folder } => (None, Some(folder.clone())),
        };
        Launch {
            program: start.program.clone(),
            arguments: start.arguments.clone(),
            environment: start.environment.clone(),
            contest_files,
            has_streams_only: false,
            folder,
        }
    }
}

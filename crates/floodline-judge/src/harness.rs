//! Gives a program its input in the form that the problem asks for, and reads what came of it.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::{Caps, Crash, Ending, Mode, Program, Request, Run};
use floodline_base::text::unescaped;
use floodline_problem::{Care, ContestFiles, Function};
use floodline_syntax::experiments::{Files, RECORD};

use crate::crash_report::Finding;
use crate::profile::{self, HotLine};
use crate::quick_runs::QuickRuns;
use crate::{crash_report, function};

pub struct Harness {
    pub program: Box<dyn Program>,
    pub quick_runs: QuickRuns,
    /// While this is set, a write outside an array is a crash.
    checks_writes: AtomicBool,
    function: Option<Function>,
    contest_files: Option<ContestFiles>,
}

impl Harness {
    pub fn new(
        program: Box<dyn Program>,
        function: Option<Function>,
        contest_files: Option<ContestFiles>,
    ) -> Self {
        Self {
            program,
            quick_runs: QuickRuns::default(),
            checks_writes: false.into(),
            function,
            contest_files,
        }
    }

    /// Gives the run, and which kind it is. A function's output is what it returned.
    pub fn solve(&self, input: &str, caps: Caps, care: Care) -> Result<(Run, Care)> {
        let (run, kind) = self.with_files(input, caps, |request| self.run(request, care))?;
        Ok((with_written_output(run), kind))
    }

    /// Runs another program as this one would be, with more `files`. Gives its record too. There is
    /// no run if a quick one was asked for and could not be made.
    pub fn experiment(
        &self,
        program: &dyn Program,
        input: &str,
        files: &Files,
        caps: Caps,
        care: Care,
    ) -> Option<(Run, Vec<u8>)> {
        let run = self.with_files(input, caps, |request| {
            let own = files.iter().map(|(name, text)| (*name, text.as_bytes()));
            let files = &request.files.iter().copied().chain(own).collect::<Vec<_>>();
            let wanted_files = &[request.wanted_files, &[RECORD]].concat();
            let request = Request { files, wanted_files, ..*request };
            if care == Care::Exact {
                program.run(&request).map(Some)
            } else {
                program.run_as(Mode::Quick, &request)
            }
        });
        let mut run = self.read(run.ok()??);
        let record = run.files.pop().unwrap_or_default();
        Some((with_written_output(run), record))
    }

    /// For an edit of this program.
    pub fn for_edit(&self, program: Box<dyn Program>) -> Self {
        Self::new(program, self.function.clone(), self.contest_files.clone())
    }

    /// The same for any request.
    pub fn run(&self, request: &Request<'_>, care: Care) -> Result<(Run, Care)> {
        if self.checks_writes.load(Ordering::Relaxed) {
            return Ok((self.run_checking_writes(request)?, Care::Exact));
        }
        let quickly = |caps| {
            let mode = if care == Care::Counted { Mode::Counted } else { Mode::Quick };
            let run = self.program.run_as(mode, &Request { caps, ..*request })?;
            Ok(run.map(|run| self.read(run)))
        };
        self.quick_runs.run(request, care, quickly, || Ok(self.read(self.program.run(request)?)))
    }

    pub fn check_writes(&self, is_on: bool) {
        self.checks_writes.store(is_on, Ordering::Relaxed);
    }

    /// Nothing else may be made of this run: the checks change its time and its memory.
    fn run_checking_writes(&self, request: &Request<'_>) -> Result<Run> {
        let request = Request { caps: sanitized_caps(request.caps), ..*request };
        let run =
            self.read(self.program.run_as(Mode::WritesChecked, &request)?.unwrap_or_default());
        let source =
            self.program.source().filter(|_| crash_report::is_a_write_outside(&run.errors));
        let finding = |it| Some(crash_report::sanitizer_findings(&run.errors, it).pop()?.text(it));
        let Some(errors) = source.and_then(finding) else {
            return Ok(run);
        };
        Ok(Run { ending: Ending::Crashed(Crash::WroteOutside), errors, ..Run::default() })
    }

    /// Whether it is a function, and ended before that returned.
    pub fn never_returned(&self, run: &Run) -> bool {
        self.function.is_some() && run.output.is_empty()
    }

    /// A run with the standard streams alone. `None` for a command, which never gets more.
    pub fn solve_as_on_the_site(&self, input: &str, caps: Caps) -> Result<Option<Run>> {
        let input = self.standard_input(input)?;
        let run = |_| self.program.run(&Request::new(&input, caps));
        Ok(self.program.source().map(run).transpose()?.map(|run| self.read(run)))
    }

    /// Where the program spends its time on an input, until it passes `caps`.
    pub fn hot_lines(&self, input: &str, caps: Caps) -> Result<Vec<HotLine>> {
        let run = self.with_files(input, caps, |it| self.program.run_as(Mode::Sampled, it))?;
        let report = run.zip(self.program.source());
        Ok(report.map_or(Vec::new(), |(run, source)| profile::hot_lines(&run.errors, source)))
    }

    /// A few lines on why `run` crashed, if there is anything to tell. `finding` is a sanitizer's.
    pub fn crash_cause(&self, run: &Run, finding: Option<&Finding>) -> Option<String> {
        if run.ending == Ending::Crashed(Crash::WroteOutside) {
            return Some(run.errors.clone());
        }
        let finding = finding.zip(self.program.source()).map(|(it, source)| it.text(source));
        match (crash_report::summary(&run.errors), finding) {
            (Some(own_words), Some(finding)) => Some(format!("{own_words}\n{finding}")),
            (own_words, finding) => own_words.or(finding),
        }
    }

    /// What the program's sanitizers find on this input, if it has any.
    pub fn sanitizer_findings(&self, input: &str, plain: &Run, caps: Caps) -> Vec<Finding> {
        // Its `plain` run bounds the wait too, since on some versions of macOS a sanitizer spins before
        // the program starts.
        let caps = sanitized_caps(caps);
        let caps = Caps { cpu: caps.cpu.min(plain.cpu * 50 + Duration::from_secs(2)), ..caps };
        let run = self.with_files(input, caps, |it| self.program.run_as(Mode::Sanitized, it));
        let report = run.ok().flatten().zip(self.program.source());
        report.map_or(Vec::new(), |(run, source)| {
            crash_report::sanitizer_findings(&run.errors, source)
        })
    }

    /// Whether it is a function, where a program was asked for.
    pub fn is_stray_function(&self) -> bool {
        self.function.is_none() && self.program.source().is_some_and(function::stands_alone)
    }

    /// The input is in files too, since learners test that way and some contests asked for it.
    fn with_files<T>(
        &self,
        input: &str,
        caps: Caps,
        run: impl FnOnce(&Request<'_>) -> Result<T>,
    ) -> Result<T> {
        let input = self.standard_input(input)?;
        let own = self.contest_files.as_ref();
        let names = own.map(|own| &*own.input).into_iter().chain(["input.txt"]);
        let files: Vec<_> = names.map(|name| (name, &*input)).collect();
        let wanted: Vec<_> =
            own.map(|own| &*own.output).into_iter().chain(["output.txt"]).collect();
        let request = Request::new(&input, caps);
        run(&Request { files: &files, wanted_files: &wanted, ..request })
    }

    fn standard_input<'a>(&self, input: &'a str) -> Result<Cow<'a, [u8]>> {
        let arguments =
            |function| function::arguments(function, input).map(|it| it.into_bytes().into());
        self.function.as_ref().map_or(Ok(unescaped(input)), arguments)
    }

    fn read(&self, mut run: Run) -> Run {
        if crash_report::ran_out_of_memory(&run) {
            run.ending = Ending::OutOfMemory;
        }
        if self.function.is_some() {
            (run.prints, run.output) = function::prints_and_result(run.output);
        }
        run
    }
}

/// What a program wrote to a file counts as printed, if it printed nothing.
fn with_written_output(mut run: Run) -> Run {
    if run.output.is_empty() {
        let written = run.files.iter_mut().find(|file| !file.is_empty());
        run.output = written.map(std::mem::take).unwrap_or_default();
    }
    run
}

/// Checks make a program slower and larger.
fn sanitized_caps(caps: Caps) -> Caps {
    let memory_bytes = caps.memory_bytes.saturating_mul(3).max(256 << 20);
    Caps { cpu: caps.cpu.saturating_mul(3), memory_bytes, ..caps }
}

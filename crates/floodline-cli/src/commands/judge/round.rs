//! One round of judging, in which all the programs get the same tests.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::{fs, thread};

use floodline_base::Result;
use floodline_base::building::Built;
use floodline_base::words::{Text, say};
use floodline_folders::saved_failures::{self, SavedFailures};
use floodline_judge::{
    Allowance, Example, Judgement, Monitor, Report, Selection, Settings, Verdict,
};
use floodline_problem::{Authority, Gap, Problem};
use floodline_run::{Machine, temporary};

use super::Options;
use super::subjects::Subject;
use crate::progress::StatusLine;

pub struct Round<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
    /// `None` is all the tests.
    pub chosen: Option<Selection>,
    machine: Machine,
    saved: SavedFailures<'a>,
    /// With a warning for each saved failure that is skipped. Those are read once, and only when the
    /// validators that check them have been built.
    tests: OnceCell<(Selection, Vec<Text>)>,
}

impl<'a> Round<'a> {
    pub fn new(problem: &'a Problem, options: &'a Options, chosen: Option<Selection>) -> Self {
        let saved = SavedFailures::new(&options.save_dir, problem);
        Self {
            problem,
            options,
            chosen,
            machine: Machine::default(),
            saved,
            tests: OnceCell::new(),
        }
    }

    /// Builds the problem's own programs.
    pub fn prepare(&self, monitor: &StatusLine) -> Result<()> {
        prepare(self.problem, &self.machine, monitor)
    }

    /// Gives the file. A chosen input is not saved, and a folder that cannot be written costs only a warning.
    pub fn save(&self, example: &mut Example, warnings: &mut Vec<Text>) -> Option<PathBuf> {
        self.chosen.is_none().then_some(())?;
        let file =
            self.saved.save(example).map_err(|it| warnings.push(it.message().clone())).ok()?;
        example.file = Some(file.to_string_lossy().into_owned());
        Some(file)
    }

    /// `show` gets the report as soon as it has its verdict.
    pub fn report(
        &self,
        subject: &Subject,
        monitor: &StatusLine,
        show: impl FnOnce(&Report),
    ) -> Result<Report> {
        let judgement = self.first_stage(subject, monitor);
        // A compile error has been through this already.
        let is_sure = |it: &Judgement<'_>| {
            matches!(it.report.verdict, Verdict::Accepted | Verdict::CompileError)
        };
        if !judgement.as_ref().is_ok_and(is_sure) {
            temporary::require_room()?;
        }
        let mut judgement = judgement?;
        let Report { counterexample, warnings, gaps, verdict, .. } = &mut judgement.report;
        let file = counterexample.as_mut().and_then(|example| self.save(example, warnings));
        if *verdict == Verdict::Accepted && self.chosen.is_none() && self.is_the_reference(subject)
        {
            let itself = say!(
                "the program is the reference itself, so its answers were checked against nothing",
                "이 프로그램이 곧 기준 풀이여서, 답은 검사되지 않은 셈입니다"
            );
            warnings.push(itself.clone());
            gaps.insert(0, Gap::Answers(itself));
        }
        monitor.aside(|| show(&judgement.report));

        let mut report = judgement.find_cause();
        report.fix.take_if(|_| self.options.no_fix);
        if let Some((file, example)) = file.zip(report.counterexample.as_ref())
            && report.needs_its_output(self.problem)
            && let Err(failure) = saved_failures::keep_printed(&file, &example.actual)
        {
            report.warnings.push(failure.message().clone());
        }
        Ok(report)
    }

    fn is_the_reference(&self, subject: &Subject) -> bool {
        let reference = self.options.problem.reference.as_deref();
        let pair = subject
            .source()
            .zip(reference)
            .filter(|_| self.problem.facts.authority == Authority::User);
        pair.is_some_and(|(own, reference)| fs::read(own).ok() == fs::read(reference).ok())
    }

    /// It saves nothing, and looks for no cause.
    pub fn first_stage<'j>(
        &'j self,
        subject: &Subject,
        monitor: &'j StatusLine,
    ) -> Result<Judgement<'j>> {
        let Self { problem, options, machine, .. } = self;
        let language = subject.language()?;
        let site = problem.facts.site;
        let allowance = Allowance::of(&problem.facts.limits, site, language.map(|it| it.name))
            .overridden(options.time_limit, options.memory_limit);
        let settings = allowance.build_settings(problem);
        let build = || match subject.source().zip(language) {
            Some((source, language)) => floodline_run::build(source, language, &settings, &[]),
            None => floodline_run::command(&options.command, problem.function.is_some())
                .map(Built::Ready),
        };
        // The problem's own programs are built meanwhile, and their failure comes first.
        let (built, prepared) = thread::scope(|scope| {
            let preparing = scope.spawn(|| prepare(problem, machine, monitor));
            (build(), preparing.join())
        });
        prepared.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        let program = match built? {
            Built::Ready(program) => program,
            Built::CompileError(error) => {
                return Ok(Report::of_compile_error(problem, error).into());
            }
        };
        let (tests, skipped) = self.tests.get_or_init(|| match self.chosen.clone() {
            Some(chosen) => (chosen, Vec::new()),
            None => {
                let (saved, skipped) = self.saved.load();
                (Selection::All(saved), skipped)
            }
        });
        let Options { seed, budget, hunt, locate, .. } = **options;
        let settings =
            Settings { allowance, seed, budget, hunt, locate, tests, host: machine, monitor };
        let mut judgement = floodline_judge::judge(problem, program, settings)?;
        judgement.report.warnings.splice(..0, skipped.iter().cloned());
        Ok(judgement)
    }
}

fn prepare(problem: &Problem, machine: &Machine, monitor: &StatusLine) -> Result<()> {
    problem.answers.solver.prepare(machine, &|detail| monitor.detail(detail))
}

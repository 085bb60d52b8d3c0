//! `floodline judge`

mod json;
mod listings;
mod options;
mod subjects;
mod table;
mod verdict;
mod watch;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::thread;

use floodline_base::Failure;
use floodline_base::words::{Text, say};
use floodline_judge::files::write_atomically;
use floodline_judge::program::{BuildOptions, Built, Language, Program, Refusal, function};
use floodline_judge::{Allowance, Monitor, Report, Selection, Settings, Verdict, passes};
use floodline_problem::Problem;
use itertools::Itertools;

pub use self::options::Options;
use self::subjects::Subject;
use super::Exit;
use super::arguments::{self, format_of, require_unread, unless_dash};
use crate::progress::StatusLine;
use crate::stop::Result;
use crate::terminal;

pub fn run(options: &Options) -> Result<Exit> {
    let (problem, subjects) = subjects::find(options)?;
    check_outputs(options, &subjects)?;
    let judge = || {
        let tests = selection(&problem, options)?;
        let round = Round { problem: &problem, options, tests };
        match &subjects[..] {
            [subject] => round.judge_one(subject),
            _ => round.judge_each(&subjects),
        }
    };
    if !options.watch {
        return judge();
    }
    let files = subjects.iter().filter_map(Subject::source).chain(options.input.as_deref());
    watch::run(&files.collect_vec(), || {
        if !options.json && io::stdout().is_terminal() {
            terminal::print_verdict("\x1b[2J\x1b[H")?;
        }
        judge()
    })
}

/// Before the work, which may be long.
fn check_outputs(options: &Options, subjects: &[Subject]) -> floodline_base::Result<()> {
    if options.report.is_some() && subjects.len() > 1 {
        return Err(Failure::new(say!(
            "--report is for one source; --csv takes several",
            "--report는 소스가 하나일 때만 됩니다. 여러 개라면 --csv를 쓰세요"
        )));
    }
    if options.watch && options.input.as_deref().is_some_and(|it| unless_dash(it).is_none()) {
        return Err(Failure::new(say!(
            "--watch needs a file for --input",
            "--watch와 함께 쓰려면 --input에 파일을 지정하세요"
        )));
    }
    for (path, extension) in [(&options.report, "html"), (&options.csv, "csv")] {
        if let Some(path) = path {
            format_of(path, &[(extension, ())])?;
            let read = subjects.iter().flat_map(Subject::words).chain(options.input.as_deref());
            require_unread(path, read)?;
        }
    }
    Ok(())
}

fn selection(problem: &Problem, options: &Options) -> floodline_base::Result<Selection> {
    Ok(match &options.input {
        Some(path) => Selection::Only(vec![legal_input(problem, path)?]),
        None if !options.sample => Selection::All(Default::default()),
        None if !problem.facts.samples.is_empty() => Selection::Only(problem.facts.samples.clone()),
        None => {
            return Err(Failure::new(say!(
                "this problem has no sample",
                "이 문제에는 예제가 없습니다"
            ))
            .help(say!(
                "--input FILE runs an input of your own",
                "--input FILE로 원하는 입력을 실행하세요"
            )));
        }
    })
}

/// No program has to survive an input outside the contest's bounds.
fn legal_input(problem: &Problem, path: &Path) -> floodline_base::Result<String> {
    let input = arguments::read(unless_dash(path), |reader| problem.format.tidied(reader))?;
    let outside = say!(
        "--input needs an input within the contest's bounds",
        "--input에는 문제의 제한을 지키는 입력이 필요합니다"
    );
    problem
        .first_breach(&input)?
        .map_or(Ok(input), |breach| Err(Failure::new(outside).help(breach)))
}

/// One round of judging, in which all the programs get the same tests.
struct Round<'a> {
    problem: &'a Problem,
    options: &'a Options,
    tests: Selection,
}

impl Round<'_> {
    fn judge_one(&self, subject: &Subject) -> Result<Exit> {
        let (Self { problem, options, .. }, name) = (self, subject.name());
        let report = self.report(subject, say!("Compiling", "컴파일 중"))?;
        terminal::print_verdict(&match options.json {
            true => json::line(problem, &name, &report),
            false => verdict::text(problem, &report)?,
        })?;
        if report.verdict == Verdict::Accepted && report.is_complete() {
            passes::record(&problem.facts).unwrap_or_else(|it| terminal::note(it.message()));
        }
        if let Some(path) = &options.report {
            write_atomically(path, &verdict::page(problem, &report, &name)?)?;
        }
        self.conclude(&[(name, Ok(report))])
    }

    /// These are as a rule other people's, so no pass is recorded.
    fn judge_each(&self, subjects: &[Subject]) -> Result<Exit> {
        // A fault of the problem's is said once, and not for each source.
        let monitor = StatusLine::new(say!("Compiling", "컴파일 중"));
        self.problem.answers.solver.prepare(&|detail| monitor.detail(detail))?;
        drop(monitor);
        let mut rows = Vec::new();
        for (number, subject) in (1..).zip(subjects) {
            let (name, count) = (subject.name(), subjects.len());
            let stage =
                say!("Compiling {number} of {count}", "{count}개 중 {number}번째 컴파일 중");
            let report = self.report(subject, stage);
            if let Err(failure) = &report {
                terminal::complain(&failure.clone().within(&Text::same(&name)));
            }
            if self.options.json {
                terminal::print_verdict(&match &report {
                    Ok(report) => json::line(self.problem, &name, report),
                    Err(failure) => json::unjudged(&name, failure),
                })?;
            }
            rows.push((name, report));
        }
        if !self.options.json {
            terminal::print_verdict(&table::text(self.problem, &rows))?;
        }
        self.conclude(&rows)
    }

    fn conclude(&self, rows: &[table::Row]) -> Result<Exit> {
        if let Some(path) = &self.options.csv {
            write_atomically(path, &table::csv(self.problem, rows))?;
        }
        let exits = rows.iter().map(|(_, report)| match report {
            Ok(report) if report.verdict == Verdict::Accepted => Exit::Done,
            Ok(_) => Exit::Rejected,
            Err(_) => Exit::Unable,
        });
        Ok(exits.max().unwrap_or(Exit::Done))
    }

    fn report(&self, subject: &Subject, stage: Text) -> floodline_base::Result<Report> {
        let Self { problem, options, tests } = self;
        let named = options.language.as_deref().map(Language::named).transpose()?;
        let language = match subject {
            _ if named.is_some() => named,
            Subject::Source(source) => Some(Language::of_file(source)?),
            Subject::Command(words) => Language::of_command(words),
        };
        let allowance = Allowance::of(&problem.facts.limits, language)
            .overridden(options.time_limit, options.memory_limit);
        let monitor = StatusLine::new(stage);
        let built = match subject.source().zip(language) {
            Some((source, language)) => self.build(source, language, allowance, &monitor)?,
            None => {
                problem.function.iter().try_for_each(|_| function::require_support(None))?;
                Built::Ready(Program::command(&options.command)?)
            }
        };
        match built {
            Built::Ready(program) => {
                let Options { seed, budget, ref save_dir, .. } = **options;
                let settings =
                    Settings { allowance, seed, budget, save_dir, tests, monitor: &monitor };
                floodline_judge::judge(problem, &program, &settings)
            }
            Built::CompileError(Refusal { message, advice }) => Ok(Report {
                message: Some(message),
                hints: advice.into_iter().collect(),
                ..Report::new(Verdict::CompileError)
            }),
        }
    }

    /// The reference is built meanwhile, and its own failure comes first.
    fn build(
        &self,
        source: &Path,
        language: &'static Language,
        allowance: Allowance,
        monitor: &StatusLine,
    ) -> floodline_base::Result<Built> {
        let problem = self.problem;
        let build = BuildOptions {
            megabytes: allowance.megabytes,
            contest_files: problem.facts.limits.contest_files.clone(),
            function: problem.function.clone(),
            helper: None,
        };
        let (built, prepared) = thread::scope(|scope| {
            let preparing =
                scope.spawn(|| problem.answers.solver.prepare(&|it| monitor.detail(it)));
            (Program::build(source, language, build), preparing.join())
        });
        prepared.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        built
    }
}

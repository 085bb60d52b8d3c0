//! `floodline judge`

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use floodline_judge::files::write_atomically;
use floodline_judge::program::{BuildOptions, Built, Language, Program, function};
use floodline_judge::{Allowance, Monitor, Report, Settings, Verdict};
use floodline_problem::Problem;
use floodline_problem::words::say;
use itertools::Itertools;

use super::arguments::format_of;
use super::problem_name::ProblemName;
use super::{Exit, verdict, verdict_json};
use crate::progress::StatusLine;
use crate::stop::Result;
use crate::terminal;
use crate::words::localised;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    problem: ProblemName,
    #[arg(required_unless_present = "command", conflicts_with = "command", help = localised!(
        "Your program's source file",
        "내 프로그램의 소스 파일",
    ))]
    source: Option<PathBuf>,
    #[arg(last = true, help = localised!(
        "In place of SOURCE: a command that runs your program",
        "SOURCE 대신, 내 프로그램을 실행하는 명령",
    ))]
    command: Vec<OsString>,
    #[arg(long, value_name = "NAME", help = localised!(
        "The language, if the extension does not say; `doctor` lists them",
        "확장자로 알 수 없을 때의 언어 (목록은 `doctor`에 나옵니다)",
    ))]
    language: Option<String>,
    #[arg(long, help = localised!("Print the verdict as JSON", "결과를 JSON으로 출력합니다"))]
    json: bool,
    #[arg(long, value_name = "FILE.html", help = localised!(
        "Also write a web page that replays the counterexample",
        "반례를 재생해 볼 수 있는 웹 페이지도 저장합니다",
    ))]
    report: Option<PathBuf>,
    #[arg(long, value_name = "S", default_value_t = 0, hide_default_value = true, help = localised!(
        "Another seed gives other random tests; 0 by default",
        "시드를 바꾸면 다른 무작위 테스트로 채점합니다 (기본값: 0)",
    ))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = localised!(
        "Stop testing and shrinking after this long; by default all tests run, and shrinking gets \
         15 s",
        "채점과 반례 줄이기에 쓸 시간 (기본값: 테스트는 모두 실행, 줄이기는 15초)",
    ))]
    budget: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = localised!(
        "An exact limit on processor time for each test",
        "테스트마다 그대로 적용할 CPU 시간 제한",
    ))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    #[arg(help = localised!(
        "An exact limit on memory",
        "그대로 적용할 메모리 제한",
    ))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "DIR", default_value = ".floodline", hide_default_value = true)]
    #[arg(help = localised!(
        "Where failures are kept; .floodline by default",
        "반례를 저장할 폴더 (기본값: .floodline)",
    ))]
    save_dir: PathBuf,
}

/// From a millisecond to a day.
fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("not a number of seconds")
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = &options.problem.find()?;
    if let Some(path) = &options.report {
        format_of(path, &[("html", ())])?;
    }
    let report = build_and_judge(problem, options)?;
    let text = if options.json {
        verdict_json::line(problem, &report)
    } else {
        verdict::text(problem, &report)?
    };
    terminal::print_verdict(&text)?;
    if let Some(path) = &options.report {
        let words = options
            .source
            .iter()
            .map(|source| source.as_os_str())
            .chain(options.command.iter().map(|word| &**word));
        let subject = words.map(|word| word.to_string_lossy()).join(" ");
        write_atomically(path, &verdict::page(problem, &report, &subject)?)?;
    }
    Ok(if report.verdict == Verdict::Accepted { Exit::Done } else { Exit::Rejected })
}

fn build_and_judge(problem: &Problem, options: &Options) -> Result<Report> {
    let facts = &problem.facts;
    let language = match (&options.language, &options.source) {
        (Some(name), _) => Some(Language::named(name)?),
        (None, Some(source)) => Some(Language::of_file(source)?),
        (None, None) => Language::of_command(&options.command),
    };
    let allowance =
        Allowance::of(&facts.limits, language).overridden(options.time_limit, options.memory_limit);
    let monitor = StatusLine::new(say!("Compiling", "컴파일 중"));
    let built = match options.source.as_ref().zip(language) {
        Some((source, language)) => {
            let build = BuildOptions {
                megabytes: allowance.megabytes,
                contest_files: facts.limits.contest_files.clone(),
                function: problem.function.clone(),
                helper: None,
            };
            // The reference is built meanwhile, and its own failure comes first.
            let (built, prepared) = thread::scope(|scope| {
                let preparing =
                    scope.spawn(|| problem.answers.solver.prepare(&|it| monitor.detail(it)));
                (Program::build(source, language, build), preparing.join())
            });
            prepared.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            built?
        }
        None => {
            if problem.function.is_some() {
                function::require_support(None)?;
            }
            Built::Ready(Program::command(&options.command)?)
        }
    };
    match built {
        Built::Ready(program) => {
            let Options { seed, budget, ref save_dir, .. } = *options;
            Ok(floodline_judge::judge(
                problem,
                &program,
                &Settings { allowance, seed, budget, save_dir, monitor: &monitor },
            )?)
        }
        Built::CompileError(message) => {
            Ok(Report { message: Some(message), ..Report::new(Verdict::CompileError) })
        }
    }
}

//! The command line: one file for each command.

mod arguments;
mod catalogue;
mod collection;
mod completions;
mod doctor;
mod explain;
mod generate;
mod judge;
mod list;
mod new;
mod problem_name;
mod show;
mod solve;
mod usage;
mod validate;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};

use crate::stop::{Result, Stop};
use crate::terminal;
use crate::words::{self, LOCALES, localised};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Done, valid or accepted.
    Done = 0,
    /// The program failed, or the input breaks a contest bound.
    Rejected = 1,
    /// We could not do the job.
    Unable = 2,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

#[derive(Parser)]
#[command(name = "floodline", version, about = localised!(
    "Solves breadth-first-search practice problems, and finds where your own solution goes wrong",
    "BFS 연습 문제를 풀고, 내 풀이가 틀리는 반례를 찾습니다",
))]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "ko|en", value_parser = LOCALES)]
    #[arg(hide_possible_values = true, display_order = 100, help = localised!(
        "The language of messages; the system's by default",
        "메시지의 언어 (기본값: 시스템 언어)",
    ))]
    locale: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = localised!(
        "Test your program, and find the smallest input that it fails on",
        "내 프로그램을 채점하고 가장 작은 반례를 찾습니다",
    ))]
    Judge(judge::Options),
    #[command(about = localised!(
        "Show why the answer is what it is",
        "답이 왜 그렇게 나오는지 보여 줍니다",
    ))]
    Explain(explain::Options),
    #[command(about = localised!(
        "Start any other problem, from its page or samples",
        "문제 페이지나 예제로 새 문제를 만듭니다",
    ))]
    New(new::Options),
    #[command(subcommand, about = localised!(
        "Add, list or remove folders of published problems",
        "공개된 문제 모음 폴더를 등록하고, 보고, 해제합니다",
    ))]
    Collection(collection::Action),
    #[command(about = localised!("List the course, or search all problems", "문제 목록을 보거나 문제를 검색합니다"))]
    List(list::Options),
    #[command(about = localised!(
        "Show a problem's statement, bounds and sample",
        "문제 설명, 제한, 예제를 봅니다",
    ))]
    Show(show::Options),
    #[command(about = localised!(
        "Print the right output for an input",
        "입력의 정답을 출력합니다",
    ))]
    Solve(solve::Options),
    #[command(about = localised!(
        "Check an input against the contest's bounds",
        "입력이 문제의 제한을 지키는지 검사합니다",
    ))]
    Validate(arguments::Input),
    #[command(about = localised!("Generate an input", "입력을 생성합니다"))]
    Gen(generate::Options),
    #[command(about = localised!(
        "Show which languages can be judged here",
        "이 컴퓨터에서 채점할 수 있는 언어를 확인합니다",
    ))]
    Doctor,
    #[command(about = localised!(
        "Print a completion script for a shell",
        "셸 자동 완성 스크립트를 출력합니다",
    ))]
    Completions(completions::Options),
}

pub fn run(arguments: Vec<OsString>) -> Exit {
    words::choose(usage::requested_locale(&arguments));
    match parse_and_run(arguments) {
        Ok(exit) => exit,
        Err(Stop::ClosedPipe) => Exit::Done,
        Err(Stop::Failed(failure)) => {
            terminal::complain(&failure);
            Exit::Unable
        }
    }
}

fn parse_and_run(arguments: Vec<OsString>) -> Result<Exit> {
    let matches = usage::command().try_get_matches_from(arguments);
    let command = match matches.and_then(|matches| CommandLine::from_arg_matches(&matches)) {
        Ok(command_line) => command_line.command,
        Err(error) => return usage::report(&error),
    };
    match command {
        Command::Judge(options) => judge::run(&options),
        Command::Explain(options) => explain::run(&options),
        Command::New(options) => new::run(&options),
        Command::Collection(action) => collection::run(&action),
        Command::List(options) => list::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Validate(input) => validate::run(&input),
        Command::Gen(options) => generate::run(&options),
        Command::Doctor => doctor::run(),
        Command::Completions(options) => completions::run(&options),
    }
}

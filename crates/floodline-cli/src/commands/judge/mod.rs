//! `floodline judge`

mod options;
mod round;
mod subjects;
mod table;
mod verdict;
mod watch;

use std::io::{self, IsTerminal};
use std::path::Path;

use floodline_base::Failure;
use floodline_base::words::say;
use floodline_problem::Problem;

pub use self::options::Options;
use self::round::Round;
use self::subjects::Subject;
use self::watch::Watched;
use super::Exit;
use super::arguments::{self, format_of, require_unread, unless_dash};
use super::problem_name::Place;
use crate::stop::Result;
use crate::terminal;

pub fn run(options: &Options) -> Result<Exit> {
    let (place, subjects) = subjects::find(options)?;
    check_outputs(options, &subjects)?;
    let judge = || {
        let problem = place.load()?;
        let round = Round::new(&problem, options, chosen_inputs(&problem, options)?);
        match &subjects[..] {
            [subject] => round.judge_one(subject),
            _ => round.judge_each(&subjects),
        }
    };
    if !options.watch {
        return judge();
    }
    let files = subjects.iter().filter_map(Subject::source).chain(options.input.as_deref());
    let written = [options.report.as_deref(), options.csv.as_deref(), Some(&options.save_dir)];
    let watched = Watched {
        files: files.collect(),
        folder: if let Place::Folder(folder, _) = &place { Some(folder) } else { None },
        written: written.into_iter().flatten().collect(),
    };
    watch::run(&watched, || {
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

/// `None` is all the tests.
fn chosen_inputs(
    problem: &Problem,
    options: &Options,
) -> floodline_base::Result<Option<Vec<String>>> {
    Ok(match &options.input {
        Some(path) => Some(vec![legal_input(problem, path)?]),
        None if !options.sample => None,
        None if !problem.facts.samples.is_empty() => Some(problem.facts.samples.clone()),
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

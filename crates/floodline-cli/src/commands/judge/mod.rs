//! `floodline judge`

mod comparing;
mod csv;
mod file_names;
mod group;
mod options;
mod overview;
mod placing;
mod round;
mod several;
mod subjects;
mod table;
mod verdict;
mod watch;

use std::io::{self, IsTerminal};
use std::path::Path;

use floodline_base::Failure;
use floodline_base::words::say;
use floodline_folders::layout;
use floodline_judge::Selection;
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
    let first = options.problem.as_path();
    if options.sources.is_empty()
        && options.command.is_empty()
        && first.is_dir()
        && !layout::is_problem(first)
    {
        return group::run(first, options);
    }
    let (place, subjects) = subjects::find(options)?;
    check_outputs(options, &subjects)?;
    let judge = || {
        let problem = place.load()?;
        let round = Round::new(&problem, options, chosen_inputs(&problem, options)?);
        match &subjects[..] {
            [subject] => verdict::judge_one(&round, subject),
            _ => several::run(&round, &place, &subjects),
        }
    };
    if !options.watch {
        return judge();
    }
    let files = subjects.iter().filter_map(Subject::source).chain(options.other_files());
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
    if options.watch && options.input.as_deref().is_some_and(|it| unless_dash(it).is_none()) {
        return Err(Failure::new(say!(
            "--watch needs a file for --input",
            "--watch와 함께 쓰려면 --input에 파일을 지정하세요"
        )));
    }
    for (path, extension) in [(&options.report, "html"), (&options.csv, "csv")] {
        if let Some(path) = path {
            format_of(path, &[(extension, ())])?;
            let read = subjects.iter().flat_map(Subject::words).chain(options.other_files());
            require_unread(path, read)?;
        }
    }
    Ok(())
}

/// `None` is all the tests.
fn chosen_inputs(
    problem: &Problem,
    options: &Options,
) -> floodline_base::Result<Option<Selection>> {
    Ok(match &options.input {
        Some(path) => Some(own_input(problem, path)?),
        None if !options.sample => None,
        None if !problem.facts.samples.is_empty() => {
            Some(Selection::Only(problem.facts.samples.clone()))
        }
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

fn own_input(problem: &Problem, path: &Path) -> floodline_base::Result<Selection> {
    let input = arguments::read(unless_dash(path), |reader| problem.format.tidied(reader))?;
    Selection::of_input(problem, input)
}

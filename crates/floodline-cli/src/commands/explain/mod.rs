//! `floodline explain`

mod own_run;

use std::io::Write;
use std::path::PathBuf;

use floodline_base::Failure;
use floodline_base::words::{counted, say};
use floodline_folders::files::write_atomically;
use floodline_problem::{Problem, WrongRule};
use floodline_replay::{Replay, Replays, page, picture, text};
use itertools::Itertools;

use super::arguments::{Input, format_of, require_unread};
use super::{Exit, usage, values};
use crate::stop::Result;
use crate::terminal::{STRONG, note, styled, width};
use crate::words::{locale, localised};
use crate::{player, progress};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Page,
    Animation,
    Still,
}

/// What `-o` writes, by the file's extension.
const FORMATS: &[(&str, Format)] =
    &[("html", Format::Page), ("gif", Format::Animation), ("png", Format::Still)];

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "N", value_parser = values::at_least(1))]
    #[arg(help = localised!(
        "The case to explain, counted from 1",
        "설명할 케이스 (1부터)",
    ))]
    case: Option<usize>,
    #[arg(long, value_name = "NAME", help = localised!(
        "Put a known mistake beside the right rule; `show --lesson` lists them",
        "알려진 실수를 올바른 규칙과 나란히 보여 줍니다 (목록은 `show --lesson`에 나옵니다)",
    ))]
    mistake: Option<String>,
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["case", "mistake"], help = localised!(
        "Show the run of your own program, in Python, Java or C++",
        "내 프로그램(Python, Java, C++)의 실행 과정을 보여 줍니다",
    ))]
    program: Option<PathBuf>,
    #[arg(long, help = localised!(
        "Step through it in the terminal",
        "터미널에서 한 단계씩 재생합니다",
    ))]
    play: bool,
    #[arg(short, long, value_name = "FILE", help = localised!(
        "Write a web page (.html), an animation (.gif) or a picture (.png)",
        "웹 페이지(.html), 애니메이션(.gif), 그림(.png)으로 저장합니다",
    ))]
    output: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = &options.input.problem.find()?;
    if let Some(source) = &options.program {
        return own_run::run(problem, source, options);
    }
    problem.taught()?;
    let mistake = options.mistake.as_deref().map(|name| find_mistake(problem, name)).transpose()?;
    let format = options.output.as_deref().map(|path| format_of(path, FORMATS)).transpose()?;
    options.output.iter().try_for_each(|path| require_unread(path, options.input.path()))?;
    if options.play {
        player::require_terminal()?;
    }
    let input = options.input.read(|reader| problem.format.tidied(reader))?;
    let cases = problem.format.cases_alone(&input)?;
    let mistake = mistake.map(|mistake| {
        require_contest_bounds(problem, &input)?;
        let printed = options.input.path().and_then(floodline_folders::saved_failures::printed_for);
        Result::Ok(problem.variant_to_show(mistake, &input, printed.as_deref())?)
    });
    let mistake = mistake.transpose()?;
    let count = cases.len();
    require_case(options.case.unwrap_or(1), count)?;
    let chosen = match (options.case, mistake) {
        (Some(number), _) => Some(number - 1),
        (None, Some(rule)) => Some(first_showing(problem, rule, &input)?.min(count - 1)),
        (None, None) => None,
    };
    let replay =
        |case| progress::working(|| Replay::of_case(problem, &cases, case, mistake, locale()));

    if format.is_none() && !options.play {
        let as_text = |replay: Replay| {
            format!(
                "{}\n\n{}",
                styled(STRONG.underline(), replay.whole_title()),
                text::render(&replay, width())
            )
        };
        let texts =
            chosen.map_or(0..count, |case| case..case + 1).map(|case| replay(case).map(as_text));
        anstream::stdout()
            .write_all(texts.process_results(|mut texts| texts.join("\n"))?.as_bytes())?;
        return Ok(Exit::Done);
    }
    let opening = chosen.unwrap_or(0);
    let holds_all = format == Some(Format::Page) && options.case.is_none();
    let replays = match holds_all {
        true => {
            progress::working(|| Replays::of_file(problem, &cases, opening, mistake, locale()))?
        }
        false => replay(opening)?.into(),
    };
    if replays.all.len() < count && options.case.is_none() && (holds_all || chosen.is_none()) {
        let numbers = [opening + 1, opening + replays.all.len()].iter().dedup().join("-");
        note(&say!(
            "of the {count} cases, this shows {numbers}; --case picks another",
            "케이스 {count}개 중 {numbers}번을 보여 줍니다. 다른 케이스는 --case로 고르세요"
        ));
    }
    if let Some((path, format)) = options.output.as_deref().zip(format) {
        let bytes = progress::if_slow(say!("Drawing", "그리는 중"), || match format {
            Format::Page => page::render(&replays, None, None),
            Format::Animation => picture::gif(replays.shown_first()),
            Format::Still => picture::png(replays.shown_first()),
        });
        write_atomically(path, &bytes?)?;
    }
    if options.play {
        player::play(replays.shown_first())?;
    }
    Ok(Exit::Done)
}

fn find_mistake(problem: &Problem, name: &str) -> Result<usize> {
    let names = || problem.mistakes().iter().map(|mistake| &mistake.name);
    names().position(|known| known == name).ok_or_else(|| {
        let message = say!(
            "this problem has no known mistake '{name}'",
            "이 문제에는 없는 실수입니다: '{name}'"
        );
        Failure::new(message).help(usage::one_of(&names().join(", "))).into()
    })
}

/// The wrong rules run the usual, slow methods, and are written for legal inputs.
fn require_contest_bounds(problem: &Problem, input: &str) -> Result<()> {
    let Some(breach) = problem.first_breach(input)? else { return Ok(()) };
    let message = say!(
        "--mistake needs an input within the contest's bounds",
        "--mistake에는 문제의 제한을 지키는 입력이 필요합니다"
    );
    Err(Failure::new(message).help(breach).into())
}

fn require_case(number: usize, count: usize) -> Result<()> {
    if number <= count {
        return Ok(());
    }
    let held = counted(count, "case");
    let message = say!(
        "there is no case {number}: the input has {held}",
        "{number}번째 케이스는 없습니다. 입력의 케이스는 {count}개입니다"
    );
    Err(Failure::new(message).into())
}

/// The first case that the rule answers wrongly, or else the first of all. Where a file holds many
/// cases, each has one line of output.
fn first_showing(problem: &Problem, rule: WrongRule, input: &str) -> Result<usize> {
    let output = problem.taught()?.stories.output_by(rule, input)?;
    Ok(problem.fault(input, output.as_bytes())?.and_then(|fault| fault.line).unwrap_or(0))
}

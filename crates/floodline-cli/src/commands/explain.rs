//! `floodline explain`

use std::io::Write;
use std::path::PathBuf;

use super::arguments::{Input, format_of};
use super::{Exit, usage};
use crate::catalog::reader::Reader;
use crate::catalog::{AnyProblem, Casebook, Mistake};
use crate::failure::{Failure, Result};
use crate::files::write_atomically;
use crate::progress;
use crate::replay::{Replay, page, picture, player, text};
use crate::terminal::{STRONG, note, styled};
use crate::words::{counted, joined, say};

type Renderer = fn(&Replay) -> Result<Vec<u8>>;

/// What `-o` writes, by the file's extension.
const FORMATS: &[(&str, Renderer)] =
    &[("html", |replay| page::render(replay, None)), ("gif", picture::gif), ("png", picture::png)];

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help = say!(
        "The case to explain, counted from 1",
        "설명할 케이스 (1부터)",
    ))]
    case: Option<u32>,
    #[arg(long, value_name = "NAME", help = say!(
        "Put a known mistake beside the right rule; `show --lesson` lists them",
        "알려진 실수를 올바른 규칙과 나란히 보여 줍니다 (목록은 `show --lesson`에 나옵니다)",
    ))]
    mistake: Option<String>,
    #[arg(long, help = say!("Step through it in the terminal", "터미널에서 한 단계씩 재생합니다"))]
    play: bool,
    #[arg(short, long, value_name = "FILE", help = say!(
        "Write a web page (.html), an animation (.gif) or a picture (.png)",
        "웹 페이지(.html), 애니메이션(.gif), 그림(.png)으로 저장합니다",
    ))]
    output: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = options.input.problem.find()?;
    let mistake = options.mistake.as_deref().map(|name| find_mistake(problem, name)).transpose()?;
    let render = options.output.as_deref().map(|path| format_of(path, FORMATS)).transpose()?;
    if options.play {
        player::require_terminal()?;
    }
    let cases = options.input.read(|reader| problem.casebook(reader))?;
    if mistake.is_some() {
        require_contest_bounds(problem, &*cases)?;
    }
    let chosen = chosen_case(&*cases, options.case, mistake)?;
    let replay = |case| {
        progress::if_slow(say!("Working", "계산 중"), || {
            Replay::of_case(problem, &*cases, case, mistake)
        })
    };
    let count = cases.count();
    if render.is_none() && !options.play {
        let as_text = |replay: Replay| {
            format!("{}\n\n{}", styled(STRONG.underline(), &replay.title), text::render(&replay))
        };
        let texts =
            chosen.map_or(0..count, |case| case..case + 1).map(|case| replay(case).map(as_text));
        anstream::stdout().write_all(texts.collect::<Result<Vec<_>>>()?.join("\n").as_bytes())?;
        return Ok(Exit::Done);
    }
    if chosen.is_none() && count > 1 {
        note(&say!(
            "this is the first of {count} cases; --case picks another",
            "케이스 {count}개 중 첫 번째입니다. 다른 케이스는 --case로 고르세요"
        ));
    }
    let replay = replay(chosen.unwrap_or(0))?;
    if let Some((path, render)) = options.output.as_deref().zip(render) {
        write_atomically(
            path,
            &progress::if_slow(say!("Drawing", "그리는 중"), || render(&replay))?,
        )?;
    }
    if options.play {
        player::play(&replay)?;
    }
    Ok(Exit::Done)
}

fn find_mistake(problem: &dyn AnyProblem, name: &str) -> Result<Mistake> {
    let mistakes = problem.mistakes();
    mistakes.iter().copied().find(|mistake| mistake.name == name).ok_or_else(|| {
        let names = joined(mistakes.iter().map(|mistake| mistake.name), ", ");
        Failure::new(say!(
            "this problem has no known mistake '{name}'",
            "이 문제에는 없는 실수입니다: '{name}'"
        ))
        .help(usage::one_of(&names))
    })
}

/// The wrong rules run the usual, slow methods, and are written for legal inputs.
fn require_contest_bounds(problem: &dyn AnyProblem, cases: &dyn Casebook) -> Result<()> {
    let Some(breach) = problem.breaches(&mut Reader::of_text(&cases.text())?)?.into_iter().next()
    else {
        return Ok(());
    };
    let message = say!(
        "--mistake needs an input within the contest's bounds",
        "--mistake에는 문제의 제한을 지키는 입력이 필요합니다"
    );
    Err(Failure::new(message).help(breach))
}

/// The case asked for, or else the first that shows the mistake.
fn chosen_case(
    cases: &dyn Casebook,
    asked: Option<u32>,
    mistake: Option<Mistake>,
) -> Result<Option<usize>> {
    let (count, number) = (cases.count(), asked.unwrap_or(1) as usize);
    if number > count {
        let held = counted(count, "case");
        return Err(Failure::new(say!(
            "there is no case {number}: the input has {held}",
            "{number}번째 케이스는 없습니다. 입력의 케이스는 {count}개입니다"
        )));
    }
    match (asked, mistake) {
        (Some(_), _) => Ok(Some(number - 1)),
        (None, Some(mistake)) => Ok(Some(cases.first_showing(mistake)?.unwrap_or(0))),
        (None, None) => Ok(None),
    }
}

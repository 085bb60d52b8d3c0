//! `floodline show`

mod lesson;

use std::io::{self, Write};

use floodline_base::Failure;
use floodline_base::words::{printable, say};
use floodline_problem::{Limits, Problem};
use floodline_run::Language;
use itertools::Itertools;

use super::problem_name::ProblemName;
use super::{Exit, usage};
use crate::stop::Result;
use crate::terminal::{STRONG, styled, wrapped};
use crate::words::{localised, shown};

/// A line of a page that starts with this is printed as it stands.
const CODE_INDENT: &str = "    ";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    problem: ProblemName,
    #[arg(long, help = localised!(
        "Add the method, its cost and the traps",
        "풀이 방법과 비용, 함정도 봅니다",
    ))]
    lesson: bool,
    #[arg(long, value_name = "LANGUAGE", conflicts_with = "lesson", help = localised!(
        "Print only a worked solution: python, cpp, and for some problems java",
        "풀이 코드만 출력합니다: python, cpp, 일부 문제는 java",
    ))]
    solution: Option<String>,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = options.problem.find()?;
    if let Some(language) = &options.solution {
        io::stdout().write_all(solution(&problem, language)?.as_bytes())?;
        return Ok(Exit::Done);
    }
    let (facts, lesson) =
        (&problem.facts, options.lesson.then(|| lesson::page(&problem)).transpose()?);
    let sample = facts
        .samples
        .first()
        .map(|input| problem.answers.expected(input).map(|output| (input, output)))
        .transpose()?;
    let mut out = anstream::stdout().lock();
    let title = Some(shown(&facts.title)).filter(|title| *title != facts.name);
    writeln!(out, "{}", styled(STRONG, [&*facts.label()].into_iter().chain(title).join(": ")))?;
    if let Some(teaching) = &problem.teaching {
        writeln!(out)?;
        write_page(&mut out, shown(&teaching.statement))?;
    }
    if let Some(layout) = &facts.layout {
        write_heading(&mut out, &localised!("Input", "입력"))?;
        writeln!(out, "{}", layout.trim_end())?;
    }

    let Limits { seconds, megabytes, .. } = facts.limits;
    write_heading(&mut out, &localised!("Bounds", "제한"))?;
    writeln!(
        out,
        "{}",
        wrapped(
            "",
            &printable(
                &problem.format.bounds().iter().map(shown).join(if problem.teaching.is_some() {
                    ", "
                } else {
                    "\n"
                })
            )
        )
    )?;
    writeln!(
        out,
        "{}",
        localised!(
            "Time {seconds} s, memory {megabytes} MB",
            "시간 {seconds}초, 메모리 {megabytes} MB"
        )
    )?;
    if let Some((input, output)) = sample {
        write_heading(&mut out, &localised!("Sample input", "예제 입력"))?;
        write!(out, "{}", printable(input))?;
        write_heading(&mut out, &localised!("Sample output", "예제 출력"))?;
        writeln!(out, "{}", printable(output.trim_end()))?;
    }
    let families = problem.tests.families();
    if !families.is_empty() {
        write_heading(&mut out, &localised!("Families for `gen`", "`gen`의 입력 종류"))?;
        writeln!(out, "{}", wrapped("", &families.join(", ")))?;
    }

    if let Some(lesson) = lesson {
        writeln!(out)?;
        write_page(&mut out, &lesson)?;
    }
    Ok(Exit::Done)
}

fn solution<'a>(problem: &'a Problem, language: &str) -> Result<&'a str> {
    let (solutions, wanted) = (&problem.taught()?.solutions, Language::named(language)?);
    // PyPy runs the same program.
    let name = if wanted.name == "pypy" { "python" } else { wanted.name };
    let found = solutions.iter().find(|solution| solution.language == name).ok_or_else(|| {
        let title = wanted.title;
        let message = say!(
            "this problem has no worked solution in {title}",
            "이 문제에는 {title} 풀이 코드가 없습니다"
        );
        Failure::new(message)
            .help(usage::one_of(&solutions.iter().map(|it| it.language).join(", ")))
    });
    Ok(shown(&found?.source))
}

fn write_heading(out: &mut impl Write, heading: &str) -> io::Result<()> {
    writeln!(out, "\n{}", styled(STRONG, heading))
}

/// A page has `#` headings, `-` items, indented code, and one line for each paragraph.
fn write_page(out: &mut impl Write, page: &str) -> io::Result<()> {
    page.lines().try_for_each(|line| match line.split_at_checked(2) {
        Some(("# ", heading)) => writeln!(out, "{}", styled(STRONG, heading)),
        Some(("- ", item)) => writeln!(out, "{}", wrapped("- ", item)),
        _ if line.starts_with(CODE_INDENT) => writeln!(out, "{line}"),
        _ => writeln!(out, "{}", wrapped("", line)),
    })
}

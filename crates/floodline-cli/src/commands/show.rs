//! `floodline show`

use std::io::{self, Write};

use floodline_problem::words::printable;
use floodline_problem::{Limits, Mistake, Teaching};
use itertools::Itertools;

use super::Exit;
use super::problem_name::ProblemName;
use crate::stop::Result;
use crate::terminal::{STRONG, styled, wrapped};
use crate::words::{localised, shown};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    problem: ProblemName,
    #[arg(long, help = localised!(
        "Add the method, its cost and the traps",
        "풀이 방법과 비용, 함정도 봅니다",
    ))]
    lesson: bool,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = options.problem.find()?;
    let (facts, lesson) =
        (&problem.facts, options.lesson.then(|| problem.taught().map(lesson)).transpose()?);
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

/// A lesson's last section is the faster idea. The traps belong to the usual method, so they go
/// before it.
fn lesson(teaching: &Teaching) -> String {
    let page = shown(&teaching.lesson);
    let (usual, faster) = page.split_at(page.rfind("\n# ").unwrap_or(page.len()));
    let trap = |Mistake { what, advice, name, .. }: &Mistake| {
        format!("- {} {} ({name})\n", shown(what), shown(advice))
    };
    let traps: String = teaching.mistakes.iter().map(trap).collect();
    let (slow, runaway) = (shown(&teaching.too_slow), shown(&teaching.runaway));
    localised!(
        "{usual}\n# Traps\n{traps}- Too slow? {slow}\n- Even on a small input? {runaway}\n{faster}",
        "{usual}\n# 함정\n{traps}- 시간 초과라면: {slow}\n- 작은 입력에서도 그렇다면: {runaway}\n{faster}"
    )
}

fn write_heading(out: &mut impl Write, heading: &str) -> io::Result<()> {
    writeln!(out, "\n{}", styled(STRONG, heading))
}

/// A page has `#` headings, `-` items, and one line for each paragraph.
fn write_page(out: &mut impl Write, page: &str) -> io::Result<()> {
    page.lines().try_for_each(|line| match line.split_at_checked(2) {
        Some(("# ", heading)) => writeln!(out, "{}", styled(STRONG, heading)),
        Some(("- ", item)) => writeln!(out, "{}", wrapped("- ", item)),
        _ => writeln!(out, "{}", wrapped("", line)),
    })
}

//! `floodline show`

use std::io::{self, Write};

use floodline_problem::{Limits, Mistake, Problem};
use itertools::Itertools;

use super::Exit;
use super::arguments::ProblemName;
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
    let facts = &problem.facts;
    let mut out = anstream::stdout().lock();
    writeln!(
        out,
        "{}\n",
        styled(STRONG, format!("{} {}: {}", facts.number, facts.name, shown(&facts.title)))
    )?;
    write_page(&mut out, shown(&problem.teaching.statement))?;

    let Limits { seconds, megabytes, .. } = facts.limits;
    write_heading(&mut out, &localised!("Bounds", "제한"))?;
    writeln!(out, "{}", wrapped("", &problem.format.bounds().iter().map(shown).join(", ")))?;
    writeln!(
        out,
        "{}",
        localised!(
            "Time {seconds} s, memory {megabytes} MB",
            "시간 {seconds}초, 메모리 {megabytes} MB"
        )
    )?;
    write_heading(&mut out, &localised!("Sample input", "예제 입력"))?;
    write!(out, "{}", facts.sample)?;
    write_heading(&mut out, &localised!("Sample output", "예제 출력"))?;
    write!(out, "{}", problem.answers.expected(&facts.sample)?)?;
    write_heading(&mut out, &localised!("Families for `gen`", "`gen`의 입력 종류"))?;
    writeln!(out, "{}", wrapped("", &problem.tests.families().join(", ")))?;

    if options.lesson {
        writeln!(out)?;
        write_page(&mut out, &lesson(&problem))?;
    }
    Ok(Exit::Done)
}

/// A lesson's last section is the faster idea. The traps belong to the usual method, so they go
/// before it.
fn lesson(problem: &Problem) -> String {
    let page = shown(&problem.teaching.lesson);
    let (usual, faster) = page.split_at(page.rfind("\n# ").unwrap_or(page.len()));
    let trap = |Mistake { what, advice, name, .. }: &Mistake| {
        format!("- {} {} ({name})\n", shown(what), shown(advice))
    };
    let traps: String = problem.teaching.mistakes.iter().map(trap).collect();
    let slow = shown(&problem.teaching.too_slow);
    localised!(
        "{usual}\n# Traps\n{traps}- Too slow? {slow}\n{faster}",
        "{usual}\n# 함정\n{traps}- 시간 초과라면: {slow}\n{faster}"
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

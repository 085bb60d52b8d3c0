//! `floodline show`

use std::io::{self, Write};

use super::Exit;
use super::arguments::ProblemName;
use crate::catalog::reader::Reader;
use crate::catalog::{AnyProblem, Limits};
use crate::failure::Result;
use crate::terminal::{STRONG, styled, wrapped};
use crate::words::{joined, say};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    problem: ProblemName,
    #[arg(long, help = say!("Add the method, its cost and the traps", "풀이 방법과 비용, 함정도 봅니다"))]
    lesson: bool,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = options.problem.find()?;
    let facts = problem.facts();
    let mut out = anstream::stdout().lock();
    writeln!(
        out,
        "{}\n",
        styled(STRONG, format!("{} {}: {}", facts.number, facts.name, facts.title))
    )?;
    write_page(&mut out, facts.statement.get())?;

    let Limits { seconds, megabytes, .. } = facts.limits;
    write_heading(&mut out, &say!("Bounds", "제한"))?;
    writeln!(out, "{}", wrapped("", &joined(facts.bounds, ", ")))?;
    writeln!(
        out,
        "{}",
        say!("Time {seconds} s, memory {megabytes} MB", "시간 {seconds}초, 메모리 {megabytes} MB")
    )?;
    write_heading(&mut out, &say!("Sample input", "예제 입력"))?;
    write!(out, "{}", facts.sample)?;
    write_heading(&mut out, &say!("Sample output", "예제 출력"))?;
    write!(out, "{}", problem.output(&mut Reader::of_text(facts.sample)?)?)?;
    write_heading(&mut out, &say!("Families for `gen`", "`gen`의 입력 종류"))?;
    writeln!(out, "{}", wrapped("", &problem.families().join(", ")))?;

    if options.lesson {
        writeln!(out)?;
        write_page(&mut out, &lesson(problem))?;
    }
    Ok(Exit::Done)
}

/// A lesson's last section is the faster idea. The traps belong to the usual method, so they go
/// before it.
fn lesson(problem: &dyn AnyProblem) -> String {
    let page = problem.facts().lesson.get();
    let (usual, faster) = page.split_at(page.rfind("\n# ").unwrap_or(page.len()));
    let traps = problem
        .mistakes()
        .into_iter()
        .map(|trap| format!("- {} {} ({})\n", trap.what, trap.advice, trap.name));
    let (traps, slow) = (traps.collect::<String>(), problem.facts().slow_traps);
    say!(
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

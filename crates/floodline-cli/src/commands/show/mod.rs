//! `floodline show`

mod lesson;
mod solution;

use std::cmp::Reverse;
use std::io::{self, Write};

use floodline_base::Failure;
use floodline_base::words::{printable, say};
use floodline_problem::{Care, Limits, Problem};
use floodline_run::Machine;
use itertools::Itertools;

use super::Exit;
use super::problem_name::ProblemName;
use crate::progress;
use crate::stop::Result;
use crate::terminal::{STRONG, note, styled, wrapped};
use crate::words::{locale, localised, shown};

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
        "Print only a worked solution, in python, cpp or java; or a package's reference",
        "풀이 코드만 출력합니다: python, cpp, java. 패키지라면 기준 풀이를 출력합니다",
    ))]
    solution: Option<Option<String>>,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = options.problem.find()?;
    if let Some(language) = &options.solution {
        io::stdout().write_all(solution::text(&problem, language.as_deref())?.as_bytes())?;
        return Ok(Exit::Done);
    }
    let (facts, lesson) =
        (&problem.facts, options.lesson.then(|| lesson::page(&problem)).transpose()?);
    let mut out = anstream::stdout().lock();
    writeln!(out, "{}", styled(STRONG, facts.heading(locale())))?;
    facts.link.iter().try_for_each(|link| writeln!(out, "{}", printable(link)))?;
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
    write_example(&mut out, &problem)?;
    if !facts.has_answers() {
        let lack = localised!(
            "It has no reference solution. `judge --reference FILE` takes one of your own.",
            "기준 풀이가 없는 문제입니다. `judge --reference FILE`로 직접 지정할 수 있습니다."
        );
        writeln!(out, "\n{}", wrapped("", &lack))?;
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

/// A package's programs may not build here. The rest of the page is of use without them.
fn write_example(out: &mut impl Write, problem: &Problem) -> io::Result<()> {
    out.flush()?;
    let (input, [of_input, of_output]) = match problem.facts.samples.first() {
        Some(sample) => (
            Ok(sample.clone()),
            [localised!("Sample input", "예제 입력"), localised!("Sample output", "예제 출력")],
        ),
        None => (
            progress::working(|| small_input(problem)),
            [localised!("A small input", "작은 입력"), localised!("Its output", "그 입력의 정답")],
        ),
    };
    let Ok(input) = input.inspect_err(|failure| note(failure.message())) else { return Ok(()) };
    write_heading(out, &of_input)?;
    write!(out, "{}", printable(&input))?;
    let answer = progress::working(|| Ok(problem.answers.of(&input, Care::Exact)??));
    match answer.inspect_err(|failure: &Failure| note(failure.message())) {
        Ok(answer) if answer.is_known() => {
            write_heading(out, &of_output)?;
            writeln!(out, "{}", printable(answer.output.trim_end()))
        }
        _ => Ok(()),
    }
}

/// Of the first tests, a short one with many different values.
fn small_input(problem: &Problem) -> floodline_base::Result<String> {
    const SHORT_BYTES: usize = 80;
    const MOST_BYTES: usize = 2000;
    let machine = Machine::default();
    problem.answers.solver.prepare(&machine, &|_| ())?;
    let tests = problem.planner(0, &machine).next_batch()?;
    let variety = |input: &str| input.split_whitespace().unique().count();
    let small = tests.iter().map(|test| &*test.input).filter(|input| input.len() <= MOST_BYTES);
    let mut ranked = small.sorted_by_key(|it| (it.len().max(SHORT_BYTES), Reverse(variety(it))));
    let legal = ranked.find(|input| matches!(problem.first_breach(input), Ok(None)));
    legal.map(str::to_owned).ok_or_else(|| {
        Failure::new(say!("no small input could be made", "작은 입력을 만들지 못했습니다"))
    })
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

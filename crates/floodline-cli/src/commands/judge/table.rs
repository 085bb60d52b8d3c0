//! The verdicts on several programs, for the terminal.

use floodline_base::words::{Text, printable};
use floodline_base::{Chapter, Mark, Overview, Tone};
use floodline_judge::report::{Room, mistake_names, wording};
use floodline_judge::{Report, Verdict};
use floodline_problem::Problem;
use itertools::Itertools;

use super::overview::is_disputed;
use super::several::{Row, Sheet};
use super::verdict;
use crate::terminal::{self, BAD, GOOD, NOTE, STRONG, styled, wrapped};
use crate::words::{locale, localised, shown};

pub fn of_sources(Sheet { problem, rows, .. }: &Sheet<'_>) -> String {
    let heading = [
        localised!("Source", "소스"),
        localised!("Verdict", "결과"),
        localised!("Tests", "테스트"),
        localised!("Time", "시간"),
        localised!("Memory", "메모리"),
        localised!("Line", "줄"),
        localised!("Mistake", "실수"),
    ];
    let cells = rows.iter().map(|row| cells(problem, row));
    let lines = terminal::table(&[heading].into_iter().chain(cells).collect_vec());
    let mut text = format!("  {}\n", styled(STRONG, &lines[0]));
    for (line, row) in lines[1..].iter().zip(rows) {
        let sign = match &row.report {
            Ok(report) if is_disputed(report) || report.given_verdict().is_none() => {
                styled(NOTE, "?")
            }
            Ok(report) if report.verdict == Verdict::Accepted => styled(GOOD, "✓"),
            _ => styled(BAD, "✗"),
        };
        text += &format!("{sign} {line}\n");
    }
    text
}

fn cells(problem: &Problem, Row { source, report }: &Row) -> [String; 7] {
    let mut cells: [String; 7] = Default::default();
    cells[0] = one_line(source);
    let Ok(report) = report else {
        cells[1] = localised!("Not judged", "채점 불가");
        return cells;
    };
    cells[1] = report.title().get(locale()).to_owned();
    if report.verdict != Verdict::CompileError {
        let (Report { tests, cpu_seconds, peak_bytes, .. }, skipped) = (report, report.skipped());
        cells[2] =
            if skipped > 0 { format!("{tests}/{}", tests + skipped) } else { tests.to_string() };
        cells[3] = localised!("{cpu_seconds:.2} s", "{cpu_seconds:.2}초");
        cells[4] = format!("{} MB", peak_bytes.div_ceil(1 << 20));
        cells[5] = report.suspects.first().map_or(String::new(), |it| it.line.to_string());
        cells[6] = mistake_names(problem, &report.mistakes).join(", ");
    }
    cells
}

/// The warnings, each failure in brief, and where the programs disagree.
pub fn details(Sheet { problem, rows, disagreements }: &Sheet<'_>) -> String {
    let failures = judged(rows).filter(|(_, report)| report.verdict != Verdict::Accepted);
    let failures = failures.map(|(source, report)| failure(problem, source, report));
    let disagreements =
        disagreements.iter().map(|it| verdict::whole(&it.findings(Room::TERMINAL, locale())));
    let parts = [warnings(rows)].into_iter().chain(failures).chain(disagreements);
    parts.filter(|part| !part.is_empty()).map(|part| format!("\n{part}")).collect()
}

fn failure(problem: &Problem, source: &str, report: &Report) -> String {
    let (suspect, example) = (report.suspects.first(), report.counterexample.as_ref());
    let line = suspect.map_or(String::new(), |it| format!("{}:", it.line));
    let outputs = example.and_then(|it| wording::brief_outputs(report.verdict, it));
    let outputs = outputs.map(|[right, own]| {
        localised!(" ({own} in place of {right})", " (정답 {right}, 출력 {own})")
    });
    let title = styled(BAD, report.title().get(locale())) + &outputs.unwrap_or_default();
    let fix = report.fix.as_ref().map(|fix| fix.change(source, locale()).lines);
    let code =
        fix.or(suspect.and_then(|it| it.place(source, false, locale())).map(|it| vec![it.code]));
    let lines = [
        Some(format!("{} {title}", styled(STRONG, format!("{}:{line}", one_line(source))))),
        code.map(|lines| lines.iter().map(|line| format!("    {line}")).join("\n")),
        wording::cause(problem, report, locale()).map(|cause| wrapped("    ", &cause)),
        example
            .and_then(|it| it.file.as_deref())
            .map(one_line)
            .map(|file| localised!("    Input: {file}", "    반례: {file}")),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

fn judged(rows: &[Row]) -> impl Iterator<Item = (&str, &Report)> + Clone {
    rows.iter().filter_map(|row| Some((&*row.source, row.report.as_ref().ok()?)))
}

fn that_ran(rows: &[Row]) -> impl Iterator<Item = (&str, &Report)> + Clone {
    judged(rows).filter(|(_, report)| report.verdict != Verdict::CompileError)
}

/// Those that hold for all the programs, and so are said once.
pub fn shared_warnings(rows: &[Row]) -> impl Iterator<Item = &Text> {
    let of_the_first = that_ran(rows).take(1).flat_map(|(_, report)| &report.warnings);
    of_the_first.filter(|warning| that_ran(rows).all(|(_, it)| it.warnings.contains(warning)))
}

fn warnings(rows: &[Row]) -> String {
    let line = |warning: &Text| {
        let mut warned = that_ran(rows)
            .filter(|(_, it)| it.warnings.contains(warning))
            .map(|(source, _)| one_line(source));
        let is_shared = shared_warnings(rows).contains(warning);
        let whose = if is_shared { String::new() } else { warned.join(", ") + ": " };
        terminal::warning(&(whose + &printable(shown(warning)))) + "\n"
    };
    that_ran(rows).flat_map(|(_, report)| &report.warnings).unique().map(line).collect()
}

pub fn of_remarks(Chapter { title, remarks, .. }: &Chapter) -> String {
    let items = remarks.iter().map(|remark| wrapped("- ", remark) + "\n").join("");
    if items.is_empty() { items } else { format!("\n{}\n{items}", styled(STRONG, title)) }
}

/// Members by problems. Columns that do not fit the terminal go on in another table below.
pub fn of_members(Overview { headings, rows, .. }: &Overview) -> String {
    let mark = |Mark { text, tone, .. }: &Mark| match tone {
        Tone::Good => styled(GOOD, text),
        Tone::Doubtful => styled(NOTE, text),
        Tone::Bad => styled(BAD, text),
    };
    let cell = |marks: &Vec<Mark>| {
        if marks.is_empty() { "–".to_owned() } else { marks.iter().map(mark).join(", ") }
    };
    let heading = headings.iter().map(|it| styled(STRONG, it)).collect_vec();
    let rows = rows
        .iter()
        .map(|(name, cells)| [name.clone()].into_iter().chain(cells.iter().map(cell)).collect());
    let rows: Vec<Vec<String>> = [heading].into_iter().chain(rows).collect();

    let part = |start: usize, end: usize| {
        terminal::table(
            &rows.iter().map(|row| [&row[..1], &row[start..end]].concat()).collect_vec(),
        )
    };
    let fits =
        |lines: Vec<String>| lines.iter().all(|it| terminal::columns_of(it) <= terminal::width());
    let (mut text, mut start) = (String::new(), 1);
    while start < headings.len() {
        let end = (start + 2..=headings.len())
            .take_while(|&end| fits(part(start, end)))
            .last()
            .unwrap_or(start + 1);
        text += &format!("\n{}\n", part(start, end).join("\n"));
        start = end;
    }
    text
}

pub fn one_line(name: &str) -> String {
    printable(name).replace(['\n', '\t'], " ")
}

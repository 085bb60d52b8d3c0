//! The judge's report on one program, for a person: as text or as a web page.

use floodline_base::words::say;
use floodline_base::{Change, Findings, Listing, Place, Result};
use floodline_folders::files::write_atomically;
use floodline_folders::passes;
use floodline_judge::report::{Room, json, wording};
use floodline_judge::{Example, Report, Verdict};
use floodline_problem::Problem;
use floodline_replay::{Replay, Replays};
use itertools::Itertools;

use super::csv;
use super::round::Round;
use super::several::Row;
use super::subjects::Subject;
use crate::commands::Exit;
use crate::commands::problem_name::ProblemName;
use crate::progress::StatusLine;
use crate::stop;
use crate::terminal::{self, BAD, GOOD, STRONG, styled, warning, width, wrapped};
use crate::words::{locale, localised};

/// Up to this many bytes, a counterexample is explained as well.
const SMALL_INPUT: usize = 600;
/// Of a small terminal, but for the prompt.
const SCREEN_LINES: usize = 23;

pub fn judge_one(round: &Round<'_>, subject: &Subject) -> stop::Result<Exit> {
    let (Round { problem, options, .. }, source) = (round, subject.name());
    let mut printed = Ok(());
    let report =
        round.report(subject, &StatusLine::new(say!("Compiling", "컴파일 중")), |report| {
            if !options.json {
                printed = terminal::print_verdict(&opening(problem, report));
            }
        })?;
    printed?;
    terminal::print_verdict(&match options.json {
        true => json::line(problem, &source, &report, locale()),
        false => closing(problem, &report, &options.problem, &source)?,
    })?;
    let has_passed = report.verdict == Verdict::Accepted;
    if has_passed && report.is_complete() {
        passes::record(problem).unwrap_or_else(|it| terminal::note(it.message()));
    }
    if let Some(path) = &options.report {
        write_atomically(path, &page(problem, &report, &source)?)?;
    }
    if let Some(path) = &options.csv {
        write_atomically(
            path,
            &csv::file(&[csv::Line::of(problem, &Row { source, report: Ok(report) })]),
        )?;
    }
    Ok(if has_passed { Exit::Done } else { Exit::Rejected })
}

/// The verdict and its evidence. They are printed as soon as they are known, and may scroll away.
fn opening(problem: &Problem, report: &Report) -> String {
    evidence(&wording::findings(problem, report, "", Room::TERMINAL, locale()))
}

/// For findings that have no cause to wait for.
pub fn whole(findings: &Findings) -> String {
    let remarks = findings.hints.iter().chain(&findings.saved).map(|it| wrapped("", it));
    format!("{}\n{}\n", evidence(findings), remarks.format("\n"))
}

fn evidence(findings: &Findings) -> String {
    let listings = findings.listings.iter().filter(|listing| !listing.title.is_empty());
    let listings = listings.map(|Listing { title, text, .. }| section(title, text));
    [title(findings) + &findings.after_verdict].into_iter().chain(listings).join("\n\n") + "\n"
}

fn title(findings: &Findings) -> String {
    styled(if findings.is_good { GOOD } else { BAD }, &findings.verdict)
}

fn section(title: &str, body: &str) -> String {
    format!("{}\n{body}", styled(STRONG, title))
}

/// The rest, once the cause has been looked for. What to do comes last, and stays on the screen.
/// `subject` is the program, as it was typed.
fn closing(
    problem: &Problem,
    report: &Report,
    named: &ProblemName,
    subject: &str,
) -> Result<String> {
    let findings = wording::findings(problem, report, subject, Room::TERMINAL, locale());
    let (verdict, mut parts) = (title(&findings), Vec::new());
    let own_run = report.own_run.as_ref().filter(|run| run.first_wrong.is_some());
    let own_board = own_run.map(|run| floodline_replay::text::own_run(run, width(), locale()));
    if let Some(drawn) = own_board.filter(|it| !it.is_empty()) {
        parts.push(drawn.trim_end().to_owned());
    } else if report.verdict == Verdict::WrongAnswer
        && problem.teaching.is_some()
        && report.counterexample.as_ref().is_some_and(|example| example.input.len() <= SMALL_INPUT)
    {
        let drawn =
            floodline_replay::text::render(replays_of(problem, report)?.shown_first(), width());
        parts.push(drawn.trim_end().to_owned());
    }
    parts.extend(findings.warnings.iter().map(|text| warning(text)));

    let messages = findings.listings.iter().filter(|listing| listing.title.is_empty());
    let mut ending = messages.map(|message| message.text.clone()).collect_vec();
    for (title, paragraphs) in &findings.mistakes {
        ending.push(section(title, &wrapped("", &paragraphs.join("\n"))));
    }
    let lead = if findings.hints.len() > 1 { "- " } else { "" };
    ending.push(findings.hints.iter().map(|hint| wrapped(lead, hint)).join("\n"));
    ending.extend(findings.suspects.iter().map(suspect));
    ending.extend(findings.fix.as_ref().map(fix));
    ending.push(
        findings
            .saved
            .into_iter()
            .chain(explain_command(problem, report, named, subject))
            .join("\n"),
    );
    ending.retain(|part| !part.is_empty());

    let lines: usize = parts.iter().chain(&ending).map(|part| part.lines().count() + 1).sum();
    let is_long = opening(problem, report).lines().count() + 1 + lines > SCREEN_LINES;
    if let Some(example) = report.counterexample.as_ref().filter(|_| is_long) {
        parts.push(format!(
            "{verdict}{}",
            wording::outputs_in_brief(report.verdict, example, locale())
        ));
    }
    Ok(parts.into_iter().chain(ending).map(|part| format!("\n{part}\n")).collect())
}

fn suspect(Place { link, title, code, evidence, .. }: &Place) -> String {
    format!(
        "{}\n    {code}\n{}",
        styled(STRONG, format!("{link} {title}")),
        wrapped("    ", evidence)
    )
}

fn fix(Change { title, link, lines, evidence }: &Change) -> String {
    let coloured = |line: &String| match line.chars().next() {
        Some('-') => styled(BAD, line),
        Some('+') => styled(GOOD, line),
        _ => line.clone(),
    };
    section(
        title,
        &format!("{link}\n{}\n{}", lines.iter().map(coloured).join("\n"), wrapped("", evidence)),
    )
}

/// For the learner's own run if there is one, and otherwise for the right rule.
fn explain_command(
    problem: &Problem,
    report: &Report,
    named: &ProblemName,
    subject: &str,
) -> Option<String> {
    let file = for_a_shell(report.counterexample.as_ref()?.file.as_deref()?, "FILE");
    let number = problem.facts.number.filter(|_| problem.teaching.is_some());
    let mistake = report.mistakes.first().map(|rule| &problem.mistakes()[rule.mistake].name);
    let reference =
        named.reference.iter().filter(|_| number.is_none()).map(|it| it.to_string_lossy());
    let reference =
        reference.map(|it| format!(" --reference {}", for_a_shell(&it, "FILE"))).join("");
    let named = &named.as_path().to_string_lossy();
    let what = match report.own_run {
        Some(_) => format!(" --program {}", for_a_shell(subject, "SOURCE")),
        None if number.is_none() || report.verdict != Verdict::WrongAnswer => return None,
        None => mistake.map_or(String::new(), |name| format!(" --mistake {name}")),
    };
    // The number may have come from the source's name.
    let number = problem.facts.number.filter(|_| number.is_some() || named == subject);
    let problem = number.map_or(for_a_shell(named, "PROBLEM").to_owned(), |it| it.to_string());
    let lead = localised!("To step through it:", "한 단계씩 보려면:");
    Some(format!("{lead}\n  floodline explain {problem} {file} --play{what}{reference}"))
}

/// Shells differ in their quotes, so a name that would need them is left for the user to put in.
fn for_a_shell<'a>(path: &'a str, stand_in: &'a str) -> &'a str {
    let is_plain =
        |it: char| it.is_alphanumeric() || "./_-".contains(it) || it == std::path::MAIN_SEPARATOR;
    if path.chars().all(is_plain) && !path.starts_with('-') { path } else { stand_in }
}

/// `subject` is the program's file or command.
fn page(problem: &Problem, report: &Report, subject: &str) -> Result<Vec<u8>> {
    let findings = wording::findings(problem, report, subject, Room::PAGE, locale());
    floodline_replay::page::render(
        &replays_of(problem, report)?,
        Some(&findings),
        report.own_run.as_ref(),
    )
}

fn replays_of(problem: &Problem, report: &Report) -> Result<Replays> {
    let Some(Example { input, wrong_line, .. }) = &report.counterexample else {
        return Ok(Replay::empty(problem, locale()).into());
    };
    Replays::of_failure(problem, input, *wrong_line, report.mistakes.first().copied(), locale())
}

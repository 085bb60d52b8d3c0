//! Several programs for one problem. They are as a rule other people's, so no pass is recorded.

use floodline_base::words::{Text, say};
use floodline_base::{Overview, Result};
use floodline_folders::files::write_atomically;
use floodline_judge::report::json;
use floodline_judge::{Disagreement, Report, Verdict};
use floodline_problem::Problem;
use itertools::Itertools;

use super::round::Round;
use super::subjects::Subject;
use super::{Options, comparing, csv, overview, table};
use crate::commands::Exit;
use crate::commands::problem_name::Place;
use crate::progress::StatusLine;
use crate::words::{locale, localised};
use crate::{stop, terminal};

pub struct Row {
    pub source: String,
    /// Or why it has no verdict.
    pub report: Result<Report>,
}

/// All that has come of one problem.
pub struct Sheet<'a> {
    pub problem: &'a Problem,
    pub rows: Vec<Row>,
    pub disagreements: Vec<Disagreement>,
}

/// Which program of how many is being judged.
pub struct Turn {
    pub done: usize,
    pub count: usize,
}

pub fn run(round: &Round<'_>, place: &Place, subjects: &[Subject]) -> stop::Result<Exit> {
    // A fault of the problem's is said once, and not for each source.
    round.prepare(&StatusLine::new(say!("Compiling", "컴파일 중")))?;
    let sheet = Sheet::of(round, place, subjects, &mut Turn { done: 0, count: subjects.len() });
    terminal::print_verdict(&match round.options.json {
        true => sheet.json(),
        false => table::of_sources(&sheet) + &table::details(&sheet),
    })?;
    let (chapter, marks) = overview::chapter(&sheet, 0);
    let rows = sheet
        .rows
        .iter()
        .zip(marks)
        .map(|(row, mark)| (table::one_line(&row.source), vec![vec![mark]]));
    let overview = Overview {
        title: chapter.title.clone(),
        headings: vec![localised!("Source", "소스"), localised!("Verdict", "결과")],
        rows: rows.collect(),
        chapters: vec![chapter],
    };
    let lines = sheet.rows.iter().map(|row| csv::Line::of(sheet.problem, row)).collect_vec();
    write_files(round.options, &lines, &overview)?;
    Ok(sheet.exit())
}

pub fn write_files(options: &Options, lines: &[csv::Line], overview: &Overview) -> Result<()> {
    options.csv.iter().try_for_each(|path| write_atomically(path, &csv::file(lines)))?;
    options.report.iter().try_for_each(|path| {
        write_atomically(path, &floodline_replay::page::overview::render(overview, locale())?)
    })
}

impl<'a> Sheet<'a> {
    pub fn of(round: &Round<'a>, place: &Place, subjects: &[Subject], turn: &mut Turn) -> Self {
        let mut rows = Vec::new();
        for subject in subjects {
            turn.done += 1;
            let source = subject.name();
            let lead = format!("[{}/{}] {}: ", turn.done, turn.count, table::one_line(&source));
            let monitor = StatusLine::led_by(lead.clone(), say!("Compiling", "컴파일 중"));
            let report =
                round.report(subject, &monitor, |_| ()).map(|it| Report { own_run: None, ..it });
            drop(monitor);
            match &report {
                Ok(report) => terminal::tell(&(lead + report.title().get(locale()))),
                Err(failure) => terminal::complain(&failure.clone().within(&Text::same(&source))),
            }
            rows.push(Row { source, report });
        }
        let disagreements = comparing::run(round, place, subjects, &mut rows);
        for Row { source, report } in &mut rows {
            let own = disagreements.iter().filter(|it| it.side_of(source).is_some()).cloned();
            report.iter_mut().for_each(|report| report.disagreements = own.clone().collect());
        }
        Self { problem: round.problem, rows, disagreements }
    }

    pub fn json(&self) -> String {
        let line = |Row { source, report }: &Row| match report {
            Ok(report) => json::line(self.problem, source, report, locale()),
            Err(failure) => json::unjudged(source, failure, locale()),
        };
        self.rows.iter().map(line).collect()
    }

    /// Where programs disagree, at least one is wrong.
    pub fn exit(&self) -> Exit {
        let exits = self.rows.iter().map(|row| match &row.report {
            Ok(report) if report.verdict == Verdict::Accepted && self.disagreements.is_empty() => {
                Exit::Done
            }
            Ok(_) => Exit::Rejected,
            Err(_) => Exit::Unable,
        });
        exits.max().unwrap_or(Exit::Done)
    }
}

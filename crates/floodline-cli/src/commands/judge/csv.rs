//! Verdicts as a table for a spreadsheet.

use floodline_base::Failure;
use floodline_base::words::printable;
use floodline_judge::Verdict;
use floodline_judge::report::{mistake_names, wording};
use floodline_problem::Problem;
use itertools::Itertools;

use super::several::Row;
use crate::words::{locale, shown};

/// The columns are a promise, as the JSON's fields are.
#[derive(Default, serde::Serialize)]
pub struct Line {
    source: String,
    verdict: Option<Verdict>,
    complete: Option<bool>,
    tests: Option<usize>,
    cpu_seconds: Option<f64>,
    peak_bytes: Option<u64>,
    mistakes: String,
    counterexample: String,
    warnings: String,
    error: String,
    line: Option<usize>,
    cause: String,
    problem: String,
    member: String,
}

impl Line {
    pub fn of(problem: &Problem, Row { source, report }: &Row) -> Self {
        let name = problem.facts.number.map_or(as_text(&problem.facts.name), |it| it.to_string());
        let report = match report {
            Ok(report) => report,
            Err(failure) => return Self { problem: name, ..Self::unjudged(source, failure) },
        };
        let file = report.counterexample.as_ref().and_then(|it| it.file.as_ref());
        let disagreements = report.disagreements.iter().map(|it| it.summary()).collect_vec();
        Self {
            source: as_text(source),
            verdict: report.given_verdict(),
            complete: Some(report.is_complete()),
            tests: Some(report.tests),
            cpu_seconds: Some(report.cpu_seconds),
            peak_bytes: Some(report.peak_bytes),
            mistakes: mistake_names(problem, &report.mistakes).join(" "),
            counterexample: file.map_or(String::new(), |it| as_text(it)),
            warnings: as_text(&disagreements.iter().chain(&report.warnings).map(shown).join("\n")),
            line: report.suspects.first().map(|it| it.line),
            cause: as_text(&wording::cause(problem, report, locale()).unwrap_or_default()),
            problem: name,
            ..Self::default()
        }
    }

    pub fn unjudged(source: &str, failure: &Failure) -> Self {
        Self {
            source: as_text(source),
            error: as_text(shown(failure.message())),
            ..Self::default()
        }
    }

    pub fn of_member(self, member: &str) -> Self {
        Self { member: as_text(member), ..self }
    }
}

pub fn file(lines: &[Line]) -> Vec<u8> {
    // Without the byte-order mark, Excel garbles Korean.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    lines.iter().for_each(|line| writer.serialize(line).expect("these are plain values"));
    writer.into_inner().expect("it writes to memory")
}

/// An apostrophe keeps a spreadsheet from running a name as a formula, or making a number of it.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number =
        !text.is_empty() && (text.parse::<f64>().is_ok() || !text.contains(char::is_alphabetic));
    format!("{}{}", if is_formula || is_number { "'" } else { "" }, printable(text))
}

#[test]
fn only_what_a_spreadsheet_would_change_is_marked() {
    assert_eq!(
        ["=1+1.py", " @a.py", "007", "1e5", "3-1"].map(as_text),
        ["'=1+1.py", "' @a.py", "'007", "'1e5", "'3-1"]
    );
    assert_eq!(["17142.py", "김 a.py", ""].map(as_text), ["17142.py", "김 a.py", ""]);
}

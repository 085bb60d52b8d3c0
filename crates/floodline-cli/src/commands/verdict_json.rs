//! The judge's report, for a program. These fields are a promise.

use std::borrow::Cow;

use floodline_judge::{Counterexample, Report, Verdict};
use floodline_problem::Problem;
use serde::Serialize;

use crate::words::shown;

#[derive(Serialize)]
struct Fields<'a> {
    problem: Option<u32>,
    name: &'a str,
    verdict: Verdict,
    tests: usize,
    warnings: Vec<&'a str>,
    mistakes: Vec<&'a str>,
    hints: Vec<&'a str>,
    message: Option<&'a str>,
    cpu_seconds: f64,
    peak_bytes: u64,
    counterexample: Option<Example<'a>>,
}

#[derive(Serialize)]
struct Example<'a> {
    /// A path that is not UTF-8 would otherwise fail the whole report.
    file: Option<Cow<'a, str>>,
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    call: Option<&'a str>,
}

pub fn line(problem: &Problem, report: &Report) -> String {
    let fields = Fields {
        problem: problem.facts.number,
        name: &problem.facts.name,
        verdict: report.verdict,
        tests: report.tests,
        warnings: report.warnings.iter().map(shown).collect(),
        mistakes: report
            .mistakes
            .iter()
            .map(|rule| &*problem.mistakes()[rule.mistake].name)
            .collect(),
        hints: report.hints.iter().map(shown).collect(),
        message: report.message.as_ref().map(shown),
        cpu_seconds: report.cpu_seconds,
        peak_bytes: report.peak_bytes,
        counterexample: report.counterexample.as_ref().map(example),
    };
    serde_json::to_string(&fields).expect("these are numbers and texts") + "\n"
}

fn example(
    Counterexample { file, input, expected, actual, call, .. }: &Counterexample,
) -> Example<'_> {
    Example {
        file: file.as_ref().map(|path| path.to_string_lossy()),
        input,
        expected,
        actual,
        call: call.as_deref(),
    }
}

//! The judge's report, for a program. These fields are a promise.

use floodline_base::Failure;
use floodline_base::text::unescaped;
use floodline_base::words::Locale;
use floodline_problem::Problem;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Disagreement, Example, Report, Side, Verdict, mistake_names};

#[derive(Serialize)]
struct Fields<'a> {
    problem: Option<u32>,
    name: &'a str,
    source: &'a str,
    verdict: Option<Verdict>,
    complete: bool,
    tests: usize,
    warnings: Vec<&'a str>,
    mistakes: Vec<&'a str>,
    possible_mistakes: Vec<&'a str>,
    hints: Vec<&'a str>,
    suspects: Vec<SuspectFields>,
    fix: Option<FixFields<'a>>,
    cause_seconds: f64,
    message: Option<&'a str>,
    cpu_seconds: f64,
    peak_bytes: u64,
    counterexample: Option<ExampleFields<'a>>,
    passed: Option<Vec<ExampleFields<'a>>>,
    out_of_bounds: Option<ExampleFields<'a>>,
    disagreements: Vec<Value>,
}

#[derive(Serialize)]
struct SuspectFields {
    line: usize,
    reason: String,
}

#[derive(Serialize)]
struct FixFields<'a> {
    line: usize,
    source: &'a str,
}

#[derive(Serialize)]
struct ExampleFields<'a> {
    file: Option<&'a str>,
    input: String,
    expected: String,
    actual: &'a str,
    stderr: &'a str,
    prints: &'a str,
    call: Option<&'a str>,
    test_case: Option<&'a str>,
}

pub fn line(problem: &Problem, source: &str, report: &Report, locale: Locale) -> String {
    let chosen = |is_judged| {
        report.chosen.as_ref().filter(|_| report.given_verdict().is_some() == is_judged)
    };
    let fields = Fields {
        problem: problem.facts.number,
        name: &problem.facts.name,
        source,
        verdict: report.given_verdict(),
        complete: report.is_complete(),
        tests: report.tests,
        warnings: report.warnings.iter().map(|text| text.get(locale)).collect(),
        mistakes: mistake_names(problem, &report.mistakes),
        possible_mistakes: mistake_names(problem, &report.possible_mistakes),
        hints: report.hints.iter().map(|text| text.get(locale)).collect(),
        suspects: report
            .suspects
            .iter()
            .map(|it| SuspectFields { line: it.line, reason: it.reason(locale) })
            .collect(),
        fix: report.fix.as_ref().map(|fix| FixFields { line: fix.line, source: &fix.after }),
        cause_seconds: report.cause_seconds,
        message: report.message.as_ref().map(|text| text.get(locale)),
        cpu_seconds: report.cpu_seconds,
        peak_bytes: report.peak_bytes,
        counterexample: report.counterexample.as_ref().map(example),
        passed: chosen(true).map(|passed| passed.iter().map(example).collect()),
        out_of_bounds: chosen(false).and_then(|runs| runs.first()).map(example),
        disagreements: report.disagreements.iter().map(disagreement).collect(),
    };
    serde_json::to_string(&fields).expect("these are numbers and texts") + "\n"
}

/// For one of several sources, so that each still has its line.
pub fn unjudged(source: &str, failure: &Failure, locale: Locale) -> String {
    let error = failure.message().get(locale);
    format!("{}\n", json!({ "source": source, "verdict": null, "error": error }))
}

fn disagreement(Disagreement { example: shown, sides, reference }: &Disagreement) -> Value {
    let side = |Side { sources, output }: &Side| {
        let (output, failure) = (output.as_ref().ok(), output.as_ref().err());
        json!({ "sources": sources, "output": output, "failure": failure })
    };
    let ExampleFields { file, input, .. } = example(shown);
    let sides: Vec<_> = sides.iter().map(side).collect();
    json!({ "file": file, "input": input, "reference": reference, "sides": sides })
}

fn example(
    Example { file, input, expected, actual, prints, errors, call, test_case, .. }: &Example,
) -> ExampleFields<'_> {
    let as_text = |it: &str| String::from_utf8_lossy(&unescaped(it)).into_owned();
    ExampleFields {
        file: file.as_deref(),
        input: as_text(input),
        expected: as_text(expected),
        actual,
        stderr: errors,
        prints,
        call: call.as_deref(),
        test_case: test_case.as_deref(),
    }
}

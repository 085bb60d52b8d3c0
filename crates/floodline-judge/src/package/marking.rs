//! Whether an output is right, by the package's checkers or by its layout's own comparison.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use floodline_problem::{Checker, Fault, SameTokens, first_fault};
use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::{Contents, Fixed};
use crate::helper::{CheckerProgram, Convention, Question};

pub enum Comparison {
    SameTokens,
    /// Tokens in either case, and numbers within the tolerances that a test's arguments give.
    KattisDefault,
    /// All must accept it.
    Programs(Vec<CheckerProgram>),
}

#[derive(Clone)]
pub struct Marker {
    contents: Arc<Contents>,
    /// Which of the jury's tests has an input, by the input's hash.
    index: Arc<OnceLock<Result<HashMap<Hash, usize>>>>,
}

type Hash = [u8; 32];

fn hash(input: &str) -> Hash {
    Sha256::digest(input).into()
}

impl Marker {
    pub fn new(contents: Arc<Contents>) -> Self {
        Self { contents, index: Arc::default() }
    }

    /// The jury's test with this input, if it has an answer.
    pub fn jurys_test(&self, input: &str) -> Result<Option<&Fixed>> {
        let Contents { fixed, has_jurys_data: true, .. } = &*self.contents else { return Ok(None) };
        let answered = fixed.iter().enumerate().filter(|(_, test)| test.answer.is_some());
        let index = || answered.map(|(at, test)| Ok((hash(&test.input()?), at))).collect();
        let index = self.index.get_or_init(index).as_ref().map_err(Failure::clone)?;
        Ok(index.get(&hash(input)).map(|&at| &fixed[at]))
    }
}

impl Checker for Marker {
    fn fault(&self, input: &str, expected: &str, actual: &[u8]) -> Result<Option<Fault>> {
        let jurys = self.jurys_test(input)?;
        let arguments = jurys.or(self.contents.fixed.last()).map_or(&[][..], |it| &it.arguments);
        let question = Question { input, expected, actual, arguments };
        let ask = |checker: &CheckerProgram| match checker.convention {
            // A jury's answer may be a hint for the checker, and no output at all.
            Convention::Kattis if jurys.is_some() => checker.fault(question),
            Convention::Kattis => checker.proven_fault(question),
            Convention::Testlib => {
                let [expected, actual] = [expected, &String::from_utf8_lossy(actual)].map(trimmed);
                checker.proven_fault(Question {
                    expected: &expected,
                    actual: actual.as_bytes(),
                    ..question
                })
            }
        };
        match &self.contents.comparison {
            Comparison::SameTokens => SameTokens.fault(input, expected, actual),
            Comparison::KattisDefault => default_fault(question),
            Comparison::Programs(all) => all.iter().find_map(|it| ask(it).transpose()).transpose(),
        }
    }
}

/// As testcase-ac gives an output to its checkers, some of which mind white space.
fn trimmed(output: &str) -> String {
    output.trim_end().lines().map(str::trim_end).join("\n")
}

fn default_fault(
    Question { expected, actual, arguments, .. }: Question<'_>,
) -> Result<Option<Fault>> {
    let tolerance = |own: &str| {
        let mut flags = arguments.iter().rev().tuple_windows();
        let found = flags.find(|(_, flag)| *flag == own || *flag == "float_tolerance");
        let number = |(value, flag): (&String, &String)| {
            value.parse::<f64>().map_err(|_| {
                Failure::new(say!(
                    "the package's {flag} is not a number: {value}",
                    "패키지의 {flag} 값이 수가 아닙니다: {value}"
                ))
            })
        };
        found.map(number).transpose()
    };
    let absolute = tolerance("float_absolute_tolerance")?;
    let relative = tolerance("float_relative_tolerance")?;
    let minds_case = arguments.iter().any(|flag| flag == "case_sensitive");
    let is_close = |(right, given): (f64, f64)| {
        let mut leeways = absolute.into_iter().chain(relative.map(|part| part * right.abs()));
        leeways.any(|leeway| (right - given).abs() <= leeway)
    };
    Ok(first_fault(expected, actual, |_, right, given| {
        let is_right = (!minds_case && right.eq_ignore_ascii_case(given))
            || right.parse().ok().zip(given.parse().ok()).is_some_and(is_close);
        is_right.then_some(()).ok_or(None)
    }))
}

#[test]
fn the_default_comparison_follows_its_flags() {
    let accepts = |flags: &str, actual: &str| {
        let arguments = &flags.split_whitespace().map(str::to_owned).collect_vec();
        let (expected, actual) = ("Yes 200\n", actual.as_bytes());
        default_fault(Question { input: "", expected, actual, arguments }).unwrap().is_none()
    };
    assert!(accepts("", "YES\n200") && !accepts("case_sensitive", "YES 200"));
    assert!(!accepts("", "Yes 200.0") && accepts("float_tolerance 0", "Yes 2e2"));
    assert!(accepts("float_relative_tolerance 0.01", "Yes 201"));
    assert!(!accepts("float_absolute_tolerance 0.01", "Yes 201"));
    assert!(!accepts("float_tolerance 0.01", "Yes nan"));
}

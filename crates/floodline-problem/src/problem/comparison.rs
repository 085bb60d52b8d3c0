//! Whether an output is right: by comparing it with a right one, or by the problem's checker.

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use itertools::Itertools;
use serde_json::{Number, Value};

use crate::Care;

pub trait Checker: Send + Sync {
    /// What is wrong with an output for a legal input, if anything. `expected` is a right one.
    fn fault(
        &self,
        input: &str,
        expected: &str,
        actual: &[u8],
        care: Care,
    ) -> Result<Option<Fault>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Of the expected output, from 0. `None` if all of that is there, and more.
    pub line: Option<usize>,
    pub reason: Option<Text>,
}

/// How two outputs are compared, token by token.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
    /// Each output is what a function returned, as JSON.
    pub is_json: bool,
}

/// A number is right if it is within either leeway.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    pub numbers: Numbers,
}

/// Which numbers a tolerance is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Those that are expected with a fraction.
    Fractions,
    /// The answers are real numbers, so a whole one may be printed with a fraction too.
    Reals,
    /// Even two whole numbers may differ.
    All,
}

impl Checker for Comparison {
    fn fault(&self, _: &str, expected: &str, actual: &[u8], _: Care) -> Result<Option<Fault>> {
        Ok(self.difference(expected, actual))
    }
}

impl Comparison {
    pub const SAME_TOKENS: Self = Self { ignores_case: false, tolerance: None, is_json: false };

    /// With the flags of Kattis's default validator, of which the last of a kind counts.
    pub fn with_flags(self, flags: &[String]) -> Result<Self> {
        let leeway = |own: &str| {
            let mut pairs = flags.iter().rev().tuple_windows();
            let found = pairs.find(|(_, flag)| *flag == own || *flag == "float_tolerance");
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
        let absolute = leeway("float_absolute_tolerance")?;
        let relative = leeway("float_relative_tolerance")?;
        let tolerance = absolute.or(relative).map(|_| Tolerance {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
            numbers: Numbers::All,
        });
        let minds_case = flags.iter().any(|flag| flag == "case_sensitive");
        let ignores_case = self.ignores_case && !minds_case;
        Ok(Self { ignores_case, tolerance: tolerance.or(self.tolerance), ..self })
    }

    pub fn difference(&self, expected: &str, actual: &[u8]) -> Option<Fault> {
        if !self.is_json {
            return first_fault(expected, actual, |_, right, given| self.compare(right, given));
        }
        let is_right = match (serde_json::from_str(expected), serde_json::from_slice(actual)) {
            (Ok(right), Ok(given)) => self.is_same_value(&right, &given),
            // A sample's result may be typed without its brackets and quotes.
            _ => bare(expected).eq(bare(&String::from_utf8_lossy(actual))),
        };
        (!is_right).then_some(Fault { line: None, reason: None })
    }

    /// Of two tokens that differ.
    fn compare(&self, right: &str, given: &str) -> std::result::Result<(), Option<Text>> {
        if self.ignores_case && right.eq_ignore_ascii_case(given) {
            return Ok(());
        }
        let numbers = right.parse().ok().zip(given.parse().ok());
        let allows = |it: &Tolerance| numbers.is_some_and(|(right, given)| it.allows(right, given));
        let tolerance = self.tolerance.filter(allows).ok_or(None)?;
        match (tolerance.numbers, is_fraction(right), is_fraction(given)) {
            (Numbers::All, ..) | (_, true, _) | (Numbers::Reals, _, true) => Ok(()),
            (_, false, false) => Err(None),
            (Numbers::Fractions, false, true) => Err(Some(say!(
                "It printed {given} for {right}. A whole number has no point. If the answers are \
                 real numbers, add `tolerance = 1e-6` to the description.",
                "{right} 대신 {given}을(를) 출력했습니다. 정수에는 소수점을 붙이지 않습니다. 답이 \
                 실수인 문제라면 문제 기술에 `tolerance = 1e-6`을 넣으세요."
            ))),
        }
    }

    /// Languages differ in their types: 2 is 2.0, and true is 1.
    fn is_same_value(&self, right: &Value, given: &Value) -> bool {
        let whole = |value: &Value| {
            value.as_number().and_then(Number::as_i128).or(value.as_bool().map(i128::from))
        };
        match (right, given, whole(right), whole(given)) {
            (Value::Array(right), Value::Array(given), ..) => {
                right.len() == given.len()
                    && right.iter().zip(given).all(|(one, other)| self.is_same_value(one, other))
            }
            (.., Some(right), Some(given)) => right == given,
            (.., whole, _) => match (self.tolerance, right.as_f64().zip(given.as_f64())) {
                // A large count gets no relative leeway from being returned as a float.
                (Some(it), Some((right, given)))
                    if whole.is_some() && it.numbers == Numbers::Fractions =>
                {
                    Tolerance { relative: 0.0, ..it }.allows(right, given)
                }
                (Some(it), Some((right, given))) => it.allows(right, given),
                _ => right == given,
            },
        }
    }
}

impl Tolerance {
    fn allows(&self, right: f64, given: f64) -> bool {
        (right - given).abs() <= self.absolute.max(self.relative * right.abs())
    }
}

/// As `0.5`, or as C++ prints `1e+06`.
pub fn is_fraction(token: &str) -> bool {
    [".", "e-", "e+"].iter().any(|sign| token.contains(sign)) && token.parse::<f64>().is_ok()
}

fn bare(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || "[],\"'".contains(it))
        .filter(|token| !token.is_empty())
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// `check(line, expected, given)` sees each token that differs. It accepts it, or may say why not.
pub fn first_fault(
    expected: &str,
    actual: &[u8],
    check: impl Fn(usize, &str, &str) -> std::result::Result<(), Option<Text>>,
) -> Option<Fault> {
    let mut actual = tokens(actual);
    for (line, text) in expected.lines().enumerate() {
        for right in text.split_ascii_whitespace() {
            let outcome = match actual.next() {
                Some(given) if given == right.as_bytes() => Ok(()),
                Some(given) => check(line, right, &String::from_utf8_lossy(given)),
                None => Err(None),
            };
            if let Err(reason) = outcome {
                return Some(Fault { line: Some(line), reason });
            }
        }
    }
    actual.next().map(|_| Fault { line: None, reason: None })
}

#[test]
fn a_fault_is_at_a_line_of_the_expected_output() {
    let line = |actual: &str| {
        Comparison::SAME_TOKENS.difference("1\n22\n", actual.as_bytes()).map(|fault| fault.line)
    };
    assert_eq!(["1\n22", " 1 \r\n\n22\t\n\n", "1 22"].map(line), [None; 3]);
    assert_eq!(["", "122\n", "01\n22\n"].map(line), [Some(Some(0)); 3]);
    assert_eq!(["1\n", "1\n22.0\n", "1\n22\0"].map(line), [Some(Some(1)); 3]);
    assert_eq!(line("1\n22\n3\n"), Some(None));
}

#[test]
fn kattis_compares_by_its_flags() {
    let accepts = |flags: &str, actual: &str| {
        let flags = flags.split_whitespace().map(str::to_owned).collect_vec();
        let comparison = crate::Site::KATTIS.comparison.with_flags(&flags).unwrap();
        comparison.difference("Yes 200\n", actual.as_bytes()).is_none()
    };
    assert!(accepts("", "YES\n200") && !accepts("case_sensitive", "YES 200"));
    assert!(!accepts("", "Yes 200.0") && accepts("float_tolerance 0", "Yes 2e2"));
    assert!(accepts("float_relative_tolerance 0.01", "Yes 201"));
    assert!(!accepts("float_absolute_tolerance 0.01", "Yes 201"));
    assert!(!accepts("float_tolerance 0.01", "Yes nan"));
}

//! Whether an output of a described problem is right.

use std::sync::Arc;

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::{Checker, Fault, first_fault};
use serde_json::{Number, Value};

use crate::helper::{CheckerProgram, Question};

#[derive(Clone)]
pub struct OutputChecker {
    pub program: Option<Arc<CheckerProgram>>,
    pub tolerance: f64,
    /// The answers are known to be real numbers, so a whole one may be printed with a point.
    pub has_fractions: bool,
    /// Outputs are then returned values, as JSON.
    pub is_function: bool,
}

impl Checker for OutputChecker {
    fn fault(&self, input: &str, expected: &str, actual: &[u8]) -> Result<Option<Fault>> {
        if let Some(program) = &self.program {
            return program.proven_fault(Question { input, expected, actual, arguments: &[] });
        }
        if !self.is_function {
            let check = |_, right: &str, given: &str| self.compare(right, given);
            return Ok(first_fault(expected, actual, check));
        }
        let is_right = match (serde_json::from_str(expected), serde_json::from_slice(actual)) {
            (Ok(right), Ok(given)) => self.is_same(&right, &given),
            // A sample's result may be typed without its brackets and quotes.
            _ => bare(expected).eq(bare(&String::from_utf8_lossy(actual))),
        };
        Ok((!is_right).then_some(Fault { line: None, reason: None }))
    }
}

impl OutputChecker {
    /// Of two tokens that differ. Between two whole numbers there is no leeway.
    fn compare(&self, right: &str, given: &str) -> std::result::Result<(), Option<Text>> {
        let numbers = right.parse().ok().zip(given.parse().ok());
        let is_close = numbers.is_some_and(|(right, given)| self.is_within(right, given));
        match (is_close, is_fraction(right), is_fraction(given)) {
            (false, ..) | (_, false, false) => Err(None),
            (_, false, true) if !self.has_fractions => Err(Some(say!(
                "It printed {given} for {right}. A whole number has no point. If the answers are \
                 real numbers, add `tolerance = 1e-6` to the description.",
                "{right} 대신 {given}을(를) 출력했습니다. 정수에는 소수점을 붙이지 않습니다. 답이 \
                 실수인 문제라면 문제 기술에 `tolerance = 1e-6`을 넣으세요."
            ))),
            _ => Ok(()),
        }
    }

    fn is_within(&self, right: f64, given: f64) -> bool {
        // A hair more, so that 0.000001 apart is within 1e-6 whatever the rounding.
        (right - given).abs() <= self.tolerance * right.abs().max(1.0) * 1.000_001
    }

    /// Languages differ in their types: 2 is 2.0, and true is 1.
    fn is_same(&self, right: &Value, given: &Value) -> bool {
        let whole = |value: &Value| {
            value.as_number().and_then(Number::as_i128).or(value.as_bool().map(i128::from))
        };
        match (right, given, whole(right), whole(given)) {
            (Value::Array(right), Value::Array(given), ..) => {
                right.len() == given.len()
                    && right.iter().zip(given).all(|(one, other)| self.is_same(one, other))
            }
            (.., Some(right), Some(given)) => right == given,
            // A large count gets no relative leeway from being returned as a float.
            (_, given, Some(right), None) if !self.has_fractions => {
                given.as_f64().is_some_and(|it| (it - right as f64).abs() <= self.tolerance)
            }
            _ => right
                .as_f64()
                .zip(given.as_f64())
                .map_or(right == given, |(one, other)| self.is_within(one, other)),
        }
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

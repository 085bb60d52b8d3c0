//! When two numbers that are written differently are the same answer.

use floodline_base::words::say;

use crate::Check;

/// A number is right if it is within either leeway.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    pub numbers: Numbers,
    /// The problem sets none, so an output that needs it is only doubtful.
    pub is_assumed: bool,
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

impl Tolerance {
    pub fn of(leeway: f64, numbers: Numbers) -> Self {
        Self { absolute: leeway, relative: leeway, numbers, is_assumed: false }
    }

    /// Of two tokens that differ.
    pub(super) fn compare(self, right: &str, given: &str) -> Check {
        let is_near = |(right, given): (f64, f64)| {
            (right - given).abs() <= self.absolute.max(self.relative * right.abs())
        };
        if !finite(right).zip(finite(given)).is_some_and(is_near) {
            return Check::wrong(None);
        }
        match (self.numbers, is_fraction(right), is_fraction(given)) {
            (Numbers::Fractions | Numbers::Reals, false, false) => Check::wrong(None),
            (Numbers::Fractions, false, true) => Check::wrong(Some(say!(
                "It printed {given} for {right}. A whole number has no point. If the answers are \
                 real numbers, add `tolerance = 1e-6` to the description.",
                "{right} 대신 {given}을(를) 출력했습니다. 정수에는 소수점을 붙이지 않습니다. 답이 \
                 실수인 문제라면 문제 기술에 `tolerance = 1e-6`을 넣으세요."
            ))),
            _ if self.is_assumed => Check::Doubtful(say!(
                "it gave {given} for {right}, and only the statement can tell whether that is \
                 right; put `tolerance = 1e-6` in the description if it allows that error, or \
                 `tolerance = 0` if the output must be exact",
                "{right} 대신 {given}을(를) 냈습니다. 맞는지는 문제를 봐야 압니다. 오차를 허용하는 \
                 문제라면 문제 기술에 `tolerance = 1e-6`을, 똑같아야 한다면 `tolerance = 0`을 \
                 넣으세요"
            )),
            _ => Check::Right,
        }
    }

    /// The same for a function's results, in which a whole number may come back as a float. A large
    /// count gets no relative leeway from that.
    pub(super) fn compare_returned(self, right: &str, given: &str) -> Check {
        if self.numbers != Numbers::Fractions || is_fraction(right) {
            return self.compare(right, given);
        }
        let is_exact_as_a_float = right.trim_start_matches('-').len() <= f64::DIGITS as usize;
        let tolerance = Self { relative: 0.0, numbers: Numbers::Reals, ..self };
        if is_exact_as_a_float { tolerance.compare(right, given) } else { Check::wrong(None) }
    }
}

/// `inf` and `nan` are words.
pub(super) fn finite(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether they have one value. A whole number is taken with all its digits, however many.
pub(super) fn are_equal(tokens: [&str; 2]) -> bool {
    let [one, other] = tokens.map(|token| match finite(token).filter(|_| is_fraction(token)) {
        // The sum turns -0 into 0.
        Some(number) if number.fract() == 0.0 => format!("{:.0}", number + 0.0),
        Some(number) => number.to_string(),
        None => token.to_owned(),
    });
    one == other
}

/// As `0.5`, or as C++ prints `1e+06`.
pub fn is_fraction(token: &str) -> bool {
    [".", "e-", "e+", "E-", "E+"].iter().any(|sign| token.contains(sign)) && finite(token).is_some()
}

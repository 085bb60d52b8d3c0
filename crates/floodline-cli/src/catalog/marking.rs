//! Whether an output is right: token by token, as the site compares, or by the problem's checker.

use super::Problem;
use super::erased::read_text;
use crate::failure::Result;

/// For a problem with many right answers, each one token. Given a case, a right answer and the
/// program's, it says why that is wrong, if it is.
pub type Checker<Case> = fn(&Case, &str, &str) -> Option<String>;

#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    /// Of the expected output, from 0. `None` if all of that is there, and more.
    pub line: Option<usize>,
    pub reason: Option<String>,
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

pub(super) fn is_right<P: Problem>(case: &P::Case, right: &str, given: &str) -> bool {
    given == right || P::CHECKER.is_some_and(|checker| checker(case, right, given).is_none())
}

pub(super) fn fault<P: Problem>(
    input: &str,
    expected: &str,
    actual: &[u8],
) -> Result<Option<Fault>> {
    let Some(checker) = P::CHECKER else {
        return Ok(first_fault(expected, actual, |_, _, _| Err(None)));
    };
    let cases = read_text::<P>(input)?;
    let check = |line: usize, right: &str, given: &str| {
        checker(&cases[line], right, given).map_or(Ok(()), |why| Err(Some(why)))
    };
    Ok(first_fault(expected, actual, check))
}

/// `excuse` sees each token that differs.
fn first_fault(
    expected: &str,
    actual: &[u8],
    excuse: impl Fn(usize, &str, &str) -> std::result::Result<(), Option<String>>,
) -> Option<Fault> {
    let mut actual = tokens(actual);
    for (line, text) in expected.lines().enumerate() {
        for right in text.split_ascii_whitespace() {
            let outcome = match actual.next() {
                Some(given) if given == right.as_bytes() => Ok(()),
                Some(given) => excuse(line, right, &String::from_utf8_lossy(given)),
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
        first_fault("1\n22\n", actual.as_bytes(), |_, _, _| Err(None)).map(|fault| fault.line)
    };
    assert_eq!(["1\n22", " 1 \r\n\n22\t\n\n", "1 22"].map(line), [None; 3]);
    assert_eq!(["", "122\n", "01\n22\n"].map(line), [Some(Some(0)); 3]);
    assert_eq!(["1\n", "1\n22.0\n", "1\n22\0"].map(line), [Some(Some(1)); 3]);
    assert_eq!(line("1\n22\n3\n"), Some(None));
}

//! Whether an output is right: token by token, as the site compares, or by the problem's checker.

use floodline_base::Result;
use floodline_base::words::Text;

pub trait Checker: Send + Sync {
    /// What is wrong with an output for a legal input, if anything. `expected` is a right one.
    fn fault(&self, input: &str, expected: &str, actual: &[u8]) -> Result<Option<Fault>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Of the expected output, from 0. `None` if all of that is there, and more.
    pub line: Option<usize>,
    pub reason: Option<Text>,
}

/// The checker of a problem with one right answer.
pub struct SameTokens;

impl Checker for SameTokens {
    fn fault(&self, _: &str, expected: &str, actual: &[u8]) -> Result<Option<Fault>> {
        Ok(first_fault(expected, actual, |_, _, _| Err(None)))
    }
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
        SameTokens.fault("", "1\n22\n", actual.as_bytes()).unwrap().map(|fault| fault.line)
    };
    assert_eq!(["1\n22", " 1 \r\n\n22\t\n\n", "1 22"].map(line), [None; 3]);
    assert_eq!(["", "122\n", "01\n22\n"].map(line), [Some(Some(0)); 3]);
    assert_eq!(["1\n", "1\n22.0\n", "1\n22\0"].map(line), [Some(Some(1)); 3]);
    assert_eq!(line("1\n22\n3\n"), Some(None));
}

//! The lines above an input that come along when it is copied, such as "예제 입력 1".

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use itertools::Itertools;

use super::{Reader, is_space, tokens};

/// More lines than this are not a heading but an input that lost its first line.
const MOST_LINES: usize = 4;
const INPUT: &[&str] = &["입력", "input"];
const SAMPLE: &[&str] = &["예제", "sample", "example"];

/// What an input may start with. Each leaves fewer lines to be headings than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    Number,
    Letter,
    /// Any line of ASCII characters.
    Text,
}

impl Reader<'_> {
    pub(crate) fn skip_headings(&mut self, opening: Opening) -> Result<()> {
        let starts_with_letter = opening != Opening::Number;
        let is_heading =
            if starts_with_letter { is_heading_of_letters } else { is_heading_of_numbers };
        let mut first_line = None;
        while self.headings.len() <= MOST_LINES && self.peek_line()? {
            if opening == Opening::Text && self.text().trim_matches(is_space).is_ascii() {
                return Ok(());
            }
            if self.lines.open_fence() {
                self.held = false;
                continue;
            }
            let text = self.lines.text();
            let text = text.trim_matches(is_space);
            if let Some(label) = label_of_data(text, starts_with_letter) {
                self.headings.push(format!("{label}:"));
                self.lines.drop_label();
                return Ok(());
            }
            if !is_heading(text) {
                return Ok(());
            }
            if holds_data(text) {
                return Err(self
                    .refuse(say!(
                        "this line is part heading and part input",
                        "한 줄에 제목과 입력이 섞여 있습니다"
                    ))
                    .help(say!("leave only the input's values", "입력 값만 남기세요")));
            }
            first_line.get_or_insert_with(|| self.excerpt());
            self.headings.push(text.chars().take(60).collect());
            self.held = false;
        }
        self.headings.clear();
        let Some(first_line) = first_line else {
            return Err(Failure::new(say!("the input is empty", "입력이 비어 있습니다")));
        };
        let message = if starts_with_letter {
            say!("the input cannot start with this line", "입력은 이 줄로 시작할 수 없습니다")
        } else {
            say!("expected the input to start with a number", "입력은 숫자로 시작해야 합니다")
        };
        Err(Failure::new(message).at(first_line).help(say!(
            "is the first line missing, or is this not an input file? `floodline show` gives the \
             format",
            "첫 줄이 빠졌거나 입력 파일이 아닌 것 같습니다. 형식은 `floodline show`로 볼 수 \
             있습니다"
        )))
    }
}

/// A line that starts with a number is data, however damaged, unless that number is an ordinal, as
/// in "1번 예제" and "1. 입력".
fn is_heading_of_numbers(line: &str) -> bool {
    let unsigned = line.trim_start_matches(['-', '+', '"', '\'']);
    let after_number = unsigned.trim_start_matches(char::is_numeric);
    after_number.len() == unsigned.len()
        || after_number.starts_with('번')
        || (after_number.starts_with(['.', ')']) && mentions(line, &[INPUT, SAMPLE].concat()))
}

/// The label of a line such as "입력: 5 17".
fn label_of_data(line: &str, starts_with_letter: bool) -> Option<&str> {
    let (label, data) = line.split_once(':')?;
    let (_, first) = tokens(data).next()?;
    // As in "예제 입력: 2".
    let is_ordinal = mentions(label, SAMPLE)
        && !label.contains(char::is_numeric)
        && tokens(data).count() == 1
        && is_number(first);
    let is_data = !is_ordinal && (is_number(first) || starts_with_letter);
    let is_label = if starts_with_letter { is_heading_of_letters } else { is_heading_of_numbers };
    (is_data && is_label(label) && mentions(label, INPUT)).then_some(label)
}

/// Two numbers in a row, or "N = 5". Were such a line skipped, the next would be answered.
fn holds_data(line: &str) -> bool {
    let parts = line.split(|it| is_space(it) || ",:：".contains(it)).filter(|it| !it.is_empty());
    let is_value = |text: &str| text.trim_start().starts_with(|it: char| it.is_ascii_digit());
    parts.tuple_windows().any(|(one, next)| is_number(one) && is_number(next))
        || line.split('=').skip(1).any(is_value)
}

fn is_number(token: &str) -> bool {
    token.parse::<i128>().is_ok()
}

fn mentions(line: &str, words: &[&str]) -> bool {
    let line = line.to_lowercase();
    words.iter().any(|word| line.contains(word))
}

/// Any word may be data here, "input" included. So a heading must say what it is.
fn is_heading_of_letters(line: &str) -> bool {
    let words: Vec<_> = tokens(line).map(|(_, word)| word.to_ascii_lowercase()).collect();
    let names_the_input = matches!(&words[..], [kind, input, ..]
        if ["sample", "example"].contains(&kind.as_str()) && input.starts_with("input"));
    names_the_input || line.contains("입력") || line.contains("예제")
}

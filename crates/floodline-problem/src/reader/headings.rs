//! The lines above an input that come along when it is copied, such as "예제 입력 1".

use super::{Reader, is_space, tokens};
use crate::words::say;
use crate::{Failure, Result};

/// More lines than this are not a heading but an input that lost its first line.
const MOST_LINES: usize = 4;

impl Reader<'_> {
    pub(crate) fn skip_headings(&mut self, starts_with_letter: bool) -> Result<()> {
        let is_heading =
            if starts_with_letter { is_heading_of_letters } else { is_heading_of_numbers };
        let mut first_line = None;
        while self.headings.len() <= MOST_LINES && self.peek_line()? {
            let text = self.lines.text();
            let text = text.trim_matches(is_space);
            if !is_heading(text) {
                return Ok(());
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

/// A line that starts with a number is data, however damaged, unless it is a Korean ordinal such as
/// "1번 예제".
fn is_heading_of_numbers(line: &str) -> bool {
    let unsigned = line.trim_start_matches(['-', '+', '"', '\'']);
    let after_number = unsigned.trim_start_matches(char::is_numeric);
    after_number.len() == unsigned.len() || after_number.starts_with('번')
}

/// Any word may be data here, "input" included. So a heading must say what it is.
fn is_heading_of_letters(line: &str) -> bool {
    let words: Vec<_> = tokens(line).map(|(_, word)| word.to_ascii_lowercase()).collect();
    let names_the_input = matches!(&words[..], [kind, input, ..]
        if ["sample", "example"].contains(&kind.as_str()) && input.starts_with("input"));
    names_the_input || line.contains("입력") || line.contains("예제")
}

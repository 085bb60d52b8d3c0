//! The one reader of all problems. It takes input as people bring it, and says where and why it
//! cannot.
//!
//! It reads by lines and not by tokens: a missing number then shows on its own line, instead of
//! shifting all that follows into a different, valid input.

mod lines;
mod map;
mod numbers;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::ops::Range;

use self::lines::{Lines, is_space};
pub use self::map::Alphabet;
use super::Cases;
use crate::failure::{Excerpt, Failure, Result};
use crate::terminal;
use crate::words::{counted, say};

/// More lines than this above the first number are not a heading but an input that lost its first
/// line.
const MOST_HEADING_LINES: usize = 4;

pub struct Reader<'a> {
    lines: Lines<'a>,
    /// The current line was looked at and is still to be read.
    held: bool,
    /// The alphabet and width of the map that ended on the line before, to recognise a surplus row.
    map_above: Option<(Alphabet, usize)>,
    headings: Vec<String>,
}

impl<'a> Reader<'a> {
    /// `length` is the number of bytes, where that is known.
    pub fn new(source: impl Read + Send + 'a, length: Option<u64>) -> Result<Self> {
        let mut reader = Self {
            lines: Lines::new(source, length)?,
            held: false,
            map_above: None,
            headings: vec![],
        };
        reader.skip_headings()?;
        Ok(reader)
    }

    pub fn of_text(text: &'a str) -> Result<Self> {
        Self::new(text.as_bytes(), Some(text.len() as u64))
    }

    /// Tells the user of the lines that were skipped.
    pub fn note_headings(&self) {
        for heading in &self.headings {
            terminal::note(&say!(
                "skipped the heading \"{heading}\"",
                "제목 줄 \"{heading}\"은(는) 건너뛰었습니다"
            ));
        }
    }

    /// The current line, to point at in a failure that shows only later.
    pub fn excerpt(&self) -> Excerpt {
        let text = self.lines.text();
        let start = text.len() - text.trim_start_matches(is_space).len();
        Excerpt::new(
            self.lines.number(),
            &text,
            start..text.trim_end_matches(is_space).len().max(start),
        )
    }

    /// How many tokens the current line has. At the start of a case, that is its first line.
    pub fn tokens_on_line(&self) -> usize {
        tokens(&self.lines.text()).count()
    }

    /// A failure that points at the current line.
    pub fn refuse(&self, message: String) -> Failure {
        Failure::new(message).at(self.excerpt())
    }

    /// A failure that points at one token of the current line, counted from 0.
    pub fn refuse_token(&self, index: usize, message: String) -> Failure {
        let span = tokens(&self.lines.text()).nth(index).map(|(span, _)| span);
        self.refuse_span(span.unwrap_or_default(), message)
    }

    pub(super) fn case_count(&mut self, cases: Cases) -> Result<usize> {
        let Cases::Counted(_) = cases else { return Ok(1) };
        let [count] = self.numbers(["T"]).map_err(|failure| {
            failure.help(say!(
                "the first line holds the number of cases alone; for a single case, put a line \
                 \"1\" on top",
                "첫 줄에는 케이스의 수만 옵니다. 케이스가 하나라면 맨 위에 \"1\" 한 줄을 넣으세요"
            ))
        })?;
        Ok(count)
    }

    pub(super) fn case<T>(
        &mut self,
        index: usize,
        count: usize,
        read: fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if !self.next_line()? {
            let found = counted(index, "case");
            let failure = self.refuse(say!(
                "the input ends after {found}, but its first line promises {count}",
                "첫 줄은 케이스가 {count}개라고 하는데, 입력은 {index}개에서 끝납니다"
            ));
            return Err(failure.help(say!(
                "correct the first line, or paste the rest of the input",
                "첫 줄을 고치거나 나머지 입력을 붙여 넣으세요"
            )));
        }
        self.held = true;
        read(self)
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        if !self.next_line()? {
            return Ok(());
        }
        let text = self.lines.text();
        let looks_like_output = tokens(&text).count() == 1 || text.chars().any(char::is_alphabetic);
        let cause = self.surplus_row().unwrap_or_else(|| {
            if looks_like_output {
                say!(
                    "was the expected output pasted after the input? Remove it",
                    "입력 뒤에 예제 출력까지 붙여 넣지 않았나요? 그 부분을 지우세요"
                )
            } else {
                say!(
                    "a count above may be too small for the lines that follow it",
                    "위에 적힌 개수가 실제 줄 수보다 작은 것 같습니다"
                )
            }
        });
        Err(self
            .refuse(say!("expected the end of the input", "입력이 끝나야 하는데 줄이 더 있습니다"))
            .help(cause))
    }

    fn next_line(&mut self) -> Result<bool> {
        Ok(std::mem::take(&mut self.held) || self.lines.advance()?)
    }

    fn refuse_span(&self, span: Range<usize>, message: String) -> Failure {
        Failure::new(message).at(Excerpt::new(self.lines.number(), &self.lines.text(), span))
    }

    fn skip_headings(&mut self) -> Result<()> {
        let mut first_line = None;
        while self.headings.len() <= MOST_HEADING_LINES && self.lines.advance()? {
            let text = self.lines.text();
            let text = text.trim_matches(is_space);
            if !is_heading(text) {
                self.held = true;
                return Ok(());
            }
            first_line.get_or_insert_with(|| self.excerpt());
            self.headings.push(text.chars().take(60).collect());
        }
        let Some(first_line) = first_line else {
            return Err(Failure::new(say!("the input is empty", "입력이 비어 있습니다")));
        };
        let failure = Failure::new(say!(
            "expected the input to start with a number",
            "입력은 숫자로 시작해야 합니다"
        ));
        Err(failure.at(first_line).help(say!(
            "is the first line missing, or is this not an input file? `floodline show` gives the \
             format",
            "첫 줄이 빠졌거나 입력 파일이 아닌 것 같습니다. 형식은 `floodline show`로 볼 수 \
             있습니다"
        )))
    }
}

/// A line that starts with a number is data, however damaged, unless it is a Korean ordinal such as
/// "1번 예제".
fn is_heading(line: &str) -> bool {
    let unsigned = line.trim_start_matches(['-', '+', '"', '\'']);
    let after_number = unsigned.trim_start_matches(char::is_numeric);
    after_number.len() == unsigned.len() || after_number.starts_with('번')
}

/// The tokens of a line, each with its place in bytes.
fn tokens(line: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    line.split(is_space).filter(|token| !token.is_empty()).map(move |token| {
        let start = token.as_ptr().addr() - line.as_ptr().addr();
        (start..start + token.len(), token)
    })
}

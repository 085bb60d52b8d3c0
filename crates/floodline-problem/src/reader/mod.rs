//! Takes input as people bring it, and says where and why it cannot. What the lines must hold comes
//! from a problem's description.
//!
//! It reads by lines and not by tokens: a missing number then shows on its own line, instead of
//! shifting all that follows into a different, valid input.

mod alphabet;
mod decimal;
mod headings;
mod lines;
mod map;
mod numbers;

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;

pub(crate) use self::alphabet::{Alphabet, Singles, listed_symbol, symbol_text, symbol_value};
pub(crate) use self::decimal::Decimal;
pub(crate) use self::headings::Opening;
use self::lines::{Lines, is_space};
use floodline_base::Excerpt;
use floodline_base::text::escaped;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

pub struct Reader<'a> {
    lines: Lines<'a>,
    /// The current line was looked at and is still to be read.
    held: bool,
    /// The alphabet and width of the map that ended on the line before, to recognise a surplus row.
    map_above: Option<(Alphabet, usize)>,
    headings: Vec<String>,
    /// The line from which on nothing was read, since it is outside a code fence.
    unread_from: Option<usize>,
}

impl<'a> Reader<'a> {
    /// `length` is the number of bytes, where that is known.
    pub fn new(source: impl Read + Send + 'a, length: Option<u64>) -> Result<Self> {
        let lines = Lines::new(source, length)?;
        Ok(Self { lines, held: false, map_above: None, headings: Vec::new(), unread_from: None })
    }

    pub fn of_text(text: &'a str) -> Result<Self> {
        Self::new(text.as_bytes(), Some(text.len() as u64))
    }

    /// All of the input, blank lines too, for a problem whose layout is not known. Each line ends
    /// in a line feed.
    pub fn whole_text(&mut self) -> Result<String> {
        self.lines.rest()
    }

    /// The same in whatever encoding it has, [`escaped`]. Only what an editor or Git on Windows may
    /// have added goes: a byte-order mark, and the CR of each CRLF.
    pub fn exact_text(&mut self) -> Result<String> {
        Ok(escaped(self.lines.rest_as_bytes()?)
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n"))
    }

    /// What the user should know of how the input was read.
    pub fn notes(&self) -> Vec<Text> {
        let note = |heading| {
            say!("skipped the heading \"{heading}\"", "제목 줄 \"{heading}\"은(는) 건너뛰었습니다")
        };
        let unread = self.unread_from.map(|line| {
            say!(
                "skipped all from line {line} on, which is after the code fence",
                "코드 블록 뒤에 있는 {line}번째 줄부터는 읽지 않았습니다"
            )
        });
        self.headings.iter().map(note).chain(unread).collect()
    }

    /// Moves to the next line that is not blank, if there is one.
    pub(crate) fn next_line(&mut self) -> Result<bool> {
        Ok(std::mem::take(&mut self.held) || self.lines.advance()?)
    }

    /// As [`Reader::next_line`], but that line is still to be read.
    pub(crate) fn peek_line(&mut self) -> Result<bool> {
        self.held = self.next_line()?;
        Ok(self.held)
    }

    pub(crate) fn line_number(&self) -> usize {
        self.lines.number()
    }

    /// The current line.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        self.lines.text()
    }

    /// The current line, to point at in a failure that shows only later.
    pub(crate) fn excerpt(&self) -> Excerpt {
        let text = self.text();
        let start = text.len() - text.trim_start_matches(is_space).len();
        let end = text.trim_end_matches(is_space).len().max(start);
        Excerpt::new(self.lines.number(), &text, start..end)
    }

    /// A failure that points at the current line.
    pub(crate) fn refuse(&self, message: Text) -> Failure {
        Failure::new(message).at(self.excerpt())
    }

    /// One token of the current line, counted from 0; or all of the line, if it has no such token.
    pub(crate) fn token_excerpt(&self, index: usize) -> Excerpt {
        let text = self.text();
        let at_token = |(span, _)| Excerpt::new(self.lines.number(), &text, span);
        tokens(&text).nth(index).map_or_else(|| self.excerpt(), at_token)
    }

    pub(crate) fn refuse_span(&self, span: Range<usize>, message: Text) -> Failure {
        Failure::new(message).at(Excerpt::new(self.lines.number(), &self.text(), span))
    }

    /// Refuses whatever is left.
    pub(crate) fn finish(&mut self) -> Result<()> {
        if !self.next_line()? {
            self.unread_from = self.lines.pass_fence()?.then(|| self.line_number());
            return Ok(());
        }
        let text = self.text();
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
        let message =
            say!("expected the end of the input", "입력이 끝나야 하는데 줄이 더 있습니다");
        Err(self.refuse(message).help(cause))
    }
}

/// The tokens of a line, each with its place in bytes.
pub(crate) fn tokens(line: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    line.split(is_space).filter(|token| !token.is_empty()).map(move |token| {
        let start = token.as_ptr().addr() - line.as_ptr().addr();
        (start..start + token.len(), token)
    })
}

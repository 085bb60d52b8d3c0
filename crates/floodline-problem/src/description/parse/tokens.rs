//! One line of a description, as tokens.

use std::ops::Range;

use floodline_base::words::{Text, say};
use floodline_base::{Excerpt, Failure, Result};

use crate::reader::Decimal;

/// This also bounds how deep an expression can nest, and so the stack that it takes.
const MOST_TOKENS: usize = 200;

/// Each way to write a mark, the longer ones first, and the mark.
const MARKS: [(&str, &str); 26] = [
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    ("==", "="),
    ("**", "^"),
    ("..", ".."),
    ("≤", "≤"),
    ("≥", "≥"),
    ("≠", "≠"),
    ("<", "<"),
    (">", ">"),
    ("=", "="),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("*", "*"),
    ("×", "*"),
    ("/", "/"),
    ("%", "%"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    (",", ","),
    (":", ":"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(i128),
    /// With a point, as it was written.
    Decimal(Decimal),
    Name(&'a str),
    Quoted(&'a str),
    Mark(&'static str),
}

pub struct Tokens<'a> {
    pub line_number: usize,
    line: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    /// The index of the next one.
    pub at: usize,
}

impl<'a> Tokens<'a> {
    /// A `#` starts a comment.
    pub fn of(line_number: usize, line: &'a str) -> Result<Self> {
        let mut all = Self { line_number, line, tokens: Vec::new(), at: 0 };
        let mut rest = line.trim_start();
        while !rest.is_empty() && !rest.starts_with('#') {
            let start = line.len() - rest.len();
            let (token, length) = first_token(rest).map_err(|(length, message)| {
                Failure::new(message).at(Excerpt::new(line_number, line, start..start + length))
            })?;
            all.tokens.push((token, start..start + length));
            if all.tokens.len() > MOST_TOKENS {
                return Err(all.refuse_at(MOST_TOKENS..MOST_TOKENS + 1, say!(
                    "this line is past Floodline's limit of {MOST_TOKENS} names, numbers and signs",
                    "한 줄의 이름, 수, 기호가 Floodline의 한도인 {MOST_TOKENS}개를 넘습니다"
                )));
            }
            rest = rest[length..].trim_start();
        }
        Ok(all)
    }

    /// How far the line is indented.
    pub fn indent(&self) -> usize {
        self.line.chars().take_while(|character| character.is_whitespace()).count()
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.peek_at(0)
    }

    pub fn peek_at(&self, ahead: usize) -> Option<Token<'a>> {
        self.tokens.get(self.at + ahead).map(|(token, _)| *token)
    }

    /// The tokens still to come.
    pub fn rest(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens[self.at..].iter().map(|(token, _)| *token)
    }

    /// Moves past the next token if it is this mark or this name.
    pub fn take(&mut self, text: &str) -> bool {
        let is_there = self.starts_with(&[text]);
        self.at += usize::from(is_there);
        is_there
    }

    /// Whether the next tokens are these marks and names.
    pub fn starts_with(&self, texts: &[&str]) -> bool {
        texts.iter().enumerate().all(|(ahead, &text)| {
            matches!(self.peek_at(ahead), Some(Token::Mark(it) | Token::Name(it)) if it == text)
        })
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        match self.take(text) {
            true => Ok(()),
            false => {
                Err(self
                    .refuse(say!("expected `{text}` here", "여기에는 `{text}` 기호가 와야 합니다")))
            }
        }
    }

    pub fn finish(&self) -> Result<()> {
        match self.peek() {
            None => Ok(()),
            Some(_) => {
                Err(self.refuse(say!("expected the end of the line", "줄이 여기서 끝나야 합니다")))
            }
        }
    }

    /// What was written for these tokens.
    pub fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.line[self.span(tokens)]
    }

    /// Points at the next token.
    pub fn refuse(&self, message: Text) -> Failure {
        self.refuse_at(self.at..self.at + 1, message)
    }

    pub fn refuse_at(&self, tokens: Range<usize>, message: Text) -> Failure {
        Failure::new(message).at(self.excerpt(tokens))
    }

    pub fn excerpt(&self, tokens: Range<usize>) -> Excerpt {
        Excerpt::new(self.line_number, self.line, self.span(tokens))
    }

    /// Past the last token, it is empty.
    fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let inside = tokens.start.min(self.tokens.len())..tokens.end.min(self.tokens.len());
        match &self.tokens[inside] {
            [] => self.tokens.last().map_or(0..0, |(_, last)| last.end..last.end),
            all => all[0].1.start..all[all.len() - 1].1.end,
        }
    }
}

/// The token that `text` starts with, or why there is none; and either way a length in bytes.
fn first_token(text: &str) -> std::result::Result<(Token<'_>, usize), (usize, Text)> {
    let first = text.chars().next().unwrap_or_default();
    let word = first_word(text);
    if first.is_ascii_digit() {
        if let [b'.', b'0'..=b'9', ..] = text.as_bytes()[word.len()..] {
            return decimal(&text[..word.len() + 1 + first_word(&text[word.len() + 1..]).len()]);
        }
        return number(word, &text[word.len()..]).map(|it| (Token::Number(it), word.len()));
    }
    if first.is_alphabetic() || first == '_' {
        return Ok((Token::Name(word), word.len()));
    }
    if first == '"' || first == '\'' {
        let unclosed = || (1, say!("this quote is never closed", "따옴표가 닫히지 않았습니다"));
        let (inside, _) = text[1..].split_once(first).ok_or_else(unclosed)?;
        if inside.is_empty() || !inside.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return Err((
                inside.len() + 2,
                say!(
                    "quotes hold one or more printable ASCII characters",
                    "따옴표 안에는 출력할 수 있는 ASCII 문자가 하나 이상 와야 합니다"
                ),
            ));
        }
        return Ok((Token::Quoted(inside), inside.len() + 2));
    }
    let mark = MARKS.iter().find(|(written, _)| text.starts_with(written));
    mark.map(|(written, mark)| (Token::Mark(mark), written.len())).ok_or_else(|| {
        (
            first.len_utf8(),
            say!("{first:?} has no meaning here", "여기에 쓸 수 없는 문자입니다: {first:?}"),
        )
    })
}

fn first_word(text: &str) -> &str {
    text.split(|it: char| !it.is_alphanumeric() && !"_'".contains(it)).next().unwrap_or_default()
}

fn decimal(word: &str) -> std::result::Result<(Token<'_>, usize), (usize, Text)> {
    let number = Decimal::parse(&word.replace('_', ""))
        .filter(|it| it.places <= i128::MAX.ilog10())
        .ok_or_else(|| {
            let message = say!(
                "this is no decimal that Floodline can hold; write its digits, as in 0.25 * 10^6",
                "Floodline이 다룰 수 있는 소수가 아닙니다. 0.25 * 10^6처럼 숫자로 쓰세요"
            );
            (word.len(), message)
        })?;
    Ok((Token::Decimal(number), word.len()))
}

/// `100000`, `100_000` or `1e5`.
fn number(word: &str, after: &str) -> std::result::Result<i128, (usize, Text)> {
    // "100,000" would otherwise be a list of 100 and 0.
    if let [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] = after.as_bytes() {
        return Err((
            word.len() + 4,
            say!(
                "write a number without commas, and a list with a space after each comma",
                "수에는 쉼표를 넣지 말고, 목록이라면 쉼표 뒤를 띄우세요"
            ),
        ));
    }
    let digits = word.replace('_', "");
    let (factor, exponent) = digits.split_once(['e', 'E']).unwrap_or((&digits, "0"));
    let value =
        || factor.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(exponent.parse().ok()?)?);
    value().ok_or_else(|| {
        (
            word.len(),
            say!(
                "this is no whole number that Floodline can hold; a product is written 2 * N",
                "Floodline이 다룰 수 있는 정수가 아닙니다. 곱은 2 * N처럼 쓰세요"
            ),
        )
    })
}

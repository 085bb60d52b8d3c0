//! The lines of `input`.

use std::iter::Peekable;
use std::vec;

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use itertools::Itertools;

use super::choice::opens_choice;
use super::expressions::Parser;
use super::tokens::{Token, Tokens};
use crate::description::expression::{BlockId, Expression, Level, VariableId};
use crate::description::interval::Interval;
use crate::description::layout::{
    Block, Count, Dimension, Layout, Line, MOST_DEPTH, Moment, Notation, Variable,
};

const KEYWORDS: [&str; 6] = ["repeat", "until", "end", "blank", "unspaced", "in"];
const TEXT: &str = "text";
const MOST_VARIABLES: usize = 100;
const MOST_PLACES: i128 = 18;

pub struct Parsed {
    pub layout: Layout,
    /// The bounds on the length of each array such as `S[1..26]`.
    pub free_lengths: Vec<(VariableId, [Expression; 2])>,
    pub(super) moment: Moment,
    has_rule_on_text: bool,
}

pub(super) type Lines<'a> = Peekable<vec::IntoIter<Tokens<'a>>>;

pub fn layout(lines: Vec<Tokens<'_>>, rules: &[Tokens<'_>]) -> Result<Parsed> {
    let layout =
        Layout { blocks: vec![block(None, Vec::new(), Count::Once)], variables: Vec::new() };
    let has_rule_on_text = rules.iter().flat_map(Tokens::rest).contains(&Token::Name(TEXT));
    let mut parsed = Parsed { layout, free_lengths: Vec::new(), moment: 0, has_rule_on_text };
    let mut lines = lines.into_iter().peekable();
    parsed.body(BlockId::ROOT, &mut lines)?;
    lines.next().map_or(Ok(parsed), |stray| Err(badly_indented(&stray)))
}

fn block(parent: Option<BlockId>, path: Vec<usize>, count: Count) -> Block {
    Block { parent, path, count, lines: Vec::new(), slots: [0; 3], end: Moment::MAX }
}

pub(super) fn badly_indented(line: &Tokens<'_>) -> Failure {
    line.refuse(say!(
        "this line is not indented like the others of its block",
        "같은 블록의 다른 줄과 들여쓰기가 다릅니다"
    ))
}

impl Parsed {
    /// Takes the lines that are indented as the next one is.
    fn body(&mut self, block: BlockId, lines: &mut Lines<'_>) -> Result<()> {
        let indent = lines.peek().map_or(0, Tokens::indent);
        while let Some(mut tokens) = lines.next_if(|line| line.indent() >= indent) {
            if tokens.indent() > indent {
                return Err(badly_indented(&tokens));
            }
            let line = if tokens.take("blank") {
                Line::Blank
            } else if tokens.take("repeat") {
                Line::Repeat(self.repeat(block, &mut tokens, lines)?)
            } else if opens_choice(&tokens, lines) {
                self.choice(block, &mut tokens, lines)?
            } else {
                self.values(block, &mut tokens)?
            };
            tokens.finish()?;
            self.layout[block].lines.push(line);
        }
        self.close(block);
        Ok(())
    }

    fn repeat(
        &mut self,
        parent: BlockId,
        tokens: &mut Tokens<'_>,
        lines: &mut Lines<'_>,
    ) -> Result<BlockId> {
        let count = if tokens.take("until") {
            closing(tokens)?
        } else {
            Count::Times(self.length(parent, tokens)?)
        };
        tokens.expect(":")?;
        let (id, known) = (self.new_block(parent, count, tokens)?, self.layout.variables.len());
        let refuse = |message| Err(tokens.refuse_at(0..tokens.at, message));
        if lines.peek().is_some_and(|next| next.indent() > tokens.indent()) {
            self.body(id, lines)?;
        }
        let always_has_a_line = match self.layout[id].filled_lines().next() {
            Some(Line::Values { variables, .. }) => {
                variables.iter().any(|&id| self.layout[id].is_never_empty())
            }
            first => matches!(first, Some(Line::Choice { .. })),
        };
        match self.layout[id].count {
            _ if self.layout.variables.len() == known => refuse(say!(
                "indented lines of values must follow",
                "들여 쓴 값의 줄이 뒤따라야 합니다"
            )),
            Count::UntilEnd if parent != BlockId::ROOT || lines.peek().is_some() => refuse(say!(
                "`until end` must be the last part of the input, and within no other repeat",
                "`until end`는 입력의 맨 끝에, 다른 반복의 바깥에 있어야 합니다"
            )),
            Count::Until(_) | Count::UntilEnd if !always_has_a_line => refuse(say!(
                "each repetition must start with a line that is never empty",
                "각 반복은 비어 있을 수 없는 줄로 시작해야 합니다"
            )),
            _ => Ok(id),
        }
    }

    /// Its lines are still to come.
    pub(super) fn new_block(
        &mut self,
        parent: BlockId,
        count: Count,
        head: &Tokens<'_>,
    ) -> Result<BlockId> {
        let path = [&self.layout[parent].path[..], &[self.layout[parent].slots[2]]].concat();
        if path.len() > MOST_DEPTH {
            return Err(head.refuse_at(
                0..head.at,
                say!(
                    "repeats and choices nest past Floodline's limit of {MOST_DEPTH}",
                    "반복과 선택의 깊이가 Floodline의 한도인 {MOST_DEPTH}단계를 넘습니다"
                ),
            ));
        }
        self.layout[parent].slots[2] += 1;
        self.layout.blocks.push(block(Some(parent), path, count));
        Ok(BlockId(self.layout.blocks.len() - 1))
    }

    pub(super) fn close(&mut self, block: BlockId) {
        self.moment += 1;
        self.layout[block].end = self.moment;
    }

    pub(super) fn values(&mut self, block: BlockId, tokens: &mut Tokens<'_>) -> Result<Line> {
        self.moment += 1;
        let mut variables = Vec::<VariableId>::new();
        while tokens.peek().is_some() {
            let start = tokens.at;
            match self.layout[block].is_alternative().then(|| literal_words(tokens)).flatten() {
                Some(words) => {
                    for word in words.into_iter().map(Notation::Literal) {
                        let id = self.declare(block, "", word, Vec::new(), tokens, start)?;
                        variables.push(id);
                    }
                }
                None => variables.push(self.variable(block, tokens)?),
            }
            let so_far: Vec<_> = variables.iter().map(|&id| &self.layout[id]).collect();
            let message = match so_far[..] {
                [.., last] if last.is_text() && tokens.peek().is_some() => {
                    say!("a text ends its line", "text는 줄의 맨 끝에 옵니다")
                }
                [.., last]
                    if last.literal().is_some() && !so_far.iter().all(|it| it.is_one_token()) =>
                {
                    say!(
                        "a word or a number that stands for itself comes before any list",
                        "그대로 적히는 단어나 수는 목록보다 앞에 와야 합니다"
                    )
                }
                [.., one, other] if one.dimensions.len().max(other.dimensions.len()) > 1 => {
                    say!(
                        "an array of rows stands alone on its line",
                        "여러 행짜리 배열은 한 줄에 혼자 적습니다"
                    )
                }
                [.., list, _] if list.dimensions == [Dimension::Free] && !list.is_unspaced => {
                    say!(
                        "a list of no fixed length ends its line",
                        "길이가 정해지지 않은 목록은 줄의 맨 끝에 옵니다"
                    )
                }
                _ => continue,
            };
            return Err(tokens.refuse_at(start..tokens.at, message));
        }
        Ok(Line::Values { variables, text: tokens.text(0..tokens.at).to_owned() })
    }

    fn variable(&mut self, block: BlockId, tokens: &mut Tokens<'_>) -> Result<VariableId> {
        let (start, id) = (tokens.at, VariableId(self.layout.variables.len()));
        let name = self.new_name(tokens)?;
        let mut dimensions = Vec::new();
        while tokens.take("[") {
            let length = self.length(block, tokens)?;
            dimensions.push(if tokens.take("..") {
                let most = self.length(block, tokens)?;
                self.free_lengths.push((id, [length, most]));
                Dimension::Free
            } else {
                Dimension::Exactly(length)
            });
            tokens.expect("]")?;
        }
        let is_word = !dimensions.is_empty() && tokens.take("unspaced");
        let notation =
            if is_word { Notation::Plain } else { self.notation(&name, &dimensions, tokens)? };
        let is_unspaced = is_word || notation == Notation::Text;
        let is_parted = dimensions.len() == 3 && tokens.take("blank");
        if dimensions.len() > 3 || (dimensions.len() > 1 && dimensions.contains(&Dimension::Free)) {
            return Err(tokens.refuse_at(start..tokens.at, say!(
                "an array has up to three fixed dimensions, or one with a range; use `repeat` for \
                 more",
                "배열의 차원은 정해진 것 세 개까지이거나 범위 하나입니다. 그 이상은 `repeat`으로 \
                 쓰세요"
            )));
        }
        self.declare(block, &name, notation, dimensions, tokens, start)?;
        (self.layout[id].is_unspaced, self.layout[id].is_parted) = (is_unspaced, is_parted);
        Ok(id)
    }

    /// What follows a name and its dimensions.
    fn notation(
        &self,
        name: &str,
        dimensions: &[Dimension],
        tokens: &mut Tokens<'_>,
    ) -> Result<Notation> {
        if tokens.starts_with(&["decimal", "("]) {
            tokens.at += 2;
            let Some(Token::Number(places @ 1..=MOST_PLACES)) = tokens.peek() else {
                return Err(tokens.refuse(say!(
                    "expected the number of decimals, from 1 to {MOST_PLACES}",
                    "소수점 아래 자릿수(1~{MOST_PLACES})가 와야 합니다"
                )));
            };
            tokens.at += 1;
            return tokens.expect(")").map(|()| Notation::Decimal(places as u32));
        }
        // `A[N] text` is also a list and a number. A number has a rule, and is not named twice.
        let may_be_name =
            self.has_rule_on_text && name != TEXT && self.layout.named(TEXT).is_none();
        match dimensions {
            [Dimension::Exactly(_)] if may_be_name => Ok(Notation::Plain),
            [_] if tokens.take(TEXT) => Ok(Notation::Text),
            [_, _, ..] if tokens.starts_with(&[TEXT]) => Err(tokens.refuse(say!(
                "a text is one line, such as S[1..80] text; use `repeat` for more",
                "text는 S[1..80] text처럼 한 줄입니다. 여러 줄은 `repeat`으로 쓰세요"
            ))),
            _ => Ok(Notation::Plain),
        }
    }

    /// `name` is empty where rules cannot speak of it. It was written from token `start` on.
    pub(super) fn declare(
        &mut self,
        block: BlockId,
        name: &str,
        notation: Notation,
        dimensions: Vec<Dimension>,
        tokens: &Tokens<'_>,
        start: usize,
    ) -> Result<VariableId> {
        if self.layout.variables.len() == MOST_VARIABLES {
            return Err(tokens.refuse_at(
                start..tokens.at,
                say!(
                    "this is past Floodline's limit of {MOST_VARIABLES} names",
                    "이름이 Floodline의 한도인 {MOST_VARIABLES}개를 넘습니다"
                ),
            ));
        }
        let slots = &mut self.layout[block].slots[usize::from(!dimensions.is_empty())];
        let slot = std::mem::replace(slots, *slots + 1);
        self.layout.variables.push(Variable {
            name: name.to_owned(),
            origin: tokens.excerpt(start..tokens.at),
            block,
            slot,
            moment: self.moment,
            dimensions,
            notation,
            is_unspaced: false,
            is_parted: false,
            set: None,
            alphabet: None,
            singles: Default::default(),
            range: Interval::ANY,
        });
        Ok(VariableId(self.layout.variables.len() - 1))
    }

    pub(super) fn new_name(&self, tokens: &mut Tokens<'_>) -> Result<String> {
        let message = match tokens.peek() {
            Some(Token::Name(name)) if self.layout.named(name).is_some() => say!(
                "`{name}` is taken: each value needs a name of its own",
                "이미 쓴 이름입니다: `{name}`. 값마다 다른 이름을 붙이세요"
            ),
            Some(Token::Name(name)) if !KEYWORDS.contains(&name) => {
                tokens.at += 1;
                return Ok(name.to_owned());
            }
            _ => say!("expected a new name here", "여기에는 새 이름이 와야 합니다"),
        };
        Err(tokens.refuse(message))
    }

    /// An expression that has one value when this part of `block` is read.
    fn length(&self, block: BlockId, tokens: &mut Tokens<'_>) -> Result<Expression> {
        let start = tokens.at;
        let mut parser = Parser { layout: &self.layout, tokens };
        let length = parser.expression()?;
        let is_known = self.layout.encloses(parser.level([&length], start)?, Level::rows_of(block))
            && self.layout.moment(&length) <= self.moment
            && length.variables().iter().all(|&id| self.layout[id].notation != Notation::Selector);
        if is_known && length.constant().is_none_or(|length| length >= 0) {
            return Ok(length);
        }
        Err(parser.refuse_from(
            start,
            say!(
                "a count must be one number, 0 or more, that has been read by now",
                "개수는 이미 읽은, 0 이상의 수 하나여야 합니다"
            ),
        ))
    }
}

/// What follows `repeat until`.
fn closing(tokens: &mut Tokens<'_>) -> Result<Count> {
    if tokens.take("end") {
        return Ok(Count::UntilEnd);
    }
    let closing = std::iter::from_fn(|| literal_words(tokens)).concat();
    if closing.is_empty() {
        return Err(tokens.refuse(say!(
            "expected `end`, or the closing line as numbers and quoted words",
            "`end`가 오거나, 마지막 줄을 수와 따옴표로 묶은 단어로 적어야 합니다"
        )));
    }
    Ok(Count::Until(closing.join(" ")))
}

/// Takes a number or a quote, if one is next, and gives the tokens that it stands for.
fn literal_words(tokens: &mut Tokens<'_>) -> Option<Vec<String>> {
    let sign = if tokens.starts_with(&["-"]) { "-" } else { "" };
    let words = match tokens.peek_at(sign.len())? {
        Token::Number(number) => vec![format!("{sign}{number}")],
        Token::Decimal(number) => vec![format!("{sign}{number}")],
        Token::Quoted(words) if sign.is_empty() && !words.trim().is_empty() => {
            words.split_whitespace().map_into().collect()
        }
        _ => return None,
    };
    tokens.at += sign.len() + 1;
    Some(words)
}

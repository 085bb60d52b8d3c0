//! Sums, and lists of values.

use std::ops::RangeInclusive;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use itertools::Itertools;

use super::quantity::Quantity;
use super::tokens::{Token, Tokens};
use crate::description::expression::{Expression, Level, Operator, Total, TotalKind, VariableId};
use crate::description::layout::Layout;
use crate::description::set::Set;
use crate::reader::{Decimal, symbol_value};

/// Parses on one line, with the names that `layout` has so far.
pub struct Parser<'a, 'line> {
    pub layout: &'a Layout,
    pub tokens: &'a mut Tokens<'line>,
}

impl Parser<'_, '_> {
    /// One without decimals.
    pub fn expression(&mut self) -> Result<Expression> {
        let (start, sum) = (self.tokens.at, self.quantity()?);
        self.refuse_decimals(sum.places, start).map(|()| sum.expression)
    }

    pub fn refuse_decimals(&self, places: u32, start: usize) -> Result<()> {
        if places == 0 {
            return Ok(());
        }
        Err(self.refuse_from(
            start,
            say!(
                "this needs whole numbers; a decimal is bounded by comparing, as in 0.5 <= x <= 9",
                "여기에는 정수만 쓸 수 있습니다. 소수의 범위는 0.5 <= x <= 9처럼 비교로 적으세요"
            ),
        ))
    }

    pub fn quantity(&mut self) -> Result<Quantity> {
        let start = self.tokens.at;
        let sum = self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)?;
        self.level([&sum.expression], start).map(|_| sum)
    }

    /// The level of the expressions that were parsed from token `start` on.
    pub fn level<'e>(
        &self,
        all: impl IntoIterator<Item = &'e Expression>,
        start: usize,
    ) -> Result<Level> {
        self.layout.common_level(all).ok_or_else(|| {
            self.refuse_from(
                start,
                say!(
                    "these names belong to different arrays, repeats or alternatives, so their \
                     values cannot be paired",
                    "서로 다른 배열이나 반복, 선택지에 속한 이름이어서 값을 짝지을 수 없습니다"
                ),
            )
        })
    }

    /// As [`Parser::level`], for what needs many values.
    pub fn level_of_many<'e>(
        &self,
        all: impl IntoIterator<Item = &'e Expression>,
        start: usize,
    ) -> Result<Level> {
        Some(self.layout.run_of(self.level(all, start)?))
            .filter(|&level| level != Level::ROOT)
            .ok_or_else(|| {
                self.refuse_from(
                    start,
                    say!(
                        "this needs an array, or a name within a repeat",
                        "배열이나, 반복 안에 있는 이름이 와야 합니다"
                    ),
                )
            })
    }

    pub fn refuse_from(&self, start: usize, message: Text) -> Failure {
        self.tokens.refuse_at(start..self.tokens.at, message)
    }

    /// One or more, with commas between them.
    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.tokens.take(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn set(&mut self) -> Result<Set> {
        let start = self.tokens.at;
        let is_letters =
            |token| matches!(token, Token::Quoted(it) if !it.bytes().all(|it| it.is_ascii_digit()));
        let has_letters =
            self.tokens.rest().take_while(|&it| it != Token::Mark(")")).any(is_letters);
        let ranges = self.list(|parser| parser.set_part(has_letters))?.concat();
        Set::new(ranges, has_letters).ok_or_else(|| {
            self.refuse_from(
                start,
                say!("a value is listed twice", "같은 값이 두 번 적혀 있습니다"),
            )
        })
    }

    /// The name of an array with this many dimensions.
    pub fn array(&mut self, dimensions: RangeInclusive<usize>) -> Result<VariableId> {
        let (start, id) = (self.tokens.at, self.variable()?);
        if dimensions.contains(&self.layout[id].dimensions.len()) {
            return Ok(id);
        }
        Err(self.refuse_from(
            start,
            match dimensions.start() {
                1 => say!("this needs an array", "배열이 와야 합니다"),
                _ => say!("this needs a grid, such as A[R][C]", "A[R][C] 같은 격자가 와야 합니다"),
            },
        ))
    }

    /// The name of a grid without decimals.
    pub fn whole_grid(&mut self) -> Result<Expression> {
        let (start, id) = (self.tokens.at, self.array(2..=2)?);
        self.refuse_decimals(self.layout[id].places(), start).map(|()| Expression::Variable(id))
    }

    fn set_part(&mut self, has_letters: bool) -> Result<Vec<RangeInclusive<i64>>> {
        let start = self.tokens.at;
        let single = |character| symbol_value(character)..=symbol_value(character);
        let is_range = self.tokens.peek_at(1) == Some(Token::Mark(".."));
        match (self.tokens.peek(), self.tokens.peek_at(2)) {
            (Some(Token::Quoted(characters)), _) if !is_range => {
                self.tokens.at += 1;
                return Ok(characters.chars().map(single).collect());
            }
            (Some(Token::Quoted(from)), Some(Token::Quoted(to)))
                if from.len() + to.len() == 2 && from <= to =>
            {
                self.tokens.at += 3;
                return Ok((from.as_bytes()[0]..=to.as_bytes()[0])
                    .map(char::from)
                    .map(single)
                    .collect());
            }
            _ => {}
        }
        let from = self.expression()?;
        let to = if self.tokens.take("..") { self.expression()? } else { from.clone() };
        let message = match [from, to].map(|end| i64::try_from(end.constant()?).ok()) {
            [Some(from), Some(to)] if from > to => {
                say!("this range is empty", "비어 있는 범위입니다")
            }
            [Some(from), Some(to)] if !has_letters || (from >= 0 && to <= 9) => {
                return Ok(vec![from..=to]);
            }
            [Some(_), Some(_)] => say!(
                "beside letters, a number has one digit",
                "문자와 함께 쓰는 수는 한 자리여야 합니다"
            ),
            _ => say!(
                "a list holds fixed values of 64 bits; for other bounds, compare: 1 <= A <= N",
                "목록에는 64비트 상수만 쓸 수 있습니다. 그 밖의 범위는 1 <= A <= N처럼 쓰세요"
            ),
        };
        Err(self.refuse_from(start, message))
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        part: fn(&mut Self) -> Result<Quantity>,
    ) -> Result<Quantity> {
        let start = self.tokens.at;
        let mut left = part(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(mark, _)| self.tokens.take(mark)) {
            let right = part(self)?;
            left = self.binary(operator, [left, right], start)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Quantity> {
        let operators =
            [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
        self.chain(&operators, Self::power)
    }

    /// `-10^6` is the negative of a power.
    fn power(&mut self) -> Result<Quantity> {
        let start = self.tokens.at;
        let (operator, left) = match self.tokens.take("-") {
            true => (Operator::Subtract, Quantity::new(Expression::Constant(0), 0)),
            false => match self.atom()? {
                base if self.tokens.take("^") => (Operator::Power, base),
                atom => return Ok(atom),
            },
        };
        let right = self.power()?;
        self.binary(operator, [left, right], start)
    }

    fn binary(&self, operator: Operator, sides: [Quantity; 2], start: usize) -> Result<Quantity> {
        Quantity::binary(operator, sides).map_err(|message| self.refuse_from(start, message))
    }

    fn atom(&mut self) -> Result<Quantity> {
        let Decimal { digits, places } = match (self.tokens.peek(), self.tokens.peek_at(1)) {
            (Some(Token::Number(digits)), _) => Decimal { digits, places: 0 },
            (Some(Token::Decimal(number)), _) => number,
            (Some(Token::Quoted(text)), _) if text.len() == 1 => {
                Decimal { digits: symbol_value(text.as_bytes()[0].into()).into(), places: 0 }
            }
            (Some(Token::Name(name)), Some(Token::Mark("("))) => return self.call(name),
            (Some(Token::Name(_)), _) => return self.variable_or_cell(),
            (Some(Token::Mark("(")), _) => {
                self.tokens.at += 1;
                let inner = self.quantity()?;
                return self.tokens.expect(")").map(|()| inner);
            }
            _ => {
                return Err(self.tokens.refuse(say!(
                    "expected a number, a name or one quoted character here",
                    "여기에는 수, 이름, 또는 따옴표로 묶은 문자 하나가 와야 합니다"
                )));
            }
        };
        self.tokens.at += 1;
        Ok(Quantity::new(Expression::Constant(digits), places))
    }

    pub fn variable(&mut self) -> Result<VariableId> {
        let Some(Token::Name(name)) = self.tokens.peek() else {
            return Err(self
                .tokens
                .refuse(say!("expected a name here", "여기에는 이름이 와야 합니다")));
        };
        let id = self.layout.named(name).ok_or_else(|| {
            let known = self
                .layout
                .variables
                .iter()
                .map(|it| &it.name)
                .filter(|it| !it.is_empty())
                .join(", ");
            let failure = self
                .tokens
                .refuse(say!("unknown name `{name}`", "알 수 없는 이름입니다: `{name}`"));
            failure.help(match known.is_empty() {
                true => say!(
                    "a name comes before its first use",
                    "이름은 쓰이기 전에 먼저 나와야 합니다"
                ),
                false => say!(
                    "upper and lower case differ, and the names so far are: {known}",
                    "대소문자를 구별합니다. 지금까지 나온 이름: {known}"
                ),
            })
        })?;
        self.tokens.at += 1;
        Ok(id)
    }

    fn variable_or_cell(&mut self) -> Result<Quantity> {
        let (start, id, mut indices) = (self.tokens.at, self.variable()?, Vec::new());
        while self.tokens.take("[") {
            indices.push(self.expression()?);
            self.tokens.expect("]")?;
        }
        let (name, wanted) = (&self.layout[id].name, self.layout[id].dimensions.len());
        match indices.len() {
            0 => Ok(Quantity::new(Expression::Variable(id), self.layout[id].places())),
            found if found == wanted => {
                Ok(Quantity::new(Expression::Cell(id, indices), self.layout[id].places()))
            }
            found => Err(self.refuse_from(
                start,
                say!(
                    "the indices of {name} must number {wanted}, and not {found}",
                    "{name}의 인덱스는 {found}개가 아니라 {wanted}개여야 합니다"
                ),
            )),
        }
    }

    fn call(&mut self, name: &str) -> Result<Quantity> {
        let start = self.tokens.at;
        self.tokens.at += 2;
        let value = match name {
            "abs" => self.quantity()?.map(|inner| Expression::Absolute(Box::new(inner))),
            "len" => Quantity::new(Expression::Length(self.array(1..=3)?), 0),
            "sum" => {
                let each = self.quantity()?;
                self.total(TotalKind::Fold(Operator::Add), each, start)?
            }
            "min" | "max" => {
                let operator = if name == "min" { Operator::Min } else { Operator::Max };
                let mut all = self.list(Self::quantity)?;
                match all.remove(0) {
                    each if all.is_empty() => self.total(TotalKind::Fold(operator), each, start)?,
                    first => all.into_iter().try_fold(first, |left, right| {
                        self.binary(operator, [left, right], start)
                    })?,
                }
            }
            "count" => {
                let each = Quantity::new(self.expression()?, 0);
                let set = self.tokens.expect(",").and_then(|()| self.set())?;
                self.refuse_unknown_alternatives(&each.expression, &set, start)?;
                self.total(TotalKind::Count(set), each, start)?
            }
            "pieces" => {
                let grid = Quantity::new(self.whole_grid()?, 0);
                let set = self.tokens.expect(",").and_then(|()| self.set())?;
                self.total(TotalKind::Pieces(set), grid, start)?
            }
            "rooms" => {
                let grid = Quantity::new(self.whole_grid()?, 0);
                self.total(TotalKind::Rooms, grid, start)?
            }
            _ => {
                let message = say!(
                    "`{name}` is no function with a value",
                    "값을 내는 함수가 아닙니다: `{name}`"
                );
                return Err(self.tokens.refuse_at(start..start + 1, message).help(say!(
                    "there are abs, count, len, max, min, pieces, rooms and sum; a product needs \
                     a *",
                    "abs, count, len, max, min, pieces, rooms, sum이 있습니다. 곱에는 *를 쓰세요"
                )));
            }
        };
        self.tokens.expect(")").map(|()| value)
    }

    /// `count(op, "push")` would always be 0.
    fn refuse_unknown_alternatives(
        &self,
        counted: &Expression,
        set: &Set,
        start: usize,
    ) -> Result<()> {
        let alternatives =
            counted.variable().into_iter().flat_map(|id| self.layout.alternatives(id));
        let values = alternatives.map(|(_, value)| value).collect_vec();
        if values.is_empty()
            || (!set.has_letters && values.iter().any(|&it| set.contains(it.into())))
        {
            return Ok(());
        }
        let values = values.iter().join(", ");
        Err(self.refuse_from(
            start,
            say!(
                "these alternatives are counted by their numbers, which are {values}",
                "선택지는 번호로 셉니다. 번호는 차례로 {values}입니다"
            ),
        ))
    }

    fn total(&self, kind: TotalKind, each: Quantity, start: usize) -> Result<Quantity> {
        let over = self.level_of_many([&each.expression], start)?;
        Ok(each.map(|of| Expression::Total(Box::new(Total { kind, of, over }))))
    }
}

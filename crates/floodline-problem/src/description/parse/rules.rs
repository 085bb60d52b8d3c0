//! One line of `rules`.

use std::collections::BTreeMap;

use floodline_base::Result;
use floodline_base::words::{Text, say};
use itertools::{Itertools, iproduct};

use super::expressions::Parser;
use super::quantity::Quantity;
use super::tokens::Token;
use crate::description::expression::{Expression, Level};
use crate::description::layout::Dimension;
use crate::description::rule::{Claim, Operand, Relation, Test};

/// What messages call an expression, by its text without spaces.
pub type Terms = BTreeMap<String, Text>;

/// Each mark, its relation, and whether the sides change places.
const RELATIONS: [(&str, Relation, bool); 6] = [
    ("<", Relation::Less, false),
    ("≤", Relation::AtMost, false),
    (">", Relation::Less, true),
    ("≥", Relation::AtMost, true),
    ("=", Relation::Equal, false),
    ("≠", Relation::Differs, false),
];

pub struct RuleParser<'a, 'line> {
    pub parser: Parser<'a, 'line>,
    pub terms: &'a Terms,
}

/// One thing to compare: a number, a tuple, or the rim of a grid.
struct Side {
    /// Each with its label.
    parts: Vec<(Quantity, Text)>,
    on_border: bool,
    label: Text,
}

impl Side {
    fn operands(&self) -> impl Iterator<Item = Operand> {
        self.parts.iter().map(|(quantity, label)| operand(quantity.clone(), label))
    }
}

fn operand(Quantity { expression, places, .. }: Quantity, label: &Text) -> Operand {
    Operand { expression, label: label.clone(), places }
}

impl RuleParser<'_, '_> {
    /// The rule as a statement would print it, and its claims.
    pub fn rule(&mut self) -> Result<(Text, Vec<Claim>)> {
        let (text, mut claims) = match (self.parser.tokens.peek(), self.parser.tokens.peek_at(1)) {
            (Some(Token::Name(name)), Some(Token::Mark("("))) if test_named(name).is_some() => {
                let claims = self.call(name)?;
                (self.written(0), claims)
            }
            _ => self.comparisons()?,
        };
        self.parser.tokens.finish()?;
        let indices = claims.iter().flat_map(|claim| self.index_bounds(claim)).collect_vec();
        claims.splice(0..0, indices);
        Ok((text, claims))
    }

    fn comparisons(&mut self) -> Result<(Text, Vec<Claim>)> {
        let mut left = self.sides()?;
        if self.parser.tokens.take("in") {
            let test = Test::In(self.parser.set()?);
            let claims = left.iter().flat_map(|side| side.operands().map(move |it| (side, it)));
            let claims =
                claims.map(|(side, it)| self.claim(test.clone(), vec![it], side.on_border));
            return Ok((self.written(0), claims.try_collect()?));
        }
        let (mut text, mut claims) = (vec![labels(&left)], Vec::new());
        while let Some(&(mark, relation, is_turned)) =
            RELATIONS.iter().find(|(mark, ..)| self.parser.tokens.take(mark))
        {
            let is_constant = |side: &Side| side.parts[0].0.expression.constant().is_some();
            // "1 <= N <= 9, 1 <= M <= 9" would otherwise say that N <= 1.
            if !claims.is_empty() && left.len() > 1 && left.iter().any(is_constant) {
                let message = say!("write one rule to a line", "규칙은 한 줄에 하나씩 적으세요");
                return Err(self.parser.refuse_from(0, message));
            }
            let right = self.sides()?;
            for (one, other) in iproduct!(&left, &right) {
                let (one, other) = if is_turned { (other, one) } else { (one, other) };
                let operands =
                    compared(one, other).map_err(|message| self.parser.refuse_from(0, message))?;
                claims.push(self.claim(
                    Test::Compare(relation),
                    operands,
                    one.on_border || other.on_border,
                )?);
            }
            text.extend([Text::same(mark), labels(&right)]);
            left = right;
        }
        if claims.is_empty() {
            return Err(self.parser.tokens.refuse(say!(
                "expected a comparison such as <=, or `in`",
                "<= 같은 비교나 `in`이 와야 합니다"
            )));
        }
        Ok((Text::join(&text, " "), claims))
    }

    fn call(&mut self, name: &str) -> Result<Vec<Claim>> {
        self.parser.tokens.at += 2;
        let (test, arguments) = test_named(name).expect("the caller has looked");
        let is_any_tuple = matches!(test, Test::Distinct | Test::Sorted);
        let tokens = &mut *self.parser.tokens;
        let is_of_letters =
            is_any_tuple && tokens.peek_at(1) == Some(Token::Mark("(")) && tokens.take("letters");
        let operands = match test {
            _ if is_of_letters => {
                let start = self.parser.tokens.at + 1;
                self.parser.tokens.at = start;
                let word = Expression::Variable(self.parser.array(1..=1)?);
                let operand = Operand::whole(word, self.written(start));
                self.parser.tokens.expect(")")?;
                vec![operand]
            }
            Test::Walls | Test::Closed => {
                let start = self.parser.tokens.at;
                vec![Operand::whole(self.parser.whole_grid()?, self.written(start))]
            }
            _ => self.sides()?.iter().flat_map(Side::operands).collect(),
        };
        self.parser.tokens.expect(")")?;
        let is_in_one_grid = |cells: &[Operand]| {
            let grids = cells.iter().map(|cell| match &cell.expression {
                Expression::Cell(grid, indices) if indices.len() == 2 => Some(grid),
                _ => None,
            });
            grids.into_iter().all_equal_value().is_ok_and(|grid| grid.is_some())
        };
        let wanted = arguments.split(", ").count();
        if is_any_tuple
            && !is_of_letters
            && let Some(level) = self.level_of_words(&operands)
        {
            return Ok(vec![Claim { test, operands, level, on_border: false }]);
        }
        let mut claim = self.claim(test, operands, false)?;
        let is_well_formed = match claim.test {
            _ if !is_any_tuple && claim.operands.len() != wanted => false,
            Test::Joined => is_in_one_grid(&claim.operands),
            Test::Connected | Test::Tree => {
                let (layout, vertices) = (self.parser.layout, &claim.operands[0].expression);
                layout.level(vertices).is_some_and(|level| !layout.encloses(claim.level, level))
            }
            _ => true,
        };
        if !is_well_formed {
            let message =
                say!("write it as {name}({arguments})", "{name}({arguments}) 꼴로 적으세요");
            return Err(self.parser.refuse_from(0, message));
        }
        if claim.is_collective() {
            claim.level = self.parser.level_of_many(claim.expressions(), 0)?;
        }
        let mut claims = match &claim.operands[..] {
            [vertices, ends @ ..] if matches!(claim.test, Test::Connected | Test::Tree) => {
                ends.iter().flat_map(|end| self.between_one_and(end, vertices)).collect()
            }
            _ => Vec::new(),
        };
        claims.push(claim);
        Ok(claims)
    }

    /// The rows of the repeat, if a word in one is among the operands: the claim is then about whole
    /// words. Separate cases are no such repeat.
    fn level_of_words(&self, operands: &[Operand]) -> Option<Level> {
        let layout = self.parser.layout;
        let (words, others): (Vec<_>, Vec<_>) =
            operands.iter().map(|it| &it.expression).partition(|it| layout.word(it).is_some());
        let blocks = words.iter().filter_map(|it| Some(layout[layout.word(it)?].block));
        let block = blocks.dedup().exactly_one().ok()?;
        let rows = Level::rows_of(block);
        let is_beside =
            |it: &&Expression| layout.level(it).is_some_and(|it| layout.encloses(it, rows));
        let run = layout.run_of(rows);
        let is_a_list = run != Level::ROOT && Some(run.block) != layout.cases();
        (is_a_list && others.iter().all(is_beside)).then_some(run)
    }

    /// `A[y][x]` says that y and x lie within A.
    fn index_bounds(&self, claim: &Claim) -> Vec<Claim> {
        let (layout, mut bounds) = (self.parser.layout, Vec::new());
        let named = |expression: &Expression| {
            let label = expression.variable().map(|id| layout[id].name.as_str());
            Operand::whole(expression.clone(), Text::same(label.unwrap_or("…")))
        };
        for expression in claim.expressions() {
            expression.walk(&mut |part| {
                let Expression::Cell(id, indices) = part else { return };
                for (index, dimension) in indices.iter().zip(&layout[*id].dimensions) {
                    match dimension {
                        Dimension::Exactly(side) if index.variable().is_some() && index != side => {
                            bounds.extend(self.between_one_and(&named(index), &named(side)));
                        }
                        _ => {}
                    }
                }
            });
        }
        bounds
    }

    fn between_one_and(&self, index: &Operand, most: &Operand) -> Vec<Claim> {
        let one = Operand::whole(Expression::Constant(1), Text::same(1));
        let at_most = |sides: [&Operand; 2]| {
            self.claim(Test::Compare(Relation::AtMost), sides.map(Operand::clone).into(), false)
                .ok()
        };
        [[&one, index], [index, most]].into_iter().filter_map(at_most).collect()
    }

    fn claim(&self, test: Test, operands: Vec<Operand>, on_border: bool) -> Result<Claim> {
        if !matches!(test, Test::Compare(_) | Test::Distinct | Test::Sorted) {
            operands.iter().try_for_each(|it| self.parser.refuse_decimals(it.places, 0))?;
        }
        let level = self.parser.level(operands.iter().map(|it| &it.expression), 0)?;
        Ok(Claim { test, operands, level, on_border })
    }

    fn sides(&mut self) -> Result<Vec<Side>> {
        let mut sides = vec![self.side()?];
        while self.parser.tokens.take(",") {
            sides.push(self.side()?);
        }
        Ok(sides)
    }

    fn side(&mut self) -> Result<Side> {
        let (start, tokens) = (self.parser.tokens.at, &mut *self.parser.tokens);
        let on_border = tokens.peek_at(1) == Some(Token::Mark("(")) && tokens.take("border");
        let mut parts = Vec::new();
        if on_border {
            tokens.at += 1;
            let id = self.parser.array(2..=3)?;
            let grid = Quantity::new(Expression::Variable(id), self.parser.layout[id].places());
            self.parser.tokens.expect(")")?;
            parts.push((grid, self.written(start)));
        } else if is_tuple(tokens.rest()) {
            while self.parser.tokens.take(if parts.is_empty() { "(" } else { "," }) {
                parts.push(self.part()?);
            }
            self.parser.tokens.expect(")")?;
        } else {
            parts.push(self.part()?);
        }
        Ok(Side { parts, on_border, label: self.written(start) })
    }

    fn part(&mut self) -> Result<(Quantity, Text)> {
        let start = self.parser.tokens.at;
        Ok((self.parser.quantity()?, self.written(start)))
    }

    /// What was written from token `start` on, or the problem's term for it.
    fn written(&self, start: usize) -> Text {
        let text = self.parser.tokens.text(start..self.parser.tokens.at);
        self.terms.get(&text.replace(' ', "")).cloned().unwrap_or_else(|| Text::same(text))
    }
}

/// The operands of one side and then of the other, with the points of each pair lined up.
fn compared(one: &Side, other: &Side) -> std::result::Result<Vec<Operand>, Text> {
    if one.parts.len() != other.parts.len() {
        return Err(say!("these tuples differ in length", "튜플의 길이가 서로 다릅니다"));
    }
    let (mut lefts, mut rights) = (Vec::new(), Vec::new());
    for (one, other) in one.parts.iter().zip(&other.parts) {
        let [left, right] = Quantity::aligned([one, other].map(|it| it.0.clone().shortest()))?;
        lefts.push(operand(left, &one.1));
        rights.push(operand(right, &other.1));
    }
    Ok([lefts, rights].concat())
}

/// A test that is written as a call, and its arguments.
fn test_named(name: &str) -> Option<(Test, &'static str)> {
    Some(match name {
        "distinct" => (Test::Distinct, "A"),
        "sorted" => (Test::Sorted, "A"),
        "simple" => (Test::Simple, "u, v"),
        "connected" => (Test::Connected, "N, u, v"),
        "tree" => (Test::Tree, "N, u, v"),
        "joined" => (Test::Joined, "A[1][1], A[R][C]"),
        "walls" => (Test::Walls, "A"),
        "closed" => (Test::Closed, "A"),
        _ => return None,
    })
}

/// Whether the tokens start with brackets that hold a comma of their own.
fn is_tuple<'a>(mut tokens: impl Iterator<Item = Token<'a>>) -> bool {
    let mut depth = usize::from(tokens.next() == Some(Token::Mark("(")));
    while depth > 0 {
        match tokens.next() {
            Some(Token::Mark(",")) if depth == 1 => return true,
            Some(Token::Mark("(")) => depth += 1,
            Some(Token::Mark(")")) | None => depth -= 1,
            _ => {}
        }
    }
    false
}

fn labels(sides: &[Side]) -> Text {
    Text::join(&sides.iter().map(|side| &side.label).collect_vec(), ", ")
}

//! The `rules` half of a description, parsed. A rule is a line, and makes one or more claims.

use floodline_base::Excerpt;
use floodline_base::words::{Text, Words};

use super::expression::{Expression, Level, TotalKind, VariableId};
use super::layout::{Layout, Moment};
use super::set::Set;

pub struct Rule {
    /// As a statement would print it.
    pub text: Text,
    pub claims: Vec<Claim>,
    /// Its line in the description.
    pub origin: Excerpt,
    /// Without it an input has no meaning, so the reader refuses it. Otherwise it is read, and only
    /// breaks a bound.
    pub is_essential: bool,
    /// Whether it is among the bounds that `show` prints.
    pub is_listed: bool,
    /// The problem's own words for a breach.
    pub cause: Option<Words<Template>>,
    pub help: Option<Words<Template>>,
}

/// Pieces of text, each with the value to print after it.
pub type Template = Vec<(String, Option<Expression>)>;

#[derive(Clone)]
pub struct Claim {
    pub test: Test,
    pub operands: Vec<Operand>,
    /// It holds for each item of this.
    pub level: Level,
    /// Or only for the cells on the rim.
    pub on_border: bool,
}

#[derive(Clone)]
pub struct Operand {
    pub expression: Expression,
    /// What a message calls it.
    pub label: Text,
    /// How many of its digits follow the point.
    pub places: u32,
}

impl Operand {
    pub fn whole(expression: Expression, label: Text) -> Self {
        Self { expression, label, places: 0 }
    }
}

#[derive(Clone, PartialEq)]
pub enum Test {
    /// Of the first half of the operands with the second, as tuples.
    Compare(Relation),
    In(Set),
    Distinct,
    Sorted,
    /// Of the edges `u, v`: no loop, and none twice.
    Simple,
    /// Of `N, u, v`.
    Connected,
    Tree,
    /// Two cells lie in one region of equal values.
    Joined,
    /// A grid of walls: neighbours agree on the wall between them.
    Walls,
    /// A grid of walls has one all round.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

/// In a grid of walls, a cell adds up these for the walls to its west, north, east and south.
pub const WALL_BITS: [i64; 4] = [1, 2, 4, 8];

impl Claim {
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.operands.iter().map(|operand| &operand.expression)
    }

    pub fn variables(&self) -> Vec<VariableId> {
        self.expressions().flat_map(Expression::variables).collect()
    }

    pub fn has_sum_over(&self, level: Level) -> bool {
        self.expressions().flat_map(Expression::totals).any(|it| it.over == level && it.is_sum())
    }

    /// The two sides, if it compares two numbers.
    pub fn comparison(&self) -> Option<(&Expression, Relation, &Expression)> {
        match (&self.test, &self.operands[..]) {
            (&Test::Compare(relation), [left, right]) => {
                Some((&left.expression, relation, &right.expression))
            }
            _ => None,
        }
    }

    /// The value and the number, if it says how often one value occurs in this array.
    pub fn fixed_count(&self, array: VariableId) -> Option<(i64, i128)> {
        let (Expression::Total(total), Relation::Equal, count) = self.comparison()? else {
            return None;
        };
        let TotalKind::Count(set) = &total.kind else { return None };
        let is_one_value = total.of.variable() == Some(array) && set.len() == 1;
        set.nth(0).zip(count.constant()).filter(|_| is_one_value)
    }

    /// Whether it is about a whole array or repeat, and not about each item alone.
    pub fn is_collective(&self) -> bool {
        matches!(
            self.test,
            Test::Distinct | Test::Sorted | Test::Simple | Test::Connected | Test::Tree
        )
    }

    /// Whether it compares whole words between the rows of a repeat.
    pub fn is_of_words(&self, layout: &Layout) -> bool {
        self.level.array.is_none() && self.expressions().any(|it| layout.word(it).is_some())
    }

    /// Whether it makes this test of the values within one array, and of nothing else.
    pub fn is_within(&self, test: &Test, array: VariableId) -> bool {
        self.test == *test
            && self.level.array == Some(array)
            && self.expressions().eq([&Expression::Variable(array)])
    }

    /// The moment from which it can be checked.
    pub fn moment(&self, layout: &Layout) -> Moment {
        let is_of_a_repeat = self.is_collective() && self.level.array.is_none();
        let end = is_of_a_repeat.then(|| layout[self.level.block].end);
        self.expressions().map(|it| layout.moment(it)).chain(end).max().unwrap_or(0)
    }
}

pub fn claims(rules: &[Rule]) -> impl Iterator<Item = &Claim> {
    rules.iter().flat_map(|rule| &rule.claims)
}

/// Each with the index of its rule.
pub fn numbered_claims(rules: &[Rule]) -> impl Iterator<Item = (usize, &Claim)> {
    rules
        .iter()
        .enumerate()
        .flat_map(|(index, rule)| rule.claims.iter().map(move |claim| (index, claim)))
}

//! The sums in a description, such as `N - 1` or `count(A, 2)`.

use super::set::Set;

/// An index into the layout's variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariableId(pub usize);

/// An index into the layout's blocks: the whole input, the body of a `repeat`, or an alternative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub usize);

impl BlockId {
    pub const ROOT: Self = Self(0);
}

/// What an expression has one value for: each repetition of a block, or within that, each element
/// of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub block: BlockId,
    pub array: Option<VariableId>,
}

impl Level {
    pub const ROOT: Self = Self::rows_of(BlockId::ROOT);

    pub const fn rows_of(block: BlockId) -> Self {
        Self { block, array: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Constant(i128),
    /// A number, or each value of an array.
    Variable(VariableId),
    /// Counted from 1.
    Cell(VariableId, Vec<Expression>),
    /// How many values an array has.
    Length(VariableId),
    Absolute(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    Total(Box<Total>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// By a constant power of ten, which gives a number as many places as another.
    Rescale,
    /// Rounds down.
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

/// One number for all the values that an expression takes in an array or a repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    pub kind: TotalKind,
    pub of: Expression,
    /// The level of `of`, or for an alternative the rows around it.
    pub over: Level,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TotalKind {
    /// By `Add`, `Min` or `Max`.
    Fold(Operator),
    Count(Set),
    /// The regions of a grid's cells that hold one of these.
    Pieces(Set),
    /// The regions of a grid of walls.
    Rooms,
}

impl Operator {
    /// `None` on overflow, and where there is no whole result.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply | Self::Rescale => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        }
    }
}

impl Total {
    pub fn is_sum(&self) -> bool {
        self.kind == TotalKind::Fold(Operator::Add)
    }
}

impl Expression {
    /// How many repetitions a repeat has.
    pub fn rows_of(block: BlockId) -> Self {
        let (kind, over) = (TotalKind::Fold(Operator::Add), Level::rows_of(block));
        Self::Total(Box::new(Total { kind, of: Self::Constant(1), over }))
    }

    pub fn variable(&self) -> Option<VariableId> {
        if let Self::Variable(id) = *self { Some(id) } else { None }
    }

    pub fn constant(&self) -> Option<i128> {
        if let Self::Constant(value) = *self { Some(value) } else { None }
    }

    /// The variable and the constant, if this is their sum. Such an expression can be solved for
    /// its variable.
    pub fn shifted_variable(&self) -> Option<(VariableId, i128)> {
        let Self::Binary(operator, sides) = self else { return Some((self.variable()?, 0)) };
        let (inner, shift) = match (operator, &**sides) {
            (Operator::Add, [inner, Self::Constant(shift)] | [Self::Constant(shift), inner]) => {
                (inner, *shift)
            }
            (Operator::Subtract, [inner, Self::Constant(shift)]) => (inner, shift.checked_neg()?),
            _ => return None,
        };
        let (variable, more) = inner.shifted_variable()?;
        Some((variable, shift.checked_add(more)?))
    }

    /// Each as often as it is named.
    pub fn variables(&self) -> Vec<VariableId> {
        let mut all = Vec::new();
        self.walk(&mut |part| {
            if let Self::Variable(id) | Self::Cell(id, _) | Self::Length(id) = part {
                all.push(*id);
            }
        });
        all
    }

    pub fn totals(&self) -> Vec<&Total> {
        let mut all = Vec::new();
        self.walk(&mut |part| {
            if let Self::Total(total) = part {
                all.push(&**total);
            }
        });
        all
    }

    /// Calls `visit` on this and on each part of it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Constant(_) | Self::Variable(_) | Self::Length(_) => {}
            Self::Cell(_, indices) => indices.iter().for_each(|index| index.walk(visit)),
            Self::Absolute(inner) => inner.walk(visit),
            Self::Binary(_, sides) => sides.iter().for_each(|side| side.walk(visit)),
            Self::Total(total) => total.of.walk(visit),
        }
    }
}

//! The `input` half of a description, parsed: its lines, its repeats and its variables.

use std::ops::{Index, IndexMut};

use floodline_base::Excerpt;

use super::expression::{BlockId, Expression, Level, VariableId};
use super::interval::Interval;
use super::set::Set;
use crate::reader::{Alphabet, Singles, symbol_text};

/// How deep repeats may nest.
pub const MOST_DEPTH: usize = 4;

pub struct Layout {
    /// The first is the whole input.
    pub blocks: Vec<Block>,
    /// In the order of the input.
    pub variables: Vec<Variable>,
}

pub struct Block {
    pub parent: Option<BlockId>,
    /// From the whole input down to this block, each one's place among its parent's repeats.
    pub path: Vec<usize>,
    pub count: Count,
    pub lines: Vec<Line>,
    /// How many numbers, arrays and repeats it holds directly.
    pub slots: [usize; 3],
    /// The moment at which its last repetition has been read.
    pub end: Moment,
}

/// A point in the reading of an input. Each line of values has one, and so has each block's end.
pub type Moment = usize;

pub enum Count {
    Once,
    Times(Expression),
    /// Up to a line of these tokens.
    Until(Vec<String>),
    UntilEnd,
}

pub enum Line {
    /// An array of rows stands alone.
    Values {
        variables: Vec<VariableId>,
        text: String,
    },
    Blank,
    Repeat(BlockId),
}

pub struct Variable {
    pub name: String,
    /// Where the description names it.
    pub origin: Excerpt,
    pub block: BlockId,
    /// Its place among its block's numbers, or among its arrays.
    pub slot: usize,
    pub moment: Moment,
    /// None for a number.
    pub dimensions: Vec<Dimension>,
    pub is_unspaced: bool,
    /// An empty line follows each of its layers.
    pub is_parted: bool,
    /// From an `in` rule.
    pub set: Option<Set>,
    /// Where its values are read as symbols, and not as numbers.
    pub alphabet: Option<Alphabet>,
    pub singles: Singles,
    /// All that the rules imply of it.
    pub range: Interval,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dimension {
    Exactly(Expression),
    /// As long as its line or its word is. A rule holds the bounds.
    Free,
}

impl Variable {
    pub fn is_array(&self) -> bool {
        !self.dimensions.is_empty()
    }

    /// Whether it is an array that is kept in bytes. The reader refuses a value outside its set.
    pub fn is_narrow(&self) -> bool {
        self.is_array() && self.set.as_ref().is_some_and(Set::is_narrow)
    }

    pub fn has_letters(&self) -> bool {
        self.set.as_ref().is_some_and(|set| set.has_letters)
    }

    pub fn text_of(&self, value: i64) -> String {
        if self.has_letters() { symbol_text(value) } else { value.to_string() }
    }

    /// Each dimension with its place in an array's shape, which ends with the columns.
    pub fn axes(&self) -> impl Iterator<Item = (usize, &Dimension)> {
        (3 - self.dimensions.len()..).zip(&self.dimensions)
    }
}

impl Block {
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    pub fn repeats(&self) -> impl Iterator<Item = BlockId> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Repeat(it) = line { Some(*it) } else { None })
    }
}

impl Layout {
    pub fn named(&self, name: &str) -> Option<VariableId> {
        self.variables.iter().position(|variable| variable.name == name).map(VariableId)
    }

    pub fn starts_with_letter(&self) -> bool {
        self.variables.first().is_some_and(Variable::has_letters)
    }

    pub fn variable_ids(&self) -> impl Iterator<Item = VariableId> + use<> {
        (0..self.variables.len()).map(VariableId)
    }

    /// Those of the repeats.
    pub fn block_ids(&self) -> impl Iterator<Item = BlockId> + use<> {
        (1..self.blocks.len()).map(BlockId)
    }

    /// The repeat whose repetitions are separate cases. It is all of the input, and either runs up
    /// to a closing line or follows a count that is called T.
    pub fn cases(&self) -> Option<BlockId> {
        match self[BlockId::ROOT]
            .lines
            .iter()
            .filter(|it| !matches!(it, Line::Blank))
            .collect::<Vec<_>>()[..]
        {
            [&Line::Repeat(block)] if !matches!(self[block].count, Count::Times(_)) => Some(block),
            [Line::Values { variables, .. }, &Line::Repeat(block)] => {
                let count = self.case_count(block)?;
                let is_t = ["t", "tc"].iter().any(|it| self[count].name.eq_ignore_ascii_case(it));
                (is_t && variables[..] == [count]).then_some(block)
            }
            _ => None,
        }
    }

    pub fn case_count(&self, cases: BlockId) -> Option<VariableId> {
        if let Count::Times(count) = &self[cases].count { count.variable() } else { None }
    }

    /// The variable, if the expression is one unspaced row of characters.
    pub fn word(&self, expression: &Expression) -> Option<VariableId> {
        expression.variable().filter(|&id| self[id].is_unspaced && self[id].dimensions.len() == 1)
    }

    pub fn level_of(&self, id: VariableId) -> Level {
        Level { block: self[id].block, array: self[id].is_array().then_some(id) }
    }

    /// The level that has one array or one repeat of `level` for each of its own items.
    pub fn around(&self, level: Level) -> Option<Level> {
        match level.array {
            Some(_) => Some(Level::rows_of(level.block)),
            None => self[level.block].parent.map(Level::rows_of),
        }
    }

    /// Whether `outer` has one value for each item of `inner`. Arrays of one shape go side by side.
    pub fn encloses(&self, outer: Level, inner: Level) -> bool {
        let Some(array) = outer.array else {
            return self[inner.block].path.starts_with(&self[outer.block].path);
        };
        let dimensions = &self[array].dimensions;
        let is_alike = |other: VariableId| {
            self[other].dimensions == *dimensions && !dimensions.contains(&Dimension::Free)
        };
        outer.block == inner.block && inner.array.is_some_and(|it| it == array || is_alike(it))
    }

    /// The innermost level of the expressions, unless they have no level in common.
    pub fn common_level<'a>(&self, all: impl IntoIterator<Item = &'a Expression>) -> Option<Level> {
        all.into_iter().try_fold(Level::ROOT, |level, it| self.inner_of(level, self.level(it)?))
    }

    pub fn level(&self, expression: &Expression) -> Option<Level> {
        match expression {
            Expression::Constant(_) => Some(Level::ROOT),
            Expression::Variable(id) => Some(self.level_of(*id)),
            Expression::Length(id) => Some(Level::rows_of(self[*id].block)),
            Expression::Cell(id, indices) => {
                self.inner_of(Level::rows_of(self[*id].block), self.common_level(indices)?)
            }
            Expression::Absolute(inner) => self.level(inner),
            Expression::Binary(_, sides) => self.common_level(&**sides),
            Expression::Total(total) => self.around(total.over),
        }
    }

    fn inner_of(&self, one: Level, other: Level) -> Option<Level> {
        if self.encloses(other, one) {
            Some(one)
        } else {
            self.encloses(one, other).then_some(other)
        }
    }

    /// The moment from which the expression has a value.
    pub fn moment(&self, expression: &Expression) -> Moment {
        let mut moment = 0;
        expression.walk(&mut |part| {
            moment = moment.max(match part {
                Expression::Variable(id) | Expression::Cell(id, _) | Expression::Length(id) => {
                    self[*id].moment
                }
                Expression::Total(total) if total.over.array.is_none() => {
                    self[total.over.block].end
                }
                _ => 0,
            });
        });
        moment
    }

    /// Everything whose length the description gives by an expression.
    pub fn extents(&self) -> impl Iterator<Item = (Extent, &Expression)> {
        let rows = self.block_ids().filter_map(|block| match &self[block].count {
            Count::Times(count) => Some((Extent::Rows(block), count)),
            _ => None,
        });
        let axes = self.variable_ids().flat_map(move |id| {
            self[id].axes().filter_map(move |(axis, dimension)| match dimension {
                Dimension::Exactly(length) => Some((Extent::Axis(id, axis), length)),
                Dimension::Free => None,
            })
        });
        rows.chain(axes)
    }

    /// The level at whose items the extent's repeats or arrays are.
    pub fn home(&self, extent: Extent) -> Level {
        Level::rows_of(match extent {
            Extent::Rows(block) => self[block].parent.unwrap_or(BlockId::ROOT),
            Extent::Axis(array, _) => self[array].block,
        })
    }
}

/// Something that has a length: the repetitions of a block, or one axis of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Rows(BlockId),
    Axis(VariableId, usize),
}

impl Index<BlockId> for Layout {
    type Output = Block;

    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.0]
    }
}

impl IndexMut<BlockId> for Layout {
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id.0]
    }
}

impl Index<VariableId> for Layout {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.0]
    }
}

impl IndexMut<VariableId> for Layout {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        &mut self.variables[id.0]
    }
}

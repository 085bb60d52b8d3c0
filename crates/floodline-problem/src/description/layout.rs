//! The `input` half of a description, parsed: its lines, its repeats and its variables.

use std::ops::{Index, IndexMut};

use floodline_base::Excerpt;
use itertools::Itertools;

use super::expression::{BlockId, Expression, Level, VariableId};
use super::interval::Interval;
use super::set::Set;
use crate::reader::{Alphabet, Decimal, Opening, Singles, symbol_text, tokens};

/// How deep repeats and choices may nest.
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
    /// Up to this line.
    Until(String),
    UntilEnd,
    /// An alternative of `one of`: once where this selector has this value, and otherwise never.
    Chosen(VariableId, i64),
}

pub enum Line {
    /// An array of rows stands alone.
    Values {
        variables: Vec<VariableId>,
        text: String,
    },
    Blank,
    Repeat(BlockId),
    /// `one of`. Each alternative is a block of one line of values.
    Choice {
        selector: VariableId,
        alternatives: Vec<BlockId>,
    },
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
    pub notation: Notation,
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
pub enum Notation {
    /// Whole numbers, or symbols.
    Plain,
    /// With this many places. A value is the digits without the point.
    Decimal(u32),
    /// An unspaced array that takes the rest of its line, and may hold spaces.
    Text,
    /// A word or a number in an alternative, which stands for itself. Its value is always 0.
    Literal(String),
    /// Says which alternative occurs, and is not written.
    Selector,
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
        match &self.notation {
            Notation::Literal(word) => word.clone(),
            _ if self.has_letters() => symbol_text(value),
            _ => Decimal { digits: value.into(), places: self.places() }.to_string(),
        }
    }

    /// How many digits follow its point.
    pub fn places(&self) -> u32 {
        if let Notation::Decimal(places) = self.notation { places } else { 0 }
    }

    pub fn literal(&self) -> Option<&str> {
        if let Notation::Literal(word) = &self.notation { Some(word) } else { None }
    }

    pub fn is_text(&self) -> bool {
        self.notation == Notation::Text
    }

    pub fn is_never_empty(&self) -> bool {
        self.dimensions.iter().all(|dimension| match dimension {
            Dimension::Exactly(length) => length.constant() > Some(0),
            Dimension::Free => true,
        })
    }

    pub fn is_one_token(&self) -> bool {
        !self.is_array() || (self.is_unspaced && !self.is_text() && self.is_never_empty())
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

    /// The blocks directly within it, alternatives included.
    pub fn repeats(&self) -> impl Iterator<Item = BlockId> {
        self.lines
            .iter()
            .flat_map(|line| match line {
                Line::Repeat(inner) => std::slice::from_ref(inner),
                Line::Choice { alternatives, .. } => alternatives,
                Line::Values { .. } | Line::Blank => &[],
            })
            .copied()
    }

    /// Whether it runs until a closing line or the end.
    pub fn is_open(&self) -> bool {
        matches!(self.count, Count::Until(_) | Count::UntilEnd)
    }

    pub fn is_alternative(&self) -> bool {
        matches!(self.count, Count::Chosen(..))
    }

    pub fn filled_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| !matches!(line, Line::Blank))
    }
}

impl Layout {
    pub fn named(&self, name: &str) -> Option<VariableId> {
        self.variables.iter().position(|variable| variable.name == name).map(VariableId)
    }

    /// What the first line of a repetition may start with.
    pub fn opening(&self, block: BlockId) -> Opening {
        let of_variable = |variable: &Variable| match variable.notation {
            Notation::Text => Opening::Text,
            // As a heading, a faulty ".5" would be skipped.
            Notation::Literal(_) | Notation::Decimal(_) => Opening::Letter,
            _ if variable.has_letters() => Opening::Letter,
            _ => Opening::Number,
        };
        let opening = self[block].filled_lines().next().and_then(|line| match line {
            Line::Values { variables, .. } => Some(of_variable(&self[variables[0]])),
            Line::Repeat(inner) => Some(self.opening(*inner)),
            Line::Choice { alternatives, .. } => {
                alternatives.iter().map(|&it| self.opening(it)).max()
            }
            Line::Blank => None,
        });
        opening.unwrap_or(Opening::Number)
    }

    /// Whether two lines hold the same tokens. Where there are decimals, 3.5 is 3.50.
    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        let has_decimals = || self.variables.iter().any(|it| it.places() > 0);
        let value = |token| Decimal::parse(token).map(Decimal::shortest);
        tokens(one).zip_longest(tokens(other)).all(|pair| {
            pair.both().is_some_and(|((_, one), (_, other))| {
                one == other
                    || (value(one).is_some_and(|it| value(other) == Some(it)) && has_decimals())
            })
        })
    }

    /// The variables and the text of an alternative's line.
    pub fn line_of(&self, alternative: BlockId) -> (&[VariableId], &str) {
        match &self[alternative].lines[..] {
            [Line::Values { variables, text }] => (variables, text),
            _ => (&[], ""),
        }
    }

    /// The alternatives that a variable selects among, each with its value for it.
    pub fn alternatives(&self, selector: VariableId) -> impl Iterator<Item = (BlockId, i64)> {
        self.block_ids().filter_map(move |block| match self[block].count {
            Count::Chosen(by, value) if by == selector => Some((block, value)),
            _ => None,
        })
    }

    pub fn variable_ids(&self) -> impl Iterator<Item = VariableId> + use<> {
        (0..self.variables.len()).map(VariableId)
    }

    /// Those of the repeats.
    pub fn block_ids(&self) -> impl Iterator<Item = BlockId> + use<> {
        (1..self.blocks.len()).map(BlockId)
    }

    /// The repeat whose repetitions are separate cases. It is all of the input, and either runs up
    /// to a closing line or follows a count that is called T. Mere commands up to a closing line
    /// are one case, since they build on each other.
    pub fn cases(&self) -> Option<BlockId> {
        match self[BlockId::ROOT].filled_lines().collect::<Vec<_>>()[..] {
            [&Line::Repeat(block)] if self[block].is_open() => {
                let is_command = |line: &Line| matches!(line, Line::Choice { .. });
                (!self[block].filled_lines().all(is_command)).then_some(block)
            }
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

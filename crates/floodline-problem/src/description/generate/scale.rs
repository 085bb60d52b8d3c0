//! How large a case is to be, and what that means for each of its sizes.

use super::Maker;
use super::aim::LIGHT_SIZE;
use super::repeats::USUAL_OPEN_ROWS;
use crate::description::Description;
use crate::description::expression::{BlockId, Expression, Level, VariableId};
use crate::description::input::Input;
use crate::description::interval::Interval;
use crate::description::layout::{Count, Dimension, Line};
use crate::generate::Rng;
use crate::limits::GENERATED_VALUES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Up to about this many values.
    UpTo(usize),
    /// Each size as near this as the rules allow.
    Size(usize),
    /// Each size at its bound, as far as this many values allow.
    Largest(usize),
    /// One size, by its place among them, at its bound, and the others tiny.
    Thin(usize),
    /// At one extreme, from [`Shortfalls`](crate::description::Shortfalls). Each size is as near to
    /// `reach` as that allows.
    Toward { extreme: usize, is_light: bool, reach: usize },
}

impl Scale {
    pub(super) fn on_attempt(self, attempt: usize, rng: &mut Rng) -> Self {
        let halvings = (attempt / 3).min(40) as u32;
        match self {
            _ if attempt < 3 => self,
            Self::UpTo(values) => Self::UpTo(rng.within(1..=values + attempt)),
            Self::Size(size) if attempt < 30 => Self::Size(size),
            Self::Size(size) => Self::UpTo(rng.within(1..=size.min(2000) + attempt)),
            Self::Toward { extreme, is_light, .. } => {
                let most = if is_light { LIGHT_SIZE } else { usize::MAX };
                Self::Toward { extreme, is_light, reach: most.min(1 << (attempt - 2)) }
            }
            _ if halvings > 20 => Self::UpTo(rng.within(1..=attempt)),
            Self::Largest(values) => Self::Largest(values >> (halvings - 1)),
            Self::Thin(_) => Self::Largest(GENERATED_VALUES >> (2 * halvings).min(22)),
        }
    }

    /// How often a case is drawn before it is given up. An extreme may well be out of reach.
    pub(super) fn most_attempts(self) -> usize {
        if matches!(self, Self::Toward { .. }) { 12 } else { 3000 }
    }

    pub(super) fn is_exact(self) -> bool {
        !matches!(self, Self::UpTo(_))
    }
}

impl Maker<'_> {
    /// The largest size at which one repetition of `block` stays within the scale.
    pub(super) fn reach_in(&self, block: BlockId) -> i128 {
        let share = GENERATED_VALUES.saturating_sub(self.values) / 2;
        let budget = match self.scale {
            Scale::Size(size) | Scale::Toward { reach: size, .. } => return size as i128,
            Scale::UpTo(values) | Scale::Largest(values) => values.min(share),
            Scale::Thin(_) => share,
        } as i128;
        // A size that takes no room, as that of a board with a few cells listed, is held back too.
        let (mut fits, mut too_large) =
            (1, if self.scale.is_exact() { 1 << 64 } else { budget + 1 });
        while too_large - fits > 1 {
            let reach = (fits + too_large) / 2;
            *(if cost(self.description, block, &|id| self.cap(id, reach)) <= budget {
                &mut fits
            } else {
                &mut too_large
            }) = reach;
        }
        fits
    }

    /// How many rows an open repeat within a case may get. Only short lines, such as commands, go
    /// to thousands, and only in a large input.
    pub(super) fn most_open_rows(&self, block: BlockId) -> i128 {
        let (description, layout) = (self.description, self.layout);
        let is_outermost = layout[block].parent == Some(layout.cases().unwrap_or(BlockId::ROOT));
        let [least, most] = [0, Interval::FAR].map(|cap| cost(description, block, &|_| cap));
        match self.scale {
            Scale::Largest(values) if is_outermost && least == most => {
                let fitting = values as i128 / 2 / most.max(1);
                description.most_rows(block).min(fitting.max(USUAL_OPEN_ROWS))
            }
            _ => USUAL_OPEN_ROWS,
        }
    }

    /// What a size may come to, where the case's reach is `reach`.
    pub(super) fn cap(&self, id: VariableId, reach: i128) -> i128 {
        match self.scale {
            Scale::Thin(long) if self.description.growing().nth(long) != Some(id) => reach.min(3),
            _ => reach,
        }
    }
}

pub fn most_values(description: &Description) -> usize {
    let case = description.layout.cases().unwrap_or(BlockId::ROOT);
    cost(description, case, &|_| Interval::FAR).min(GENERATED_VALUES as i128) as usize
}

pub fn is_cut_short(description: &Description, input: &Input) -> bool {
    // A case gets half of the limit, and the sides of a grid may leave some of that unused.
    let (share, layout) = (GENERATED_VALUES / 2, &description.layout);
    let count = |id: VariableId| {
        let places = input.places(layout, Level::rows_of(layout[id].block)).into_iter();
        let length = |place| input.array(layout, id, place).map_or(0, |array| array.len());
        if layout[id].is_array() { places.map(length).sum() } else { places.len() }
    };
    let most = most_values(description);
    most > share && (share / 4 * 3..most).contains(&layout.variable_ids().map(count).sum())
}

/// The number of values in one repetition of `block`, if its sizes are as near to their `cap` as
/// they can be.
fn cost(description: &Description, block: BlockId, cap: &dyn Fn(VariableId) -> i128) -> i128 {
    let at_reach = |id: VariableId, range: Interval| {
        let size = cap(id).min(range.most).max(range.least);
        Interval::new(size, size)
    };
    let length = |length: &Expression| {
        let leaf = |leaf: &Expression| {
            Some(at_reach(leaf.variable()?, description.layout[leaf.variable()?].range))
        };
        description.ranges.given(length, &leaf).most.max(0)
    };
    let values = |&id: &VariableId| {
        description.layout[id].dimensions.iter().fold(1i128, |product, dimension| {
            product.saturating_mul(match dimension {
                Dimension::Exactly(side) => length(side),
                Dimension::Free => {
                    at_reach(id, description.ranges.of(&Expression::Length(id))).most
                }
            })
        })
    };
    let line = |line: &Line| match line {
        Line::Values { variables, .. } => {
            variables.iter().map(values).fold(0, i128::saturating_add)
        }
        Line::Blank => 0,
        Line::Choice { alternatives, .. } => {
            let costs = alternatives.iter().map(|&it| cost(description, it, cap));
            costs.max().unwrap_or(0).saturating_add(1)
        }
        Line::Repeat(inner) => match &description.layout[*inner].count {
            Count::Times(count) => length(count).saturating_mul(cost(description, *inner, cap)),
            _ => USUAL_OPEN_ROWS.saturating_mul(cost(description, *inner, cap)),
        },
    };
    description.layout[block].lines.iter().map(line).fold(0, i128::saturating_add)
}

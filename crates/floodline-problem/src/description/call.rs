//! A problem that asks for a function: `solution(N, A)`, with the input's names as its arguments.

use serde_json::Value;

use super::Description;
use super::expression::{BlockId, Level, VariableId};
use super::input::{Input, Place};
use super::layout::{Layout, Variable};

pub struct Call {
    pub function: String,
    pub(super) arguments: Vec<Argument>,
}

pub(super) enum Argument {
    Name(VariableId),
    /// `[u, v]`, with the block of its outermost name.
    List(Vec<Argument>, BlockId),
}

impl Call {
    pub fn arguments(&self, description: &Description, input: &Input) -> Vec<Value> {
        let layout = &description.layout;
        self.arguments
            .iter()
            .map(|it| it.value(layout, input, BlockId::ROOT, Place::default()))
            .collect()
    }
}

impl Argument {
    pub(super) fn block(&self, layout: &Layout) -> BlockId {
        match self {
            Self::Name(id) => layout[*id].block,
            Self::List(_, block) => *block,
        }
    }

    /// As seen from one repetition of `outer`. What is in a repeat within that becomes a list.
    fn value(&self, layout: &Layout, input: &Input, outer: BlockId, place: Place) -> Value {
        let mut around =
            std::iter::successors(Some(self.block(layout)), |&block| layout[block].parent);
        if let Some(next) = around.find(|&block| layout[block].parent == Some(outer)) {
            let rows = input.places_in(layout, Level::rows_of(next), outer, place);
            return rows.into_iter().map(|row| self.value(layout, input, next, row)).collect();
        }
        match self {
            Self::List(parts, _) => {
                parts.iter().map(|it| it.value(layout, input, outer, place)).collect()
            }
            Self::Name(id) => {
                match layout[*id].is_array().then(|| input.array(layout, *id, place)).flatten() {
                    Some(array) => nested(
                        &layout[*id],
                        &array.shape[3 - layout[*id].dimensions.len()..],
                        &mut array.values(),
                    ),
                    None => {
                        nested(&layout[*id], &[], &mut input.get(layout, *id, place).into_iter())
                    }
                }
            }
        }
    }
}

/// An unspaced row is a string, and so is a single letter.
fn nested(variable: &Variable, shape: &[usize], values: &mut impl Iterator<Item = i64>) -> Value {
    match *shape {
        [] if variable.has_letters() => values.next().map(|value| variable.text_of(value)).into(),
        [] => values.next().into(),
        [length] if variable.is_unspaced => {
            values.take(length).map(|value| variable.text_of(value)).collect::<String>().into()
        }
        [length, ref rest @ ..] => (0..length).map(|_| nested(variable, rest, values)).collect(),
    }
}

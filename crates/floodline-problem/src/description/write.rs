//! An input in the contest's exact format.

use std::fmt::Write;

use super::array::Array;
use super::expression::{BlockId, Level, VariableId};
use super::input::{Input, Place};
use super::layout::{Count, Layout, Line, Notation, Variable};

pub fn text(layout: &Layout, input: &Input, spaces_all: bool) -> String {
    let mut writer = Writer { layout, input, spaces_all, out: String::new() };
    writer.block(BlockId::ROOT, Place::default());
    writer.out
}

/// One line of values, without its end.
pub fn line(layout: &Layout, input: &Input, variables: &[VariableId], place: Place) -> String {
    let mut writer = Writer { layout, input, spaces_all: false, out: String::new() };
    writer.values(variables, place);
    writer.out
}

struct Writer<'a> {
    layout: &'a Layout,
    input: &'a Input,
    spaces_all: bool,
    out: String,
}

impl Writer<'_> {
    fn block(&mut self, block: BlockId, outer: Place) {
        let (layout, level) = (self.layout, Level::rows_of(block));
        for row in 0..self.input.width(layout, level, outer) {
            let place = outer.item(layout, level, row);
            for line in &layout[block].lines {
                match line {
                    Line::Values { variables, .. } => {
                        if self.values(variables, place) {
                            self.out.push('\n');
                        }
                    }
                    Line::Blank => self.out.push('\n'),
                    Line::Repeat(inner) => self.block(*inner, place),
                    Line::Choice { alternatives, .. } => {
                        alternatives.iter().for_each(|&inner| self.block(inner, place));
                    }
                }
            }
        }
        if let Count::Until(closing) = &layout[block].count {
            let _ = writeln!(self.out, "{closing}");
        }
    }

    /// Returns whether there is a line to end. An array of no rows has none.
    fn values(&mut self, variables: &[VariableId], place: Place) -> bool {
        let (layout, start) = (self.layout, self.out.len());
        for &id in variables {
            let array =
                layout[id].is_array().then(|| self.input.array(layout, id, place)).flatten();
            if self.out.len() > start && array.is_none_or(|array| array.len() > 0) {
                self.out.push(' ');
            }
            match array {
                Some(array) if array.flat_shape().0 == 0 => return false,
                Some(array) => self.array(&layout[id], array),
                None => {
                    let value = self.input.get(layout, id, place).unwrap_or(0);
                    push_value(&mut self.out, &layout[id], value);
                }
            }
        }
        true
    }

    fn array(&mut self, variable: &Variable, array: &Array) {
        let (rows, columns) = array.flat_shape();
        let is_spaced = !variable.is_unspaced || (self.spaces_all && !variable.is_text());
        let mut values = array.values();
        for row in 0..rows {
            if row > 0 {
                self.out.push('\n');
            }
            for (column, value) in values.by_ref().take(columns).enumerate() {
                if column > 0 && is_spaced {
                    self.out.push(' ');
                }
                push_value(&mut self.out, variable, value);
            }
            if variable.is_parted && (row + 1) % array.shape[1] == 0 {
                self.out.push('\n');
            }
        }
    }
}

fn push_value(out: &mut String, variable: &Variable, value: i64) {
    match u8::try_from(value) {
        _ if matches!(variable.notation, Notation::Decimal(_) | Notation::Literal(_)) => {
            out.push_str(&variable.text_of(value));
        }
        Ok(digit @ 0..=9) => out.push(char::from(b'0' + digit)),
        Ok(code) if variable.has_letters() => out.push(char::from(code)),
        _ => drop(write!(out, "{value}")),
    }
}

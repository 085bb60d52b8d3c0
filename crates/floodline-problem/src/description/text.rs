//! Spaces in a `text`. Right programs split a line or strip it, so an input that we make has a
//! space only between two other characters.

use super::array::Array;
use super::layout::Variable;
use super::set::Set;
use crate::reader::symbol_value;

pub const SPACE: i64 = b' ' as i64;

/// Those of a text that no rule lists any for: all of printable ASCII, the plainest first.
pub fn usual_characters() -> Set {
    let marks = (' '..='~').filter(|it| !it.is_ascii_alphanumeric());
    let all = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain(marks).map(symbol_value);
    Set::new(all.map(|value| value..=value).collect(), true).expect("each is there once")
}

impl Array {
    /// Whether it has only the variable's characters, and no stray space.
    pub(super) fn is_tidy_text(&self, variable: &Variable) -> bool {
        let is_listed = |value: i64| variable.set.iter().all(|set| set.contains(value.into()));
        self.values().all(is_listed) && !(0..self.len()).any(|at| self.is_stray_space(at))
    }

    /// Puts the simplest other character in the place of each, so that the length stays.
    pub(super) fn fill_stray_spaces(&mut self, variable: &Variable) {
        let mut characters = variable.set.iter().flat_map(Set::values);
        let Some(filler) = characters.find(|&it| it != SPACE) else { return };
        for at in 0..self.len() {
            if self.is_stray_space(at) {
                self.set(at, filler);
            }
        }
    }

    fn is_stray_space(&self, at: usize) -> bool {
        self.get(at) == Some(SPACE)
            && (at == 0 || at + 1 == self.len() || self.get(at - 1) == Some(SPACE))
    }
}

//! An input as lines of tokens. Validators are strict, so its white space comes back unchanged.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;

/// A line, and a token in it.
pub type Place = (usize, usize);

pub struct Sheet<'a> {
    pub lines: Vec<Vec<Cow<'a, str>>>,
}

impl<'a> Sheet<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = |line: &'a str| match line {
            "" => Vec::new(),
            _ => line.split(' ').map(Cow::from).collect(),
        };
        Self { lines: text.split_terminator('\n').map(tokens).collect() }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|tokens| tokens.join(" ") + "\n").collect()
    }

    pub fn token(&self, (line, column): Place) -> Option<&str> {
        self.lines.get(line)?.get(column).map(|token| &**token)
    }

    /// Only as a number is usually written: `007` is a word.
    pub fn number(&self, place: Place) -> Option<i64> {
        let token = self.token(place)?;
        let is_usual = token == "0" || !token.trim_start_matches('-').starts_with(['0', '+']);
        token.parse().ok().filter(|_| is_usual)
    }

    /// A number that could count something, or name a vertex.
    pub fn natural(&self, place: Place) -> Option<usize> {
        self.number(place).and_then(|number| u32::try_from(number).ok()).map(|it| it as usize)
    }

    pub fn set(&mut self, (line, column): Place, value: impl ToString) -> Option<()> {
        *self.lines.get_mut(line)?.get_mut(column)? = value.to_string().into();
        Some(())
    }

    pub fn lower(&mut self, place: Place, by: usize) -> Option<()> {
        self.set(place, self.natural(place)?.checked_sub(by)?)
    }

    /// This moves every place below, so an edit does it last.
    pub fn remove_lines(&mut self, is_removed: impl Fn(usize) -> bool) {
        let mut numbers = 0..;
        self.lines.retain(|_| !numbers.next().is_some_and(&is_removed));
    }

    pub fn places(&self, lines: Range<usize>) -> impl Iterator<Item = Place> {
        lines.flat_map(|line| (0..self.lines[line].len()).map(move |column| (line, column)))
    }

    pub fn all_places(&self) -> impl Iterator<Item = Place> {
        self.places(0..self.lines.len())
    }

    /// What tells a case's first line from its others, more often than not.
    pub fn shape(&self, line: usize) -> (usize, bool) {
        (self.lines[line].len(), self.number((line, 0)).is_some())
    }

    /// The runs of lines, from `first` on, that have the same key.
    pub fn runs<K: PartialEq>(&self, first: usize, key: impl Fn(usize) -> K) -> Vec<Range<usize>> {
        let end = self.lines.len();
        let starts = (first..end).filter(|&line| line == first || key(line) != key(line - 1));
        starts.chain([end]).tuple_windows().map(|(start, end)| start..end).collect()
    }
}

#[test]
fn white_space_and_odd_numbers_are_kept() {
    let text = "1  -2 \n\n007 +1 -0\ta\n";
    let sheet = Sheet::of(text);
    assert_eq!(sheet.text(), text);
    assert_eq!(sheet.all_places().filter_map(|place| sheet.number(place)).collect_vec(), [1, -2]);
}

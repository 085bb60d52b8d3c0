//! An input, described once. `input` looks like the input, and `rules` like the statement's bounds:
//!
//! ```text
//! N M              4 <= N <= 50
//! A[N][N]          A in 0, 1, 2
//!                  1 <= M <= count(A, 2) <= 10
//! ```
//!
//! From that come the tolerant reader, the exact writer, the bounds check and the shrinker. All of
//! them work on one parsed value, an [`Input`]. `docs/descriptions.md` has the language.

mod array;
mod check;

mod evaluate;
mod expression;
mod forest;
mod input;
mod layout;
mod parse;
mod ranges;
mod read;
mod rule;
mod set;
mod shrink;
#[cfg(test)]
mod tests;
mod values;
mod write;

pub use self::input::Input;
use self::layout::Layout;
use self::rule::Rule;
pub use self::shrink::{DescribedShrinker, Easier};
pub use self::values::Values;
use crate::words::Text;
use crate::{Format, ProblemFile, Reader, Result};

pub struct Description {
    layout: Layout,
    rules: Vec<Rule>,
}

impl Description {
    /// Takes the keys `input`, `rules`, `terms`, `breach` and `refuse`.
    pub fn take_from(file: &mut ProblemFile<'_>) -> Result<Self> {
        let (layout, rules) = parse::description(file)?;
        Ok(Self { layout, rules })
    }

    pub fn read(&self, reader: &mut Reader<'_>) -> Result<Input> {
        read::whole(&self.layout, &self.rules, reader)
    }

    pub fn read_text(&self, text: &str) -> Result<Input> {
        self.read(&mut Reader::of_text(text)?)
    }

    /// Works on the cases as they are read, on all cores, so that memory follows the largest case
    /// and not the file. Each case comes as an input of its own.
    pub fn map_cases<T: Send>(
        &self,
        reader: &mut Reader<'_>,
        work: &(dyn Fn(Input) -> Result<T> + Sync),
    ) -> Result<Vec<T>> {
        read::map_cases(&self.layout, &self.rules, reader, work)
    }

    /// In the contest's exact format.
    pub fn write(&self, input: &Input) -> String {
        write::text(&self.layout, input)
    }

    /// Each case as an input of its own.
    pub fn split(&self, input: Input) -> Vec<Input> {
        input.split(&self.layout)
    }

    /// The reverse of [`Description::split`]. There must be at least one case.
    pub fn join(&self, cases: Vec<Input>) -> Input {
        Input::join(&self.layout, cases)
    }

    /// How many cases a legal file may hold.
    pub fn most_cases(&self) -> usize {
        let Some(block) = self.layout.cases() else { return 1 };
        let most = self.layout.case_count(block).map(|count| self.layout[count].range.most);
        most.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX)
    }

    /// The values of one case, by their names.
    pub fn values(&self, case: Input) -> Values<'_> {
        Values::new(&self.layout, case)
    }

    /// A case for a generator to fill in.
    pub fn blank_values(&self) -> Values<'_> {
        self.values(Input::blank_case(&self.layout))
    }
}

impl Format for Description {
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String> {
        Ok(self.write(&self.read(reader)?))
    }

    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>> {
        Ok(check::breaches(&self.layout, &self.rules, &self.read(reader)?))
    }

    fn bounds(&self) -> Vec<Text> {
        self.rules.iter().filter(|rule| rule.is_listed).map(|rule| rule.text.clone()).collect()
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        Ok(self.split(self.read_text(input)?).iter().map(|case| self.write(case)).collect())
    }
}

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
mod call;
mod check;
mod choice;
mod evaluate;
mod expression;
mod extremes;
mod forest;
mod form;
mod generate;
mod input;
mod interval;
mod layout;
mod levels;
mod measure;
mod parse;
mod ranges;
mod read;
mod rule;
mod set;
mod shrink;
mod sizes;
mod soundness;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod values;
mod write;

use itertools::Itertools;
use toml::Spanned;

pub use self::call::Call;
use self::expression::{Expression, VariableId};
pub use self::extremes::Shortfalls;
pub use self::generate::{Plan, Scale, StyleKind};
pub use self::input::Input;
use self::layout::{Dimension, Extent, Layout};
use self::ranges::Ranges;
use self::rule::Rule;
pub use self::shrink::{DescribedShrinker, Easier};
use self::sizes::{Index, Size};
pub use self::soundness::Unbounded;
pub use self::values::Values;
use crate::{Format, ProblemFile, Reader};
use floodline_base::words::Text;
use floodline_base::{Failure, Result};

/// The comment on a bound that was only seen in the samples.
pub const GUESS: &str = "guess";
/// The start of a comment with a promise of the statement's that no rule keeps yet.
pub const OPEN: &str = "open:";

pub struct Description {
    layout: Layout,
    rules: Vec<Rule>,
    ranges: Ranges,
    sizes: Vec<Size>,
    /// The rule that contradicts those before it, if their bounds show one.
    contradiction: Option<usize>,
    /// Whether a rule is still marked as `floodline new` left it.
    pub has_guesses: bool,
    /// What its [open](OPEN) comments say.
    pub open_lines: Vec<String>,
    /// The key `input`, as it was written.
    pub layout_text: String,
    promise: Option<Promise>,
}

/// What a statement promises and no rule can say, such as a bound on the answer. It gets a case
/// that can be read, and says how that breaks the promise, if it does.
pub type Promise = fn(&mut Values<'_>) -> Option<Text>;

impl Description {
    /// Takes the keys `input` and `rules`.
    pub fn take_from(file: &mut ProblemFile<'_>) -> Result<Self> {
        parse::description(file, false)
    }

    /// Also takes `terms`, `breach` and `refuse`.
    pub fn take_built_in(file: &mut ProblemFile<'_>, promise: Option<Promise>) -> Result<Self> {
        Ok(Self { promise, ..parse::description(file, true)? })
    }

    /// Takes the key `call`.
    pub fn take_call(&self, file: &mut ProblemFile<'_>) -> Result<Option<Call>> {
        let text: Option<Spanned<String>> = file.take("call")?;
        text.map(|text| parse::call(file, &self.layout, &text)).transpose()
    }

    pub fn generate(&self, plan: &Plan) -> Result<Input> {
        let input = generate::input(self, plan)?;
        self.broken_promise(&input).map_or(Ok(input), |cause| Err(Failure::new(cause)))
    }

    fn broken_promise(&self, input: &Input) -> Option<Text> {
        let promise = self.promise?;
        self.split(input.clone()).into_iter().find_map(|case| promise(&mut self.values(case)))
    }

    /// About how many values the largest case has, up to the limit of one that is generated.
    pub fn most_values(&self) -> usize {
        generate::most_values(self)
    }

    /// Whether it is our own limit that kept a generated input from the bounds.
    pub fn is_cut_short(&self, input: &Input) -> bool {
        generate::is_cut_short(self, input)
    }

    /// For each size that makes a case larger, its upper bound.
    pub fn size_bounds(&self) -> Vec<i128> {
        let bound = |id: VariableId| {
            self.ranges
                .of(&if self.layout[id].is_array() {
                    Expression::Length(id)
                } else {
                    Expression::Variable(id)
                })
                .most
        };
        self.growing().map(bound).collect()
    }

    /// The sizes but for the count of cases, and the arrays of no fixed length.
    fn growing(&self) -> impl Iterator<Item = VariableId> {
        let cases = self.layout.cases().and_then(|block| self.layout.case_count(block));
        let grows = |&id: &VariableId| {
            self.size_of(id).is_some() || self.layout[id].dimensions == [Dimension::Free]
        };
        self.layout.variable_ids().filter(grows).filter(move |&id| Some(id) != cases)
    }

    fn size_of(&self, id: VariableId) -> Option<&Size> {
        self.sizes.iter().find(|size| size.variable == id)
    }

    /// The size that a variable is an index into.
    fn index_of(&self, id: VariableId) -> Option<(&Size, Index)> {
        self.sizes
            .iter()
            .find_map(|size| Some((size, *size.indices.iter().find(|index| index.variable == id)?)))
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
        write::text(&self.layout, input, false)
    }

    /// As a program that misreads the format expects it: with spaces in the unspaced rows too.
    pub fn write_spaced(&self, input: &Input) -> String {
        write::text(&self.layout, input, true)
    }

    /// The two sides of a case's map, if they have a number each.
    pub fn sides(&self, case: Input) -> Option<[usize; 2]> {
        let is_side = |size: &&Size| {
            let is_axis = |extent: &Extent| matches!(extent, Extent::Axis(array, 1..) if self.layout[*array].dimensions.len() > 1);
            !size.is_square && (size.extents.iter().any(is_axis) || size.indices.len() == 1)
        };
        let values = self.values(case);
        let side = |size: &Size| values.numbers(&self.layout[size.variable].name).next();
        self.sizes.iter().filter(is_side).filter_map(side).collect_array()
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
        let input = self.read(reader)?;
        let mut breaches = check::breaches(&self.layout, &self.rules, &input);
        breaches.extend(self.broken_promise(&input));
        Ok(breaches)
    }

    fn bounds(&self) -> Vec<Text> {
        self.rules.iter().filter(|rule| rule.is_listed).map(|rule| rule.text.clone()).collect()
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        Ok(self.split(self.read_text(input)?).iter().map(|case| self.write(case)).collect())
    }

    fn description(&self) -> Option<&Description> {
        Some(self)
    }
}

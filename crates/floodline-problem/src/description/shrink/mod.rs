//! Smaller inputs, from the description alone. A candidate goes through four steps:
//!
//! ```text
//! edit     drop a case, a row, a column, an edge or a vertex; simplify cells; lower numbers
//! mend     put right what the edit broke: a count, a corner that must be open, a stray edge
//! check    it must keep every rule
//! weigh    it must be simpler than what it came from, so that shrinking ends
//! ```

mod cut;
mod edits;
mod mend;
mod mutate;
mod simplify;
mod spans;

use std::sync::Arc;

use floodline_base::Result;

use self::edits::Edit;
use super::input::Input;
use super::layout::Layout;
use super::rule::Rule;
use super::sizes::Size;
use super::{Description, check};
use crate::shrinking::{Candidates, Shrinker};

pub struct DescribedShrinker {
    description: Arc<Description>,

    /// A greedy walk can end in a local best. These are a shortcut to the usual global ones.
    shortcuts: Vec<String>,
    easier: Option<Box<dyn Easier>>,
}

/// For a problem in which a case with smaller numbers is no easier to follow, such as a puzzle.
pub trait Easier: Send + Sync {
    /// How hard a case is, such as the number of moves that it needs.
    fn effort(&self, case: Input) -> usize;

    fn easier(&self, case: Input) -> Vec<Input>;
}

/// The most telling measure first: how many values there are, the effort, the sizes, and how far
/// the values are from their simplest.
type Weight = [u128; 4];

/// An input while it is edited.
struct Editor<'a> {
    layout: &'a Layout,
    rules: &'a [Rule],
    sizes: &'a [Size],
    input: Input,
}

impl DescribedShrinker {
    pub fn new(
        description: Arc<Description>,
        shortcuts: Vec<String>,
        easier: Option<Box<dyn Easier>>,
    ) -> Self {
        Self { description, shortcuts, easier }
    }

    fn editor(&self, input: Input) -> Editor<'_> {
        let Description { layout, rules, sizes, .. } = &*self.description;
        Editor { layout, rules, sizes, input }
    }

    /// `input` is legal.
    fn weight(&self, input: &Input) -> Weight {
        let layout = &self.description.layout;
        let [mut values, mut effort, mut sizes, mut ranks] = Weight::default();
        for id in layout.variable_ids() {
            let (count, total) = simplify::count_and_ranks(layout, input, id);
            values += count;
            *(if self.description.size_of(id).is_some() { &mut sizes } else { &mut ranks }) +=
                total;
        }
        if let Some(easier) = &self.easier {
            let cases = self.description.split(input.clone()).into_iter();
            effort = cases.map(|case| easier.effort(case) as u128).sum();
        }
        [values, effort, sizes, ranks]
    }
}

impl Shrinker for DescribedShrinker {
    fn candidates<'a>(&'a self, input: &str) -> Result<Box<dyn Candidates + 'a>> {
        let original = self.editor(self.description.read_text(input)?);
        let mut shortcuts: Vec<_> = self
            .shortcuts
            .iter()
            .map(|it| self.description.read_text(it))
            .collect::<Result<_>>()?;
        shortcuts.sort_by_cached_key(|shortcut| self.weight(shortcut));
        let mut changes: Vec<_> = shortcuts.into_iter().map(Change::Shortcut).collect();
        changes.extend(original.edits().into_iter().map(Change::Edit));
        if let Some(easier) = &self.easier {
            for (index, case) in
                self.description.split(original.input.clone()).into_iter().enumerate()
            {
                changes
                    .extend(easier.easier(case).into_iter().map(|case| Change::Case(index, case)));
            }
        }
        let weight = self.weight(&original.input);
        Ok(Box::new(Changes { shrinker: self, original: original.input, weight, changes }))
    }
}

enum Change {
    Shortcut(Input),
    Edit(Edit),
    /// Another case in the place of one.
    Case(usize, Input),
}

struct Changes<'a> {
    shrinker: &'a DescribedShrinker,
    original: Input,
    weight: Weight,
    changes: Vec<Change>,
}

impl Candidates for Changes<'_> {
    fn count(&self) -> usize {
        self.changes.len()
    }

    fn build(&self, index: usize) -> Option<String> {
        let description = &self.shrinker.description;
        let input = match &self.changes[index] {
            Change::Shortcut(input) => input.clone(),
            Change::Edit(edit) => {
                let mut editor = self.shrinker.editor(self.original.clone());
                editor.apply(edit)?;
                editor.mend()?;
                editor.input
            }
            Change::Case(index, case) => {
                let mut cases = description.split(self.original.clone());
                cases[*index] = case.clone();
                description.join(cases)
            }
        };
        let is_legal = check::is_legal(&description.layout, &description.rules, &input);
        let is_simpler = is_legal && self.shrinker.weight(&input) < self.weight;
        (is_simpler && description.broken_promise(&input).is_none())
            .then(|| description.write(&input))
    }
}

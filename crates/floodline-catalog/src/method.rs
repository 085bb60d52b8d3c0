//! What a built-in problem has in Rust. The rest of it is in its data files.

use floodline_base::Result;
use floodline_base::words::Text;
pub use floodline_problem::description::Promise;
use floodline_problem::description::Values;
use floodline_problem::generate::{Rng, Size};
use floodline_problem::story::{Front, Story, View};
use floodline_problem::{Board, Canvas};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Progress;

pub struct Code<M: Method> {
    pub method: M,
    /// The first is the default of `gen`.
    pub families: &'static [Family<M::Case>],
    /// The lightest first.
    pub extremes: &'static [Extreme<M::Case>],
}

/// The two searches of a problem: the fast one on the library, and the plain one of its story.
pub trait Method: Sized + Send + Sync + 'static {
    type Case: Case;
    /// What shows an answer to be right, as `solve --json` prints it.
    type Witness: Serialize;
    /// A wrong rule. It is read from a mistake's name in `problem.toml`.
    type Rule: Copy + DeserializeOwned + Send + Sync;

    const CHECKER: Option<Checker<Self::Case>> = None;
    const PROMISE: Option<Promise> = None;
    /// For a problem that has `brushes`.
    const CANVAS: Canvas = Canvas {
        has_fences: false,
        take: |values| values.take_board("A"),
        put: |board, values| values.set_board("A", board),
    };
    const EASIER: Option<Easier<Self::Case>> = None;

    fn solve(&self, case: &Self::Case) -> Result<Solution<Self::Witness>>;

    /// The answer alone. Override it where the witness costs extra.
    fn answer(&self, case: &Self::Case) -> Result<String> {
        Ok(self.solve(case)?.answer)
    }

    /// Why the answer is what it is. `earlier` holds the file's cases before this one.
    fn story(
        &self,
        case: &Self::Case,
        earlier: &[Self::Case],
        view: View<Self::Rule>,
    ) -> Result<Story>;

    /// Each search that a right program may make, if the story does not show them all.
    fn fronts(&self, _case: &Self::Case) -> Option<Vec<Front>> {
        None
    }

    /// The plain search's answers to the cases of a legal file, rightly or by a wrong rule. They
    /// are taken from the stories, unless those are costly or lean on [`Method::solve`].
    fn plain_answers(
        &self,
        _cases: &[Self::Case],
        _wrong: Option<Self::Rule>,
    ) -> Option<Vec<String>> {
        None
    }

    /// The forms that a wrong rule takes in programs that differ harmlessly, as in the order of
    /// their moves.
    fn variants(rule: Self::Rule) -> Vec<Self::Rule> {
        vec![rule]
    }

    /// As `CHECKER`, for a wrong rule: whether a program that follows it may print `given` in the
    /// place of the plain search's `usual`.
    fn rule_allows(_case: &Self::Case, _rule: Self::Rule, _usual: &str, _given: &str) -> bool {
        false
    }

    /// Cases whose output holds just this number, which is over 100. None if the bounds rule it out.
    fn cases_answering(&self, _number: usize) -> Vec<Self::Case> {
        Vec::new()
    }

    fn with_progress(self, _progress: Progress) -> Self {
        self
    }

    fn take_case(&self, values: &mut Values<'_>) -> Self::Case {
        Case::take_from(values)
    }

    fn put_case(&self, case: Self::Case, values: &mut Values<'_>) {
        case.put_into(values);
    }

    /// The times of each front that `story` prints, from a search of its own by the statement's
    /// rules.
    #[cfg(test)]
    fn plain_fronts(&self, _case: &Self::Case, _story: &Story) -> Fronts {
        Vec::new()
    }

    /// The answer that the witness gives when it is followed by the statement's rules, or `None` if
    /// it breaks one.
    #[cfg(test)]
    fn answer_of_witness(&self, case: &Self::Case, witness: &Self::Witness) -> Option<String>;
}

/// For each front, its time in each cell of the story's board.
#[cfg(test)]
pub type Fronts = Vec<Vec<Option<u32>>>;

/// One case of an input file, from and to the names in its description.
pub trait Case: Send + Sync + 'static {
    fn take_from(values: &mut Values<'_>) -> Self;

    fn put_into(self, values: &mut Values<'_>);
}

/// A case that is only a map calls it `A`.
impl Case for Board {
    fn take_from(values: &mut Values<'_>) -> Self {
        values.take_board("A")
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_board("A", self);
    }
}

#[derive(Debug, Serialize)]
pub struct Solution<Witness> {
    /// The contest's output for the case, without the last newline.
    pub answer: String,
    pub witness: Option<Witness>,
}

/// The usual shape of an answer: a number, or a word for "impossible".
pub fn number_or(impossible: &str, number: Option<impl ToString>) -> String {
    number.map_or_else(|| impossible.to_owned(), |number| number.to_string())
}

/// A generator, named for the shape of what it makes.
pub struct Family<Case> {
    pub name: &'static str,
    /// Gives a legal case for any size within the contest's bounds.
    pub make: fn(&mut Rng, Size) -> Case,
}

/// A whole file at the contest's bounds, no heavier than an accepted program can bear.
pub struct Extreme<Case> {
    pub name: &'static str,
    pub make: fn(&mut Rng) -> Vec<Case>,
}

/// For a problem with many right answers. Given a case, a right answer and the program's, it says
/// why that is wrong, if it is. Where a file holds many cases, each answer is one token.
pub type Checker<Case> = fn(&Case, &str, &str) -> Option<Text>;

/// For a problem in which smaller numbers do not make a case easier to follow.
pub struct Easier<Case> {
    /// How hard a case is, such as the moves that it needs.
    pub effort: fn(&Case) -> usize,
    /// The cases that shrinking should try in its place.
    pub cases: fn(&Case) -> Vec<Case>,
}

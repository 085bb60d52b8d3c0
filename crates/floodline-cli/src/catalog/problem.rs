//! The one trait that a problem implements.

use std::fmt::Debug;

use super::generate::{Rng, Size};
use super::reader::Reader;
use super::shrink::{Candidates, Weight};
use super::story::{Story, View};
use super::{Audit, Checker, Facts};
use crate::failure::Result;
use crate::words::Words;

pub trait Problem: Sync + 'static {
    /// One case of an input file.
    type Case: Clone + Debug + PartialEq + Send + Sync;
    /// What shows an answer to be right, as `solve --json` prints it.
    type Witness: serde::Serialize;
    /// A wrong rule that can be executed.
    type Rule: Copy + Sync + 'static;

    const FACTS: &'static Facts;
    /// The first is the default of `gen`.
    const FAMILIES: &'static [Family<Self::Case>];
    /// Small designed inputs with their names. The smallest input that shows each known mistake
    /// belongs here.
    const EDGES: &'static [(&'static str, &'static str)];
    /// Designed inputs at the contest's bounds, the lightest first.
    const EXTREMES: &'static [Extreme<Self::Case>];
    const MISTAKES: &'static [Mistake<Self::Rule>];
    const CHECKER: Option<Checker<Self::Case>> = None;

    /// Refuses what has no meaning. What only breaks a contest bound is read, and left to
    /// [`Problem::audit`].
    fn read(reader: &mut Reader<'_>) -> Result<Self::Case>;

    /// Writes the contest's exact format.
    fn write(case: &Self::Case, out: &mut String);

    fn audit(case: &Self::Case, audit: &mut Audit);

    fn solve(case: &Self::Case) -> Result<Solution<Self::Witness>>;

    /// The answer alone. Override it where the witness costs extra.
    fn answer(case: &Self::Case) -> Result<String> {
        Ok(Self::solve(case)?.answer)
    }

    /// The forms that a wrong rule takes in programs that differ harmlessly, as in the order of
    /// their moves.
    fn variants(rule: Self::Rule) -> Vec<Self::Rule> {
        vec![rule]
    }

    /// What a program that follows a wrong rule prints for each case of a legal file. Override it
    /// where the story costs extra.
    fn answers_by(rule: Self::Rule, cases: &[Self::Case]) -> Result<Vec<String>> {
        (0..cases.len())
            .map(|index| Ok(Self::story(&cases[index], &cases[..index], View::Wrong(rule))?.answer))
            .collect()
    }

    /// Why the answer is what it is. `earlier` holds the file's cases before this one.
    fn story(case: &Self::Case, earlier: &[Self::Case], view: View<Self::Rule>) -> Result<Story>;

    fn weight(case: &Self::Case) -> Weight;

    fn smaller<'a>(case: &'a Self::Case, candidates: &mut Candidates<'a, Self::Case>);

    /// The answer by a method that is plainly right and shares no search code with the library.
    #[cfg(test)]
    fn oracle(case: &Self::Case) -> String;

    /// The answer that the witness gives when it is followed by the statement's rules, or `None` if
    /// it breaks one.
    #[cfg(test)]
    fn follow(case: &Self::Case, witness: &Self::Witness) -> Option<String>;
}

#[derive(Debug, serde::Serialize)]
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

/// A wrong rule that learners follow. Outside its problem, the rule is known by its place.
#[derive(Clone, Copy, Debug)]
pub struct Mistake<Rule = RulePlace> {
    pub name: &'static str,
    pub rule: Rule,
    /// What the program does.
    pub what: Words,
    /// How to think about it.
    pub advice: Words,
}

/// Indices into [`Problem::MISTAKES`] and [`Problem::variants`].
#[derive(Clone, Copy, Debug)]
pub struct RulePlace {
    pub(super) mistake: usize,
    pub(super) variant: usize,
}

impl Mistake {
    pub(super) fn rule_in<P: Problem>(self) -> P::Rule {
        P::variants(P::MISTAKES[self.rule.mistake].rule)[self.rule.variant]
    }
}

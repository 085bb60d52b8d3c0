//! 1697: from N to K on a number line, by steps of one and by doubling.
//!
//! There is no grid, but the search is the same: the positions are the states, and each has three
//! moves. A best route may step back before it doubles, or double past the goal: 4, 3, 6 and 4, 8,
//! 7.

mod generate;
mod story;

use floodline::StateSearch;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};
use floodline_problem::{Result, limits};

use self::story::Rule;
use crate::method::{Case, Code, Method, Solution};

/// The contest's last position.
const END: usize = 100_000;

pub struct HideAndSeek;

#[derive(Clone, Copy)]
pub struct Chase {
    start: usize,
    goal: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    positions: Vec<usize>,
}

pub fn code() -> Code<HideAndSeek> {
    Code { method: HideAndSeek, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Chase {
    /// The positions that a shortest route can need. Doubling to 2 past the goal never pays: a step
    /// back before the doubling does the work of two after it.
    fn reach(self) -> usize {
        self.start.max(self.goal) + 2
    }
}

/// A step back from 0 wraps around, to beyond every bound.
fn moves(position: usize) -> [usize; 3] {
    [position.wrapping_sub(1), position + 1, 2 * position]
}

impl Case for Chase {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { start: values.number("N"), goal: values.number("K") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("N", self.start);
        values.set_number("K", self.goal);
    }
}

impl Method for HideAndSeek {
    type Case = Chase;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, &chase: &Chase) -> Result<Solution<Witness>> {
        let onward = |at| {
            moves(at).into_iter().filter(move |&next| next < chase.reach()).map(|next| ((), next))
        };
        let outcome =
            StateSearch::default()
                .ranked(chase.reach(), [chase.start], onward, |at| at == chase.goal)?;
        let route = limits::decided(outcome)?.expect("steps of one reach every position");
        let witness = Witness { positions: route.states().to_vec() };
        Ok(Solution { answer: route.steps().to_string(), witness: Some(witness) })
    }

    fn story(&self, &chase: &Chase, _: &[Chase], view: View<Rule>) -> Result<Story> {
        story::tell(chase, view.followed())
    }

    /// The right rule goes far past [`Chase::reach`], and so tests that bound too.
    fn plain_answers(&self, chases: &[Chase], wrong: Option<Rule>) -> Option<Vec<String>> {
        let answer = |&chase: &Chase| {
            let count = if wrong.is_none() { 4 * chase.reach() } else { chase.reach() };
            story::answer(&story::search(chase, count, wrong).1, wrong)
        };
        Some(chases.iter().map(answer).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::SameSpotMissed(_) => {
                [None, Some(""), Some("-1"), Some("None")].map(Rule::SameSpotMissed).into()
            }
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, seconds: usize) -> Vec<Chase> {
        vec![Chase { start: seconds + 1, goal: 1 }]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, chase: &Chase, Witness { positions }: &Witness) -> Option<String> {
        let is_route = positions
            .windows(2)
            .all(|step| step[0].abs_diff(step[1]) == 1 || step[1] == 2 * step[0]);
        (is_route
            && positions.first() == Some(&chase.start)
            && positions.last() == Some(&chase.goal))
        .then(|| (positions.len() - 1).to_string())
    }
}

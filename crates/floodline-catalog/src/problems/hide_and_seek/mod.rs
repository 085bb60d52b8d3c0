//! 1697: from N to K on a number line, by steps of one and by doubling.
//!
//! There is no grid, but the search is the same: the positions are the states, and each has three
//! moves. A best route may step back before it doubles, or double past the goal: 4, 3, 6 and 4, 8,
//! 7.

mod story;

use floodline_base::Result;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Method, Solution};
use crate::shared::chase::{Chase, Witness, generate};

pub struct HideAndSeek;

pub fn code() -> Code<HideAndSeek> {
    Code { method: HideAndSeek, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for HideAndSeek {
    type Case = Chase;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, chase: &Chase) -> Result<Solution<Witness>> {
        let positions = chase.quickest()?;
        Ok(Solution {
            answer: (positions.len() - 1).to_string(),
            witness: Some(Witness { positions }),
        })
    }

    fn story(&self, &chase: &Chase, _: &[Chase], view: View<Rule>) -> Result<Story> {
        story::tell(chase, view.followed())
    }

    /// The right rule goes far past [`Chase::reach`], and so tests that bound too.
    fn plain_answers(&self, chases: &[Chase], wrong: Option<Rule>) -> Option<Vec<String>> {
        let answer = |&chase: &Chase| {
            let count = if wrong.is_none() { 4 * chase.reach() } else { chase.searched() };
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
        vec![Chase::taking(seconds)]
    }

    #[cfg(test)]
    fn plain_fronts(&self, chase: &Chase, story: &Story) -> crate::method::Fronts {
        chase.plain_fronts(story)
    }

    #[cfg(test)]
    fn answer_of_witness(&self, chase: &Chase, Witness { positions }: &Witness) -> Option<String> {
        chase.is_route(positions).then(|| (positions.len() - 1).to_string())
    }
}

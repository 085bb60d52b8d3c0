//! 13549: `hide-and-seek`, where doubling takes no time.
//!
//! The usual method is a search with a deque. Here each second is made one move instead: a step,
//! and then any number of doublings. All moves cost the same again, and the library can search.

mod story;

use floodline::StateSearch;
use floodline_base::Result;
use floodline_problem::limits;
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Code, Method, Solution};
use crate::shared::chase::{Chase, Witness, generate};

pub struct HideAndSeek3;

pub fn code() -> Code<HideAndSeek3> {
    Code { method: HideAndSeek3, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for HideAndSeek3 {
    type Case = Chase;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, &chase: &Chase) -> Result<Solution<Witness>> {
        let doubles = |from: usize| {
            let all =
                std::iter::successors(Some(from), |&at| (at > 0).then(|| at.saturating_mul(2)));
            all.take_while(move |&at| at < chase.reach())
        };
        // A move is named by where its step lands.
        let onward = |at: usize| {
            let steps = [at.wrapping_sub(1), at + 1].into_iter();
            steps.flat_map(|step| doubles(step).map(move |to| (step, to)))
        };
        let outcome =
            StateSearch::new()
                .ranked(chase.reach(), doubles(chase.start), onward, |at| at == chase.goal)?;
        let route = limits::decided(outcome)?.expect("steps of one reach every position");
        let legs = [&chase.start].into_iter().chain(route.moves()).zip(route.states());
        let positions = legs.flat_map(|(&from, &to)| doubles(from).take_while(move |&at| at <= to));
        let witness = Witness { positions: positions.collect_vec() };
        Ok(Solution { answer: route.steps().to_string(), witness: Some(witness) })
    }

    fn story(&self, &chase: &Chase, _: &[Chase], view: View<Rule>) -> Result<Story> {
        story::tell(chase, view.followed())
    }

    /// The right rule goes far past [`Chase::reach`], and so tests that bound too.
    fn plain_answers(&self, chases: &[Chase], wrong: Option<Rule>) -> Option<Vec<String>> {
        let answer = |&chase: &Chase| {
            let count =
                if wrong.is_none() { 4 * chase.reach() } else { story::extent(chase, wrong) };
            story::search(chase, count, wrong).0[chase.goal].unwrap_or(0).to_string()
        };
        Some(chases.iter().map(answer).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        rule.variants()
    }

    fn cases_answering(&self, seconds: usize) -> Vec<Chase> {
        vec![Chase::taking(seconds)]
    }

    /// Each time is lowered until no move can lower another.
    #[cfg(test)]
    fn plain_fronts(&self, chase: &Chase, story: &Story) -> crate::method::Fronts {
        let (mut times, mut before) = (vec![u32::MAX - 1; 4 * chase.reach()], Vec::new());
        times[chase.start] = 0;
        while times != before {
            before.clone_from(&times);
            for from in (0..times.len()).chain((0..times.len()).rev()) {
                for (to, cost) in crate::shared::chase::moves(from).into_iter().zip([1, 1, 0]) {
                    let time = times[from] + cost;
                    times.get_mut(to).into_iter().for_each(|old| *old = time.min(*old));
                }
            }
        }
        vec![(0..story.ground.area()).map(|at| (at < chase.reach()).then(|| times[at])).collect()]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, chase: &Chase, Witness { positions }: &Witness) -> Option<String> {
        let steps = positions.windows(2).filter(|leg| leg[1] != 2 * leg[0]).count();
        chase.is_route(positions).then(|| steps.to_string())
    }
}

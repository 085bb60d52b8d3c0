//! 5014: the fewest presses that take a lift from one floor to another.
//!
//! The floors are the states, and the two buttons the moves. The goal may be out of reach.

mod generate;
mod story;

use floodline::StateSearch;
use floodline_base::Result;
use floodline_problem::description::Values;
use floodline_problem::limits;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Case, Code, Method, Solution, number_or};

const STAIRS: &str = "use the stairs";
const NAMES: [&str; 5] = ["F", "S", "G", "U", "D"];

pub struct Lift;

#[derive(Clone, Copy)]
pub struct Ride {
    floors: usize,
    start: usize,
    goal: usize,
    up: usize,
    down: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From S to G.
    floors: Vec<usize>,
}

pub fn code() -> Code<Lift> {
    Code { method: Lift, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Ride {
    /// In the order of the input.
    const fn of([floors, start, goal, up, down]: [usize; 5]) -> Self {
        Self { floors, start, goal, up, down }
    }

    fn onward(self, floor: usize) -> impl Iterator<Item = usize> {
        let both = [floor + self.up, floor.saturating_sub(self.down)];
        both.into_iter().filter(move |next| (1..=self.floors).contains(next))
    }
}

impl Case for Ride {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self::of(NAMES.map(|name| values.number(name)))
    }

    fn put_into(self, values: &mut Values<'_>) {
        let numbers = [self.floors, self.start, self.goal, self.up, self.down];
        NAMES.iter().zip(numbers).for_each(|(name, number)| values.set_number(name, number));
    }
}

impl Method for Lift {
    type Case = Ride;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, ride: &Ride) -> Result<Solution<Witness>> {
        let onward = |floor| ride.onward(floor).map(|next| ((), next));
        let outcome = StateSearch::new()
            .ranked(ride.floors + 1, [ride.start], onward, |it| it == ride.goal)?;
        let route = limits::decided(outcome)?;
        Ok(Solution {
            answer: number_or(STAIRS, route.as_ref().map(|route| route.steps())),
            witness: route.map(|route| Witness { floors: route.states().to_vec() }),
        })
    }

    fn story(&self, &ride: &Ride, _: &[Ride], view: View<Rule>) -> Result<Story> {
        story::tell(ride, view.followed())
    }

    fn plain_answers(&self, rides: &[Ride], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(
            rides
                .iter()
                .map(|&ride| story::answer(ride, &story::search(ride, wrong).0, wrong))
                .collect(),
        )
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::StandingCounts(_) => [false, true].map(Rule::StandingCounts).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, presses: usize) -> Vec<Ride> {
        vec![Ride::of([presses + 1, 1, presses + 1, 1, 1])]
    }

    #[cfg(test)]
    fn plain_fronts(&self, ride: &Ride, story: &Story) -> crate::method::Fronts {
        let search = floodline_problem::plain::PlainSearch::over(story.ground.area());
        vec![search.run([ride.start], |floor| ride.onward(floor)).times]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, ride: &Ride, Witness { floors }: &Witness) -> Option<String> {
        let is_press = |it: &[usize]| it[1] == it[0] + ride.up || it[1] + ride.down == it[0];
        let is_inside = floors.iter().all(|floor| (1..=ride.floors).contains(floor));
        let has_both_ends =
            floors.first() == Some(&ride.start) && floors.last() == Some(&ride.goal);
        (floors.windows(2).all(is_press) && is_inside && has_both_ends)
            .then(|| (floors.len() - 1).to_string())
    }
}

//! 1600: the fewest moves from corner to corner, of which K may be a knight's jumps.
//!
//! A state is a cell and the jumps used, so the grid is searched in K + 1 layers. A step stays in
//! its layer, and a jump leads to the next.

mod generate;
mod story;

use floodline::{Cell, StateSearch};
use floodline_base::Result;
use floodline_problem::description::Values;
use floodline_problem::generate::Terrain;
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, limits};

use self::story::Rule;
use crate::method::{Case, Code, Method, Solution, number_or};
use crate::shared::KNIGHT_JUMPS;

const TERRAIN: Terrain = Terrain { floor: 0, wall: 1 };

pub struct Monkey;

pub struct Course {
    jumps: usize,
    map: Board,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From corner to corner.
    path: Vec<Cell>,
}

pub fn code() -> Code<Monkey> {
    Code { method: Monkey, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Course {
    /// A state is a cell's number, plus the area for each jump used. The steps come first.
    fn onward(&self, state: usize) -> impl Iterator<Item = usize> {
        let (map, used) = (&self.map, state / self.map.area());
        let from = map.numbered(state % map.area());
        let jumps = map.moves(from, if used < self.jumps { KNIGHT_JUMPS } else { &[] });
        let moves = map
            .neighbours(from)
            .map(move |to| (used, to))
            .chain(jumps.map(move |to| (used + 1, to)));
        moves
            .filter(|&(_, to)| map[to] == TERRAIN.floor)
            .map(|(layer, to)| layer * map.area() + map.number(to))
    }

    fn states(&self) -> usize {
        (self.jumps + 1) * self.map.area()
    }

    fn is_at_the_goal(&self, state: usize) -> bool {
        (state + 1).is_multiple_of(self.map.area())
    }
}

impl Case for Course {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { jumps: values.number("K"), map: values.take_board("A") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("K", self.jumps);
        values.set_board("A", self.map);
    }
}

impl Method for Monkey {
    type Case = Course;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, course: &Course) -> Result<Solution<Witness>> {
        let onward = |state| course.onward(state).map(|next| ((), next));
        let outcome = StateSearch::new()
            .ranked(course.states(), [0], onward, |it| course.is_at_the_goal(it))?;
        let (route, map) = (limits::decided(outcome)?, &course.map);
        let cell = |state: &usize| map.numbered(state % map.area());
        Ok(Solution {
            answer: number_or("-1", route.as_ref().map(|route| route.steps())),
            witness: route.map(|route| Witness { path: route.states().iter().map(cell).collect() }),
        })
    }

    fn story(&self, course: &Course, _: &[Course], view: View<Rule>) -> Result<Story> {
        story::tell(course, view)
    }

    fn plain_answers(&self, courses: &[Course], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(courses.iter().map(|course| story::Run::of(course, wrong).answer()).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::OneVisitedArray(_) => [false, true].map(Rule::OneVisitedArray).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, moves: usize) -> Vec<Course> {
        let map = TERRAIN.exact_way(moves, 1, generate::FULL.rows);
        map.map(|map| Course { jumps: 0, map }).into_iter().collect()
    }

    #[cfg(test)]
    fn plain_fronts(&self, course: &Course, story: &Story) -> crate::method::Fronts {
        let search = floodline_problem::plain::PlainSearch::over(course.states());
        vec![search.run([0], |state| course.onward(state)).times[..story.ground.area()].to_vec()]
    }

    #[cfg(test)]
    fn answer_of_witness(
        &self,
        Course { jumps, map }: &Course,
        Witness { path }: &Witness,
    ) -> Option<String> {
        let spans = || {
            path.windows(2).map(|leg| (leg[0].0.abs_diff(leg[1].0), leg[0].1.abs_diff(leg[1].1)))
        };
        let [steps, used] = [
            spans().filter(|it| it.0 + it.1 == 1).count(),
            spans().filter(|it| it.0 * it.1 == 2).count(),
        ];
        let has_both_ends =
            path.first() == Some(&(0, 0)) && path.last().copied() == map.cells().last();
        let is_way =
            steps + used + 1 == path.len() && path.iter().all(|&it| map[it] == TERRAIN.floor);
        (is_way && has_both_ends && used <= *jumps).then(|| (steps + used).to_string())
    }
}

//! 2234: the rooms of a castle, the largest, and the largest after one wall goes.
//!
//! ```text
//! +---+---+---+
//! | a   a | b |     Walls lie between the cells. Number the rooms once. A wall with two different
//! +---+---+   +     rooms at its sides would make one of both their sizes, so no wall needs a
//! | c | b   b |     search of its own.
//! +---+---+---+
//! ```

mod generate;
mod plan;
mod story;

use floodline::{CellSet, Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_problem::generate::Size;
use floodline_problem::story::{Story, View};

use self::plan::{Edge, Plan};
use self::story::Rule;
use crate::method::{Code, Method, Solution};

pub struct Castle;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// In the reading order of the rooms' first cells.
    sizes: Vec<usize>,
    /// The one to take down. None in a castle of one room.
    wall: Option<Edge>,
}

pub fn code() -> Code<Castle> {
    Code { method: Castle, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for Castle {
    type Case = Plan;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, plan: &Plan) -> Result<Solution<Witness>> {
        let rooms = rooms(plan)?;
        let (sizes, room_of) =
            (rooms.sizes(), |cell| rooms.label(cell).expect("every cell is open"));
        let between_rooms = plan.walls().filter(|&(one, other)| room_of(one) != room_of(other));
        let best =
            between_rooms.map(|wall| (sizes[room_of(wall.0)] + sizes[room_of(wall.1)], wall)).max();
        let witness = Witness { sizes: sizes.to_vec(), wall: best.map(|(_, wall)| wall) };
        Ok(Solution { answer: answer(sizes, best.map(|(size, _)| size)), witness: Some(witness) })
    }

    fn story(&self, plan: &Plan, _: &[Plan], view: View<Rule>) -> Result<Story> {
        story::tell(plan, view.followed())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::OneDirectionOnly(_) => [true, false].map(Rule::OneDirectionOnly).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, number: usize) -> Vec<Plan> {
        generate::with_number(number)
    }

    #[cfg(test)]
    fn answer_of_witness(&self, plan: &Plan, witness: &Witness) -> Option<String> {
        let sizes =
            |plan| story::fill(plan, None).regions.iter().map(|room| room.size).collect::<Vec<_>>();
        let after =
            Plan::new(plan.size(), |edge| plan.has_wall(edge) && Some(edge) != witness.wall);
        (witness.sizes == sizes(plan))
            .then(|| answer(&witness.sizes, sizes(&after).into_iter().max()))
    }
}

fn rooms(plan: &Plan) -> Result<Regions> {
    let Size { rows, columns } = plan.size();
    let mut grid = Grid::new(CellSet::full(rows, columns)?);
    plan.walls().try_for_each(|(one, other)| grid.set_wall(one, other, true))?;
    Ok(Regions::of(&grid, Neighbours::Four))
}

/// With no two rooms to join, the largest stays the largest.
fn answer(sizes: &[usize], joined: Option<usize>) -> String {
    let largest = sizes.iter().copied().max().unwrap_or(0);
    format!("{}\n{largest}\n{}", sizes.len(), joined.unwrap_or(largest))
}

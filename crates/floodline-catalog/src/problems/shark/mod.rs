//! 16236: how long a shark that grows goes on eating the nearest smaller fish.
//!
//! Each meal is a search of its own. Of the nearest fish the topmost and then the leftmost is
//! eaten, and no order of the moves finds that one first:
//!
//! ```text
//! . 9 . 1      up, left, right, down meets the lower fish first
//! 1 . . .
//! ```

mod generate;
mod story;

use floodline::{Cell, Grid, Wave};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Method, Solution};

const SHARK: u8 = 9;
const FIRST_SIZE: u8 = 2;

pub struct Shark;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// The cells of the fish, as they are eaten.
    meals: Vec<Cell>,
}

pub fn code() -> Code<Shark> {
    Code { method: Shark, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for Shark {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, start: &Board) -> Result<Solution<Witness>> {
        let (mut tank, mut at, mut wave) = (start.clone(), shark(start), Wave::new());
        let (mut seconds, mut meals) = (0, Vec::new());
        tank[at] = 0;
        for size in FIRST_SIZE.. {
            let grid = Grid::from_fn(tank.rows(), tank.columns(), |cell| tank[cell] <= size)?;
            for _ in 0..size {
                let is_edible = |cell: Cell| (1..size).contains(&tank[cell]);
                let Some((distance, fish)) = nearest(&mut wave, &grid, at, is_edible)? else {
                    return Ok(Solution {
                        answer: seconds.to_string(),
                        witness: Some(Witness { meals }),
                    });
                };
                (at, seconds, tank[fish]) = (fish, seconds + distance, 0);
                meals.push(fish);
            }
        }
        unreachable!("the tank has too few fish for the greatest size")
    }

    fn story(&self, tank: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(tank, view.followed())
    }

    fn plain_answers(&self, tanks: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(
            tanks
                .iter()
                .map(|tank| story::seconds(&story::hunts(tank, wrong)).to_string())
                .collect(),
        )
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::MoveOrderDecides(_) => [false, true].map(Rule::MoveOrderDecides).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, seconds: usize) -> Vec<Board> {
        generate::lasting(seconds).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, tank: &Board, Witness { meals }: &Witness) -> Option<String> {
        let hunts = story::hunts(tank, None);
        hunts
            .iter()
            .map(story::Hunt::fish)
            .eq(meals.iter().copied())
            .then(|| story::seconds(&hunts).to_string())
    }
}

fn shark(tank: &Board) -> Cell {
    tank.find(SHARK).next().expect("the description requires a shark")
}

/// The next meal is mostly close, so the search starts with a low limit and doubles it.
fn nearest(
    wave: &mut Wave,
    grid: &Grid,
    from: Cell,
    is_edible: impl Fn(Cell) -> bool,
) -> Result<Option<(u32, Cell)>> {
    for limit in std::iter::successors(Some(2), |limit| Some(2 * limit)) {
        wave.set_step_limit(Some(limit));
        let (mut layers, mut distance) = (wave.layers(grid, [from])?, 0);
        while let Some(layer) = layers.next_layer() {
            if let Some(fish) = layer.iter().copied().filter(|&cell| is_edible(cell)).min() {
                return Ok(Some((distance, fish)));
            }
            distance += 1;
        }
        if distance <= limit {
            break;
        }
    }
    Ok(None)
}

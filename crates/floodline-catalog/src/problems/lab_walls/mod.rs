//! 14502: build three walls that keep the most cells from the viruses.
//!
//! There is no better idea than to try every three empty cells, at most 37,820 choices. Each builds
//! its walls in one shared grid, floods it from all the viruses at once, and takes them down again.

mod generate;
mod story;

use floodline::{Cell, Grid, Wave};
use floodline_base::Result;
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, limits};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Code, Method, Solution};
use crate::shared::lab::{EMPTY, VIRUS};

const NEW_WALLS: usize = 3;
/// The choices times the cells: a few seconds.
const WORK_LIMIT: u128 = 3_000_000_000;

pub struct LabWalls;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    walls: [Cell; NEW_WALLS],
}

pub fn code() -> Code<LabWalls> {
    Code { method: LabWalls, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for LabWalls {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, map: &Board) -> Result<Solution<Witness>> {
        let empty = map.count(EMPTY);
        if (empty as u128).pow(3) / 6 * map.area() as u128 > WORK_LIMIT {
            return Err(limits::too_much_work());
        }
        let (mut grid, viruses) =
            (Grid::new(map.bits(&[EMPTY, VIRUS])?), map.find(VIRUS).collect_vec());
        let (mut wave, mut best) = (Wave::default(), None);
        for walls in map.find(EMPTY).collect_vec().into_iter().array_combinations::<NEW_WALLS>() {
            walls.iter().try_for_each(|&wall| grid.set_open(wall, false))?;
            let infected =
                wave.flood(&grid, viruses.iter().copied())?.reached().len() - viruses.len();
            best = best.max(Some((empty - NEW_WALLS - infected, walls)));
            walls.iter().try_for_each(|&wall| grid.set_open(wall, true))?;
        }
        let (clean, walls) = best.expect("the description requires three empty cells");
        Ok(Solution { answer: clean.to_string(), witness: Some(Witness { walls }) })
    }

    fn story(&self, map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view.followed())
    }

    fn plain_answers(&self, maps: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        let clean =
            |map| story::best_walls(map, wrong).map_or(0, |it| story::clean_cells(map, &it, wrong));
        Some(maps.iter().map(|map| clean(map).to_string()).collect())
    }

    #[cfg(test)]
    fn answer_of_witness(&self, map: &Board, Witness { walls }: &Witness) -> Option<String> {
        let built = map.find(EMPTY).filter(|cell| walls.contains(cell)).count();
        (built == NEW_WALLS).then(|| story::clean_cells(map, walls, None).to_string())
    }
}

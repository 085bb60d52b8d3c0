//! 2178: the shortest way through a maze, from corner to corner.
//!
//! ```text
//! 1 2 # 8 9     A search gives each cell one more than the cell that first reaches it.
//! # 3 # 7 #     Both ends count, so the start has 1.
//! # 4 5 6 7
//! ```

mod generate;
mod story;

use floodline::{Grid, Wave};
use floodline_base::Result;
use floodline_problem::generate::Terrain;
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, limits};

use crate::method::{Code, Method, Solution};
use crate::shared::route::{self, Route, Rule, START, Witness, goal};

const TERRAIN: Terrain = Terrain { floor: 1, wall: 0 };
const ROUTE: Route = Route { terrain: TERRAIN, breaks: 0 };

pub struct Maze;

pub fn code() -> Code<Maze> {
    Code { method: Maze, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for Maze {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, map: &Board) -> Result<Solution<Witness>> {
        let grid = Grid::new(map.bits(&[TERRAIN.floor])?);
        let path = limits::decided(Wave::default().path(&grid, [START], goal(map))?)?;
        Ok(route::solution(path.map(|path| path.cells().to_vec())))
    }

    /// Layer by layer, with no table of distances and no path: each could take gigabytes.
    fn answer(&self, map: &Board) -> Result<String> {
        let (grid, mut wave) = (Grid::new(map.bits(&[TERRAIN.floor])?), Wave::default());
        let (mut layers, mut cells) = (wave.layers(&grid, [START])?, 0);
        while let Some(layer) = layers.next_layer() {
            cells += 1;
            if layer.contains(&goal(map)) {
                return Ok(cells.to_string());
            }
        }
        Ok("-1".into())
    }

    fn story(&self, map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view.followed())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        rule.in_each_order()
    }

    fn cases_answering(&self, cells: usize) -> Vec<Board> {
        ROUTE.way_of(cells, generate::FULL.rows)
    }

    #[cfg(test)]
    fn plain_fronts(&self, map: &Board, _: &Story) -> crate::method::Fronts {
        ROUTE.plain_fronts(map)
    }

    #[cfg(test)]
    fn answer_of_witness(&self, map: &Board, witness: &Witness) -> Option<String> {
        ROUTE.answer_of_witness(map, witness)
    }
}

//! 2206: the shortest way through a maze, where one wall may be broken.
//!
//! The usual method searches the pairs of a cell and whether a wall is broken. Here there is a
//! plain distance field from each corner instead, and each wall is tried as the place where they
//! meet:
//!
//! ```text
//! 0 1 2 # 2 1 0      2 steps to the wall, 2 through it, and 2 on to the goal
//! ```

mod generate;
mod story;

use floodline::{Cell, Distances, Grid, Wave};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::generate::Terrain;
use floodline_problem::story::{Story, View};

use crate::method::{Code, Method, Solution, number_or};
use crate::shared::route::{self, Route, Rule, START, Witness, goal};

const TERRAIN: Terrain = Terrain { floor: 0, wall: 1 };
const ROUTE: Route = Route { terrain: TERRAIN, breaks: 1 };

pub struct BreakWall;

pub fn code() -> Code<BreakWall> {
    Code { method: BreakWall, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for BreakWall {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, map: &Board) -> Result<Solution<Witness>> {
        with_best_way(map, path).map(route::solution)
    }

    fn answer(&self, map: &Board) -> Result<String> {
        with_best_way(map, |_, _, (steps, ..)| Ok(steps + 1)).map(|cells| number_or("-1", cells))
    }

    fn story(&self, map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view.followed())
    }

    /// On a map of a million cells, a story costs several times its search.
    fn plain_answers(&self, maps: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(maps.iter().map(|map| number_or("-1", ROUTE.walk(map, wrong).answer())).collect())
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

/// Its steps, the wall that it breaks, and the cells before and after that.
type Way = (u32, Option<Cell>, [Cell; 2]);

fn with_best_way<T>(
    map: &Board,
    work: impl FnOnce(&Grid, [&Distances; 2], Way) -> Result<T>,
) -> Result<Option<T>> {
    let grid = Grid::new(map.bits(&[TERRAIN.floor])?);
    let (mut forward, mut backward) = (Wave::default(), Wave::default());
    let fields = [forward.distances(&grid, [START])?, backward.distances(&grid, [goal(map)])?];
    let through = |wall: Cell| {
        let [before, after] = fields.map(|field| {
            map.neighbours(wall).filter_map(|cell| Some((field.get(cell)?, cell))).min()
        });
        before
            .zip(after)
            .map(|(before, after)| (before.0 + 2 + after.0, Some(wall), [before.1, after.1]))
    };
    let unbroken = fields[0].get(goal(map)).map(|steps| (steps, None, [goal(map); 2]));
    let best = map.find(TERRAIN.wall).filter_map(through).chain(unbroken).min();
    best.map(|way| work(&grid, fields, way)).transpose()
}

fn path(
    grid: &Grid,
    fields: [&Distances; 2],
    (_, wall, [before, after]): Way,
) -> Result<Vec<Cell>> {
    let mut path =
        fields[0].path_to(grid, before)?.found().map_or(Vec::new(), |way| way.cells().to_vec());
    if let Some((wall, back)) = wall.zip(fields[1].path_to(grid, after)?.found()) {
        path.push(wall);
        path.extend(back.cells().iter().rev());
    }
    Ok(path)
}

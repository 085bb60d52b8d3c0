//! Running from something that spreads: `fire`, `fire-maze` and `hedgehog`.
//!
//! Two fronts move at once, and the fire's goes first in each second. Waiting never helps, since
//! the fire only grows, so the first visit to a cell is the only one that counts. The library's
//! `Escape` keeps both fronts as bits, and stops when the person's touches an exit.
//!
//! Inside, all three use the symbols of `fire`.

pub mod designed;
pub mod generate;
mod rules;
mod story;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use floodline::{Cell, CellSet, Escape, Exit, Grid};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};

use self::rules::{Rule, Simulation};
pub use self::story::{BURNING_BUILDING, Cast};
use crate::method::{Case, Method, Solution, number_or};

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const FIRE: u8 = b'*';
pub const PERSON: u8 = b'@';
/// The one exit, which nothing spreads into. Without it, the way out is off the map.
pub const DEN: u8 = b'D';
const SYMBOLS: &[u8] = &[FLOOR, WALL, FIRE, PERSON, DEN];

pub struct Escaping {
    symbols: &'static [u8],
    cast: Cast,
    /// Searches that no core is using. They keep their buffers from one case to the next.
    idle: Mutex<Vec<Escape>>,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From the start to the border or the den.
    path: Vec<Cell>,
}

impl Escaping {
    /// `symbols` are the contest's for floor, wall, fire, the person and, if there is one, the den.
    pub fn new(symbols: &'static [u8], cast: Cast) -> Self {
        Self { symbols, cast, idle: Mutex::default() }
    }

    fn has_den(&self) -> bool {
        self.symbols.len() == SYMBOLS.len()
    }

    /// One more second takes the person from the border off the map.
    fn answer_for(&self, steps: Option<usize>) -> String {
        number_or(self.cast.impossible, steps.map(|steps| steps + usize::from(!self.has_den())))
    }

    fn search<T>(
        &self,
        map: &Board,
        run: impl FnOnce(
            &mut Escape,
            &Grid,
            &CellSet,
            Exit<'_>,
        ) -> std::result::Result<T, floodline::Error>,
    ) -> Result<T> {
        let grid = Grid::new(map.bits(&[FLOOR, FIRE, PERSON, DEN][..self.symbols.len() - 1])?);
        let (fires, den) =
            (map.bits(&[FIRE])?, self.has_den().then(|| map.bits(&[DEN])).transpose()?);
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut escape = idle().pop().unwrap_or_default();
        let found =
            run(&mut escape, &grid, &fires, den.as_ref().map_or(Exit::Border, Exit::Shelters));
        idle().push(escape);
        Ok(found?)
    }
}

impl Method for Escaping {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn take_case(&self, values: &mut Values<'_>) -> Board {
        Board::take_from(values).respelled(self.symbols, SYMBOLS)
    }

    fn put_case(&self, map: Board, values: &mut Values<'_>) {
        map.respelled(&SYMBOLS[..self.symbols.len()], self.symbols).put_into(values);
    }

    fn solve(&self, map: &Board) -> Result<Solution<Witness>> {
        let route = self
            .search(map, |escape, grid, fires, exit| escape.route(grid, start(map), fires, exit))?;
        Ok(Solution {
            answer: self.answer_for(route.as_ref().map(|route| route.steps())),
            witness: route.map(|route| Witness { path: route.cells().to_vec() }),
        })
    }

    fn answer(&self, map: &Board) -> Result<String> {
        let steps = self
            .search(map, |escape, grid, fires, exit| escape.steps(grid, start(map), fires, exit))?;
        Ok(self.answer_for(steps.map(|steps| steps as usize)))
    }

    fn story(&self, map: &Board, earlier: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, earlier, view, self.cast)
    }

    fn plain_answers(&self, maps: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        let mut simulation = Simulation::new(wrong);
        Some(
            maps.iter()
                .map(|map| simulation.run(map).answer(self.cast.impossible, wrong))
                .collect(),
        )
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        rule.variants()
    }

    fn cases_answering(&self, seconds: usize) -> Vec<Board> {
        let design = if self.has_den() { designed::den_after } else { designed::way_out_in };
        design(seconds).into_iter().collect()
    }

    #[cfg(test)]
    fn plain_fronts(&self, map: &Board, _: &Story) -> crate::method::Fronts {
        tests::fronts(map)
    }

    #[cfg(test)]
    fn answer_of_witness(&self, map: &Board, Witness { path }: &Witness) -> Option<String> {
        tests::is_way_out(map, path).then(|| self.answer_for(Some(path.len() - 1)))
    }
}

fn start(map: &Board) -> Cell {
    map.find(PERSON).next().expect("the description requires a person")
}

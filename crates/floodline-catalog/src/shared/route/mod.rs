//! From the top left corner to the bottom right one: `maze` and `break-wall`. They differ in how
//! many walls may be broken, and each one's floor is the other's wall.

mod search;

use floodline::Cell;
use floodline_base::words::{Words, words};
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Terrain};
use floodline_problem::story::{Form, Ink, Key};
use itertools::Itertools;

pub use self::search::Rule;
use crate::method::{Solution, number_or};

pub const START: Cell = (0, 0);
pub const REACHED: Key = Key::fill(words("reached", "닿은 칸"), Ink::Sky, 'o');
pub const ROUND: Words = words("round [t]", "[t]번째 차례");
pub const GOAL: Key = Key::new(words("goal", "도착"), Ink::Green, Form::Outline, '$');
pub const WAY: Key = Key::trail(words("way found", "찾은 경로"));

/// What sets the two problems apart.
#[derive(Clone, Copy)]
pub struct Route {
    pub terrain: Terrain,
    /// How many walls may be broken.
    pub breaks: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From corner to corner.
    path: Vec<Cell>,
}

pub fn goal(map: &Board) -> Cell {
    (map.rows() - 1, map.columns() - 1)
}

/// Both ends of a path count.
pub fn solution(path: Option<Vec<Cell>>) -> Solution<Witness> {
    Solution {
        answer: number_or("-1", path.as_ref().map(Vec::len)),
        witness: path.map(|path| Witness { path }),
    }
}

impl Route {
    pub fn legend(self) -> [(u8, Key); 2] {
        [(self.terrain.floor, Key::floor(words("floor", "길"))), (self.terrain.wall, Key::WALL)]
    }

    pub fn with_open_corners(self, mut map: Board) -> Board {
        let goal = goal(&map);
        (map[START], map[goal]) = (self.terrain.floor, self.terrain.floor);
        map
    }

    /// Digs on to the goal from the nearest cell that the start reaches.
    pub fn connected(self, map: Board, rng: &mut Rng) -> Board {
        let mut map = self.with_open_corners(map);
        let times = map.spread(&[START], |_, to| map[to] == self.terrain.floor);
        let reached = map.cells().filter(|&cell| times[cell].is_some());
        let mut cell = reached.max_by_key(|cell| cell.0 + cell.1).unwrap_or(START);
        while cell != goal(&map) {
            cell = rng.pick(&map.neighbours(cell).filter(|&next| next > cell).collect_vec());
            map[cell] = self.terrain.floor;
        }
        map
    }

    /// Its walls are too thick for a break to shorten the way.
    pub fn way_of(self, cells: usize, most_side: usize) -> Vec<Board> {
        self.terrain.exact_way(cells - 1, self.breaks + 1, most_side).into_iter().collect()
    }

    /// The counts of a search that knows no wrong rule.
    #[cfg(test)]
    pub fn plain_fronts(self, map: &Board) -> crate::method::Fronts {
        let onward = |state: usize| {
            let layer = move |to| state / map.area() + usize::from(map[to] == self.terrain.wall);
            let cells = map.neighbours(map.numbered(state % map.area()));
            let allowed = cells.filter(move |&to| layer(to) <= self.breaks);
            allowed.map(move |to| layer(to) * map.area() + map.number(to))
        };
        let search = floodline_problem::plain::PlainSearch::over((self.breaks + 1) * map.area());
        vec![search.run([0], onward).times.into_iter().map(|steps| Some(steps? + 1)).collect()]
    }

    #[cfg(test)]
    pub fn answer_of_witness(self, map: &Board, Witness { path }: &Witness) -> Option<String> {
        let is_walk = path.windows(2).all(|step| map.neighbours(step[0]).contains(&step[1]));
        let has_both_ends = path.first() == Some(&START) && path.last() == Some(&goal(map));
        let walls = path.iter().filter(|&&cell| map[cell] == self.terrain.wall).count();
        (is_walk && has_both_ends && walls <= self.breaks).then(|| path.len().to_string())
    }
}

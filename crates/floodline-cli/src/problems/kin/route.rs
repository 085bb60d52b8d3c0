//! From the top left corner to the bottom right one: `maze` and `break-wall`, whose symbols are
//! each other's reverse.

use std::fmt::Write;

use floodline::Cell;

use crate::catalog::Board;
use crate::catalog::generate::{Rng, Terrain};
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::Candidates;
use crate::catalog::story::{Form, Ink, Key};
use crate::failure::{Failure, Result};
use crate::words::{say, words};

pub const START: Cell = (0, 0);

pub const REACHED: Key = Key::fill(words("reached", "닿은 칸"), Ink::Sky, 'o');
pub const GOAL: Key = Key::new(words("goal", "도착"), Ink::Green, Form::Outline, '$');
pub const WAY: Key = Key::trail(words("way found", "찾은 경로"));

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From corner to corner.
    pub path: Vec<Cell>,
}

pub fn goal(map: &Board) -> Cell {
    (map.rows() - 1, map.columns() - 1)
}

pub fn legend(terrain: Terrain) -> [(u8, Key); 2] {
    [(terrain.floor, Key::floor(words("floor", "길"))), (terrain.wall, Key::WALL)]
}

pub fn read(reader: &mut Reader<'_>, terrain: Terrain) -> Result<Board> {
    let [rows, columns] = reader.numbers(["N", "M"])?;
    let header = reader.excerpt();
    let map = reader.board(rows, columns, Alphabet::of(b"01"))?;
    if map[START] == terrain.wall || map[goal(&map)] == terrain.wall {
        let floor = char::from(terrain.floor);
        let message = say!(
            "the first and the last cell must be open",
            "첫 칸과 마지막 칸은 지나갈 수 있어야 합니다"
        );
        let help = say!(
            "in this problem an open cell is {floor}",
            "이 문제에서 지나갈 수 있는 칸은 {floor}입니다"
        );
        return Err(Failure::new(message).at(header).help(help));
    }
    Ok(map)
}

pub fn write(map: &Board, out: &mut String) {
    let _ = writeln!(out, "{} {}", map.rows(), map.columns());
    map.write("", out);
}

pub fn with_open_corners(mut map: Board, terrain: Terrain) -> Board {
    let goal = goal(&map);
    (map[START], map[goal]) = (terrain.floor, terrain.floor);
    map
}

/// Digs on to the goal from the nearest cell that the start reaches.
pub fn connected(rng: &mut Rng, map: Board, terrain: Terrain) -> Board {
    let mut map = with_open_corners(map, terrain);
    let times = map.spread(&[START], |_, to, _| map[to] == terrain.floor);
    let mut cell = map
        .cells()
        .filter(|&cell| times[cell].is_some())
        .max_by_key(|cell| cell.0 + cell.1)
        .unwrap_or(START);
    while cell != goal(&map) {
        cell = rng.pick(&map.neighbours(cell).filter(|&next| next > cell).collect::<Vec<_>>());
        map[cell] = terrain.floor;
    }
    map
}

pub fn smaller<'a>(map: &'a Board, terrain: &'a Terrain, candidates: &mut Candidates<'a, Board>) {
    let legal = |map| with_open_corners(map, *terrain);
    candidates.crop(map, legal);
    candidates.repaint(map, std::slice::from_ref(&terrain.floor), terrain.wall, legal);
}

/// How many walls a walk from corner to corner goes through. `None` if it is no such walk.
#[cfg(test)]
pub fn walls_on(map: &Board, path: &[Cell], terrain: Terrain) -> Option<usize> {
    let is_walk = path.windows(2).all(|step| map.neighbours(step[0]).any(|next| next == step[1]));
    (is_walk && path.first() == Some(&START) && path.last() == Some(&goal(map)))
        .then(|| path.iter().filter(|&&cell| map[cell] == terrain.wall).count())
}

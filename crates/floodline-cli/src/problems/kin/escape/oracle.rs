//! First when each cell burns, then where the person can be before that.

use floodline::Cell;

use super::{DEN, FIRE, WALL, generate, start};
use crate::catalog::generate::{Rng, Size};
use crate::catalog::{Board, Problem};
use crate::problems::fire::Fire;

type Solver = super::Escaping<Fire>;

/// Whether the person may stand on a cell at a time.
fn safety(map: &Board) -> impl Fn(Cell, u32) -> bool {
    let burns = map
        .spread(&map.find(FIRE).collect::<Vec<_>>(), |_, to, _| map[to] != WALL && map[to] != DEN);
    move |cell, time| map[cell] != WALL && burns[cell].is_none_or(|burns| time < burns)
}

fn exits(map: &Board) -> Vec<Cell> {
    map.find(DEN)
        .next()
        .map_or_else(|| map.cells().filter(|&cell| map.on_border(cell)).collect(), |den| vec![den])
}

/// To an exit.
pub fn steps(map: &Board) -> Option<usize> {
    let safe = safety(map);
    let arrives = map.spread(&[start(map)], |_, to, time| safe(to, time));
    exits(map).into_iter().filter_map(|cell| arrives[cell]).min().map(|time| time as usize)
}

pub fn is_way_out(map: &Board, path: &[Cell]) -> bool {
    let safe = safety(map);
    path.first() == Some(&start(map))
        && path.last().is_some_and(|last| exits(map).contains(last))
        && path.windows(2).all(|step| map.neighbours(step[0]).any(|next| next == step[1]))
        && path.iter().zip(0..).all(|(&cell, time)| safe(cell, time))
}

#[test]
fn agrees_past_sixteen_bits_of_depth() {
    let map = generate::corridor(&mut Rng::new(1), Size::square(380));
    let expected = steps(&map).unwrap() + 1;
    assert!(expected > 65_535);
    assert_eq!(Solver::answer(&map).unwrap(), expected.to_string());
    assert!(is_way_out(&map, &Solver::solve(&map).unwrap().witness.unwrap().path));
}

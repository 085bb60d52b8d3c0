use floodline::Cell;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};

use super::{BURNING_BUILDING, DEN, Escaping, WALL, generate, rules, start};
use crate::method::Method;

pub fn is_way_out(map: &Board, path: &[Cell]) -> bool {
    let burns = rules::unhindered_fire(map);
    let is_safe = |(&cell, time)| map[cell] != WALL && burns[cell].is_none_or(|burns| time < burns);
    let is_exit =
        |&cell: &Cell| map.find(DEN).next().map_or(map.on_border(cell), |den| den == cell);
    path.first() == Some(&start(map))
        && path.last().is_some_and(is_exit)
        && path.windows(2).all(|step| map.neighbours(step[0]).any(|next| next == step[1]))
        && path.iter().zip(0u32..).all(is_safe)
}

#[test]
fn agrees_past_sixteen_bits_of_depth() {
    let fire = Escaping::new(b".#*@", BURNING_BUILDING);
    let maps = [generate::corridor(&mut Rng::new(1), Size::square(380))];
    let expected = fire.plain_answers(&maps, None).unwrap().remove(0);
    assert!(expected.parse::<u32>().unwrap() > 65_535);
    assert_eq!(fire.answer(&maps[0]).unwrap(), expected);
    assert!(is_way_out(&maps[0], &fire.solve(&maps[0]).unwrap().witness.unwrap().path));
}

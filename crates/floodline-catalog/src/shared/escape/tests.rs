use floodline::Cell;
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size};
use floodline_problem::plain::{PlainSearch, Steps};
use itertools::Itertools;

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

/// The two searches apart: the fire's, and then the person's against its times.
pub fn fronts(map: &Board) -> Vec<Vec<Option<u32>>> {
    let fire = super::rules::unhindered_fire(map);
    let mut person = PlainSearch::over(map.area());
    let onward = |number: usize, times: &Steps| {
        let time = times[number].map(|time| time + 1);
        let is_open =
            |&cell: &Cell| map[cell] != WALL && (fire[cell].is_none() || time < fire[cell]);
        map.neighbours(map.numbered(number)).filter(is_open).map(|it| map.number(it)).collect_vec()
    };
    person.find([map.number(start(map))], |_, _| false, onward);
    vec![fire.cells().map(|cell| fire[cell]).collect(), person.times]
}

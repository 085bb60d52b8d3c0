//! The best three walls go up, the viruses spread, and the clean cells are counted: rightly, or by
//! a wrong rule.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{say, words};
use floodline_problem::story::{
    ALWAYS, Caption, Form, Ink, Key, SECOND, Spread, Story, only, onward, place, some_of,
};
use floodline_problem::{Board, Times};
use itertools::Itertools;

use super::{LabWalls, NEW_WALLS};
use crate::method::Method;
use crate::shared::lab::{EMPTY, GROUND, INFECTED, VIRUS};

const SOURCE: Key = Key::new(words("virus", "바이러스"), Ink::Red, Form::Disc, 'V');
const NEW_WALL: Key = Key::new(words("new wall", "새로 세운 벽"), Ink::Pen, Form::Cross, 'X');
const CLEAN: Key = Key::fill(words("counted as clean", "안전하다고 센 칸"), Ink::Sky, 's');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    LaterColumnsOnly,
    OneVirusOnly,
    WallOnAVirus,
    NewWallsCounted,
    MapNotRestored,
}

fn spread(map: &Board, walls: &[Cell], wrong: Option<Rule>) -> Times {
    let forgotten =
        if wrong == Some(Rule::OneVirusOnly) { map.count(VIRUS).saturating_sub(1) } else { 0 };
    let viruses: Vec<_> =
        map.find(VIRUS).skip(forgotten).filter(|virus| !walls.contains(virus)).collect();
    map.spread(&viruses, |_, to| map[to] == EMPTY && !walls.contains(&to))
}

fn is_clean(map: &Board, walls: &[Cell], times: &Times, cell: Cell, wrong: Option<Rule>) -> bool {
    map[cell] == EMPTY
        && times[cell].is_none()
        && (wrong == Some(Rule::NewWallsCounted) || !walls.contains(&cell))
}

pub fn clean_cells(map: &Board, walls: &[Cell], wrong: Option<Rule>) -> usize {
    let times = spread(map, walls, wrong);
    map.find(EMPTY).filter(|&cell| is_clean(map, walls, &times, cell, wrong)).count()
}

/// None, if the rule leaves it no choice at all.
pub fn best_walls(map: &Board, wrong: Option<Rule>) -> Option<[Cell; NEW_WALLS]> {
    let places: &[u8] = if wrong == Some(Rule::WallOnAVirus) { &[EMPTY, VIRUS] } else { &[EMPTY] };
    let choices = map.find_any(places).collect_vec().into_iter().array_combinations::<NEW_WALLS>();
    choices
        .filter(|walls| {
            wrong != Some(Rule::LaterColumnsOnly) || walls.is_sorted_by_key(|wall| wall.1)
        })
        .take(if wrong == Some(Rule::MapNotRestored) { 1 } else { usize::MAX })
        .max_by_key(|walls| clean_cells(map, walls, wrong))
}

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let mut story = Story::on_map(map, GROUND)?;
    let best = match wrong {
        None => LabWalls.solve(map)?.witness.map(|witness| witness.walls),
        Some(_) => best_walls(map, wrong),
    };
    let walls = best.as_slice().as_flattened();
    map.find(VIRUS).for_each(|virus| {
        story.mark(SOURCE, virus, if walls.contains(&virus) { only(0) } else { ALWAYS })
    });
    let empty = map.count(EMPTY);
    story.narrate(
        only(0),
        say!(
            "Build {NEW_WALLS} walls among the {empty} empty cells.",
            "빈칸 {empty}개 중 {NEW_WALLS}곳에 벽을 세웁니다."
        ),
    );
    if walls.is_empty() {
        let conclusion = say!(
            "This rule finds no choice to try: the answer is 0.",
            "이 규칙은 해 볼 선택을 찾지 못합니다. 답은 0입니다."
        );
        return Ok(story.conclude(1, conclusion, "0".into()));
    }

    walls.iter().for_each(|&wall| story.mark(NEW_WALL, wall, onward(1)));
    let places = some_of(walls.iter().map(|&wall| place(wall)));
    let choice = say!(
        "Of all the choices tried, walls at {places} do best.",
        "해 본 조합 가운데 {places}에 세우는 것이 가장 좋습니다.",
        places
    );
    story.moments.push(Caption { template: say!("the walls", "벽 세우기"), steps: only(1) });
    story.state(1, choice);

    let times = spread(map, walls, wrong);
    let last_step = times.latest() + 2;
    let spreading = say!(
        "the viruses spread to [0|no cell|1 more cell|# more cells].",
        "바이러스가 [0]칸에 새로 퍼집니다."
    );
    story.tick(2..last_step, SECOND, spreading);
    let clean = Spread::area(CLEAN, map, onward(last_step), |cell| {
        is_clean(map, walls, &times, cell, wrong)
    });
    story.spreads.extend([Spread::stepwise(INFECTED, times, 1), clean]);
    let answer = clean_cells(map, walls, wrong);
    let conclusion = say!(
        "The spread has stopped. Count the clean cells: the answer is {answer}.",
        "더 퍼질 곳이 없습니다. 안전한 칸을 세면 답은 {answer}입니다."
    );
    Ok(story.conclude(last_step, conclusion, answer.to_string()))
}

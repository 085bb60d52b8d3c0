//! The maze twice: before a wall is broken, and after. A step into a wall drops from the first to
//! the second.

use floodline::Cell;

use super::TERRAIN;
use crate::catalog::story::{
    ALWAYS, Form, Ink, Key, Line, Panels, Story, Wave, only, onward, place,
};
use crate::catalog::textbook::{Order, Search, USUAL_ORDER};
use crate::catalog::{Board, number_or};
use crate::failure::Result;
use crate::problems::kin::route::{GOAL, REACHED, WAY, goal, legend};
use crate::words::{say, words};

const BROKEN: Key = Key::new(words("wall broken", "부순 벽"), Ink::Red, Form::Cross, 'x');
const ENTERED: Key =
    Key::fill(words("wall that could be broken", "부수고 들어갈 수 있는 벽"), Ink::Orange, '%');
const DROP: Key = Key::new(words("change of layer", "층이 바뀌는 곳"), Ink::Red, Form::Link, '-');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    OneVisitedArray(Order),
    StartNotTested,
    MustBreak,
    UnreachedLayerWins,
    StepsNotCells,
}

/// A state is a cell's number, plus the area once a wall is broken.
fn search(map: &Board, wrong: Option<Rule>) -> Search {
    let (order, has_one_array) = if let Some(Rule::OneVisitedArray(order)) = wrong {
        (order, true)
    } else {
        (USUAL_ORDER, false)
    };
    let mut visited = Board::from_fn(map.rows(), map.columns(), |cell| cell == (0, 0));
    Search::over(2 * map.area()).run([0], |state| {
        let step = |way| {
            let cell = map.step(map.numbered(state % map.area()), way)?;
            let walls = state / map.area() + usize::from(map[cell] == TERRAIN.wall);
            let is_allowed =
                walls < 2 && !(has_one_array && std::mem::replace(&mut visited[cell], true));
            is_allowed.then(|| walls * map.area() + map.number(cell))
        };
        order.map(step).into_iter().flatten()
    })
}

/// The state at the goal that gives the answer.
fn arrival(map: &Board, search: &Search, wrong: Option<Rule>) -> Option<usize> {
    let ends = [map.area() - 1, 2 * map.area() - 1].into_iter().map(|end| (search.times[end], end));
    let mut ends = ends.skip(usize::from(wrong == Some(Rule::MustBreak)));
    let (steps, end) = match wrong {
        Some(Rule::UnreachedLayerWins) => ends.min(),
        Some(Rule::StartNotTested) if map.area() == 1 => None,
        _ => ends.by_ref().filter(|(steps, _)| steps.is_some()).min(),
    }?;
    steps.map(|_| end)
}

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let panels = Panels { rows: map.rows(), columns: map.columns(), across: 1 };
    let mut story = panels.story(2, &legend(TERRAIN))?;
    for (layer, heading) in
        [say!("No wall broken", "부수기 전"), say!("One wall broken", "부순 뒤")]
            .into_iter()
            .enumerate()
    {
        panels.head(&mut story, layer, heading);
        panels.lay(&mut story, layer, &legend(TERRAIN), |cell| map[cell]);
        story.mark(GOAL, panels.cell(layer, goal(map)), ALWAYS);
    }
    story.narrate(
        only(0),
        say!(
            "A state is a cell, and whether a wall is broken.",
            "칸과 벽을 부쉈는지를 묶어 하나의 상태로 봅니다."
        ),
    );

    let search = search(map, wrong);
    let end = arrival(map, &search, wrong);
    let (steps, first) =
        (end.and_then(|end| search.times[end]), u32::from(wrong != Some(Rule::StepsNotCells)));
    let shown = |state: usize| panels.cell(state / map.area(), map.numbered(state % map.area()));
    let mut counts = Board::filled(story.ground.rows(), story.ground.columns(), None);
    for (state, time) in search.times.iter().enumerate() {
        counts[shown(state)] =
            time.filter(|&time| steps.is_none_or(|last| time <= last)).map(|time| time + first);
    }
    let last_step = counts.latest() + 2 - first;
    for (key, is_wall) in [(REACHED, false), (ENTERED, true)] {
        let is_own =
            |cell| (story.terrain[usize::from(story.ground[cell])] == Key::WALL) == is_wall;
        let own = Board::from_fn(counts.rows(), counts.columns(), |cell| {
            counts[cell].filter(|_| is_own(cell))
        });
        story.waves.push(Wave { shows_times: !is_wall, ..Wave::spreading(key, own, 1 - first) });
    }
    story.narrate(
        1..last_step,
        say!(
            "Round [t]. New states: [0] on floors, [1] on walls.",
            "[t]번째: 길 [0]칸, 벽 [1]칸에 새로 닿습니다."
        ),
    );

    let way = end.map_or(Vec::new(), |end| search.way_to(end));
    let (before, after) = way.split_at(way.partition_point(|&state| state < map.area()));
    for part in [before, after].into_iter().filter(|part| part.len() > 1) {
        story.trail(
            WAY,
            part.iter().map(|&state| shown(state)).collect::<Vec<Cell>>(),
            onward(last_step),
        );
    }
    let finding = match (before.last(), after.first()) {
        (Some(&from), Some(&wall)) => {
            story.lines.push(Line {
                key: DROP,
                cells: vec![shown(from), shown(wall)],
                steps: onward(last_step),
            });
            story.mark(BROKEN, shown(wall), onward(last_step));
            let at = place(map.numbered(wall - map.area()));
            say!("The way found breaks the wall at {at}", "찾은 길은 {at}의 벽을 부숩니다")
        }
        (Some(_), None) => say!("The way found breaks no wall", "찾은 길은 벽을 부수지 않습니다"),
        _ if wrong.is_some() => {
            say!("This rule sees no way to the goal", "이 규칙으로는 도착하는 길이 보이지 않습니다")
        }
        _ => say!(
            "Every way to the goal has two walls or more",
            "어느 길로 가도 벽이 두 개 이상입니다"
        ),
    };
    let answer = number_or("-1", steps.map(|steps| steps + first));
    Ok(story.conclude(
        last_step,
        say!("{finding}: the answer is {answer}.", "{finding}. 답은 {answer}입니다."),
        answer,
    ))
}

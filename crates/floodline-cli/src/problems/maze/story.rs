//! The search from the first corner, rightly or by a wrong rule, and the way that it finds.

use floodline::Cell;

use super::TERRAIN;
use crate::catalog::Board;
use crate::catalog::story::{ALWAYS, Story, Wave, only, onward};
use crate::catalog::textbook::{Order, Search, USUAL_ORDER};
use crate::failure::Result;
use crate::problems::kin::route::{GOAL, REACHED, WAY, goal, legend};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Stack(Order),
    DownAndRightOnly,
    SquareBounds,
    StepsNotCells,
}

fn search(map: &Board, wrong: Option<Rule>) -> Search {
    let may_step = |from: Cell, to: Cell| match wrong {
        _ if map[to] == TERRAIN.wall => false,
        Some(Rule::DownAndRightOnly) => to > from,
        Some(Rule::SquareBounds) => to.1 < map.rows(),
        _ => true,
    };
    let order = if let Some(Rule::Stack(order)) = wrong { order } else { USUAL_ORDER };
    Search::over(map.area()).with_stack(matches!(wrong, Some(Rule::Stack(_)))).run([0], |number| {
        let from = map.numbered(number);
        order
            .map(|way| {
                map.step(from, way).filter(|&to| may_step(from, to)).map(|to| map.number(to))
            })
            .into_iter()
            .flatten()
    })
}

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let mut story = Story::on_map(map, &legend(TERRAIN))?;
    story.mark(GOAL, goal(map), ALWAYS);
    story.narrate(
        only(0),
        say!(
            "Find the shortest way from corner to corner.",
            "왼쪽 위에서 오른쪽 아래로 가는 가장 짧은 길을 찾습니다."
        ),
    );

    let search = search(map, wrong);
    let first = u32::from(wrong != Some(Rule::StepsNotCells));
    let at_goal = search.times[map.area() - 1];
    let until_goal = |cell| {
        search.times[map.number(cell)].filter(|&time| at_goal.is_none_or(|last| time <= last))
    };
    let counts =
        Board::from_fn(map.rows(), map.columns(), |cell| until_goal(cell).map(|time| time + first));
    let last_step = counts.latest() + 2 - first;
    story.waves.push(Wave::spreading(REACHED, counts, 1 - first));
    story.narrate(
        1..last_step,
        say!("Layer [t]. New cells: [0].", "[t]번째 겹: [0]칸에 새로 닿습니다."),
    );

    let Some(answer) = at_goal.map(|steps| steps + first) else {
        // A learner's program prints the count that it started with.
        let answer = if wrong.is_some() { "0" } else { "-1" };
        let conclusion = say!(
            "The search never gets to the goal: the answer is {answer}.",
            "도착 칸에 끝내 닿지 못합니다. 답은 {answer}입니다."
        );
        return Ok(story.conclude(last_step, conclusion, answer.into()));
    };
    let way = search.way_to(map.area() - 1).into_iter().map(|number| map.numbered(number));
    story.trail(WAY, way.collect(), onward(last_step));
    let conclusion = say!(
        "Each cell gets one more than the cell that first reaches it, counted from {first}: the \
         answer is {answer}.",
        "{first}부터 세어, 칸마다 처음 닿게 해 준 칸의 수에 1을 더합니다. 답은 {answer}입니다."
    );
    Ok(story.conclude(last_step, conclusion, answer.to_string()))
}

//! The search from the first corner, rightly or by a wrong rule, and the way that it finds.

use floodline_problem::story::{ALWAYS, Story, only, onward};
use floodline_problem::words::say;
use floodline_problem::{Board, Result};

use super::ROUTE;
use crate::shared::route::{GOAL, REACHED, Rule, WAY, goal};

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let mut story = Story::on_map(map, &ROUTE.legend())?;
    story.mark(GOAL, goal(map), ALWAYS);
    story.narrate(
        only(0),
        say!(
            "Find the shortest way from corner to corner.",
            "왼쪽 위에서 오른쪽 아래로 가는 가장 짧은 길을 찾습니다."
        ),
    );

    let walk = ROUTE.walk(map, wrong);
    let counts = walk.counts(&story, |(_, cell)| cell);
    let last_step = walk.last_step(&counts);
    story.spreads.push(walk.spread(REACHED, counts));
    story.narrate(
        1..last_step,
        say!("Layer [t]. New cells: [0].", "[t]번째 겹: [0]칸에 새로 닿습니다."),
    );

    let (Some(answer), first) = (walk.answer(), walk.first) else {
        // A learner's program prints the count that it started with.
        let answer = if wrong.is_some() { "0" } else { "-1" };
        let finding = say!("The search never gets to the goal", "도착 칸에 끝내 닿지 못합니다");
        return Ok(story.conclude_from(last_step, finding, answer.into()));
    };
    story.trail(WAY, walk.way().into_iter().map(|(_, cell)| cell).collect(), onward(last_step));
    let finding = say!(
        "Each cell gets one more than the cell that first reaches it, counted from {first}",
        "{first}부터 세어, 칸마다 처음 닿게 해 준 칸의 수에 1을 더합니다"
    );
    Ok(story.conclude_from(last_step, finding, answer.to_string()))
}

//! The search from the first corner, rightly or by a wrong rule, and the way that it finds.

use floodline_base::Result;
use floodline_base::words::say;
use floodline_problem::Board;
use floodline_problem::story::{ALWAYS, Story, only, onward};

use super::ROUTE;
use crate::shared::route::{GOAL, REACHED, ROUND, Rule, WAY, goal};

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
    let counts = walk.counts();
    let last_step = walk.last_step(&counts);
    story.spreads.push(walk.spread(REACHED, counts));
    let reaching = say!(
        "the search reaches [0|no new cell|1 new cell|# new cells].",
        "[0|새로 닿는 칸이 없습니다|#칸에 새로 닿습니다]."
    );
    story.tick(1..last_step, ROUND, reaching);

    let (Some(answer), first) = (walk.answer(), walk.first) else {
        // A learner's program prints the count that it started with.
        let answer = if wrong.is_some() { "0" } else { "-1" };
        let finding = say!("The search never gets to the goal", "도착 칸에 끝내 닿지 못합니다");
        return Ok(story.conclude_from(last_step, finding, answer.into()));
    };
    story.line(WAY, walk.way().into_iter().map(|(_, cell)| cell), onward(last_step));
    let finding = say!(
        "The start counts as {first}, and each step adds 1, up to the goal",
        "시작 칸을 {first}부터 세고, 도착 칸까지 한 걸음마다 1씩 더합니다"
    );
    Ok(story.conclude_from(last_step, finding, answer.to_string()))
}

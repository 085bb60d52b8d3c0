//! The maze twice: before a wall is broken, and after. A step into a wall drops from the first to
//! the second.

use floodline_problem::story::{
    ALWAYS, Form, Ink, Key, Line, Panels, Spread, Story, only, onward, place,
};
use floodline_problem::words::{say, words};
use floodline_problem::{Board, Result};

use super::ROUTE;
use crate::method::number_or;
use crate::shared::route::{GOAL, REACHED, Rule, WAY, goal};

const BROKEN: Key = Key::new(words("wall broken", "부순 벽"), Ink::Red, Form::Cross, 'x');
const ENTERED: Key =
    Key::fill(words("wall that could be broken", "부수고 들어갈 수 있는 벽"), Ink::Orange, '%');
const DROP: Key = Key::new(words("change of layer", "층이 바뀌는 곳"), Ink::Red, Form::Link, '-');

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let panels = Panels { rows: map.rows(), columns: map.columns(), across: 1 };
    let mut story = panels.story(2, &ROUTE.legend())?;
    let headings = [say!("No wall broken", "부수기 전"), say!("One wall broken", "부순 뒤")];
    for (layer, heading) in headings.into_iter().enumerate() {
        panels.head(&mut story, layer, heading);
        panels.lay(&mut story, layer, &ROUTE.legend(), |cell| map[cell]);
        story.mark(GOAL, panels.cell(layer, goal(map)), ALWAYS);
    }
    story.narrate(
        only(0),
        say!(
            "A state is a cell, and whether a wall is broken.",
            "칸과 벽을 부쉈는지를 묶어 하나의 상태로 봅니다."
        ),
    );

    let walk = ROUTE.walk(map, wrong);
    let shown = |(layer, cell)| panels.cell(layer, cell);
    let counts = walk.counts(&story, shown);
    let last_step = walk.last_step(&counts);
    for (key, is_wall) in [(REACHED, false), (ENTERED, true)] {
        let is_own =
            |cell| (story.terrain[usize::from(story.ground[cell])] == Key::WALL) == is_wall;
        let own = Board::from_fn(counts.rows(), counts.columns(), |cell| {
            counts[cell].filter(|_| is_own(cell))
        });
        story.spreads.push(Spread { shows_times: !is_wall, ..walk.spread(key, own) });
    }
    story.narrate(
        1..last_step,
        say!(
            "Round [t]. New states: [0] on floors, [1] on walls.",
            "[t]번째: 길 [0]칸, 벽 [1]칸에 새로 닿습니다."
        ),
    );

    let way = walk.way();
    let (before, after) = way.split_at(way.partition_point(|&(layer, _)| layer == 0));
    for part in [before, after].into_iter().filter(|part| part.len() > 1) {
        story.trail(WAY, part.iter().copied().map(shown).collect(), onward(last_step));
    }
    let finding = match (before.last(), after.first()) {
        (Some(&from), Some(&wall)) => {
            story.lines.push(Line {
                key: DROP,
                cells: vec![shown(from), shown(wall)],
                steps: onward(last_step),
            });
            story.mark(BROKEN, shown(wall), onward(last_step));
            let at = place(wall.1);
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
    Ok(story.conclude_from(last_step, finding, number_or("-1", walk.answer())))
}

//! The maze twice: before a wall is broken, and after. A step into a wall drops from the first to
//! the second.

use floodline_base::Result;
use floodline_base::words::{say, words};
use floodline_problem::Board;
use floodline_problem::story::{ALWAYS, Form, Ink, Key, Story, only, onward, place};

use super::ROUTE;
use crate::method::number_or;
use crate::shared::route::{GOAL, REACHED, ROUND, Rule, WAY, goal};

const BROKEN: Key =
    Key::new(words("the way's wall", "경로가 부수는 벽"), Ink::Red, Form::Outline, 'x');
const ENTERED: Key =
    Key::fill(words("wall entered by breaking it", "부수고 들어간 벽"), Ink::Orange, '%');

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let headings =
        [say!("No wall broken", "벽을 부수기 전"), say!("One wall broken", "벽을 부순 뒤")];
    let mut story = Story::on_copies(map, &ROUTE.legend(), 2)?.in_panels(headings);
    let shown = |(layer, (row, column))| (layer * map.rows() + row, column);
    (0..2).for_each(|layer| story.mark(GOAL, shown((layer, goal(map))), ALWAYS));
    story.narrate(
        only(0),
        say!(
            "A state is a cell and whether the wall is broken yet, so the maze is there twice.",
            "같은 칸이라도 벽을 부쉈는지에 따라 다른 상태이므로, 미로를 두 번 그립니다."
        ),
    );

    let walk = ROUTE.walk(map, wrong);
    let counts = walk.counts();
    let last_step = walk.last_step(&counts);
    for (key, is_wall) in [(REACHED, false), (ENTERED, true)] {
        let is_own =
            |cell| (story.terrain[usize::from(story.ground[cell])] == Key::WALL) == is_wall;
        let own = Board::from_fn(counts.rows(), counts.columns(), |cell| {
            counts[cell].filter(|_| is_own(cell))
        });
        story.spreads.push(walk.spread(key, own));
    }
    let reaching = say!(
        "the search reaches [0|no open cell|1 open cell|# open cells][1|| and breaks into 1 wall| \
         and breaks into # walls].",
        "[1||벽 #곳을 부수고 들어가며, ][0|새로 닿는 길은 없습니다|길 #칸에 새로 닿습니다]."
    );
    story.tick(1..last_step, ROUND, reaching);

    let way = walk.way();
    let (before, after) = way.split_at(way.partition_point(|&(layer, _)| layer == 0));
    story.line(WAY, before.iter().copied().map(shown), onward(last_step));
    story.line(WAY, after.iter().copied().map(shown), onward(last_step));
    let finding = match (before.last(), after.first()) {
        (Some(&from), Some(&wall)) => {
            story.line(WAY, [from, (0, wall.1)].map(shown), onward(last_step));
            [(0, wall.1), wall]
                .iter()
                .for_each(|&it| story.mark(BROKEN, shown(it), onward(last_step)));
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

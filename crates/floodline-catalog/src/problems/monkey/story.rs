//! The grid once for each number of jumps used, the search through them, and the way: rightly, or
//! by a wrong rule.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::Board;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{ALWAYS, Form, Ink, Key, MOVE, Spread, Story, View, only, onward};
use itertools::Itertools;

use super::{Course, TERRAIN};
use crate::method::number_or;
use crate::shared::misread::{self, OFF_THE_MAP};
use crate::shared::route::{GOAL, REACHED, WAY, goal};

const LEGEND: &[(u8, Key)] = &[
    (TERRAIN.floor, Key::floor(words("open", "평지"))),
    (TERRAIN.wall, Key::fill(words("obstacle", "장애물"), Ink::Wall, '#')),
    OFF_THE_MAP,
];
const JUMP: Key = Key::arrow(words("jump to the next layer", "다음 층으로 가는 점프"), Ink::Red);
const LANDING: Key = Key::new(words("where it lands", "내려앉는 칸"), Ink::Red, Form::Ring, '*');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Whether the jumps are tried before the steps.
    OneVisitedArray(#[serde(skip)] bool),
    SidesSwapped,
    OneJumpTooFew,
    OneJumpTooMany,
    StartNotTested,
}

/// What the search did, on the course as a program sees it.
pub struct Run {
    seen: Course,
    search: PlainSearch,
    /// The first state at the goal.
    end: Option<usize>,
}

impl Run {
    pub fn of(Course { jumps, map }: &Course, wrong: Option<Rule>) -> Self {
        let jumps = match wrong {
            Some(Rule::OneJumpTooFew) => jumps.saturating_sub(1),
            Some(Rule::OneJumpTooMany) => jumps + 1,
            _ => *jumps,
        };
        let map = if wrong == Some(Rule::SidesSwapped) {
            misread::with_sides_swapped(map)
        } else {
            map.clone()
        };
        let (area, seen) = (map.area(), Course { jumps, map });
        let mut is_visited = (0..area).map(|cell| cell == 0).collect_vec();
        let onward = |state: usize| {
            let mut next = seen.onward(state).collect_vec();
            if let Some(Rule::OneVisitedArray(are_jumps_first)) = wrong {
                next.sort_by_key(|next| (next / area > state / area) != are_jumps_first);
                next.retain(|next| !std::mem::replace(&mut is_visited[next % area], true));
            }
            next
        };
        let search = PlainSearch::over(seen.states()).keeping_ways().run([0], onward);
        let ends = (area - 1..seen.states())
            .step_by(area)
            .filter_map(|end| Some((search.times[end]?, end)));
        let end = ends.min().filter(|&(moves, _)| moves > 0 || wrong != Some(Rule::StartNotTested));
        Self { end: end.map(|(_, end)| end), seen, search }
    }

    pub fn answer(&self) -> String {
        number_or("-1", self.end.and_then(|end| self.search.times[end]))
    }

    /// When the goal is reached, or else the last of the states.
    fn last_move(&self) -> u32 {
        let times = &self.search.times;
        self.end
            .map_or_else(|| times.iter().max().copied().flatten(), |end| times[end])
            .unwrap_or(0)
    }

    /// The layers that the search has been in by then.
    fn layers(&self) -> usize {
        let last = Some(self.last_move());
        let reached = self.search.times.iter().rposition(|&time| time.is_some() && time <= last);
        reached.unwrap_or(0) / self.seen.map.area() + 1
    }

    fn place(&self, state: usize) -> (usize, Cell) {
        (state / self.seen.map.area(), self.seen.map.numbered(state % self.seen.map.area()))
    }
}

pub fn tell(course: &Course, view: View<Rule>) -> Result<Story> {
    let run = Run::of(course, view.followed());
    let other =
        view.compared().map(|rule| Run::of(course, view.followed().is_none().then_some(rule)));
    let layers = other.iter().chain([&run]).map(Run::layers).fold(1, usize::max);
    let is_squared = view.compared() == Some(Rule::SidesSwapped);
    let map = if is_squared { misread::squared(&run.seen.map) } else { run.seen.map.clone() };
    let heading = |used: usize| {
        let jumps = counted(used, "jump");
        say!("{jumps} used", "점프 {used}번")
    };
    let mut story = Story::on_copies(&map, LEGEND, layers)?.in_panels((0..layers).map(heading));
    let shown = |(layer, (row, column)): (usize, Cell)| (layer * map.rows() + row, column);
    (0..layers).for_each(|layer| story.mark(GOAL, shown((layer, goal(&run.seen.map))), ALWAYS));
    let opening = say!(
        "A state is a cell and the jumps used, so each number of jumps has a grid of its own.",
        "같은 칸이라도 쓴 점프 수가 다르면 다른 상태이므로, 점프 수마다 격자를 따로 그립니다."
    );
    story.narrate(only(0), opening);

    let mut times = Board::filled(story.ground.rows(), map.columns(), None);
    for (state, &time) in run.search.times.iter().enumerate().take(layers * run.seen.map.area()) {
        times[shown(run.place(state))] = time;
    }
    story.spreads.push(Spread::timed(REACHED, words("moves to get there", "이동 횟수"), times, 0));
    let last_step = run.last_move() + 1;
    let reaching = say!(
        "the search reaches [0|no new state|1 new state|# new states].",
        "새로 닿는 상태는 [0|없습니다|#개입니다]."
    );
    story.tick(1..last_step, MOVE, reaching);

    let way = run
        .end
        .iter()
        .flat_map(|&end| run.search.way_to(end))
        .map(|it| run.place(it))
        .collect_vec();
    for walk in way.chunk_by(|one, other| one.0 == other.0) {
        story.line(WAY, walk.iter().copied().map(shown), onward(last_step));
    }
    for (&from, &to) in way.iter().tuple_windows().filter(|(from, to)| from.0 != to.0) {
        story.line(JUMP, [from, (from.0, to.1)].map(shown), onward(last_step));
        story.mark(LANDING, shown(to), onward(last_step));
    }
    let finding = way.last().map_or(
        say!("No state at the goal is found", "도착 칸의 상태를 찾지 못합니다"),
        |&(used, _)| {
            let walked = way.len() - 1 - used;
            let (jumps, steps) = (counted(used, "jump"), counted(walked, "step"));
            say!(
                "The way found has {jumps} and {steps}",
                "찾은 길은 {used}번 뛰고 {walked}번 걷습니다"
            )
        },
    );
    Ok(story.conclude_from(last_step, finding, run.answer()))
}

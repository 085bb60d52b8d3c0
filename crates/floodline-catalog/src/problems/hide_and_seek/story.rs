//! The number line, folded into rows, with the second at which each position is reached; and then
//! the route.

use floodline::Cell;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{ALWAYS, Form, Ink, Key, Line, Spread, Story, only, onward};
use floodline_problem::words::{say, words};
use floodline_problem::{Board, Result};
use itertools::Itertools;

use super::{Chase, END, moves};
use crate::method::number_or;

const REACHED: Key = Key::fill(words("reached", "닿은 위치"), Ink::Sky, 'o');
const TARGET: Key = Key::new(words("goal", "목표"), Ink::Green, Form::Outline, '$');
const ROUTE: Key = Key::new(words("route", "경로"), Ink::Orange, Form::Disc, '1');
const JUMP: Key = Key::new(words("doubling", "두 배 이동"), Ink::Red, Form::Link, '-');
/// Up to this many positions, each has its number above it.
const NUMBERED: usize = 120;
/// A longer route is only steps of one, and is not drawn.
const LONGEST_ROUTE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// What it prints if the start is marked, so that the search never comes back there.
    SameSpotMissed(#[serde(skip)] Option<&'static str>),
    #[serde(rename = "infinity-10000")]
    Infinity10000,
    NeverPastTheGoal,
    ZeroLeftOut,
    LastLeftOut,
    NeverBack,
}

/// Searches the positions below `count`. Also returns the route, which is empty if there is none.
pub fn search(
    Chase { start, goal }: Chase,
    count: usize,
    wrong: Option<Rule>,
) -> (PlainSearch, Vec<usize>) {
    let is_allowed = |from: usize, to: usize| match wrong {
        _ if to >= count => false,
        Some(Rule::NeverPastTheGoal) => to <= start.max(goal),
        Some(Rule::ZeroLeftOut) => to > 0,
        Some(Rule::LastLeftOut) => to < END,
        Some(Rule::NeverBack) => to > from || from > goal,
        _ => true,
    };
    let search = PlainSearch::over(count)
        .keeping_ways()
        .run([start], |from| moves(from).into_iter().filter(move |&to| is_allowed(from, to)));
    let route = match (wrong, start) {
        (Some(Rule::SameSpotMissed(Some(_))), _) if goal == start => Vec::new(),
        (Some(Rule::SameSpotMissed(_)), 0) if goal == 0 => vec![0, 0],
        (Some(Rule::SameSpotMissed(_)), _) if goal == start => vec![start, start - 1, start],
        (Some(Rule::Infinity10000), _) if search.times[goal] >= Some(10_000) => Vec::new(),
        _ => search.way_to(goal),
    };
    (search, route)
}

/// With no route, it is the value that the program started with.
pub fn answer(route: &[usize], wrong: Option<Rule>) -> String {
    let unreached = match wrong {
        Some(Rule::SameSpotMissed(Some(word))) => word,
        Some(Rule::Infinity10000) => "10000",
        _ => "0",
    };
    number_or(unreached, route.len().checked_sub(1))
}

pub fn tell(chase: Chase, wrong: Option<Rule>) -> Result<Story> {
    let (Chase { start, goal }, count) = (chase, chase.reach());
    let (width, height) = if count <= NUMBERED {
        (count.min(10), 2)
    } else {
        ((count.isqrt() + 1).next_multiple_of(10), 1)
    };
    let shown =
        |position: usize| -> Cell { (position / width * height + height - 1, position % width) };
    let mut story = Story::on_table(count.div_ceil(width) * height, width)?;
    story.terrain.push(Key::floor(words("position", "위치")));
    for position in 0..count {
        story.ground[shown(position)] = 1;
        if count <= NUMBERED {
            story.label(
                Key::LABEL,
                (shown(position).0 - 1, shown(position).1),
                format!("#{position}"),
                ALWAYS,
            );
        }
    }
    story.mark(TARGET, shown(goal), ALWAYS);
    story.narrate(
        only(0),
        say!(
            "From {start} to {goal}. Each row holds {width} positions, from 0.",
            "{start}에서 {goal}까지 갑니다. 0부터 한 줄에 {width}칸씩입니다."
        ),
    );

    let (search, route) = search(chase, count, wrong);
    let mut times = Board::filled(story.ground.rows(), width, None);
    for (position, time) in search.times.iter().enumerate() {
        times[shown(position)] =
            time.filter(|&time| search.times[goal].is_none_or(|last| time <= last));
    }
    let last_step = times.latest() + 1;
    story.spreads.push(Spread::stepwise(REACHED, times, 0));
    story.narrate(
        1..last_step,
        say!("Second [t]. New positions: [0].", "[t]초: [0]곳에 새로 닿습니다."),
    );

    if route.len() <= LONGEST_ROUTE {
        route.iter().enumerate().for_each(|(second, &position)| {
            story.label(ROUTE, shown(position), second, onward(last_step))
        });
        let jumps = route.windows(2).filter(|step| step[1] > step[0] + 1);
        story.lines.extend(jumps.map(|step| Line {
            key: JUMP,
            cells: vec![shown(step[0]), shown(step[1])],
            steps: onward(last_step),
        }));
    }
    let (answer, stops) = (answer(&route, wrong), stops(&route));
    let conclusion = if answer.is_empty() {
        say!(
            "The goal is never found, so nothing is printed.",
            "목표를 끝내 찾지 못해 아무것도 출력하지 않습니다."
        )
    } else if route.is_empty() {
        say!(
            "The goal is never found, so the first value stays: the answer is {answer}.",
            "목표를 끝내 찾지 못해 초깃값이 남습니다. 답은 {answer}입니다."
        )
    } else {
        say!(
            "The route is {stops}: the answer is {answer}.",
            "경로는 {stops}입니다. 답은 {answer}입니다."
        )
    };
    Ok(story.conclude(last_step, conclusion, answer))
}

/// A long walk is given by its ends.
fn stops(route: &[usize]) -> String {
    let walks = route.chunk_by(|from, to| from.abs_diff(*to) == 1);
    let listed = |walk: &[usize]| match walk {
        [first, _, _, _, .., last] => format!("{first}...{last}"),
        _ => walk.iter().join(", "),
    };
    walks.map(listed).join(", ")
}

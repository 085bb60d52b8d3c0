//! The levels side by side, the search minute by minute, and the way: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{Text, counted, say, words};
use floodline_problem::Board;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{ALWAYS, Form, Ink, Key, MINUTE, Spread, Story, onward, place};
use itertools::Itertools;

use super::{EXIT, FREE, SOLID, START, find, sentence};
use crate::shared::route::{REACHED, WAY};
use crate::shared::stack::Stack;

const LEGEND: &[(u8, Key)] = &[(FREE, Key::floor(words("free", "빈칸"))), (SOLID, Key::WALL)];
const STARTING: Key = Key::new(words("start", "출발"), Ink::Pen, Form::Disc, 'S');
const WAY_OUT: Key = Key::new(words("exit", "출구"), Ink::Green, Form::Outline, 'E');
const STAIRS: Key = Key::new(words("change of level", "층을 옮기는 칸"), Ink::Red, Form::Ring, '*');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    ExitAsWall,
    UpwardsOnly,
    AxesMixed,
    /// How the sentence ends.
    Wording(#[serde(skip)] &'static str),
}

fn search(building: &Stack, wrong: Option<Rule>) -> PlainSearch {
    let [_, rows, columns] = building.shape();
    let is_allowed = |&at: &usize| match (wrong, building.place(at)) {
        (Some(Rule::ExitAsWall), _) => building.symbol(at) == FREE,
        (Some(Rule::AxesMixed), [_, row, column]) if row >= columns || column >= rows => false,
        _ => building.symbol(at) != SOLID,
    };
    let skipped = usize::from(wrong == Some(Rule::UpwardsOnly));
    let onward = |at| building.around(at).into_iter().skip(skipped).flatten().filter(is_allowed);
    PlainSearch::over(building.map.area()).keeping_ways().run(building.numbers_of(START), onward)
}

pub fn tell(building: &Stack, wrong: Option<Rule>) -> Result<Story> {
    let (map, [levels, ..]) = (&building.map, building.shape());
    let headings = (1..=levels).map(|level| say!("Level {level}", "{level}층"));
    let mut story = Story::on_map(map, LEGEND)?.in_panels(headings);
    let [start, exit] = [START, EXIT].map(|symbol| find(building, symbol));
    story.label(STARTING, map.numbered(start), 'S', ALWAYS);
    story.mark(WAY_OUT, map.numbered(exit), ALWAYS);
    let [from, to] = [start, exit].map(|at| -> Text {
        let [level, row, column] = building.place(at);
        let (cell, level) = (place((row, column)), level + 1);
        say!("{cell} of level {level}", "{level}층 {cell}")
    });
    story.state(
        0,
        say!(
            "The start is at {from}, and the exit at {to}.",
            "{from}에서 출발하고, 출구는 {to}입니다.",
            from,
            to
        ),
    );

    let search = search(building, wrong);
    let (minutes, way) = (search.times[exit], search.way_to(exit));
    let times = Board::from_cells(map.rows(), map.columns(), search.times);
    let last_step = minutes.unwrap_or_else(|| times.latest()) + 1;
    story.spreads.push(Spread::timed(
        REACHED,
        words("minutes to get there", "닿는 시각"),
        times,
        0,
    ));
    let reaching = say!(
        "you can reach [0|no new cell|1 new cell|# new cells].",
        "새로 갈 수 있는 곳은 [0|없습니다|#칸입니다]."
    );
    story.tick(1..last_step, MINUTE, reaching);

    let level = |at: &usize| building.place(*at)[0];
    for stretch in way.chunk_by(|one, other| level(one) == level(other)) {
        story.line(WAY, stretch.iter().map(|&at| map.numbered(at)), onward(last_step));
    }
    let stairs = way.iter().tuple_windows().filter(|(one, other)| level(one) != level(other));
    for &at in stairs
        .flat_map(|(one, other)| [one, other])
        .dedup()
        .filter(|&&at| at != start && at != exit)
    {
        story.mark(STAIRS, map.numbered(at), onward(last_step));
    }
    let finding = minutes.map_or(
        say!("The search never gets to the exit", "출구에 끝내 닿지 못합니다"),
        |count| {
            let time = counted(count, "minute");
            say!("The exit is reached after {time}", "{count}분 만에 출구에 닿습니다")
        },
    );
    let answer = match wrong {
        Some(Rule::Wording(ending)) => sentence(minutes).replace("minute(s).", ending),
        _ => sentence(minutes),
    };
    let conclusion = say!(
        "{finding}: the answer is \"{answer}\"",
        "{finding}. 답은 \"{answer}\"입니다.",
        finding
    );
    Ok(story.conclude(last_step, conclusion, answer))
}

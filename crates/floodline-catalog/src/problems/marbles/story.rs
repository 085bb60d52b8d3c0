//! The marbles roll, a tilt in each step: rightly, or by a wrong rule. A rule that finds no way
//! plays the other's tilts, and so shows where it parts from them.

use std::collections::HashSet;

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{Text, Words, counted, say, words};
use floodline_problem::Board;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{
    ALWAYS, Form, Ink, Key, Pose, Spread, Story, View, only, onward, some_of,
};
use itertools::Itertools;

use super::{FREE, HOLE, MOST_TILTS, Pair, WALL, start};
use crate::method::number_or;

const LEGEND: &[(u8, Key)] = &[(FREE, Key::floor(words("free", "빈칸"))), (WALL, Key::WALL)];
const PIT: Key = Key::new(words("hole", "구멍"), Ink::Pen, Form::Ring, 'O');
const ACTORS: [Key; 2] = [
    Key::new(words("red marble", "빨간 구슬"), Ink::Red, Form::Disc, 'R'),
    Key::new(words("blue marble", "파란 구슬"), Ink::Blue, Form::Disc, 'B'),
];
const TRACKS: [Key; 2] = [
    Key::new(words("red's track", "빨간 구슬이 지난 길"), Ink::Red, Form::Trail, '>'),
    Key::new(words("blue's last roll", "파란 구슬이 방금 지난 길"), Ink::Blue, Form::Trail, '>'),
];
const RESTING: Key =
    Key::fill(words("where red can rest", "빨간 구슬이 멈출 수 있는 칸"), Ink::Orange, 'r');
const WAY_NAMES: [Words; 4] =
    [words("up", "위"), words("down", "아래"), words("left", "왼쪽"), words("right", "오른쪽")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MarksOnRedOnly,
    LimitNine,
    LimitEleven,
    BlueNotAwaited,
    WrongMarbleSetBack,
}

pub struct Found {
    /// The fewest that win, however many.
    tilts: Option<Vec<usize>>,
    /// The cells in which red has come to rest.
    resting: HashSet<Cell>,
}

/// Each marble rolls as if it were alone. If they end in one cell, one is set back.
pub fn tilted(board: &Board, pair: Pair, way: usize, wrong: Option<Rule>) -> Pair {
    let onward =
        |&at: &Cell| board.step(at, way).filter(|&to| board[at] != HOLE && board[to] != WALL);
    let rolls = pair.map(|from| std::iter::successors(Some(from), onward).collect_vec());
    let mut ends = rolls.each_ref().map(|roll| roll[roll.len() - 1]);
    let is_overlooked = board[ends[0]] == HOLE && wrong == Some(Rule::BlueNotAwaited);
    if ends[0] == ends[1] && (board[ends[0]] != HOLE || is_overlooked) {
        let behind = usize::from(rolls[1].len() > rolls[0].len());
        let set_back = if wrong == Some(Rule::WrongMarbleSetBack) { 1 - behind } else { behind };
        // Where red drops first, blue is still on its way.
        if !is_overlooked || behind == 1 {
            ends[set_back] = rolls[behind][rolls[behind].len() - 2];
        }
    }
    ends
}

pub fn search(board: &Board, wrong: Option<Rule>) -> Found {
    let state = |[red, blue]: Pair| board.number(red) * board.area() + board.number(blue);
    let pair =
        |state: usize| [state / board.area(), state % board.area()].map(|it| board.numbered(it));
    let mut resting = HashSet::from([start(board)[0]]);
    let onward = |from: usize, _: &_| {
        let pairs = (0..4)
            .map(|way| tilted(board, pair(from), way, wrong))
            .filter(|it| board[it[1]] != HOLE);
        let is_new = |pair: &Pair| resting.insert(pair[0]) || wrong != Some(Rule::MarksOnRedOnly);
        pairs.filter(is_new).map(state).collect_vec()
    };
    let mut search = PlainSearch::over(board.area().pow(2)).keeping_ways();
    let end = search.find([state(start(board))], |it, _| board[pair(it)[0]] == HOLE, onward);
    let way = |(from, to)| (0..4).find(|&way| tilted(board, pair(from), way, wrong) == pair(to));
    let tilts = end
        .map(|(end, _)| search.way_to(end).into_iter().tuple_windows().filter_map(way).collect());
    Found { tilts, resting }
}

fn limit(wrong: Option<Rule>) -> usize {
    match wrong {
        Some(Rule::LimitNine) => MOST_TILTS - 1,
        Some(Rule::LimitEleven) => MOST_TILTS + 1,
        _ => MOST_TILTS,
    }
}

pub fn answer(found: &Found, wrong: Option<Rule>) -> String {
    number_or("-1", found.tilts.as_ref().map(Vec::len).filter(|&count| count <= limit(wrong)))
}

pub fn tell(board: &Board, view: View<Rule>) -> Result<Story> {
    let (wrong, mut story) = (view.followed(), Story::on_map(board, LEGEND)?);
    let found = search(board, wrong);
    let other = || search(board, view.compared().filter(|_| wrong.is_none())).tilts;
    let is_borrowed = wrong != Some(Rule::MarksOnRedOnly) && view.compared().is_some();
    let tilts =
        found.tilts.clone().or_else(|| is_borrowed.then(other).flatten()).unwrap_or_default();
    board.find(HOLE).for_each(|hole| story.mark(PIT, hole, ALWAYS));
    let opening = say!(
        "Red must drop into the hole, and blue must not.",
        "파란 구슬은 남기고 빨간 구슬만 구멍에 빠뜨려야 합니다."
    );
    story.narrate(only(0), opening);
    let last_step = play(&mut story, board, &tilts, wrong);

    let (most, count) = (limit(wrong), tilts.len());
    let (needed, names) = (counted(count, "tilt"), tilts.iter().map(|&way| WAY_NAMES[way]));
    let listed = Text::by_locale(|locale| {
        some_of(names.clone().map(|it| it.get(locale))).get(locale).to_owned()
    });
    let finding = match found.tilts {
        Some(_) if count <= most => {
            story.account.push(say!(
                "Tilt the board {listed}.",
                "{listed} 순서로 기울입니다.",
                listed
            ));
            say!("No fewer than {needed} will do", "{count}번보다 적게 기울여서는 뺄 수 없습니다")
        }
        Some(_) => say!(
            "It takes {needed}, and only {most} are allowed",
            "{count}번이 필요한데 {most}번까지만 기울일 수 있습니다"
        ),
        None => {
            story.spreads.push(Spread::area(RESTING, board, onward(last_step), |it| {
                found.resting.contains(&it)
            }));
            say!(
                "The search finds no tilts that drop red alone",
                "빨간 구슬만 빠뜨리는 방법을 찾지 못합니다"
            )
        }
    };
    Ok(story.conclude_from(last_step, finding, answer(&found, wrong)))
}

/// Until a marble drops. Returns the next step.
fn play(story: &mut Story, board: &Board, tilts: &[usize], wrong: Option<Rule>) -> u32 {
    let mut pairs = vec![start(board)];
    for (step, &way) in (1..).zip(tilts) {
        let before = pairs[pairs.len() - 1];
        let (after, name) = (tilted(board, before, way, wrong), WAY_NAMES[way]);
        for (marble, steps) in [onward(step), only(step)].into_iter().enumerate() {
            let (from, to) = (before[marble], after[marble]);
            let mut track = itertools::iproduct!(
                from.0.min(to.0)..=from.0.max(to.0),
                from.1.min(to.1)..=from.1.max(to.1)
            )
            .collect_vec();
            track.sort_by_key(|cell| cell.0.abs_diff(from.0) + cell.1.abs_diff(from.1));
            story.line(TRACKS[marble], track, steps);
        }
        let outcome = match after.map(|cell| board[cell] == HOLE) {
            [false, false] => Text::default(),
            [true, false] => say!(" Red drops.", " 빨간 구슬이 빠집니다."),
            [false, true] => say!(" Blue drops.", " 파란 구슬이 빠집니다."),
            [true, true] => say!(" Both drop.", " 둘 다 빠집니다."),
        };
        let sentence = say!(
            "the board tips {name}.{outcome}",
            "{name} 방향으로 기울입니다.{outcome}",
            name,
            outcome
        );
        story.tick(only(step), say!("tilt {step}", "{step}번째"), sentence);
        pairs.push(after);
        if outcome != Text::default() {
            break;
        }
    }
    for (marble, key) in ACTORS.into_iter().enumerate() {
        let pose =
            |(step, pair): (u32, &Pair)| Pose { step, cell: pair[marble], text: key.glyph.into() };
        story.act(key, (0..).zip(&pairs).map(pose), u32::MAX);
    }
    pairs.len() as u32
}

//! Both fronts, and then the way out or the moment that the person is cut off.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{Text, Words, counted, say, words};
use floodline_problem::Board;
use floodline_problem::story::{
    ALWAYS, Form, Ink, Key, SECOND, Spread, Story, View, onward, place, some_of,
};

use super::rules::{Rule, Simulation, Trace};
use super::{DEN, FIRE, FLOOR, WALL, start};

/// A problem's words for what spreads and who runs.
#[derive(Clone, Copy)]
pub struct Cast {
    pub hazard: Key,
    /// In Korean, as the subject of a sentence.
    pub runner: Words,
    /// The cells that the runner gets to.
    pub reach: Key,
    /// What the times of the hazard and of the runner are.
    pub times: [Words; 2],
    pub moment: Words,
    pub unit: Words,
    pub impossible: &'static str,
}

pub const BURNING_BUILDING: Cast = Cast {
    hazard: Key::fill(words("fire", "불"), Ink::Red, '*'),
    runner: words("person", "사람이"),
    reach: Key::fill(words("person's reach", "사람이 갈 수 있는 칸"), Ink::Sky, 'o'),
    times: [
        words("when the fire arrives", "불이 붙는 시각"),
        words("when the person arrives", "사람이 닿는 시각"),
    ],
    moment: SECOND,
    unit: words("second", "초"),
    impossible: "IMPOSSIBLE",
};

const SHELTER: Key = Key::new(words("den", "굴"), Ink::Green, Form::Disc, 'D');
const START: Key = Key::new(words("start", "시작"), Ink::Pen, Form::Disc, '@');
const WAY_OUT: Key = Key::trail(words("way out", "탈출 경로"));
const EXIT: Key = Key::new(words("exit", "출구"), Ink::Green, Form::Outline, '$');
const TOO_LATE: Key =
    Key::new(words("reached too late", "이미 늦은 칸"), Ink::Pen, Form::Cross, 'x');
/// More crosses than this would hide the map.
const MOST_CROSSES: usize = 400;

pub fn tell(map: &Board, earlier: &[Board], view: View<Rule>, cast: Cast) -> Result<Story> {
    let Cast { hazard: Key { name: hazard, .. }, runner, .. } = cast;
    let mut story =
        Story::on_map(map, &[(FLOOR, Key::floor(words("floor", "빈 공간"))), (WALL, Key::WALL)])?;
    let mut simulation = Simulation::new(view.followed());
    if view.followed().is_some() {
        // A wrong rule may carry something over from them.
        earlier.iter().for_each(|map| drop(simulation.run(map)));
    }
    let trace = simulation.run_to_the_end(map);
    let answer = trace.answer(cast.impossible, view.followed());

    let (from, fires) = (place(start(map)), map.count(FIRE));
    let burning = counted(fires, "cell");
    let opening = match fires {
        0 => say!(
            "The {runner} starts at {from}, and there is no {hazard}.",
            "{runner} {from}에서 출발하고, {hazard}은 없습니다.",
            hazard,
            runner
        ),
        _ => say!(
            "The {runner} starts at {from}, and the {hazard} is in {burning}.",
            "{runner} {from}에서 출발하고, {hazard}은 {fires}칸에 있습니다.",
            hazard,
            runner
        ),
    };
    story.state(0, opening);
    story.mark(START, start(map), ALWAYS);
    map.find(DEN).for_each(|den| story.mark(SHELTER, den, ALWAYS));

    let (seconds, conclusion) = match trace.escape {
        Some((exit, _)) => escape(&mut story, map, &trace, exit, &answer, cast),
        None => cut_off(&mut story, map, &trace, &answer, cast),
    };
    let spreading = say!(
        "the {hazard} [0|spreads no further|takes 1 cell|takes # cells], and ",
        "{hazard}은 [0|더 퍼지지 않고|#칸으로 퍼지고], ",
        hazard
    );
    let spreading = if fires > 0 { spreading } else { Text::default() };
    let sentence = say!(
        "{spreading}the {runner} [1|has nowhere new to go|can reach 1 new cell|can reach # new \
         cells].",
        "{spreading}{runner} 새로 갈 수 있는 곳은 [1|없습니다|#칸입니다].",
        runner,
        spreading
    );
    story.tick(1..seconds + 1, cast.moment, sentence);
    story.spreads.push(Spread::timed(cast.hazard, cast.times[0], trace.burns, 0));
    // In the end the way out shows the runner's times, though the hazard may have followed.
    let mut on_the_way = Board::filled(map.rows(), map.columns(), None);
    story
        .lines
        .iter()
        .flat_map(|way| &way.cells)
        .for_each(|&it| on_the_way[it] = trace.arrives[it]);
    let on_the_way = Spread::timed(cast.reach, cast.times[1], on_the_way, seconds + 1);
    story.spreads.push(Spread::timed(cast.reach, cast.times[1], trace.arrives, 0));
    story.spreads.push(Spread { is_stepwise: false, ..on_the_way });
    Ok(story.conclude(seconds + 1, conclusion, answer))
}

/// Returns the seconds to show, and the conclusion.
fn escape(
    story: &mut Story,
    map: &Board,
    trace: &Trace,
    exit: Cell,
    answer: &str,
    cast: Cast,
) -> (u32, Text) {
    let Cast { runner, unit, .. } = cast;
    let on_map = exit.0 < map.rows() && exit.1 < map.columns();
    let at = place(exit);
    let Some(seconds) = on_map.then(|| trace.arrives[exit]).flatten() else {
        let conclusion = say!(
            "A person left over from an earlier map steps off at {at}: the answer is {answer}.",
            "앞 지도에서 큐에 남은 사람이 {at}에서 탈출해 버립니다. 답은 {answer}입니다."
        );
        return (0, conclusion);
    };
    story.line(WAY_OUT, trace.arrives.way_to(exit), onward(seconds + 1));
    let time = counted(seconds, unit.en);
    if map[exit] == DEN {
        let conclusion = say!(
            "The {runner} is in the den after {time}: the answer is {answer}.",
            "{runner} {seconds}{unit} 만에 굴에 도착합니다. 답은 {answer}입니다.",
            runner,
            unit
        );
        return (seconds, conclusion);
    }
    story.mark(EXIT, exit, onward(seconds + 1));
    let conclusion = say!(
        "The person is on the border at {at} after {time}, and steps off the map: the answer is \
         {answer}.",
        "{seconds}초에 가장자리 {at}에 닿고, 한 걸음 더 가면 밖입니다. 답은 {answer}입니다."
    );
    (seconds, conclusion)
}

fn cut_off(story: &mut Story, map: &Board, trace: &Trace, answer: &str, cast: Cast) -> (u32, Text) {
    let Cast { hazard: Key { name: hazard, .. }, runner, unit, .. } = cast;
    let seconds = trace.arrives.latest() + 1;
    let is_barred = |&cell: &Cell| {
        let burns_first =
            trace.burns[cell].is_some_and(|time| time <= seconds) && trace.arrives[cell].is_none();
        burns_first && map.neighbours(cell).any(|beside| trace.arrives[beside].is_some())
    };
    let barred: Vec<_> = map.cells().filter(is_barred).collect();
    if barred.len() <= MOST_CROSSES {
        barred.iter().for_each(|&cell| story.mark(TOO_LATE, cell, onward(seconds + 1)));
    }
    if !barred.is_empty() {
        let cells = some_of(barred.iter().map(|&cell| place(cell)));
        story.account.push(say!(
            "The {hazard} is at {cells} no later than the {runner} could be.",
            "{cells}에는 {runner} 닿을 때 이미 {hazard}이 와 있습니다.",
            runner,
            hazard,
            cells
        ));
    }
    let conclusion = say!(
        "From {unit} {seconds} the {runner} has nowhere new to go, and has found no way out: the \
         answer is {answer}.",
        "{seconds}{unit}부터는 새로 갈 곳이 없는데 출구를 찾지 못했습니다. 답은 {answer}입니다.",
        runner,
        unit
    );
    (seconds, conclusion)
}

//! The shark swims from meal to meal, a cell in each second: rightly, or by a wrong rule.

use std::cmp::Ordering;

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{Text, counted, say, words};
use floodline_problem::Board;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Form, Ink, Key, Pose, Story, only, place, some_of};
use itertools::Itertools;

use super::{FIRST_SIZE, SHARK, shark};

const WATER: Key = Key::floor(words("water", "빈칸"));
const SMALLER: Key = Key::fill(words("fish to eat", "먹을 수 있는 물고기"), Ink::Green, 'f');
const EQUAL: Key = Key::fill(words("fish to pass", "지나갈 수만 있는 물고기"), Ink::Yellow, '=');
const LARGER: Key = Key::fill(words("fish that bars the way", "길을 막는 물고기"), Ink::Wall, '#');
const HUNTER: Key =
    Key::new(words("shark, with its size", "상어와 그 크기"), Ink::Blue, Form::Disc, 'S');
const PREY: Key = Key::new(words("next meal", "다음 먹이"), Ink::Red, Form::Ring, '!');
const RIVAL: Key =
    Key::new(words("just as near", "거리가 같은 물고기"), Ink::Orange, Form::Outline, '?');
const START: Key = Key::new(words("start", "출발한 칸"), Ink::Sky, Form::Disc, 'S');
const EATEN: Key = Key::new(words("meal, with its turn", "먹은 순서"), Ink::Pen, Form::Disc, '1');
const SWUM: Key =
    Key::new(words("way to this meal", "이번 먹이까지 온 길"), Ink::Sky, Form::Trail, '>');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Whether down is tried before right.
    MoveOrderDecides(#[serde(skip)] bool),
    NineLeft,
    EqualEaten,
    EqualBlocks,
    MealsNotReset,
}

/// The way to one meal.
pub struct Hunt {
    way: Vec<Cell>,
    /// The other fish that are as near.
    rivals: Vec<Cell>,
    /// The shark's, after the meal.
    size: u8,
}

impl Hunt {
    pub fn fish(&self) -> Cell {
        self.way[self.way.len() - 1]
    }
}

/// `Less` for what a shark of `size` eats, `Equal` for what it only passes.
fn kind(fish: u8, size: u8, wrong: Option<Rule>) -> Ordering {
    match (fish.cmp(&size), wrong) {
        _ if fish == 0 => Ordering::Equal,
        (Ordering::Equal, Some(Rule::EqualEaten)) => Ordering::Less,
        (Ordering::Equal, Some(Rule::EqualBlocks)) => Ordering::Greater,
        (order, _) => order,
    }
}

fn without_the_shark(start: &Board, wrong: Option<Rule>) -> Board {
    let mut tank = start.clone();
    tank[shark(start)] = if wrong == Some(Rule::NineLeft) { SHARK } else { 0 };
    tank
}

pub fn hunts(start: &Board, wrong: Option<Rule>) -> Vec<Hunt> {
    let ways =
        if wrong == Some(Rule::MoveOrderDecides(true)) { [0, 2, 1, 3] } else { [0, 2, 3, 1] };
    let (mut tank, mut at, mut hunts) = (without_the_shark(start, wrong), shark(start), Vec::new());
    let (mut size, mut eaten) = (FIRST_SIZE, 0);
    loop {
        let kind_at = |number| kind(tank[tank.numbered(number)], size, wrong);
        let onward = |number, _: &_| {
            let around =
                ways.map(|way| tank.step(tank.numbered(number), way).map(|it| tank.number(it)));
            around.into_iter().flatten().filter(|&next| kind_at(next).is_le())
        };
        let mut search = PlainSearch::over(tank.area()).keeping_ways();
        let found =
            search.find([tank.number(at)], |it, time| time > 0 && kind_at(it).is_lt(), onward);
        let Some((first, distance)) = found else { return hunts };
        // The rest of its layer is waiting in the queue.
        let as_near =
            search.queue.iter().filter(|&&(it, time)| time == distance && kind_at(it).is_lt());
        let mut nearest = [first].into_iter().chain(as_near.map(|it| it.0)).collect_vec();
        if !matches!(wrong, Some(Rule::MoveOrderDecides(_))) {
            nearest.sort_unstable();
        }
        let way = search.way_to(nearest[0]).into_iter().map(|it| tank.numbered(it)).collect_vec();
        let rivals = nearest[1..].iter().map(|&it| tank.numbered(it)).collect();
        (at, eaten) = (tank.numbered(nearest[0]), eaten + 1);
        tank[at] = 0;
        if eaten == usize::from(size) {
            size = size.saturating_add(1);
            eaten = if wrong == Some(Rule::MealsNotReset) { eaten } else { 0 };
        }
        hunts.push(Hunt { way, rivals, size });
    }
}

pub fn seconds(hunts: &[Hunt]) -> usize {
    hunts.iter().map(|hunt| hunt.way.len() - 1).sum()
}

pub fn tell(start: &Board, wrong: Option<Rule>) -> Result<Story> {
    let mut story = Story::on_floor(start.rows(), start.columns(), WATER)?;
    let (mut tank, hunts) = (without_the_shark(start, wrong), hunts(start, wrong));
    let (mut size, mut now, from) = (FIRST_SIZE, 0, place(shark(start)));
    story.state(
        0,
        say!("The shark starts at {from} with size 2.", "크기가 2인 상어가 {from}에서 출발합니다."),
    );
    sort_fish(&mut story, &tank, [0, size], wrong, 0);
    let pose = |step, cell, size: u8| Pose { step, cell, text: format!("S{size}") };
    let mut poses = vec![pose(0, shark(start), size)];

    for hunt in &hunts {
        let (fish, end) = (hunt.fish(), now + hunt.way.len() as u32 - 1);
        story.mark(PREY, fish, now..end);
        hunt.rivals.iter().for_each(|&rival| story.mark(RIVAL, rival, now..end));
        for (step, (&before, &cell)) in (now + 1..).zip(hunt.way.iter().tuple_windows()) {
            story.line(SWUM, [before, cell], step..end + 1);
            poses.push(pose(step, cell, if step == end { hunt.size } else { size }));
            story.tick(
                only(step),
                say!("second {step}", "{step}초"),
                caption(hunt, step == end, size),
            );
        }
        tank[fish] = 0;
        story.change(WATER, fish, None, end);
        sort_fish(&mut story, &tank, [size, hunt.size], wrong, end);
        (size, now) = (hunt.size, end);
    }
    // The last step sums up: where it started, and the meals in their order.
    story.act(HUNTER, poses, now + 1);
    story.label(START, shark(start), 'S', only(now + 1));
    (1..)
        .zip(&hunts)
        .for_each(|(turn, it): (usize, _)| story.label(EATEN, it.fish(), turn, only(now + 1)));

    let (count, meals) = (hunts.len(), counted(hunts.len(), "meal"));
    let places = some_of(hunts.iter().map(|hunt| place(hunt.fish())));
    story.account.extend(
        (count > 0).then(|| say!("It eats at {places}.", "먹는 순서는 {places}입니다.", places)),
    );
    let finding = match count {
        0 => say!("No fish that it can eat is in reach", "가서 먹을 수 있는 물고기가 없습니다"),
        _ => say!(
            "After {meals}, no fish that it can eat is in reach",
            "{count}마리를 먹고 나면 가서 먹을 수 있는 물고기가 없습니다"
        ),
    };
    Ok(story.conclude_from(now + 1, finding, now.to_string()))
}

/// Colours anew the fish that are something else to a shark of the second size than of the first.
fn sort_fish(story: &mut Story, tank: &Board, [old, new]: [u8; 2], wrong: Option<Rule>, step: u32) {
    for cell in tank.cells().filter(|&cell| old != new && tank[cell] > 0) {
        let [before, after] = [old, new].map(|size| kind(tank[cell], size, wrong));
        if old == 0 || before != after {
            let key = [SMALLER, EQUAL, LARGER][(after as i8 + 1) as usize];
            story.change(key, cell, Some(tank[cell].into()), step);
        }
    }
}

fn caption(hunt: &Hunt, has_arrived: bool, size: u8) -> Text {
    let (at, grown, count) = (place(hunt.fish()), hunt.size, hunt.rivals.len() + 1);
    let which = match count {
        1 => say!("the nearest fish, at {at}", "가장 가까운 {at}의 물고기"),
        _ => say!(
            "the fish at {at}, the first of the {count} nearest",
            "가장 가까운 {count}마리 중 첫째인 {at}의 물고기"
        ),
    };
    match (has_arrived, grown > size) {
        (false, _) => say!("it swims to {which}.", "{which}에게 갑니다.", which),
        (true, false) => say!("it eats {which}.", "{which}를 먹습니다.", which),
        (true, true) => say!(
            "it eats {which}, and grows to size {grown}.",
            "{which}를 먹고 크기 {grown}까지 자랍니다.",
            which
        ),
    }
}

//! The rooms fill one by one, and then the best wall goes: rightly, or by a wrong rule.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::story::{Fences, Filling, Form, Ink, Key, Story, only, onward, place};

use super::answer;
use super::plan::{Edge, Plan, SIDES};
use crate::shared::patches::{label, narrate};

const WALL: Key = Key::new(words("wall", "벽"), Ink::Wall, Form::Fence, '|');
const JOINED: Key = Key::new(
    words("the wall between these goes", "사이의 벽을 허무는 두 칸"),
    Ink::Pen,
    Form::Outline,
    '<',
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    RoomJoinsItself,
    TwoLargest,
    LargestMustJoin,
    /// Whether only the walls between cells side by side are tried, or only the others.
    OneDirectionOnly(#[serde(skip)] bool),
    NorthForSouth,
}

pub fn fill(plan: &Plan, wrong: Option<Rule>) -> Filling {
    let masks = &plan.masks;
    let sides = if wrong == Some(Rule::NorthForSouth) {
        [SIDES[1], SIDES[0], SIDES[2], SIDES[3]]
    } else {
        SIDES
    };
    let doors = |cell: Cell| {
        (0..4)
            .filter(move |&way| masks[cell] & sides[way] == 0)
            .filter_map(move |way| masks.step(cell, way))
    };
    Filling::of(masks.shape(), masks.cells(), doors)
}

pub fn tell(plan: &Plan, wrong: Option<Rule>) -> Result<Story> {
    let masks = &plan.masks;
    let mut story =
        Story::on_floor(masks.rows(), masks.columns(), Key::floor(words("floor", "바닥")))?;
    story.fences = Some(Fences { key: WALL, between: plan.walls().collect() });
    story.narrate(
        only(0),
        say!(
            "Each cell that is not coloured yet starts a new room.",
            "아직 칠하지 않은 칸을 만나면 새로운 방입니다."
        ),
    );
    let filling = fill(plan, wrong);
    filling.draw(&mut story, words("room", "방"));
    let sizes: Vec<_> = filling.regions.iter().map(|room| room.size).collect();
    narrate(&mut story, &filling);
    label(&mut story, &filling, words("its size", "방의 크기"), sizes.iter().copied());

    let (count, largest) = (sizes.len(), sizes.iter().copied().max().unwrap_or(0));
    let (rooms, cells) = (counted(count, "room"), counted(largest, "cell"));
    story.account.push(say!(
        "The castle has {rooms}, and the largest has {cells}.",
        "방은 {count}개이고 가장 큰 방은 {largest}칸입니다."
    ));
    let size_at = |cell: Cell| filling.regions[room_of(&filling, cell)].size;
    let wall = best_wall(plan, &filling, wrong);
    let joined = wall.map(|(one, other)| size_at(one) + size_at(other));
    let finding = wall.map_or(
        say!("No wall joins two rooms", "두 방을 잇는 벽이 없습니다"),
        |(one, other)| {
            [one, other].into_iter().for_each(|cell| story.mark(JOINED, cell, onward(filling.end)));
            let ([first, second], [one, other]) =
                ([one, other].map(size_at), [one, other].map(place));
            say!(
                "Joining {one} and {other} makes a room of {first} + {second}",
                "{one}, {other} 두 칸을 이으면 {first} + {second}칸입니다"
            )
        },
    );
    Ok(story.conclude_from(filling.end, finding, answer(&sizes, joined)))
}

fn room_of(filling: &Filling, cell: Cell) -> usize {
    filling.labels[cell].expect("each cell is a seed") as usize
}

fn best_wall(plan: &Plan, filling: &Filling, wrong: Option<Rule>) -> Option<Edge> {
    let mut by_size: Vec<_> = filling.regions.iter().collect();
    by_size.sort_by_key(|room| std::cmp::Reverse(room.size));
    if let (Some(Rule::TwoLargest), [first, second, ..]) = (wrong, &by_size[..]) {
        return Some((first.seed, second.seed));
    }
    let sizes = |&(one, other): &Edge| {
        [one, other].map(|cell| filling.regions[room_of(filling, cell)].size)
    };
    let is_tried = |wall @ &(one, other): &Edge| match wrong {
        Some(Rule::RoomJoinsItself) => true,
        _ if room_of(filling, one) == room_of(filling, other) => false,
        Some(Rule::LargestMustJoin) => sizes(wall).contains(&by_size[0].size),
        Some(Rule::OneDirectionOnly(is_across)) => (one.0 == other.0) == is_across,
        _ => true,
    };
    plan.walls().filter(is_tried).max_by_key(|wall| sizes(wall).iter().sum::<usize>())
}

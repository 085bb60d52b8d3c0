//! 2234: the rooms of a castle, the largest, and the largest after one wall goes.

mod generate;
mod mistakes;
#[cfg(test)]
mod oracle;
mod plan;
mod story;

use floodline::{CellSet, Grid, Neighbours, Regions};

use self::plan::{Edge, Plan};
use self::story::Rule;
use crate::catalog::generate::Size;
use crate::catalog::reader::Reader;
use crate::catalog::shrink::spans;
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Result;
use crate::words::{say, words};

const WIDTH: Bound = Bound::on("N", 1, 50);
const HEIGHT: Bound = Bound::on("M", 1, 50);
const ROOMS: Bound = Bound::at_least(words("rooms", "방의 수"), 2);

pub const PROBLEM: Castle = Castle;

pub struct Castle;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// In the reading order of the rooms' first cells.
    sizes: Vec<usize>,
    /// The one to take down. None in a castle of one room.
    wall: Option<Edge>,
}

impl Problem for Castle {
    type Case = Plan;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 2234,
        name: "castle",
        title: words("The castle", "성곽"),
        technique: Technique::Regions,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Do not search again for each wall. Number the rooms once, and add the sizes on the \
             two sides of each wall.",
            "벽마다 다시 탐색하지 마세요. 방에 번호를 한 번 매겨 두고, 벽마다 양쪽 방의 크기를 \
             더하세요.",
        ),
        sample: "4 3\n3 6 11 6\n9 12 7 5\n11 14 13 13\n",
        cases: Cases::One,
        bounds: &[WIDTH, HEIGHT, ROOMS],
        limits: Limits::new(2.0, 128),
        sizes: Sizes { least: 1, tiny: 5, middle: 25, most: WIDTH.most, limit: limits::SIDE },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("side-by-side", "2 1\n15 15\n"),
        ("one-above-the-other", "1 2\n15\n15\n"),
        ("open-downwards", "1 3\n7\n13\n15\n"),
        ("large-rooms-apart", "5 1\n11 14 15 11 14\n"),
        ("largest-room-is-not-used", "8 1\n11 14 11 14 15 15 11 14\n"),
        ("two-small-beat-the-largest", "11 1\n11 10 10 14 15 11 10 14 11 10 14\n"),
        ("wall-inside-a-room", "3 2\n7 7 15\n9 12 15\n"),
    ];
    const FAMILIES: &'static [Family<Plan>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Plan>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Plan> {
        Plan::read(reader)
    }

    fn write(plan: &Plan, out: &mut String) {
        plan.write(out);
    }

    fn audit(plan: &Plan, audit: &mut Audit) {
        audit.within(WIDTH, plan.size().columns);
        audit.within(HEIGHT, plan.size().rows);
        rooms(plan).into_iter().for_each(|rooms| audit.within(ROOMS, rooms.count()));
        if *plan != Plan::new(plan.size(), |edge| plan.has_wall(edge)) {
            audit.breach(say!("the outer wall has a gap", "바깥 벽에 뚫린 곳이 있습니다"));
        }
    }

    fn solve(plan: &Plan) -> Result<Solution<Witness>> {
        let rooms = rooms(plan)?;
        let (sizes, room_of) =
            (rooms.sizes(), |cell| rooms.label(cell).expect("every cell is open"));
        let between_rooms = plan.walls().filter(|&(one, other)| room_of(one) != room_of(other));
        let best =
            between_rooms.map(|wall| (sizes[room_of(wall.0)] + sizes[room_of(wall.1)], wall)).max();
        let answer = answer(sizes, best.map(|(size, _)| size));
        Ok(Solution {
            answer,
            witness: Some(Witness { sizes: sizes.to_vec(), wall: best.map(|(_, wall)| wall) }),
        })
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        if let Rule::OneDirectionOnly { .. } = rule {
            return [true, false].map(|is_across| Rule::OneDirectionOnly { is_across }).into();
        }
        vec![rule]
    }

    fn story(plan: &Plan, _: &[Plan], view: View<Rule>) -> Result<Story> {
        story::tell(plan, view.followed())
    }

    fn weight(plan: &Plan) -> Weight {
        [plan.masks.area(), plan.walls().count(), 0, 0]
    }

    fn smaller<'a>(plan: &'a Plan, candidates: &mut Candidates<'a, Plan>) {
        candidates.crop(&plan.masks, |masks| {
            let cropped = Plan { masks };
            Plan::new(cropped.size(), |edge| cropped.has_wall(edge))
        });
        for span in spans(plan.walls().count()) {
            candidates.offer(move || {
                let gone: Vec<_> = plan.walls().skip(span.start).take(span.len()).collect();
                Plan::new(plan.size(), |edge| plan.has_wall(edge) && !gone.contains(&edge))
            });
        }
    }

    #[cfg(test)]
    fn oracle(plan: &Plan) -> String {
        let (rooms, sizes) = oracle::rooms(plan, None);
        let joined = plan
            .walls()
            .filter(|wall| rooms[wall.0] != rooms[wall.1])
            .map(|wall| sizes[rooms[wall.0]] + sizes[rooms[wall.1]]);
        answer(&sizes, joined.max())
    }

    #[cfg(test)]
    fn follow(plan: &Plan, witness: &Witness) -> Option<String> {
        let largest = oracle::rooms(plan, witness.wall).1.into_iter().max();
        (witness.sizes == oracle::rooms(plan, None).1).then(|| answer(&witness.sizes, largest))
    }
}

fn rooms(plan: &Plan) -> Result<Regions> {
    let Size { rows, columns } = plan.size();
    let mut grid = Grid::new(CellSet::full(rows, columns)?);
    plan.walls().try_for_each(|(one, other)| grid.set_wall(one, other, true))?;
    Ok(Regions::of(&grid, Neighbours::Four))
}

/// With no two rooms to join, the largest stays the largest.
fn answer(sizes: &[usize], joined: Option<usize>) -> String {
    let largest = sizes.iter().copied().max().unwrap_or(0);
    format!("{}\n{largest}\n{}", sizes.len(), joined.unwrap_or(largest))
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

//! 1697: from N to K on a number line, by steps of one and by doubling.

mod generate;
mod mistakes;
mod story;

use std::fmt::Write;

use floodline::StateSearch;

use self::story::Rule;
use crate::catalog::reader::Reader;
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Result;
use crate::words::{say, words};

const START: Bound = Bound::on("N", 0, 100_000);
const GOAL: Bound = Bound::on("K", 0, 100_000);
const POSITION_LIMIT: usize = 1 << 24;

pub const PROBLEM: HideAndSeek = HideAndSeek;

pub struct HideAndSeek;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    start: usize,
    goal: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    positions: Vec<usize>,
}

impl Chase {
    /// The positions that a shortest route can need. Doubling to 2 past the goal never pays: a step
    /// back before the doubling does the work of two after it.
    fn reach(self) -> usize {
        self.start.max(self.goal) + 2
    }
}

/// A step back from 0 wraps around, to beyond every bound.
fn moves(position: usize) -> [usize; 3] {
    [position.wrapping_sub(1), position + 1, 2 * position]
}

impl Problem for HideAndSeek {
    type Case = Chase;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 1697,
        name: "hide-and-seek",
        title: words("Hide and seek", "숨바꼭질"),
        technique: Technique::States,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Without visited marks the queue triples each second. Mark a position when it enters \
             the queue, and keep it within the array.",
            "방문 표시가 없으면 큐가 매초 세 배로 늘어납니다. 큐에 넣을 때 표시하고, 위치가 배열 \
             범위 안인지 확인하세요.",
        ),
        sample: "3 22\n",
        cases: Cases::One,
        bounds: &[START, GOAL],
        limits: Limits::new(2.0, 128),
        sizes: Sizes { least: 1, tiny: 40, middle: 3000, most: START.most, limit: POSITION_LIMIT },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("both-at-zero", "0 0\n"),
        ("same-spot", "1 1\n"),
        ("down-to-zero", "1 0\n"),
        ("up-from-zero", "0 1\n"),
        ("doubling-from-zero", "0 4\n"),
        ("past-the-goal", "4 7\n"),
        ("back-and-double", "4 6\n"),
        ("only-backwards", "5 2\n"),
    ];
    const FAMILIES: &'static [Family<Chase>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Chase>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Chase> {
        let [start, goal] = reader.numbers(["N", "K"])?;
        match [start, goal].iter().position(|&position| position > POSITION_LIMIT) {
            Some(index) => Err(reader.refuse_token(
                index,
                say!(
                    "this is past Floodline's limit of 2^24",
                    "Floodline의 한도인 2^24를 넘는 수입니다"
                ),
            )),
            None => Ok(Chase { start, goal }),
        }
    }

    fn write(chase: &Chase, out: &mut String) {
        let _ = writeln!(out, "{} {}", chase.start, chase.goal);
    }

    fn audit(chase: &Chase, audit: &mut Audit) {
        audit.within(START, chase.start);
        audit.within(GOAL, chase.goal);
    }

    fn solve(&chase: &Chase) -> Result<Solution<Witness>> {
        let onward = |position| {
            moves(position)
                .into_iter()
                .filter(move |&next| next < chase.reach())
                .map(|next| ((), next))
        };
        let outcome =
            StateSearch::default()
                .ranked(chase.reach(), [chase.start], onward, |position| position == chase.goal)?;
        let route = limits::decided(outcome)?.expect("steps of one reach every position");
        Ok(Solution {
            answer: route.steps().to_string(),
            witness: Some(Witness { positions: route.states().to_vec() }),
        })
    }

    fn story(&chase: &Chase, _: &[Chase], view: View<Rule>) -> Result<Story> {
        story::tell(chase, view.followed())
    }

    fn weight(chase: &Chase) -> Weight {
        [chase.start + chase.goal, 0, 0, 0]
    }

    fn smaller<'a>(&Chase { start, goal }: &'a Chase, candidates: &mut Candidates<'a, Chase>) {
        candidates.offer(move || Chase { start: start / 2, goal: goal / 2 });
        candidates.lower(goal, move |goal| Chase { start, goal });
        candidates.lower(start, move |start| Chase { start, goal });
        let lesser = start.min(goal);
        candidates.lower(lesser, move |lowered| Chase {
            start: start - lesser + lowered,
            goal: goal - lesser + lowered,
        });
    }

    #[cfg(test)]
    fn oracle(chase: &Chase) -> String {
        let count = 4 * chase.reach();
        let onward =
            |at: usize| [at.max(1) - 1, at + 1, at + at].into_iter().filter(|&next| next < count);
        crate::catalog::textbook::Search::over(count).run([chase.start], onward).times[chase.goal]
            .unwrap()
            .to_string()
    }

    #[cfg(test)]
    fn follow(chase: &Chase, Witness { positions }: &Witness) -> Option<String> {
        let is_route = positions
            .windows(2)
            .all(|step| step[0].abs_diff(step[1]) == 1 || step[1] == 2 * step[0]);
        (is_route
            && positions.first() == Some(&chase.start)
            && positions.last() == Some(&chase.goal))
        .then(|| (positions.len() - 1).to_string())
    }
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

//! The search with a deque, and the route: rightly, or by a wrong rule.

use std::collections::VecDeque;

use floodline_base::Result;
use floodline_base::words::say;
use floodline_problem::story::Story;
use itertools::Itertools;

use crate::shared::chase::{Chase, END, moves};
use crate::shared::line::stops;

/// The moves, by their places in [`moves`].
const BACK: usize = 0;
const FORWARD: usize = 1;
const DOUBLE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    WalkingBeforeDoubling(#[serde(skip)] FirstTimeStays),
    ForwardBeforeBack(#[serde(skip)] FirstTimeStays),
    ZeroAsUnvisited,
    DoublingCostsOne,
    NeverPastTheGoal,
}

/// A program that marks a position as it enters the queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FirstTimeStays {
    order: [usize; 3],
    /// A doubling goes to the back like any other move.
    is_plain_queue: bool,
}

impl Rule {
    pub fn variants(self) -> Vec<Self> {
        let each = |rule: fn(FirstTimeStays) -> Self, orders: &[[usize; 3]]| {
            let programs = itertools::iproduct!([false, true], orders);
            programs
                .map(|(is_plain_queue, &order)| rule(FirstTimeStays { order, is_plain_queue }))
                .collect()
        };
        match self {
            Self::WalkingBeforeDoubling(_) => each(
                Self::WalkingBeforeDoubling,
                &[[BACK, FORWARD, DOUBLE], [FORWARD, BACK, DOUBLE], [FORWARD, DOUBLE, BACK]],
            ),
            Self::ForwardBeforeBack(_) => each(Self::ForwardBeforeBack, &[[DOUBLE, FORWARD, BACK]]),
            _ => vec![self],
        }
    }
}

/// The positions to search. What lies far past the goal can sway a wrong rule, through its queue.
pub fn extent(chase: Chase, wrong: Option<Rule>) -> usize {
    if wrong.is_some() {
        (4 * chase.reach()).min(END + 1).max(chase.searched())
    } else {
        chase.searched()
    }
}

/// The time of each position below `count`, and where it came from. A move's time depends on the
/// move here, and may be bettered, which the plain search does not allow for.
pub fn search(chase: Chase, count: usize, wrong: Option<Rule>) -> (Vec<Option<u32>>, Vec<usize>) {
    let marking = match wrong {
        Some(Rule::WalkingBeforeDoubling(it) | Rule::ForwardBeforeBack(it)) => Some(it),
        _ => None,
    };
    let last =
        if wrong == Some(Rule::NeverPastTheGoal) { chase.start.max(chase.goal) } else { count - 1 };
    let (mut times, mut parents) = (vec![None; count], vec![chase.start; count]);
    times[chase.start] = Some(0);
    let mut queue = VecDeque::from([chase.start]);
    while let Some(from) = queue.pop_front() {
        for way in marking.map_or([DOUBLE, BACK, FORWARD], |program| program.order) {
            let (to, is_free) =
                (moves(from)[way], way == DOUBLE && wrong != Some(Rule::DoublingCostsOne));
            let time = times[from].map(|time| time + u32::from(!is_free));
            let is_written = match times.get(to).filter(|_| to <= last && to != from) {
                None => false,
                Some(None) => true,
                Some(&old) if wrong == Some(Rule::ZeroAsUnvisited) => old == Some(0),
                Some(&old) => marking.is_none() && time < old,
            };
            if is_written {
                (times[to], parents[to]) = (time, from);
                let goes_first = is_free && !marking.is_some_and(|program| program.is_plain_queue);
                if goes_first { queue.push_front(to) } else { queue.push_back(to) }
            }
        }
    }
    (times, parents)
}

pub fn tell(chase: Chase, wrong: Option<Rule>) -> Result<Story> {
    let (times, parents) = search(chase, extent(chase, wrong), wrong);
    let before = |&at: &usize| (at != chase.start).then(|| parents[at]);
    let mut route =
        std::iter::successors(Some(chase.goal), before).take(times.len() + 1).collect_vec();
    route.reverse();
    // Overwritten times have no route.
    if wrong == Some(Rule::ZeroAsUnvisited) {
        route.clear();
    }
    let (story, last_step) = chase.tell(&times, &route)?;
    let (stops, answer) = (stops(&route), times[chase.goal].unwrap_or(0).to_string());
    let finding = match wrong {
        _ if route.is_empty() => {
            say!("The goal is left with this time", "목표에는 이 시각이 남습니다")
        }
        None | Some(Rule::NeverPastTheGoal) => say!(
            "The route is {stops}, and its doublings are free",
            "경로는 {stops}이고, 두 배 이동에는 시간이 들지 않습니다"
        ),
        Some(_) => say!("The route is {stops}", "경로는 {stops}입니다"),
    };
    Ok(story.conclude_from(last_step, finding, answer))
}

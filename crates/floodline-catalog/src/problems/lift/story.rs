//! The floors, with the presses to each; and then the ride: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{say, words};
use floodline_problem::plain::{PlainSearch, Steps};
use floodline_problem::story::{Ink, Key, Story};

use super::{Ride, STAIRS};
use crate::method::number_or;
use crate::shared::line::{Line, Walk, stops};

const FLOORS: Line = Line {
    name: words("floor #", "#층"),
    unreached: Key::floor(words("floor", "층")),
    reached: Key::fill(words("reached", "닿은 층"), Ink::Sky, 'o'),
    times_name: words("presses to get there", "누른 횟수"),
    moment: words("press [t]", "[t]번째"),
    sentence: words(
        "the lift can reach [0|no new floor|1 new floor|# new floors].",
        "새로 갈 수 있는 층은 [0|없습니다|#개입니다].",
    ),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    SameFloorFails,
    /// Whether down is the button that is tried first.
    StandingCounts(#[serde(skip)] bool),
    FloorZero,
    TopLeftOut,
    MovesClamped,
}

/// The presses to each floor from 0, and the floors of the ride, if there is one.
pub fn search(ride: Ride, wrong: Option<Rule>) -> (Vec<Option<u32>>, Vec<usize>) {
    let lowest = usize::from(wrong != Some(Rule::FloorZero));
    let highest = ride.floors - usize::from(wrong == Some(Rule::TopLeftOut));
    let onward = |floor: usize| {
        let both = match wrong {
            Some(Rule::MovesClamped) => {
                [(floor + ride.up).min(ride.floors), floor.saturating_sub(ride.down).max(1)]
            }
            _ => [floor + ride.up, floor.wrapping_sub(ride.down)],
        };
        both.into_iter().filter(|next| (lowest..=highest).contains(next))
    };
    let search = PlainSearch::over(ride.floors + 1).keeping_ways().run([ride.start], onward);
    let (route, mut times) = (search.way_to(ride.goal), search.times);
    if let Some(Rule::StandingCounts(is_down_first)) = wrong {
        let stands = if is_down_first { ride.down == 0 } else { ride.up == 0 };
        times
            .iter_mut()
            .flatten()
            .filter(|count| stands && **count > 0)
            .for_each(|count| *count += 1);
    }
    (times, route)
}

pub fn answer(ride: Ride, times: &Steps, wrong: Option<Rule>) -> String {
    number_or(STAIRS, times[ride.goal].filter(|&it| it > 0 || wrong != Some(Rule::SameFloorFails)))
}

pub fn tell(ride: Ride, wrong: Option<Rule>) -> Result<Story> {
    let (Ride { start, goal, up, down, .. }, (times, route)) = (ride, search(ride, wrong));
    let opening = say!(
        "From floor {start} to floor {goal}, by {up} up or {down} down.",
        "{start}층에서 {goal}층까지 갑니다. 버튼은 {up}층 올라가거나 {down}층 내려갑니다."
    );
    let (story, last_step) =
        FLOORS.tell(opening, &Walk { times: &times, first: 1, goal, route: &route })?;
    let stops = stops(&route);
    let finding = match route.len() {
        0 => say!(
            "No press leads to a new floor, and floor {goal} is not reached",
            "새로 갈 층이 없는데 {goal}층에는 닿지 못했습니다"
        ),
        1 => say!("The lift is already there", "이미 목표 층에 있습니다"),
        _ => say!("The lift goes by the floors {stops}", "{stops}층을 차례로 지납니다"),
    };
    Ok(story.conclude_from(last_step, finding, answer(ride, &times, wrong)))
}

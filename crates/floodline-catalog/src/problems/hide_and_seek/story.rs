//! The number line, with the second at which each position is reached; and then the route.

use floodline_base::Result;
use floodline_base::words::say;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::Story;

use crate::method::number_or;
use crate::shared::chase::{Chase, END};
use crate::shared::line::stops;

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
pub fn search(chase: Chase, count: usize, wrong: Option<Rule>) -> (PlainSearch, Vec<usize>) {
    let Chase { start, goal } = chase;
    let search = chase.search(count, |from, to| match wrong {
        Some(Rule::NeverPastTheGoal) => to <= start.max(goal),
        Some(Rule::ZeroLeftOut) => to > 0,
        Some(Rule::LastLeftOut) => to < END,
        Some(Rule::NeverBack) => to > from || from > goal,
        _ => true,
    });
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
    let (search, route) = search(chase, chase.searched(), wrong);
    let (story, last_step) = chase.tell(&search.times, &route)?;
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

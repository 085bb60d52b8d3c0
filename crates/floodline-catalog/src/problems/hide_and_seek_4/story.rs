//! The search, and the route as a program prints it: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::say;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Story, abridged};

use super::lines;
use crate::shared::chase::Chase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    RouteReversed,
    ParentZeroEnds,
    SameSpotTwice,
    NeverPastTheGoal,
}

pub fn search(chase: Chase, wrong: Option<Rule>) -> PlainSearch {
    let last = chase.start.max(chase.goal);
    chase.search(chase.searched(), |_, to| to <= last || wrong != Some(Rule::NeverPastTheGoal))
}

fn as_printed(route: &[usize], wrong: Option<Rule>) -> Vec<usize> {
    match (wrong, route) {
        (Some(Rule::RouteReversed), _) => route.iter().rev().copied().collect(),
        (Some(Rule::ParentZeroEnds), [0, rest @ ..]) if !rest.is_empty() => rest.to_vec(),
        (Some(Rule::SameSpotTwice), &[only]) => vec![only, only],
        _ => route.to_vec(),
    }
}

pub fn printed(route: &[usize], wrong: Option<Rule>) -> String {
    lines(route.len() - 1, &as_printed(route, wrong))
}

pub fn tell(chase: Chase, wrong: Option<Rule>) -> Result<Story> {
    let search = search(chase, wrong);
    // Of several quickest routes, the one that `solve` prints.
    let route = if wrong.is_none() { chase.quickest()? } else { search.way_to(chase.goal) };
    let (story, last_step) = chase.tell(&search.times, &as_printed(&route, wrong))?;
    let answer = printed(&route, wrong);
    let (seconds, stops) =
        (route.len() - 1, answer.lines().last().map(abridged).unwrap_or_default());
    let conclusion = say!(
        "Follow the parents back from the goal. The answer is the time, {seconds}, and then the \
         route: {stops}.",
        "목표에서 직전 위치를 되짚어 경로를 얻습니다. 답은 시간 {seconds}, 그리고 경로 {stops}입니다."
    );
    Ok(story.conclude(last_step, conclusion, answer))
}

//! 13913: `hide-and-seek`, with the route.
//!
//! Several routes may be quickest, and which one a program finds depends on the order of its moves.
//! So an answer is checked by following it.

mod story;

use floodline_base::Result;
use floodline_base::words::{Text, counted, say};
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Checker, Code, Method, Solution};
use crate::shared::chase::{Chase, Witness, generate, is_move};

pub struct HideAndSeek4;

pub fn code() -> Code<HideAndSeek4> {
    Code { method: HideAndSeek4, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for HideAndSeek4 {
    type Case = Chase;
    type Witness = Witness;
    type Rule = Rule;

    const CHECKER: Option<Checker<Chase>> = Some(why_wrong);

    fn solve(&self, chase: &Chase) -> Result<Solution<Witness>> {
        let positions = chase.quickest()?;
        Ok(Solution {
            answer: lines(positions.len() - 1, &positions),
            witness: Some(Witness { positions }),
        })
    }

    fn story(&self, &chase: &Chase, _: &[Chase], view: View<Rule>) -> Result<Story> {
        story::tell(chase, view.followed())
    }

    fn plain_answers(&self, chases: &[Chase], wrong: Option<Rule>) -> Option<Vec<String>> {
        let answer =
            |&chase: &Chase| story::printed(&story::search(chase, wrong).way_to(chase.goal), wrong);
        Some(chases.iter().map(answer).collect())
    }

    /// Any route that is as long as the usual one, printed in the same wrong way.
    fn rule_allows(chase: &Chase, rule: Rule, usual: &str, given: &str) -> bool {
        let (Some(usual), Some(given)) = (numbers(usual), numbers(given)) else { return false };
        let mut route = given.iter().skip(1).copied().collect_vec();
        match rule {
            Rule::RouteReversed => route.reverse(),
            Rule::ParentZeroEnds if chase.start == 0 => route.insert(0, 0),
            _ => {}
        }
        given.len() == usual.len() && given[0] == usual[0] && chase.is_route(&route)
    }

    #[cfg(test)]
    fn plain_fronts(&self, chase: &Chase, story: &Story) -> crate::method::Fronts {
        chase.plain_fronts(story)
    }

    #[cfg(test)]
    fn answer_of_witness(&self, chase: &Chase, Witness { positions }: &Witness) -> Option<String> {
        chase.is_route(positions).then(|| lines(positions.len() - 1, positions))
    }
}

fn lines(seconds: usize, positions: &[usize]) -> String {
    format!("{seconds}\n{}", positions.iter().join(" "))
}

/// As the site compares, `+3` and `03` are not 3.
fn numbers(output: &str) -> Option<Vec<usize>> {
    let number = |token: &str| token.parse().ok().filter(|it: &usize| it.to_string() == token);
    output.split_ascii_whitespace().map(number).collect()
}

fn why_wrong(&Chase { start, goal }: &Chase, right: &str, given: &str) -> Option<Text> {
    let least = numbers(right)?[0];
    let fault = match numbers(given).as_deref() {
        None | Some([]) => say!(
            "The output must be the time, and then positions of 0 or more.",
            "시간과, 0 이상인 위치들을 차례로 출력해야 합니다."
        ),
        Some(&[time, ..]) if time != least => {
            say!(
                "The least time is {least}, and not {time}.",
                "가장 빠른 시간은 {time}초가 아니라 {least}초입니다."
            )
        }
        Some([_, route @ ..]) if route.len() != least + 1 => {
            let (wanted, length) = (least + 1, route.len());
            let positions = counted(wanted, "position");
            say!(
                "With both its ends, the route has {positions}, and yours has {length}.",
                "양 끝을 포함해 위치가 {wanted}개여야 하는데 {length}개입니다."
            )
        }
        Some([_, route @ ..]) if route[0] != start || route[least] != goal => say!(
            "The route must start at {start} and end at {goal}.",
            "경로는 {start}에서 시작해 {goal}에서 끝나야 합니다."
        ),
        Some([_, route @ ..]) => {
            let (from, to) =
                route.iter().tuple_windows().find(|&(&from, &to)| !is_move(from, to))?;
            say!(
                "No move leads from {from} to {to}.",
                "{from}에서 {to}까지는 한 번에 갈 수 없습니다."
            )
        }
    };
    Some(say!(
        "{fault} Any quickest route is accepted.",
        "{fault} 가장 빠른 경로라면 어느 것이든 정답입니다.",
        fault
    ))
}

#[test]
fn any_quickest_route_passes_and_nothing_else() {
    let passes = |start, goal, given: &str| {
        let chase = Chase { start, goal };
        why_wrong(&chase, &HideAndSeek4.answer(&chase).unwrap(), given).is_none()
    };
    assert!(passes(5, 17, "4\n5 10 9 18 17") && passes(5, 17, "4\r\n5 4 8 16 17 \n"));
    assert!(passes(50_001, 100_000, "2\n50001 50000 100000"));
    assert!(passes(25_001, 100_000, "3\n25001 25000 50000 100000"));
    for wrong in [
        "",
        "4",
        "4\n5 10 9 18",
        "4\n17 18 9 10 5",
        "4\n5 10 20 18 17",
        "5\n5 10 20 19 18 17",
        "4\n5 10 9 18 17 17",
        "4\n5 10 09 18 17",
        "4\n5 -4 8 16 17",
    ] {
        assert!(!passes(5, 17, wrong), "{wrong}");
    }
}

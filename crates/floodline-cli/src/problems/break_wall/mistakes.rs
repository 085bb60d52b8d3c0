//! The wrong rules that learners follow in `break-wall`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::catalog::textbook::USUAL_ORDER;
use crate::problems::kin::common;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "one-visited-array",
        rule: Rule::OneVisitedArray(USUAL_ORDER),
        what: words(
            "One visited array serves both layers, so a way that has broken a wall shuts out a \
             later one that has not.",
            "방문 배열이 하나뿐이어서, 벽을 부수고 먼저 온 길이 부수지 않고 나중에 오는 길을 \
             막습니다.",
        ),
        advice: words(
            "Arriving later with the break in hand can be better. Keep \
             visited[row][column][broken].",
            "늦게 오더라도 아직 부수지 않은 쪽이 나을 수 있습니다. visited[행][열][부쉈는지]로 \
             나누세요.",
        ),
    },
    Mistake {
        name: "start-not-tested",
        rule: Rule::StartNotTested,
        what: words(
            "The goal is looked for only after a step, so a 1 × 1 maze gives -1.",
            "한 칸 움직인 뒤에만 도착을 검사해서, 1 × 1에서 -1을 출력합니다.",
        ),
        advice: words(
            "Test a cell when it leaves the queue. For one cell the answer is 1.",
            "큐에서 꺼낼 때 검사하세요. 한 칸뿐이면 답은 1입니다.",
        ),
    },
    Mistake {
        name: "must-break",
        rule: Rule::MustBreak,
        what: words("Only the ways that break a wall are counted.", "벽을 부수는 길만 셉니다."),
        advice: words(
            "Breaking is allowed and not required, and there may be no wall at all.",
            "벽은 부숴도 되는 것이지 꼭 부숴야 하는 것이 아니고, 벽이 아예 없을 수도 있습니다.",
        ),
    },
    Mistake {
        name: "unreached-layer-wins",
        rule: Rule::UnreachedLayerWins,
        what: words(
            "The minimum of the two layers is taken even if one never got to the goal.",
            "한쪽 층이 도착하지 못했을 때도 두 층의 최솟값을 고릅니다.",
        ),
        advice: words(
            "Its 0 or -1 beats every real count. Return at the first arrival, in whichever layer.",
            "도착하지 못한 쪽의 0이나 -1이 항상 더 작습니다. 어느 층이든 처음 도착했을 때 바로 \
             반환하세요.",
        ),
    },
    common::steps_not_cells(Rule::StepsNotCells),
];

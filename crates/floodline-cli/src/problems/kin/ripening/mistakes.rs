//! The wrong rules that learners follow in the two tomatoes.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::words::words;

/// All but the last two, which need a second layer.
pub const IN_ONE_LAYER: &[Mistake<Rule>] = IN_A_STACK.split_at(IN_A_STACK.len() - 2).0;

pub const IN_A_STACK: &[Mistake<Rule>] = &[
    Mistake {
        name: "one-at-a-time",
        rule: Rule::OneAtATime,
        what: words(
            "A whole search runs from each ripe tomato in turn, so the first takes cells that \
             another would ripen sooner.",
            "익은 토마토마다 차례로 끝까지 탐색해서, 다른 토마토가 더 빨리 익힐 칸을 첫 토마토가 \
             차지합니다.",
        ),
        advice: words(
            "They all start on the same day. Put every one in the queue, and then search once.",
            "모두 같은 날 시작합니다. 익은 토마토를 전부 큐에 넣은 다음 한 번만 탐색하세요.",
        ),
    },
    Mistake {
        name: "one-ripe-only",
        rule: Rule::OneRipeOnly,
        what: words(
            "Only the last ripe tomato that was read is put in the queue.",
            "마지막으로 읽은 익은 토마토 하나만 큐에 넣습니다.",
        ),
        advice: words(
            "There may be any number of them, or none. Put each in the queue as you read it.",
            "익은 토마토는 여러 개일 수도, 없을 수도 있습니다. 읽는 대로 모두 큐에 넣으세요.",
        ),
    },
    Mistake {
        name: "empty-cell-must-ripen",
        rule: Rule::EmptyMustRipen,
        what: words(
            "A cell without a tomato counts as one that did not ripen.",
            "토마토가 없는 칸을 익지 못한 칸으로 셉니다.",
        ),
        advice: words(
            "At the end, look only for cells that still hold 0. Do not compare the ripe ones with \
             the number of cells.",
            "끝에서는 0으로 남은 칸만 찾으세요. 익은 토마토의 수를 전체 칸 수와 비교하면 안 \
             됩니다.",
        ),
    },
    Mistake {
        name: "unripe-overlooked",
        rule: Rule::UnripeOverlooked,
        what: words(
            "The last day is printed even if a tomato never ripened.",
            "익지 못한 토마토가 있어도 마지막 날을 출력합니다.",
        ),
        advice: words(
            "The search ends also when the rest is cut off. Check for a 0 that is left, and print \
             -1.",
            "나머지가 막혀 있어도 탐색은 끝납니다. 0이 남았는지 확인해 -1을 출력하세요.",
        ),
    },
    Mistake {
        name: "all-ripe-fails",
        rule: Rule::AllRipeFails,
        what: words(
            "A store that is all ripe from the start is answered with -1.",
            "처음부터 모두 익어 있을 때 -1을 출력합니다.",
        ),
        advice: words(
            "If the day is recorded only when a tomato ripens, it is never set here. The answer \
             is 0.",
            "토마토가 익을 때만 날짜를 기록하면 이 경우에는 기록되지 않습니다. 답은 0입니다.",
        ),
    },
    Mistake {
        name: "days-from-one",
        rule: Rule::DaysFromOne,
        what: words("The first day is counted as 1.", "시작한 날을 1일로 셉니다."),
        advice: words(
            "If you write the days into the grid, the ripe tomatoes start at 1 there. Subtract 1 \
             at the end.",
            "격자에 날짜를 적는다면 익은 토마토가 1에서 시작하므로 마지막에 1을 빼세요.",
        ),
    },
    Mistake {
        name: "layers-run-together",
        rule: Rule::LayersRunTogether,
        what: words(
            "The last row of a layer is taken for a neighbour of the next layer's first.",
            "한 층의 마지막 행과 다음 층의 첫 행을 이웃으로 봅니다.",
        ),
        advice: words(
            "In one tall grid, a step of one row must stay in its layer. Three indices are safer.",
            "층을 이어 붙인 격자에서는 한 행 움직일 때 층을 넘으면 안 됩니다. 인덱스 세 개를 쓰는 \
             편이 안전합니다.",
        ),
    },
    Mistake {
        name: "upwards-only",
        rule: Rule::UpwardsOnly,
        what: words(
            "Ripeness goes to the layer above, but not to the one below.",
            "위층으로는 퍼지지만 아래층으로는 퍼지지 않습니다.",
        ),
        advice: words(
            "There are six directions. Check that the arrays have all six, and that the loop runs \
             to 6.",
            "방향은 여섯입니다. 방향 배열에 여섯 개가 모두 있는지, 반복문이 6까지 도는지 \
             확인하세요.",
        ),
    },
];

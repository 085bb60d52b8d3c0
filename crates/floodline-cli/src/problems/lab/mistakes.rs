//! The wrong rules that learners follow in `lab`.

use crate::catalog::Mistake;
use crate::problems::kin::lab::{INFINITY_1000, Rule};
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "dormant-as-wall",
        rule: Rule::DormantAsWall,
        what: words("A dormant virus is taken for a wall.", "비활성 바이러스를 벽처럼 취급합니다."),
        advice: words(
            "A dormant virus wakes when it is reached, and spreads on. Let the search enter every \
             cell that is not a wall.",
            "비활성 바이러스도 닿으면 활성이 되어 계속 퍼집니다. 벽이 아닌 칸에는 모두 들어갈 수 \
             있게 하세요.",
        ),
    },
    Mistake {
        name: "dormant-time-counted",
        rule: Rule::DormantTimeCounted,
        what: words(
            "The clock runs on until the dormant viruses are reached too.",
            "비활성 바이러스에 도달하는 시간까지 답에 넣습니다.",
        ),
        advice: words(
            "A dormant cell holds a virus already. Pass through it, but take the latest time over \
             the empty cells only.",
            "비활성 칸에는 이미 바이러스가 있습니다. 지나가기는 하되, 최대 시간은 빈칸에서만 \
             갱신하세요.",
        ),
    },
    Mistake {
        name: "dormant-must-be-reached",
        rule: Rule::DormantMustBeReached,
        what: words(
            "A dormant virus is taken for an empty cell that must be reached.",
            "비활성 바이러스를 꼭 도달해야 하는 빈칸으로 취급합니다.",
        ),
        advice: words(
            "That is the rule of problem 17141. Here only the 0 cells count, for the time and for \
             the test of success.",
            "그것은 17141번의 규칙입니다. 여기서는 시간도 성공 여부도 0인 칸만으로 따집니다.",
        ),
    },
    Mistake {
        name: "dormant-crossed-free",
        rule: Rule::DormantCrossedFree,
        what: words(
            "Crossing a dormant virus takes no time.",
            "비활성 바이러스 칸을 지나는 데 시간이 들지 않습니다.",
        ),
        advice: words(
            "Every step takes a second, also onto a dormant virus. What differs is only that its \
             time is never the answer.",
            "비활성 칸으로 가는 걸음도 1초입니다. 그 칸의 시각이 답이 되지 않는다는 점만 다릅니다.",
        ),
    },
    Mistake {
        name: "no-empty-cell",
        rule: Rule::NoEmptyCell,
        what: words(
            "A laboratory without empty cells is answered with -1.",
            "빈칸이 하나도 없을 때 -1을 출력합니다.",
        ),
        advice: words(
            "If the time is recorded only when the last empty cell is infected, that never \
             happens here. With nothing to infect, the answer is 0.",
            "마지막 빈칸이 감염될 때만 시간을 기록하면 이 경우에는 기록되지 않습니다. 감염시킬 \
             칸이 없으면 답은 0입니다.",
        ),
    },
    Mistake {
        name: "two-searches",
        rule: Rule::TwoSearches,
        what: words(
            "Two searches are run, one that never enters a dormant virus and one that waits for \
             all that it can reach, and the better is kept.",
            "비활성 칸을 막은 탐색과 비활성 칸까지 모두 기다리는 탐색을 따로 하고, 더 나은 쪽을 \
             고릅니다.",
        ),
        advice: words(
            "The best spread may cross one dormant virus and ignore another. Search once, through \
             all of them, and time the empty cells only.",
            "어떤 비활성 칸은 지나가고 어떤 칸은 무시하는 것이 최선일 수 있습니다. 모두 지나가는 \
             탐색 한 번에서 빈칸의 시간만 재세요.",
        ),
    },
    INFINITY_1000,
];

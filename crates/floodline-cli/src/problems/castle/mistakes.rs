//! The wrong rules that learners follow in `castle`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "room-joins-itself",
        rule: Rule::RoomJoinsItself,
        what: words(
            "A wall with one room on both sides counts that room twice.",
            "양쪽이 같은 방인 벽에서 그 방의 크기를 두 번 더합니다.",
        ),
        advice: words(
            "A wall can stand inside a room. Add the two sizes only if the rooms' numbers differ.",
            "벽은 방 안에도 있을 수 있습니다. 방 번호가 다를 때만 두 크기를 더하세요.",
        ),
    },
    Mistake {
        name: "two-largest",
        rule: Rule::TwoLargest,
        what: words(
            "The two largest rooms are added, whether or not they touch.",
            "맞닿았는지 보지 않고 가장 큰 두 방을 더합니다.",
        ),
        advice: words(
            "One wall joins only the rooms on its two sides. Go through the walls.",
            "벽 하나로는 그 양쪽의 방만 이을 수 있습니다. 벽을 하나씩 살펴보세요.",
        ),
    },
    Mistake {
        name: "largest-must-join",
        rule: Rule::LargestMustJoin,
        what: words(
            "Only the walls of the largest room are tried.",
            "가장 큰 방의 벽만 허물어 봅니다.",
        ),
        advice: words(
            "Two middling rooms can beat the largest and its small neighbour. Try every wall.",
            "중간 크기의 두 방이 가장 큰 방과 그 작은 이웃을 합친 것보다 클 수 있습니다. 모든 \
             벽을 해 보세요.",
        ),
    },
    Mistake {
        name: "one-direction-only",
        rule: Rule::OneDirectionOnly { is_across: true },
        what: words(
            "Only the upright walls are tried, or only the level ones.",
            "세로 벽만, 또는 가로 벽만 허물어 봅니다.",
        ),
        advice: words(
            "Compare each cell with both its right and its lower neighbour.",
            "각 칸을 오른쪽 칸과도, 아래 칸과도 비교하세요.",
        ),
    },
    Mistake {
        name: "north-for-south",
        rule: Rule::NorthForSouth,
        what: words(
            "The bits for north and south go with each other's step.",
            "북쪽 비트와 남쪽 비트를 서로 반대 방향에 씁니다.",
        ),
        advice: words(
            "The bits 1, 2, 4 and 8 are west, north, east and south, and north lowers the row. \
             Put your steps in that order.",
            "비트 1, 2, 4, 8은 서, 북, 동, 남이고 북쪽은 행이 줄어드는 쪽입니다. 방향 배열을 이 \
             순서에 맞추세요.",
        ),
    },
];

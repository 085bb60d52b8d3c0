//! The wrong rules that learners follow in `cows`.

use super::rules::Rule;
use crate::catalog::Mistake;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "direct-road-only",
        rule: Rule::DirectRoadOnly,
        what: words(
            "A pair is counted when a road lies directly between its two cows.",
            "두 소 사이에 길이 바로 놓여 있을 때만 그 쌍을 셉니다.",
        ),
        advice: words(
            "Cows may walk round a road, and roads far from both may cut them off. Search for any \
             way between them.",
            "소는 길을 돌아서 갈 수 있고, 멀리 있는 길들 때문에 막힐 수도 있습니다. 갈 방법이 \
             있는지 탐색하세요.",
        ),
    },
    Mistake {
        name: "joined-digit-keys",
        rule: Rule::JoinedDigitKeys,
        what: words(
            "A road is stored under its four numbers joined, so different roads get the same key.",
            "네 수를 이어 붙인 문자열로 길을 저장해서, 서로 다른 길의 키가 같아집니다.",
        ),
        advice: words(
            "1 11 1 12 and 11 1 11 2 both give 111112. Use a tuple, or put a separator between \
             the numbers.",
            "1 11 1 12와 11 1 11 2는 둘 다 111112가 됩니다. 튜플을 쓰거나 수 사이에 구분자를 \
             넣으세요.",
        ),
    },
    Mistake {
        name: "one-way-road",
        rule: Rule::OneWayRoad,
        what: words(
            "A road bars only the step from its first field to its second.",
            "길이 첫 번째 목초지에서 두 번째로 가는 방향만 막습니다.",
        ),
        advice: words(
            "A road is given once, in either order, and bars both ways. Record it for both fields.",
            "길은 아무 순서로 한 번만 주어지지만 양쪽 방향을 모두 막습니다. 두 목초지에 모두 \
             기록하세요.",
        ),
    },
    Mistake {
        name: "pairs-counted-twice",
        rule: Rule::PairsCountedTwice,
        what: words(
            "Each pair is counted from both of its cows.",
            "한 쌍을 양쪽 소에서 한 번씩, 두 번 셉니다.",
        ),
        advice: words(
            "From cow i, count only the cows after i, or halve the total.",
            "i번 소에서는 i보다 뒤에 있는 소만 세거나, 합을 2로 나누세요.",
        ),
    },
];

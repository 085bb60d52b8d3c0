//! The wrong rules that learners follow in `estates`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::problems::kin::common;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "lone-house-is-zero",
        rule: Rule::LoneHouseIsZero,
        what: words(
            "The first house is neither marked nor counted, and counts only when a neighbour \
             leads back to it. A lone house gets 0.",
            "첫 집은 표시도 하지 않고 세지도 않아, 이웃에서 되돌아올 때만 세어집니다. 외딴집은 \
             0이 됩니다.",
        ),
        advice: words(
            "Mark the first house and count it as you put it in the queue, like any other.",
            "첫 집도 다른 집처럼 큐에 넣을 때 표시하고 세세요.",
        ),
    },
    Mistake {
        name: "first-house-twice",
        rule: Rule::FirstHouseTwice,
        what: words(
            "The first house is counted but not marked, so a neighbour counts it again.",
            "첫 집을 세고도 표시하지 않아, 이웃에서 한 번 더 셉니다.",
        ),
        advice: words(
            "Mark it before the search starts.",
            "탐색을 시작하기 전에 첫 집부터 표시하세요.",
        ),
    },
    common::diagonals_join(Rule::Diagonals),
    common::fill_down_and_right(Rule::DownAndRightOnly),
    Mistake {
        name: "unsorted",
        rule: Rule::Unsorted,
        what: words(
            "The sizes are printed in the order that they were found.",
            "집의 수를 찾은 순서대로 출력합니다.",
        ),
        advice: words(
            "Sort them first, the smallest on top.",
            "오름차순으로 정렬한 뒤 출력하세요.",
        ),
    },
    Mistake {
        name: "sorted-as-text",
        rule: Rule::SortedAsText,
        what: words(
            "The sizes are sorted as text, so 10 comes before 2.",
            "집의 수를 문자열로 정렬해서 10이 2보다 앞에 옵니다.",
        ),
        advice: words(
            "Sort numbers. In JavaScript, that takes sort((a, b) => a - b).",
            "수로 정렬하세요. JavaScript에서는 sort((a, b) => a - b)로 써야 합니다.",
        ),
    },
    Mistake {
        name: "equal-sizes-merged",
        rule: Rule::EqualSizesMerged,
        what: words("Estates of one size count as one.", "크기가 같은 단지를 하나로 칩니다."),
        advice: words(
            "A set drops repeats. Keep the sizes in a list.",
            "집합은 중복을 없앱니다. 리스트에 담으세요.",
        ),
    },
];

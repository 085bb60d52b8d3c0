//! The wrong rules that learners follow in `maze`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::catalog::textbook::USUAL_ORDER;
use crate::problems::kin::common;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    common::stack_for_queue(Rule::Stack(USUAL_ORDER)),
    Mistake {
        name: "down-and-right-only",
        rule: Rule::DownAndRightOnly,
        what: words(
            "Only steps down and to the right are taken.",
            "아래쪽과 오른쪽으로만 움직입니다.",
        ),
        advice: words(
            "A way may have to turn back up or left, so a table filled row by row will not do. \
             Search in all four directions.",
            "길은 위나 왼쪽으로 돌아갈 수도 있어 표를 차례로 채우는 방법으로는 안 됩니다. 네 방향 \
             모두 탐색하세요.",
        ),
    },
    Mistake {
        name: "square-bounds",
        rule: Rule::SquareBounds,
        what: words(
            "The column is tested against the number of rows.",
            "열 번호를 행의 수와 비교합니다.",
        ),
        advice: words(
            "The maze need not be square: the row is below N, and the column below M.",
            "미로는 정사각형이 아닐 수 있습니다. 행은 N과, 열은 M과 비교하세요.",
        ),
    },
    common::steps_not_cells(Rule::StepsNotCells),
];

//! The wrong rules that learners follow in `puzzle`.

use super::rules::Rule;
use crate::catalog::Mistake;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "rows-wrap",
        rule: Rule::RowsWrap,
        what: words(
            "On the board as one string, the gap steps from the end of a row to the start of the \
             next.",
            "판을 문자열 하나로 다루면서, 빈칸이 행의 끝에서 다음 행의 처음으로 넘어갑니다.",
        ),
        advice: words(
            "Places 2 and 3 are not neighbours. Turn the place into a row and a column, and test \
             those.",
            "2번 자리와 3번 자리는 이웃이 아닙니다. 자리를 행과 열로 바꿔서 범위를 검사하세요.",
        ),
    },
    Mistake {
        name: "leading-zero-lost",
        rule: Rule::LeadingZeroLost,
        what: words(
            "The board is kept as a number, so with the gap in front it has only eight digits, \
             and the search ends there.",
            "판을 수로 저장해서, 빈칸이 맨 앞에 오면 여덟 자리가 되어 더 탐색하지 못합니다.",
        ),
        advice: words(
            "Write the gap as 9, or pad the number to nine digits.",
            "빈칸을 9로 적거나, 수를 아홉 자리로 채우세요.",
        ),
    },
    Mistake {
        name: "start-not-tested",
        rule: Rule::StartNotTested,
        what: words(
            "The goal is looked for only after a move, so a solved board gives -1.",
            "한 번 민 뒤에만 완성을 검사해서, 이미 완성된 판에 -1을 출력합니다.",
        ),
        advice: words(
            "Test a board when it leaves the queue. For the solved one the answer is 0.",
            "큐에서 꺼낼 때 검사하세요. 이미 완성된 판의 답은 0입니다.",
        ),
    },
    Mistake {
        name: "gap-first",
        rule: Rule::GapFirst,
        what: words(
            "The goal has the gap in front: 012345678.",
            "빈칸이 맨 앞인 012345678을 목표로 삼습니다.",
        ),
        advice: words(
            "The gap ends in the last place: 123456780.",
            "빈칸은 맨 끝에 와야 합니다. 목표는 123456780입니다.",
        ),
    },
];

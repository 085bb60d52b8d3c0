//! The wrong rules that learners follow in `lab-2`.

use crate::catalog::Mistake;
use crate::problems::kin::lab::{INFINITY_1000, Rule};
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "spare-place-not-counted",
        rule: Rule::SpareNotCounted,
        what: words(
            "A place that was not chosen need not be reached.",
            "고르지 않은 자리에는 도달하지 않아도 된다고 봅니다.",
        ),
        advice: words(
            "That is the rule of problem 17142. Here it is an empty cell like any other: it \
             counts for the time and for success.",
            "그것은 17142번의 규칙입니다. 여기서는 보통 빈칸이므로 시간에도 성공 여부에도 넣어야 \
             합니다.",
        ),
    },
    Mistake {
        name: "spare-place-as-wall",
        rule: Rule::DormantAsWall,
        what: words("The spread enters only the cells that hold 0.", "0인 칸으로만 퍼집니다."),
        advice: words(
            "A 2 that was not chosen is empty. Let the search enter every cell that is not a wall.",
            "고르지 않은 2는 빈칸입니다. 벽이 아닌 칸에는 모두 들어갈 수 있게 하세요.",
        ),
    },
    Mistake {
        name: "failure-wins",
        rule: Rule::FailureWins,
        what: words(
            "A choice that fails gives -1, and that wins the minimum.",
            "실패한 선택의 -1이 최솟값으로 뽑힙니다.",
        ),
        advice: words(
            "Skip a choice that fails. The answer is -1 only if all of them do.",
            "실패한 선택은 건너뛰세요. 모든 선택이 실패할 때만 답이 -1입니다.",
        ),
    },
    Mistake {
        name: "sources-not-marked",
        rule: Rule::SourcesUnmarked,
        what: words(
            "A time of 0 also means \"not visited\", so the spread comes back to the chosen \
             places.",
            "시각 0이 '방문하지 않음'도 뜻해서, 고른 자리로 바이러스가 되돌아옵니다.",
        ),
        advice: words(
            "Start the times at -1, or keep visited marks apart, and mark the chosen places \
             before the search.",
            "시각을 -1로 초기화하거나 방문 배열을 따로 두고, 탐색 전에 고른 자리부터 표시하세요.",
        ),
    },
    INFINITY_1000,
];

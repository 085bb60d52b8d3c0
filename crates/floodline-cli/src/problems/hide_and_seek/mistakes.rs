//! The wrong rules that learners follow in `hide-and-seek`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "same-spot-missed",
        rule: Rule::SameSpotMissed,
        what: words(
            "The goal is looked for only after a move, so N = K takes a step away and a step back.",
            "움직인 뒤에만 도착을 검사해서, N = K일 때 한 걸음 갔다가 돌아옵니다.",
        ),
        advice: words(
            "Test a position when it leaves the queue. For N = K the answer is 0.",
            "큐에서 꺼낼 때 검사하세요. N = K이면 답은 0입니다.",
        ),
    },
    Mistake {
        name: "never-past-the-goal",
        rule: Rule::NeverPastTheGoal,
        what: words("No move may go past the goal.", "목표를 넘어가는 이동은 하지 않습니다."),
        advice: words(
            "Doubling past it and stepping back can be quickest: 4, 8, 7. Allow the whole line.",
            "두 배로 넘어갔다가 돌아오는 것이 가장 빠를 수 있습니다(4, 8, 7). 수직선 전체를 \
             허용하세요.",
        ),
    },
    Mistake {
        name: "never-back",
        rule: Rule::NeverBack,
        what: words(
            "A step back is taken only beyond the goal.",
            "목표를 넘었을 때만 뒤로 갑니다.",
        ),
        advice: words(
            "A step back before doubling can be quickest: 4, 3, 6. Try all three moves everywhere.",
            "한 걸음 물러난 뒤 두 배로 가는 것이 가장 빠를 수 있습니다(4, 3, 6). 어디서나 세 가지 \
             이동을 모두 해 보세요.",
        ),
    },
    Mistake {
        name: "zero-left-out",
        rule: Rule::ZeroLeftOut,
        what: words("The range test leaves out position 0.", "범위 검사에서 위치 0이 빠집니다."),
        advice: words(
            "K may be 0. Test for 0 <= next.",
            "K는 0일 수 있습니다. 0 <= 다음 위치로 검사하세요.",
        ),
    },
    Mistake {
        name: "last-left-out",
        rule: Rule::LastLeftOut,
        what: words(
            "The range test leaves out position 100,000.",
            "범위 검사에서 위치 100,000이 빠집니다.",
        ),
        advice: words(
            "Both ends belong to the line. The array needs 100,001 places, and the test is next \
             <= 100000.",
            "양 끝도 수직선에 들어갑니다. 배열은 100,001칸이어야 하고, 다음 위치 <= 100000으로 \
             검사해야 합니다.",
        ),
    },
];

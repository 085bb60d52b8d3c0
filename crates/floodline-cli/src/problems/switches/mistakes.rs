//! The wrong rules that learners follow in `switches`.

use super::rules::Rule;
use crate::catalog::Mistake;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "resets-to-zero",
        rule: Rule::ResetsToZero,
        what: words("A cube that passes 4 goes to 0.", "4를 넘은 큐브를 0으로 만듭니다."),
        advice: words(
            "It goes to the remainder by 5: 4 + 3 is 2. The two agree only for a sum of exactly 5.",
            "5로 나눈 나머지가 되어야 합니다. 4 + 3은 2입니다. 합이 정확히 5일 때만 둘이 같습니다.",
        ),
    },
    Mistake {
        name: "adds-one",
        rule: Rule::AddsOne,
        what: words("Every switch adds 1.", "모든 스위치가 1씩만 더합니다."),
        advice: words(
            "Switch i adds i, with the switches numbered from 1.",
            "i번 스위치는 i를 더합니다. 스위치 번호는 1부터 셉니다.",
        ),
    },
    Mistake {
        name: "start-not-tested",
        rule: Rule::StartNotTested,
        what: words(
            "The cubes are tested only after a press, so cubes that are equal from the start are \
             missed.",
            "스위치를 누른 뒤에만 검사해서, 처음부터 모두 같은 경우를 놓칩니다.",
        ),
        advice: words(
            "Zero presses is an answer too. Test a state when it leaves the queue, or test the \
             start first.",
            "0번도 답이 됩니다. 큐에서 꺼낼 때 검사하거나, 시작 상태를 먼저 검사하세요.",
        ),
    },
    Mistake {
        name: "only-zeros",
        rule: Rule::OnlyZeros,
        what: words("Only all zeros counts as solved.", "모두 0이 된 경우만 성공으로 봅니다."),
        advice: words(
            "There are five goals: the cubes may all show any of 0 to 4.",
            "목표 상태는 다섯 가지입니다. 0부터 4까지 어느 수로든 같기만 하면 됩니다.",
        ),
    },
];

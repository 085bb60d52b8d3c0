//! The wrong rules that learners follow in the two fires.

use super::rules::Rule;
use crate::catalog::Mistake;
use crate::problems::kin::common;
use crate::words::words;

/// All but the last, which needs a second case.
pub const IN_ONE_CASE: &[Mistake<Rule>] = IN_MANY_CASES.split_at(IN_MANY_CASES.len() - 1).0;

pub const IN_MANY_CASES: &[Mistake<Rule>] = &[
    Mistake {
        name: "border-start-missed",
        rule: Rule::BorderStartMissed,
        what: words(
            "The way out is looked for only after a step, so a start on the border is missed.",
            "한 칸 움직인 뒤에만 탈출을 검사해서, 가장자리에서 시작하는 경우를 놓칩니다.",
        ),
        advice: words(
            "The start is a cell like any other. Test a cell when it leaves the queue, or count \
             any step off the map as the escape.",
            "시작 칸도 다른 칸과 똑같이 다루세요. 큐에서 꺼낼 때 검사하거나, 지도 밖으로 나가는 \
             걸음을 탈출로 세면 됩니다.",
        ),
    },
    Mistake {
        name: "border-start-zero",
        rule: Rule::BorderStartZero,
        what: words(
            "A start on the border is answered with 0.",
            "가장자리에서 시작하면 0을 출력합니다.",
        ),
        advice: words(
            "The border is still inside. The step off the map takes a second too, so the least \
             answer is 1.",
            "가장자리도 아직 건물 안입니다. 밖으로 나가는 데에도 1초가 걸리므로 답은 최소 1입니다.",
        ),
    },
    Mistake {
        name: "person-before-fire",
        rule: Rule::PersonBeforeFire,
        what: words(
            "The person moves before the fire, and so enters a cell in the second that it catches \
             fire.",
            "사람이 불보다 먼저 움직여서, 같은 초에 불이 붙는 칸으로 들어갑니다.",
        ),
        advice: words(
            "The fire wins a tie. Put the fires in the queue before the person, or require \
             person's time < fire's time.",
            "동시에 도착하면 불이 이깁니다. 큐에 불을 먼저 넣거나, 사람의 도착 시각 < 불의 도착 \
             시각인지 확인하세요.",
        ),
    },
    Mistake {
        name: "one-fire-only",
        rule: Rule::OneFireOnly,
        what: words(
            "Only the last fire that was read spreads.",
            "마지막으로 읽은 불 하나만 번집니다.",
        ),
        advice: words(
            "A map may have any number of fires, or none. Put each one in the queue as you read \
             it.",
            "불은 여러 개일 수도, 없을 수도 있습니다. 읽는 대로 모두 큐에 넣으세요.",
        ),
    },
    Mistake {
        name: "row-zero-left-out",
        rule: Rule::RowZeroLeftOut,
        what: words(
            "The range test leaves out row 0 and column 0, so nothing ever enters them.",
            "범위 검사에서 0번 행과 0번 열이 빠져, 그 칸으로는 들어가지 못합니다.",
        ),
        advice: words(
            "With indices from 0, a cell is on the map when 0 <= row < height and 0 <= column < \
             width. Check each < and <=.",
            "0부터 센다면 지도 안의 조건은 0 <= 행 < 높이, 0 <= 열 < 너비입니다. <와 <=를 하나씩 \
             확인하세요.",
        ),
    },
    common::stack_for_queue(Rule::StackForQueue),
    Mistake {
        name: "lower-case-word",
        rule: Rule::Misspelt("Impossible"),
        what: words("The word is printed as Impossible.", "Impossible이라고 출력합니다."),
        advice: words(
            "Output is compared letter by letter: it is IMPOSSIBLE, all in capitals.",
            "출력은 글자 그대로 비교합니다. 모두 대문자로 IMPOSSIBLE이어야 합니다.",
        ),
    },
    Mistake {
        name: "unburnt-cell-barred",
        rule: Rule::UnburntBarred,
        what: words(
            "A cell that the fire never reaches keeps a time of 0 or -1, and so counts as burning \
             already.",
            "불이 끝내 닿지 않는 칸의 시각이 0이나 -1로 남아, 이미 불이 붙은 칸으로 취급됩니다.",
        ),
        advice: words(
            "There may be no fire at all, or only behind walls. Start the fire's times at \
             infinity.",
            "불이 아예 없거나 벽 너머에만 있을 수도 있습니다. 불의 도착 시각은 무한대로 \
             초기화하세요.",
        ),
    },
    Mistake {
        name: "queue-left-over",
        rule: Rule::QueueLeftOver,
        what: words(
            "The queue is not emptied between cases: what an early escape leaves in it runs on in \
             the next map.",
            "케이스 사이에 큐를 비우지 않아서, 탈출하고 남은 원소가 다음 지도에서 계속 움직입니다.",
        ),
        advice: words(
            "Returning from the search early leaves the queue full. Make the queue and the \
             visited marks anew for each case.",
            "탐색 도중에 반환하면 큐에 원소가 남습니다. 큐와 방문 배열을 케이스마다 새로 만드세요.",
        ),
    },
];

//! The wrong rules that learners follow in `cabbages`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::problems::kin::common;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "field-left-over",
        rule: Rule::FieldLeftOver,
        what: words(
            "The field is not cleared, so the cabbages of earlier cases are still in it.",
            "밭을 비우지 않아서 앞 케이스의 배추가 그대로 남아 있습니다.",
        ),
        advice: words(
            "The input lists only the cabbages, and so overwrites nothing else. Make the field \
             anew for each case.",
            "입력에는 배추가 있는 칸만 나오므로 나머지 칸은 덮어써지지 않습니다. 케이스마다 밭을 \
             새로 만드세요.",
        ),
    },
    Mistake {
        name: "visited-left-over",
        rule: Rule::VisitedLeftOver,
        what: words(
            "The visited marks are not cleared, so a cabbage where one stood before is passed \
             over.",
            "방문 표시를 지우지 않아서, 앞 케이스와 같은 자리의 배추를 건너뜁니다.",
        ),
        advice: words(
            "Make the visited array anew for each case.",
            "케이스마다 방문 배열을 새로 만드세요.",
        ),
    },
    Mistake {
        name: "count-left-over",
        rule: Rule::CountLeftOver,
        what: words(
            "The count goes on from the case before.",
            "앞 케이스에서 센 수에 이어서 셉니다.",
        ),
        advice: words(
            "Declare the counter inside the loop over the cases.",
            "개수를 세는 변수는 케이스 반복문 안에서 선언하세요.",
        ),
    },
    Mistake {
        name: "sides-swapped",
        rule: Rule::SidesSwapped,
        what: words(
            "X is bounded by the height and Y by the width, so part of an oblong field is never \
             scanned.",
            "X를 세로 길이와, Y를 가로 길이와 비교해서 직사각형 밭의 일부를 훑지 않습니다.",
        ),
        advice: words(
            "The width M comes first, and goes with X. With field[Y][X], the rows run to N and \
             the columns to M.",
            "가로 M이 먼저 오고 X와 짝입니다. field[Y][X]로 쓴다면 행은 N까지, 열은 M까지입니다.",
        ),
    },
    common::diagonals_join(Rule::Diagonals),
    common::fill_down_and_right(Rule::DownAndRightOnly),
];

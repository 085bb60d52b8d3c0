//! The wrong rules that learners follow in `dslr`.

use super::rules::{Rule, Slip};
use crate::catalog::Mistake;
use crate::catalog::textbook::USUAL_ORDER;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "leading-zeros-dropped",
        rule: Rule { slip: Slip::LeadingZerosDropped, order: USUAL_ORDER },
        what: words(
            "A rotation turns only the digits that are written, so L makes 21 of 12.",
            "적힌 자릿수만 회전해서, 12에 L을 하면 21이 됩니다.",
        ),
        advice: words(
            "The register always has four digits: 0012 becomes 0120. L is n % 1000 * 10 + n / \
             1000, and R is n % 10 * 1000 + n / 10.",
            "레지스터는 항상 네 자리이므로 0012는 0120이 됩니다. L은 n % 1000 * 10 + n / 1000, \
             R은 n % 10 * 1000 + n / 10입니다.",
        ),
    },
    Mistake {
        name: "wraps-at-one",
        rule: Rule { slip: Slip::WrapsAtOne, order: USUAL_ORDER },
        what: words(
            "S gives 9999 when its result would be 0.",
            "S의 결과가 0이 될 때 9999로 바꿉니다.",
        ),
        advice: words(
            "It is the value before S that must be 0. S makes 0 of 1, and 9999 of 0.",
            "9999가 되는 것은 S를 하기 전의 값이 0일 때입니다. 1은 0이, 0은 9999가 됩니다.",
        ),
    },
    Mistake {
        name: "rotations-swapped",
        rule: Rule { slip: Slip::RotationsSwapped, order: USUAL_ORDER },
        what: words(
            "L turns to the right, and R to the left.",
            "L이 오른쪽으로, R이 왼쪽으로 회전합니다.",
        ),
        advice: words(
            "L moves the first digit to the end: 1234 becomes 2341.",
            "L은 첫 자리를 맨 뒤로 보냅니다. 1234는 2341이 됩니다.",
        ),
    },
    Mistake {
        name: "printed-backwards",
        rule: Rule { slip: Slip::Backwards, order: USUAL_ORDER },
        what: words(
            "The commands are printed from the last to the first.",
            "명령을 마지막 것부터 거꾸로 출력합니다.",
        ),
        advice: words(
            "Following the parents from B gives them in reverse. Turn the string round.",
            "B에서 이전 값을 따라가면 명령이 거꾸로 나옵니다. 문자열을 뒤집으세요.",
        ),
    },
];

//! 17142: wake the M viruses that infect a laboratory soonest.

mod mistakes;

use super::kin::lab::{Choosing, EMPTY, Kind, MOST_SIDE, Rule, VIRUSES, WOKEN};
use crate::catalog::{Bound, Cases, Facts, Limits, Mistake, Sizes, Technique, limits, page};
use crate::words::words;

const SIDE: Bound = Bound::on("N", 4, MOST_SIDE);

pub const PROBLEM: Choosing<Lab> = Choosing(Lab);

pub struct Lab;

impl Kind for Lab {
    const FACTS: &'static Facts = &Facts {
        number: 17142,
        name: "lab",
        title: words("Laboratory 3", "연구소 3"),
        technique: Technique::ChoicesAndSearch,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Try combinations (at most 252) and not permutations. Do not deep-copy the grid for \
             each choice, and do not scan it for each second: count the empty cells that are left.",
            "순열이 아니라 조합(최대 252가지)을 시도하세요. 조합마다 격자를 깊은 복사하거나 매초 \
             전체를 훑지 말고, 남은 빈칸의 수를 세세요.",
        ),
        sample: "5 2\n2 0 0 1 0\n1 1 0 1 0\n0 2 0 2 0\n0 1 1 1 0\n0 0 1 2 0\n",
        cases: Cases::One,
        bounds: &[SIDE, WOKEN, VIRUSES],
        limits: Limits {
            own_seconds: &[("java", 1.0), ("kotlin", 1.0), ("python", 1.5), ("pypy", 0.5)],
            ..Limits::new(0.25, 512)
        },
        sizes: Sizes {
            least: SIDE.least,
            tiny: 7,
            middle: 30,
            most: SIDE.most,
            limit: limits::SIDE,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("through-a-dormant-virus", "4 1\n0220\n1111\n1111\n1111\n"),
        ("dormant-beyond-the-last-cell", "4 1\n2021\n1111\n1111\n1111\n"),
        ("dormant-on-the-way-and-beyond", "4 1\n0220\n2112\n1111\n1111\n"),
        ("dormant-walled-off", "4 1\n2012\n1111\n1111\n1111\n"),
        ("no-empty-cell", "4 1\n2111\n1111\n1111\n1111\n"),
        ("no-empty-cell-but-dormant", "4 1\n2211\n1111\n1111\n1111\n"),
        ("empty-cell-walled-off", "4 1\n2111\n1111\n1111\n1110\n"),
        ("from-the-first-corner", "4 1\n2000\n0000\n0000\n0000\n"),
        ("from-the-last-corner", "4 1\n0000\n0000\n0000\n0002\n"),
        ("only-the-last-virus-will-do", "4 1\n2222\n2222\n2111\n1102\n"),
        (
            "all-ten-are-needed",
            "7 10\n2012012\n1111110\n2012011\n1111112\n2012010\n1111111\n2012011\n",
        ),
    ];
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;
    const SIDE: Bound = SIDE;
    const TARGETS: &'static [u8] = &[EMPTY];
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

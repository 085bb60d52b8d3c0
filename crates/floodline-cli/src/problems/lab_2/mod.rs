//! 17141: as `lab`, but a place that is not chosen is an empty cell, and must be reached.

mod mistakes;

use super::kin::lab::{Choosing, EMPTY, Kind, MOST_SIDE, Rule, VIRUS, VIRUSES, WOKEN};
use crate::catalog::{Bound, Cases, Facts, Limits, Mistake, Sizes, Technique, limits, page};
use crate::words::words;

const SIDE: Bound = Bound::on("N", 5, MOST_SIDE);

pub const PROBLEM: Choosing<Lab2> = Choosing(Lab2);

pub struct Lab2;

impl Kind for Lab2 {
    const FACTS: &'static Facts = &Facts {
        number: 17141,
        name: "lab-2",
        title: words("Laboratory 2", "연구소 2"),
        technique: Technique::ChoicesAndSearch,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Try combinations (at most 252) and not permutations, and do not deep-copy the grid \
             for each.",
            "순열이 아니라 조합(최대 252가지)을 시도하고, 조합마다 격자를 깊은 복사하지 마세요.",
        ),
        sample: "5 2\n2 0 0 0 1\n0 1 1 2 1\n0 0 1 0 0\n1 0 1 1 0\n2 0 1 2 0\n",
        cases: Cases::One,
        bounds: &[SIDE, WOKEN, VIRUSES],
        limits: Limits::new(1.0, 512),
        sizes: Sizes {
            least: SIDE.least,
            tiny: 7,
            middle: 30,
            most: SIDE.most,
            limit: limits::SIDE,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("nothing-to-reach", "5 1\n21111\n11111\n11111\n11111\n11111\n"),
        ("one-cell-to-reach", "5 1\n20111\n11111\n11111\n11111\n11111\n"),
        ("only-a-spare-place", "5 1\n22111\n11111\n11111\n11111\n11111\n"),
        ("through-a-spare-place", "5 1\n02201\n11111\n11111\n11111\n11111\n"),
        ("spare-place-walled-off", "5 1\n20121\n11111\n11111\n11111\n11111\n"),
        ("one-choice-fails", "5 2\n22121\n11111\n11111\n11111\n11111\n"),
        ("from-the-first-corner", "5 1\n20000\n00000\n00000\n00000\n00000\n"),
        ("from-the-last-corner", "5 1\n00000\n00000\n00000\n00000\n00002\n"),
        (
            "all-ten-are-needed",
            "7 10\n2012012\n1111110\n2012011\n1111112\n2012010\n1111111\n2012011\n",
        ),
    ];
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;
    const SIDE: Bound = SIDE;
    const TARGETS: &'static [u8] = &[EMPTY, VIRUS];
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

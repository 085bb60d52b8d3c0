//! 7576: how many days until all the tomatoes in a box are ripe.

use super::kin::ripening::{Kind, Ripening, Rule, Store, TOMATOES, generate, mistakes};
use crate::catalog::generate::Size;
use crate::catalog::{
    Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Sizes, Technique, limits, page,
};
use crate::words::words;

const WIDTH: Bound = Bound::on("M", 2, 1000);
const HEIGHT: Bound = Bound::on("N", 2, 1000);
const FULL: Size = Size::square(WIDTH.most);

pub const PROBLEM: Ripening<Tomatoes> = Ripening(Tomatoes);

pub struct Tomatoes;

impl Kind for Tomatoes {
    const FACTS: &'static Facts = &Facts {
        number: 7576,
        name: "tomatoes",
        title: words("Tomatoes", "토마토"),
        technique: Technique::ManySources,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Put all the ripe tomatoes in one queue, and never scan the whole store for each day. \
             In Python use a deque, and not pop(0) on a list.",
            "익은 토마토를 모두 한 큐에 넣고, 날마다 전체를 훑지 마세요. Python에서는 리스트의 \
             pop(0) 대신 deque를 쓰세요.",
        ),
        sample: "5 3\n1 0 -1 0 0\n0 0 -1 0 -1\n-1 0 0 0 1\n",
        cases: Cases::One,
        bounds: &[WIDTH, HEIGHT, TOMATOES],
        limits: Limits::new(1.0, 256),
        sizes: Sizes {
            least: WIDTH.least,
            tiny: 7,
            middle: 80,
            most: WIDTH.most,
            limit: limits::SIDE,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("all-ripe", "2 2\n1 1\n1 1\n"),
        ("one-ripe-alone", "2 2\n1 -1\n-1 -1\n"),
        ("none-ripe", "2 2\n0 -1\n-1 -1\n"),
        ("one-day", "2 2\n1 0\n-1 -1\n"),
        ("cut-off", "2 2\n1 -1\n-1 0\n"),
        ("two-ripe", "2 3\n1 0\n-1 0\n-1 1\n"),
        ("wide", "3 2\n0 0 0\n0 0 1\n"),
    ];
    const FAMILIES: &'static [Family<Store>] = &[
        Family { name: "random", make: |rng, size| generate::random(rng, size, 1) },
        Family { name: "full", make: |rng, size| generate::full(rng, size, 1) },
        Family { name: "mostly-ripe", make: |rng, size| generate::mostly_ripe(rng, size, 1) },
        Family { name: "winding", make: |_, size| generate::winding(size, 1) },
    ];
    const EXTREMES: &'static [Extreme<Store>] = &[
        Extreme { name: "longest-wait", make: |_| vec![generate::winding(FULL, 1)] },
        Extreme { name: "widest-front", make: |_| vec![generate::from_the_last_corner(FULL, 1)] },
        Extreme { name: "longest-queue", make: |_| vec![generate::all_ripe_but_one(FULL, 1)] },
    ];
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::IN_ONE_LAYER;
    const HEADER: &'static [Bound] = &[WIDTH, HEIGHT];
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

//! 7569: as `tomatoes`, in a stack of boxes.

use super::kin::ripening::{Kind, Ripening, Rule, Store, TOMATOES, generate, mistakes};
use crate::catalog::generate::{Rng, Size};
use crate::catalog::{
    Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Sizes, Technique, page,
};
use crate::words::words;

const WIDTH: Bound = Bound::on("M", 2, 100);
const HEIGHT: Bound = Bound::on("N", 2, 100);
const LAYERS: Bound = Bound::on("H", 1, 100);
/// The side of the largest cube within Floodline's limit on cells.
const SIDE_LIMIT: usize = 645;
const FULL: Size = Size::square(WIDTH.most);

pub const PROBLEM: Ripening<Tomatoes3d> = Ripening(Tomatoes3d);

pub struct Tomatoes3d;

impl Kind for Tomatoes3d {
    const FACTS: &'static Facts = &Facts {
        number: 7569,
        name: "tomatoes-3d",
        title: words("Tomatoes in a stack", "토마토 (3차원)"),
        technique: Technique::ManySources,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Put all the ripe tomatoes in one queue, and never scan the whole store for each day. \
             In Python use a deque, and not pop(0) on a list.",
            "익은 토마토를 모두 한 큐에 넣고, 날마다 전체를 훑지 마세요. Python에서는 리스트의 \
             pop(0) 대신 deque를 쓰세요.",
        ),
        sample: "4 2 3\n1 0 -1 0\n-1 0 -1 0\n-1 -1 0 0\n0 0 -1 0\n0 -1 0 1\n0 0 -1 -1\n",
        cases: Cases::One,
        bounds: &[WIDTH, HEIGHT, LAYERS, TOMATOES],
        limits: Limits::new(1.0, 256),
        sizes: Sizes {
            least: WIDTH.least,
            tiny: 4,
            middle: 16,
            most: WIDTH.most,
            limit: SIDE_LIMIT,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("all-ripe", "2 2 1\n1 1\n1 1\n"),
        ("one-ripe-alone", "2 2 1\n1 -1\n-1 -1\n"),
        ("none-ripe", "2 2 1\n0 -1\n-1 -1\n"),
        ("one-day", "2 2 1\n1 0\n-1 -1\n"),
        ("two-ripe", "2 3 1\n1 0\n-1 0\n-1 1\n"),
        ("upwards", "2 2 2\n1 -1\n-1 -1\n0 -1\n-1 -1\n"),
        ("downwards", "2 2 2\n0 -1\n-1 -1\n1 -1\n-1 -1\n"),
        ("next-in-the-input-only", "2 2 2\n-1 -1\n1 -1\n0 -1\n-1 -1\n"),
    ];
    const FAMILIES: &'static [Family<Store>] = &[
        Family { name: "random", make: |rng, size| stack(rng, size, generate::random) },
        Family { name: "full", make: |rng, size| stack(rng, size, generate::full) },
        Family { name: "mostly-ripe", make: |rng, size| stack(rng, size, generate::mostly_ripe) },
        Family {
            name: "winding",
            make: |rng, size| stack(rng, size, |_, size, layers| generate::winding(size, layers)),
        },
    ];
    const EXTREMES: &'static [Extreme<Store>] = &[
        Extreme {
            name: "tower",
            make: |_| vec![generate::from_the_last_corner(Size::square(2), LAYERS.most)],
        },
        Extreme { name: "longest-wait", make: |_| vec![generate::winding(FULL, LAYERS.most)] },
        Extreme {
            name: "widest-front",
            make: |_| vec![generate::from_the_last_corner(FULL, LAYERS.most)],
        },
        Extreme {
            name: "longest-queue",
            make: |_| vec![generate::all_ripe_but_one(FULL, LAYERS.most)],
        },
    ];
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::IN_A_STACK;
    const HEADER: &'static [Bound] = &[WIDTH, HEIGHT, LAYERS];
}

/// With no more layers than its shorter side.
fn stack(rng: &mut Rng, size: Size, make: fn(&mut Rng, Size, usize) -> Store) -> Store {
    let layers = rng.within(1..=size.rows.min(size.columns));
    make(rng, size, layers)
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

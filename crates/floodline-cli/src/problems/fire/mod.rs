//! 5427: run off a map before the fire catches up.

mod designed;

use super::kin::escape::{BURNING_BUILDING, Cast, Escaping, Kind, Rule, generate, mistakes};
use crate::catalog::{
    Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Sizes, Technique, limits, page,
};
use crate::words::words;

const CASES: Bound = Bound::on("T", 1, 100);
const WIDTH: Bound = Bound::on("w", 1, 1000);
const HEIGHT: Bound = Bound::on("h", 1, 1000);

pub const PROBLEM: Escaping<Fire> = Escaping(Fire);

pub struct Fire;

impl Kind for Fire {
    const FACTS: &'static Facts = &Facts {
        number: 5427,
        name: "fire",
        title: words("Fire", "불"),
        technique: Technique::TwoFronts,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Put all the fires in one queue instead of searching from each, mark a cell when it \
             enters the queue (the starts too), and never scan the whole map for each second.",
            "불마다 따로 탐색하지 말고 모든 불을 한 큐에 넣으세요. 방문 표시는 시작 칸까지 포함해 \
             큐에 넣을 때 하고, 매초 지도 전체를 훑지 마세요.",
        ),
        sample: "3\n6 4\n####.#\n#@...#\n#.##.#\n*.####\n4 3\n##.#\n#@.*\n####\n2 1\n@*\n",
        cases: Cases::Counted(CASES),
        bounds: &[CASES, WIDTH, HEIGHT],
        limits: Limits::new(1.0, 256),
        sizes: Sizes {
            least: WIDTH.least,
            tiny: 8,
            middle: 100,
            most: WIDTH.most,
            limit: limits::SIDE,
        },
    };
    const FAMILIES: &'static [Family<Board>] = generate::FAMILIES;
    const EDGES: &'static [(&'static str, &'static str)] = designed::EDGES;
    const EXTREMES: &'static [Extreme<Board>] = designed::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::IN_MANY_CASES;
    const HEADER: [Bound; 2] = [WIDTH, HEIGHT];
    const IS_WIDTH_FIRST: bool = true;
    const SYMBOLS: &'static [u8] = b".#*@";
    const CAST: Cast = BURNING_BUILDING;
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

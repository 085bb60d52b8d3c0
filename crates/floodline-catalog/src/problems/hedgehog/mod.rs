//! 3055: run to a den as water spreads.
//!
//! This is `fire` with one exit, inside the map. For the water the den is a rock, so the hedgehog
//! need only be first at a cell beside it. `shared::escape` has both searches.

mod generate;

use floodline_base::words::words;
use floodline_problem::story::{Ink, Key, MINUTE};

use crate::method::Code;
use crate::shared::escape::{Cast, Escaping};

const FOREST: Cast = Cast {
    hazard: Key::fill(words("water", "물"), Ink::Sky, '*'),
    runner: words("hedgehog", "고슴도치가"),
    reach: Key::fill(words("hedgehog's reach", "고슴도치가 갈 수 있는 칸"), Ink::Orange, 'o'),
    times: [
        words("when the water arrives", "물이 차는 시각"),
        words("when the hedgehog arrives", "고슴도치가 닿는 시각"),
    ],
    moment: MINUTE,
    unit: words("minute", "분"),
    impossible: "KAKTUS",
};

pub fn code() -> Code<Escaping> {
    let method = Escaping::new(b".X*SD", FOREST);
    Code { method, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

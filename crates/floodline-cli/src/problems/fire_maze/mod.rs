//! 4179: `fire` with other symbols, the height first, and one case.

use super::kin::escape::designed::{
    far_door, long_hall, longest_tie, longest_way, longest_way_without_fire, many_fires, no_way_out,
};
use super::kin::escape::{BURNING_BUILDING, Cast, Escaping, Kind, Rule, generate, mistakes};
use crate::catalog::{
    Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Sizes, Technique, limits, page,
};
use crate::words::words;

const ROWS: Bound = Bound::on("R", 1, 1000);
const COLUMNS: Bound = Bound::on("C", 1, 1000);

pub const PROBLEM: Escaping<FireMaze> = Escaping(FireMaze);

pub struct FireMaze;

impl Kind for FireMaze {
    const FACTS: &'static Facts = &Facts {
        number: 4179,
        name: "fire-maze",
        title: words("Fire!", "불!"),
        technique: Technique::TwoFronts,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Put all the fires in one queue instead of searching from each, and mark a cell when \
             it enters the queue.",
            "불마다 따로 탐색하지 말고 모든 불을 한 큐에 넣으세요. 방문 표시는 큐에 넣을 때 \
             하세요.",
        ),
        sample: "4 5\n###.#\n#J..#\n#.###\n#F..#\n",
        cases: Cases::One,
        bounds: &[ROWS, COLUMNS],
        limits: Limits::new(1.0, 256),
        sizes: Sizes { least: 1, tiny: 8, middle: 100, most: ROWS.most, limit: limits::SIDE },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("one-cell", "1 1\nJ\n"),
        ("door-above", "3 3\n#.#\n#J#\n###\n"),
        ("door-left", "3 3\n###\n.J#\n###\n"),
        ("door-below", "3 3\n###\n#J#\n#.#\n"),
        ("door-right", "3 3\n###\n#J.\n###\n"),
        ("walled-in", "3 3\n###\n#J#\n###\n"),
        ("tie-at-the-door", "3 3\n###\n#J.\n##F\n"),
        ("two-fires", "3 3\n##F\n#J.\nF##\n"),
        ("fire-at-the-heels", "3 3\n###\nFJ.\n###\n"),
        ("fire-beside-the-door-above", "4 5\n#F#.#\n###.#\n#J..#\n#####\n"),
        ("fire-beside-the-door-left", "5 4\n####\nF#J#\n##.#\n...#\n####\n"),
        ("fire-beside-the-door-below", "4 5\n#####\n#J..#\n###.#\n#F#.#\n"),
        ("fire-beside-the-door-right", "5 4\n####\n#J#F\n#.##\n#...\n####\n"),
    ];
    const FAMILIES: &'static [Family<Board>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Board>] = &[
        Extreme { name: "long-hall", make: |_| vec![long_hall()] },
        Extreme { name: "long-hall-down", make: |_| vec![long_hall().transposed()] },
        Extreme { name: "many-fires", make: |_| vec![many_fires()] },
        Extreme { name: "longest-way", make: |_| vec![longest_way()] },
        Extreme { name: "widest-front", make: |_| vec![far_door()] },
        Extreme { name: "no-way-out", make: |_| vec![no_way_out()] },
        Extreme { name: "longest-way-without-fire", make: |_| vec![longest_way_without_fire()] },
        Extreme { name: "longest-tie", make: |_| vec![longest_tie()] },
    ];
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::IN_ONE_CASE;
    const HEADER: [Bound; 2] = [ROWS, COLUMNS];
    const IS_WIDTH_FIRST: bool = false;
    const SYMBOLS: &'static [u8] = b".#FJ";
    const CAST: Cast = BURNING_BUILDING;
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

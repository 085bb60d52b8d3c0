//! 3055: run to a den as water spreads.

mod generate;
mod mistakes;

use super::kin::common::MARK_EARLY;
use super::kin::escape::{Cast, Escaping, Kind, Rule};
use crate::catalog::story::{Ink, Key};
use crate::catalog::{
    Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Sizes, Technique, limits, page,
};
use crate::words::words;

const ROWS: Bound = Bound::on("R", 1, 50);
const COLUMNS: Bound = Bound::on("C", 1, 50);

pub const PROBLEM: Escaping<Hedgehog> = Escaping(Hedgehog);

pub struct Hedgehog;

impl Kind for Hedgehog {
    const FACTS: &'static Facts = &Facts {
        number: 3055,
        name: "hedgehog",
        title: words("Escape", "탈출"),
        technique: Technique::TwoFronts,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: MARK_EARLY,
        sample: "4 5\nS..X*\n.X.X.\n...X.\nXXD..\n",
        cases: Cases::One,
        bounds: &[ROWS, COLUMNS],
        limits: Limits::new(1.0, 128),
        sizes: Sizes { least: 1, tiny: 7, middle: 30, most: ROWS.most, limit: limits::SIDE },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("next-door", "1 2\nSD\n"),
        ("no-water", "1 3\nD.S\n"),
        ("no-water-down", "3 1\nS\n.\nD\n"),
        ("rock-between", "1 3\nSXD\n"),
        ("water-beside-the-den", "1 3\nSD*\n"),
        ("water-behind-the-den", "1 6\nS...D*\n"),
        ("water-at-the-heels", "1 4\n*S.D\n"),
        ("tie", "2 3\nS.D\nX*X\n"),
        ("two-waters", "2 3\nX*X\nS.D\n"),
        ("first-water-matters", "2 4\nX*XX\nS.D*\n"),
        ("water-behind-a-rock", "3 4\nS..D\nXXXX\nXX*X\n"),
    ];
    const FAMILIES: &'static [Family<Board>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Board>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;
    const HEADER: [Bound; 2] = [ROWS, COLUMNS];
    const IS_WIDTH_FIRST: bool = false;
    const SYMBOLS: &'static [u8] = b".X*SD";
    const CAST: Cast = Cast {
        hazard: Key::fill(words("water", "물"), Ink::Sky, '*'),
        runner: words("hedgehog", "고슴도치"),
        reach: Key::fill(words("hedgehog's reach", "고슴도치가 닿는 칸"), Ink::Orange, 'o'),
        tick: words("Minute", "분"),
        unit: words("min", "분"),
        impossible: "KAKTUS",
    };
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

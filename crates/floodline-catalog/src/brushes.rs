//! What a map can be painted with. A problem lists its brushes as "SYMBOL KIND".

use floodline_base::Result;
use floodline_base::words::{Words, words};
use floodline_problem::Brush;
use floodline_problem::story::{Ink, Key};

use crate::folder::missing;

const fn many(kind: &'static str, korean: &'static str, ink: Ink) -> (Words, Ink, bool) {
    (words(kind, korean), ink, false)
}

const fn single(kind: &'static str, korean: &'static str, ink: Ink) -> (Words, Ink, bool) {
    (words(kind, korean), ink, true)
}

/// A kind is known by its English name.
const KINDS: &[(Words, Ink, bool)] = &[
    many("floor", "빈 칸", Ink::Floor),
    many("wall", "벽", Ink::Wall),
    many("virus", "바이러스", Ink::Purple),
    many("fire", "불", Ink::Red),
    many("water", "물", Ink::Blue),
    many("sea", "바다", Ink::Floor),
    many("land", "땅", Ink::Green),
    many("ice", "얼음", Ink::Sky),
    many("house", "집", Ink::Orange),
    many("paint", "그림", Ink::Orange),
    many("fish", "물고기", Ink::Sky),
    many("cow", "소", Ink::Orange),
    many("road", "길", Ink::Wall),
    many("red", "빨강", Ink::Red),
    many("green", "초록", Ink::Green),
    many("blue", "파랑", Ink::Blue),
    many("unripe", "안 익은 토마토", Ink::Green),
    many("ripe", "익은 토마토", Ink::Red),
    many("low", "낮은 곳", Ink::Floor),
    many("high", "높은 곳", Ink::Green),
    many("people", "인구", Ink::Yellow),
    single("start", "시작", Ink::Sky),
    single("den", "굴", Ink::Green),
    single("hole", "구멍", Ink::Green),
    single("shark", "상어", Ink::Red),
    single("red marble", "빨간 구슬", Ink::Red),
    single("blue marble", "파란 구슬", Ink::Blue),
];

pub fn parse(listed: &str) -> Result<Brush> {
    let brush = || {
        let (symbol, kind) = listed.split_once(' ')?;
        let &(name, ink, is_single) = KINDS.iter().find(|(name, ..)| name.en == kind)?;
        let value = symbol.parse().map(i8::cast_unsigned).ok().or(symbol.bytes().next())?;
        Some(Brush { value, symbol: symbol.to_owned(), key: Key::fill(name, ink, ' '), is_single })
    };
    brush().ok_or_else(|| missing(listed))
}

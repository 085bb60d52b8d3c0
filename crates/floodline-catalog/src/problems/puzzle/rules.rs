//! The moves and the search, rightly or by a wrong rule.

use floodline_problem::plain::PlainSearch;

use super::{SIDE, SOLVED, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    RowsWrap,
    LeadingZeroLost,
    /// Whether the search can come back to its start.
    StartNotTested(#[serde(skip)] bool),
    GapFirst,
}

pub fn place_of(tiles: &Tiles, tile: u8) -> usize {
    tiles.iter().position(|&other| other == tile).expect("the description requires every tile")
}

/// With the tile and the gap in each other's place.
pub fn slid(tiles: &Tiles, tile: u8) -> Tiles {
    tiles.map(|other| {
        if other == tile {
            0
        } else if other == 0 {
            tile
        } else {
            other
        }
    })
}

/// Each tile that can slide, and the board after it has.
pub fn slides(&tiles: &Tiles, wrong: Option<Rule>) -> impl Iterator<Item = (u8, Tiles)> + use<> {
    let gap = place_of(&tiles, 0);
    let is_allowed = move |&place: &usize| match wrong {
        _ if place >= tiles.len() => false,
        Some(Rule::RowsWrap) => true,
        Some(Rule::LeadingZeroLost) if gap == 0 => false,
        _ => place / SIDE == gap / SIDE || place % SIDE == gap % SIDE,
    };
    let places = [gap.wrapping_sub(SIDE), gap + SIDE, gap.wrapping_sub(1), gap + 1]
        .into_iter()
        .filter(is_allowed);
    places.map(move |place| (tiles[place], slid(&tiles, tiles[place])))
}

/// The pairs of tiles that are in the wrong order, the gap aside. A move across changes none, and a
/// move up or down carries a tile past two others, so their number stays odd or stays even.
pub fn inversions(tiles: &Tiles) -> usize {
    let smaller_after = |place: usize| {
        tiles[place..].iter().filter(|&&later| later != 0 && later < tiles[place]).count()
    };
    (0..tiles.len()).map(smaller_after).sum()
}

pub const BOARDS: usize = 362_880;

/// A board's place among all 9! of them. Each digit of it is how many of the later tiles are
/// smaller.
pub fn number_of(tiles: &Tiles) -> usize {
    let mut left = (1u32 << tiles.len()) - 1;
    tiles.iter().zip((1..=tiles.len()).rev()).fold(0, |number, (tile, choices)| {
        left ^= 1 << tile;
        number * choices + (left & ((1 << tile) - 1)).count_ones() as usize
    })
}

pub fn numbered(mut number: usize) -> Tiles {
    let mut tiles = Tiles::default();
    for (place, choices) in (0..tiles.len()).rev().zip(1..) {
        let tile = (number % choices) as u8;
        tiles[place + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= tile));
        (tiles[place], number) = (tile, number / choices);
    }
    tiles
}

/// The tiles to slide. No rule here makes an odd board even, so those are not searched.
pub fn search(tiles: &Tiles, wrong: Option<Rule>) -> Option<Vec<u8>> {
    let goal = if wrong == Some(Rule::GapFirst) { [0, 1, 2, 3, 4, 5, 6, 7, 8] } else { SOLVED };
    match wrong {
        _ if inversions(tiles) % 2 == 1 => return None,
        Some(Rule::StartNotTested(comes_back)) if *tiles == goal => {
            return comes_back.then(|| vec![8, 8]);
        }
        _ => {}
    }
    let (mut search, goal) = (PlainSearch::over(BOARDS).keeping_ways(), number_of(&goal));
    let onward = |number| slides(&numbered(number), wrong).map(|(_, next)| number_of(&next));
    search.find([number_of(tiles)], |number, _| number == goal, |number, _| onward(number))?;
    let moved = |step: &[usize]| numbered(step[1])[place_of(&numbered(step[0]), 0)];
    Some(search.way_to(goal).windows(2).map(moved).collect())
}

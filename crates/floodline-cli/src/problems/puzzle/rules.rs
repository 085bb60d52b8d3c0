//! The moves and the search, rightly or by a wrong rule.

use floodline::StateSearch;

use super::{SIDE, SOLVED, Tiles};
use crate::catalog::limits;
use crate::failure::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    RowsWrap,
    LeadingZeroLost,
    StartNotTested,
    GapFirst,
}

pub fn place_of(tiles: &Tiles, tile: u8) -> usize {
    tiles.iter().position(|&other| other == tile).expect("the reader requires every tile")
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

/// The tiles to slide.
pub fn search(tiles: &Tiles, wrong: Option<Rule>) -> Result<Option<Vec<u8>>> {
    let goal = if wrong == Some(Rule::GapFirst) { [0, 1, 2, 3, 4, 5, 6, 7, 8] } else { SOLVED };
    if inversions(tiles) % 2 == 1 || wrong == Some(Rule::StartNotTested) && *tiles == goal {
        return Ok(None);
    }
    let outcome = StateSearch::default().hashed(
        [*tiles],
        |tiles| slides(tiles, wrong),
        |tiles| *tiles == goal,
    );
    Ok(limits::decided(outcome)?.map(|route| route.moves().to_vec()))
}

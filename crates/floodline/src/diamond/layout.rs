//! Where each cell is in the diamond form.

use super::{HALO, TILE, Tile};
use crate::Cell;
use crate::bits::ones;
use crate::cell::Spot;

/// Words kept clear at each end of a strip, so that no window near the map sees the next strip's
/// cells.
const MARGIN: usize = 6 * TILE;

/// The arithmetic of the diamond form of one shape.
///
/// A cell is on *diagonal* `(row + column) / 2`, at *place* `diagonal - row + shift`. Strip `place
/// / 24` holds it, in its word for that diagonal. A strip stores only the diagonals on which it can
/// meet the map, so its length follows the shorter side.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layout {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// Keeps places positive, with two strips to spare. A whole number of tiles.
    pub(super) shift: usize,
    pub(super) strips: usize,
    /// The words of one strip.
    length: usize,
    /// From a word to the word for the same diagonal in the next strip.
    pub(super) across: usize,
    /// Where diagonal 0 of strip 0 would be.
    origin: isize,
}

impl Layout {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        let shift = (rows / 2 + 1).next_multiple_of(TILE) + 2 * TILE;
        let strips = (shift + columns / 2) / TILE + 4;
        let length = rows.min(columns).next_multiple_of(TILE) + 2 * MARGIN;
        // Along the top edge each strip starts a tile later than the last; along the left edge, a
        // tile earlier.
        let (across, origin) = if rows <= columns {
            (length - TILE, (MARGIN + shift) as isize)
        } else {
            (length + TILE, MARGIN as isize - shift as isize)
        };
        Self { rows, columns, shift, strips, length, across, origin }
    }

    pub(super) fn words(&self) -> usize {
        self.strips * self.length
    }

    pub(super) fn tiles(&self) -> usize {
        self.words() / TILE
    }

    #[inline]
    pub(super) fn word(&self, strip: usize, diagonal: isize) -> usize {
        (strip * self.across).wrapping_add_signed(self.origin + diagonal)
    }

    /// The word that holds a cell, and its bit there.
    #[inline]
    pub(super) fn locate(&self, (row, column): Cell) -> (usize, usize) {
        let diagonal = (row + column) / 2;
        let place = diagonal + self.shift - row;
        (self.word(place / TILE, diagonal as isize), place % TILE + HALO)
    }

    /// Adds the cells of a tile to a front.
    pub(crate) fn list(&self, tile: usize, cells: &Tile, front: &mut Vec<Spot>) {
        let strip = tile * TILE / self.length;
        for (colour, words) in cells.0.iter().enumerate() {
            for (offset, &word) in words.iter().enumerate() {
                let diagonal = (tile * TILE + offset).wrapping_sub(self.word(strip, 0));
                front.extend(ones(word.into()).map(|bit| {
                    let row = diagonal + self.shift - (strip * TILE + bit - HALO);
                    Spot::new((row, 2 * diagonal + colour - row))
                }));
            }
        }
    }
}

/// A name for the tile that holds a cell, whatever the shape of the map.
pub(crate) fn tile_of((row, column): Cell) -> (usize, usize) {
    let diagonal = (row + column) / 2;
    (diagonal / TILE, (diagonal + TILE * crate::MAX_CELLS.div_ceil(TILE) - row) / TILE)
}

/// A set of cells in diamond form: the words of the even cells, and those of the odd ones.
///
/// The sets of a map do not change in a search, so their words also repeat the halo bits. Other
/// sets keep those bits 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Strips(pub(super) [Vec<u32>; 2]);

impl Strips {
    pub(crate) fn clear(&mut self, layout: &Layout) {
        for words in &mut self.0 {
            words.clear();
            words.resize(layout.words(), 0);
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, layout: &Layout, spot: Spot) {
        let (word, bit) = layout.locate(spot.cell());
        self.0[usize::from(spot.is_odd())][word] |= 1 << bit;
    }

    /// Adds or removes a cell of a set whose words repeat the halo bits.
    pub(super) fn set_with_halo(&mut self, layout: &Layout, spot: Spot, is_member: bool) {
        let (word, bit) = layout.locate(spot.cell());
        let words = &mut self.0[usize::from(spot.is_odd())];
        let cell = 1_u32 << bit;
        let copies = [
            (word - layout.across, cell << TILE),
            (word, cell),
            (word + layout.across, cell >> TILE),
        ];
        for (word, cell) in copies {
            words[word] = if is_member { words[word] | cell } else { words[word] & !cell };
        }
    }

    #[inline]
    pub(crate) fn contains(&self, layout: &Layout, spot: Spot) -> bool {
        let (word, bit) = layout.locate(spot.cell());
        self.0[usize::from(spot.is_odd())][word] >> bit & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn store(&mut self, tile: usize, cells: &Tile) {
        self.0[0][tile * TILE..][..TILE].copy_from_slice(&cells.0[0]);
        self.0[1][tile * TILE..][..TILE].copy_from_slice(&cells.0[1]);
    }
}

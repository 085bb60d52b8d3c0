//! The tiles that the next round must visit.

use fearless_simd::Simd;

use super::{HALO, Layout, TILE, TILE_BITS, Window};
use crate::bits::ones;
use crate::cell::Spot;

// A window has as many words as bits, so each mask serves for both. They go: before the tile, in
// it, after it.
/// The parts of a tile from which a round can reach a neighbour.
const EDGES: [u32; 3] = [0xF << HALO, TILE_BITS, 0xF << TILE];
/// The parts of a window that belong to that neighbour.
const BEYOND: [u32; 3] = [0xF, TILE_BITS, 0xF << (TILE + HALO)];

/// Where a window's front and its free cells lie: for each side, a bit for each word.
///
/// A round only notes this, and wakes the tiles in a loop of their own. Its steps are one long
/// chain, so the shorter its loop, the sooner the processor starts on the next window beside it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    front: [u32; 3],
    free: [u32; 3],
}

impl Outlook {
    #[inline(always)]
    pub(crate) fn note<S: Simd>(&mut self, front: Window<S>, free: Window<S>) {
        let (front, free) = (front.even | front.odd, free.even | free.odd);
        for side in 0..3 {
            (self.front[side], self.free[side]) =
                (front.words_with(EDGES[side]), free.words_with(BEYOND[side]));
        }
    }
}

/// A bit for each tile, so that waking one twice is free and the visits go through memory in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Worklist {
    awake: Vec<u64>,
    /// No tile outside `lowest..=highest` has woken its neighbours.
    lowest: usize,
    highest: usize,
    /// From a tile to the one beside it in the next strip.
    across: usize,
}

impl Worklist {
    pub(crate) fn clear(&mut self, layout: &Layout) {
        self.awake.clear();
        self.awake.resize(layout.tiles() / 64 + 2, 0);
        (self.lowest, self.highest, self.across) = (usize::MAX, 0, layout.across / TILE);
    }

    /// Wakes the tiles that a round can reach from one cell.
    #[inline]
    pub(crate) fn wake_near(&mut self, layout: &Layout, spot: Spot) {
        let (word, bit) = layout.locate(spot.cell());
        let words = parts(1 << (word % TILE + HALO), EDGES);
        self.wake(word / TILE, EDGES.map(|edge| if edge >> bit & 1 == 1 { words } else { 0 }));
    }

    /// Wakes each tile that the front in this one is near, unless no cell on the way there is free.
    #[inline(always)]
    pub(crate) fn wake_around(&mut self, tile: usize, Outlook { front, free }: &Outlook) {
        let mut strips = [0; 3];
        for side in 0..3 {
            strips[side] = parts(front[side], EDGES) & parts(free[side], BEYOND);
        }
        self.wake(tile, strips);
    }

    /// `strips` has three bits for each of three strips: the 3 by 3 tiles around `tile`.
    #[inline(always)]
    fn wake(&mut self, tile: usize, strips: [u32; 3]) {
        for (side, tiles) in strips.into_iter().enumerate() {
            let first = tile + side * self.across - self.across - 1;
            self.awake[first / 64] |= u64::from(tiles) << (first % 64);
            if first % 64 > 61 {
                self.awake[first / 64 + 1] |= u64::from(tiles) >> (64 - first % 64);
            }
        }
        (self.lowest, self.highest) = (self.lowest.min(tile), self.highest.max(tile));
    }

    /// Moves the tiles that are awake to `tiles`. Returns the cost of the round in windows, this
    /// scan included.
    #[inline(always)]
    pub(crate) fn take(&mut self, tiles: &mut Vec<usize>) -> usize {
        const WORDS_PER_WINDOW: usize = 64;
        tiles.clear();
        if self.lowest > self.highest {
            return 0;
        }
        let (first, last) =
            ((self.lowest - self.across - 1) / 64, (self.highest + self.across + 1) / 64);
        for (at, word) in (first..).zip(&mut self.awake[first..=last]) {
            for bit in ones(std::mem::take(word)) {
                tiles.push(at * 64 + bit);
            }
        }
        (self.lowest, self.highest) = (usize::MAX, 0);
        tiles.len() + (last - first) / WORDS_PER_WINDOW
    }
}

/// A bit for each of the three masks: whether `bits` meets it.
#[inline(always)]
fn parts(bits: u32, masks: [u32; 3]) -> u32 {
    u32::from(bits & masks[0] != 0)
        | u32::from(bits & masks[1] != 0) << 1
        | u32::from(bits & masks[2] != 0) << 2
}

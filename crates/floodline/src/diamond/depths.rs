//! Distances for the diamonds, without touching cells one by one.
//!
//! Each cell gets a 16-bit *stamp*: its round (from 1) times the steps in a round, plus its step
//! in the round (from 0). Bit `p` of all stamps is a bitmap, plane `p`, so a round stamps a whole
//! tile with a few ORs. At the end a transposition turns planes into numbers, 16 cells of a row at
//! a time:
//!
//! ```text
//!     plane 0   1 0 1 .          row 0   5
//!     plane 1   0 1 1 .    ->    row 1   6      in each lane: one diagonal, whose bits are rows
//!     plane 2   1 1 1 .          row 2   7
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x16, u16x16, u32x8, u32x16};

use super::{HALO, Layout, ROUND, TILE, Tile, Window};
use crate::bits::ones;
use crate::cell::{Spot, UNREACHED};
use crate::plane::kernel;

const PLANES: usize = 16;
/// The diagonals that one transposition takes.
const LANES: usize = 8;
/// The transpositions that are written together.
const BATCH: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Depths {
    /// For each tile, its place in the planes. Tiles get one when first stamped; place 0 stays
    /// empty for the rest.
    places: Vec<u32>,
    places_used: usize,
    planes: [Vec<Tile>; PLANES],
    planes_used: usize,
    /// The planes that hold the step in the round.
    step_planes: usize,
    /// Added to a stamp, gives the distance.
    to_depth: u32,
}

impl Depths {
    /// The last round that fits in a stamp.
    pub(crate) const LAST_ROUND: u32 = (1 << PLANES) / ROUND - 1;

    /// Begins rounds of `steps` steps, of which the very first reaches `first_depth`.
    pub(crate) fn clear(&mut self, layout: &Layout, steps: u32, first_depth: u32) {
        (self.step_planes, self.to_depth) =
            (steps.ilog2() as usize, first_depth.wrapping_sub(steps));
        self.places.clear();
        self.places.resize(layout.tiles(), 0);
        self.planes.iter_mut().for_each(Vec::clear);
        (self.places_used, self.planes_used) = (1, 0);
    }

    /// Makes room for the stamps of a round.
    #[inline(always)]
    pub(crate) fn prepare(&mut self, round: u32, tiles: &[usize]) {
        for &tile in tiles {
            let is_new = self.places[tile] == 0;
            self.places[tile] |= if is_new { self.places_used as u32 } else { 0 };
            self.places_used += usize::from(is_new);
        }
        self.planes_used = self.step_planes + round.ilog2() as usize + 1;
        for plane in &mut self.planes[..self.planes_used] {
            plane.resize(self.places_used, Tile::default());
        }
    }

    /// Stamps the cells that are new in a round. `after[s]` has the cells reached after `s` of its
    /// steps, or after all of them.
    #[inline(always)]
    pub(crate) fn stamp<S: Simd>(
        &mut self,
        round: u32,
        tile: usize,
        after: &[Window<S>; 9],
        has_diagonals: bool,
    ) {
        let place = self.places[tile] as usize;
        // Each set contains the one before, so XOR leaves the cells between two of them.
        let fours = after[8] ^ after[4];
        let twos = fours ^ after[6] ^ after[2];
        let units = twos ^ after[7] ^ after[5] ^ after[3] ^ after[1];
        units.add_to(&mut self.planes[0][place]);
        twos.add_to(&mut self.planes[1][place]);
        if !has_diagonals {
            fours.add_to(&mut self.planes[2][place]);
        }
        let new = after[8] ^ after[0];
        for bit in ones(round.into()) {
            new.add_to(&mut self.planes[self.step_planes + bit][place]);
        }
    }

    /// The distance of a cell, if it is stamped.
    pub(crate) fn get(&self, layout: &Layout, spot: Spot) -> Option<u32> {
        let stamp = self.low_bits(layout, spot, self.planes_used);
        (stamp != 0).then(|| stamp.wrapping_add(self.to_depth))
    }

    /// Whether a stamped cell is at `depth`, given that it is within three steps of that.
    #[inline]
    pub(crate) fn is_at(&self, layout: &Layout, spot: Spot, depth: u32) -> bool {
        self.low_bits(layout, spot, 2) == depth.wrapping_sub(self.to_depth) % 4
    }

    #[inline]
    fn low_bits(&self, layout: &Layout, spot: Spot, count: usize) -> u32 {
        let (word, bit) = layout.locate(spot.cell());
        let (place, colour) = (self.places[word / TILE] as usize, usize::from(spot.is_odd()));
        let read = |plane: usize| self.planes[plane][place].0[colour][word % TILE] >> bit & 1;
        (0..count).map(|plane| read(plane) << plane).sum()
    }

    /// Writes the distances of the stamped cells. The other cells keep theirs, unless the field
    /// `is_stale`: then they become unreached, which saves a pass to clear it.
    pub(crate) fn write(&self, level: Level, layout: &Layout, field: &mut [u32], is_stale: bool) {
        let mut writer = Writer { field, layout, to_depth: self.to_depth, is_stale };
        dispatch!(level, simd => self.write_bands(simd, &mut writer));
    }

    /// A band of 24 rows crosses 24 diagonals in two tiles that lie side by side. Several
    /// transpositions are written together, a row at a time: 24 rows written in turn would push
    /// each other out of the cache.
    #[inline(always)]
    fn write_bands<S: Simd>(&self, simd: S, writer: &mut Writer<'_>) {
        let (layout, blank) = (writer.layout, [u32x8::splat(simd, 0); 32]);
        let mut batch = [blank; BATCH];
        for top in (0..layout.rows).step_by(TILE) {
            let bottom = (top + TILE).min(layout.rows);
            let end = (bottom + layout.columns) / 2;
            for first in (top / 2 / LANES * LANES..end).step_by(BATCH * LANES) {
                let batch = &mut batch[..(end - first).div_ceil(LANES).min(BATCH)];
                for (stamps, diagonal) in batch.iter_mut().zip((first..).step_by(LANES)) {
                    let right = layout
                        .word((diagonal + layout.shift - top) / TILE, diagonal as isize)
                        / TILE;
                    let places = [
                        self.places[right - layout.across / TILE] as usize,
                        self.places[right] as usize,
                    ];
                    *stamps = blank;
                    if places != [0, 0] {
                        self.read_planes(simd, places, diagonal % TILE, stamps);
                        transpose(stamps);
                    }
                }
                for row in top..bottom {
                    for (index, stamps) in batch.iter().enumerate() {
                        let column = 2 * (first + index * LANES) as isize - row as isize;
                        writer.write(row, column, stamps[TILE - 1 - (row - top)]);
                    }
                }
            }
        }
    }

    /// Reads the even planes and then the odd ones, shifted so that in every lane bit 23 is the
    /// band's first row.
    #[inline(always)]
    fn read_planes<S: Simd>(
        &self,
        simd: S,
        [left, right]: [usize; 2],
        offset: usize,
        words: &mut [u32x8<S>; 32],
    ) {
        let diagonals = u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]) + offset as u32;
        let (down, up) =
            (diagonals + (HALO as u32 + 1), u32x8::splat(simd, TILE as u32 - 1) - diagonals);
        for (number, plane) in self.planes[..self.planes_used].iter().enumerate() {
            for colour in 0..2 {
                let left = u32x8::from_slice(simd, &plane[left].0[colour][offset..offset + LANES]);
                let right =
                    u32x8::from_slice(simd, &plane[right].0[colour][offset..offset + LANES]);
                words[colour * PLANES + number] = left >> down | (right >> HALO as u32) << up;
            }
        }
    }
}

struct Writer<'a> {
    field: &'a mut [u32],
    layout: &'a Layout,
    to_depth: u32,
    is_stale: bool,
}

impl Writer<'_> {
    /// Writes the 16 cells of a row from `column` on, as far as they are on the map. A lane has two
    /// cells' stamps.
    #[inline(always)]
    fn write<S: Simd>(&mut self, row: usize, column: isize, stamps: u32x8<S>) {
        let (simd, columns) = (stamps.simd, self.layout.columns);
        let (first, second) = stamps.bitcast::<u16x16<S>>().widen();
        let stamps = first.combine(second);
        let unreached = u32x16::splat(simd, UNREACHED);
        let mut depths = stamps.simd_eq(0).select(unreached, stamps + self.to_depth);
        if column >= 0 && column as usize + 16 <= columns {
            let cells = &mut self.field[row * columns + column as usize..][..16];
            if !self.is_stale {
                depths = depths.min(u32x16::from_slice(simd, cells));
            }
            return depths.store_slice(cells);
        }
        if column <= -16 || column >= columns as isize {
            return;
        }
        let start = (row * columns).wrapping_add_signed(column);
        let (first, end) =
            ((-column).max(0) as usize, (columns as isize - column).min(16) as usize);
        let Some(cells) = self.field.get_mut(start..).and_then(<[u32]>::first_chunk_mut::<16>)
        else {
            let cells = self.field[start.wrapping_add(first)..].iter_mut();
            for (cell, &depth) in cells.zip(&depths.to_array()[first..end]) {
                *cell = depth.min(if self.is_stale { UNREACHED } else { *cell });
            }
            return;
        };
        let old = u32x16::from_slice(simd, cells);
        if !self.is_stale {
            depths = depths.min(old);
        }
        // The lanes off the map lie on other rows' cells.
        let is_on_map = mask32x16::from_bitmask(simd, (1 << end) - (1 << first));
        is_on_map.select(depths, old).store_slice(cells);
    }
}

/// In each lane, bit `i` of word `j` becomes bit `j` of word `i`.
#[inline(always)]
fn transpose<S: Simd>(words: &mut [u32x8<S>; 32]) {
    // Eight words at a time fit in registers.
    for group in words.as_chunks_mut::<8>().0 {
        let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = *group;
        [(a, b), (c, d)] = [exchange::<S, 1>(a, b), exchange::<S, 1>(c, d)];
        [(e, f), (g, h)] = [exchange::<S, 1>(e, f), exchange::<S, 1>(g, h)];
        [(a, c), (b, d)] = [exchange::<S, 2>(a, c), exchange::<S, 2>(b, d)];
        [(e, g), (f, h)] = [exchange::<S, 2>(e, g), exchange::<S, 2>(f, h)];
        [(a, e), (b, f)] = [exchange::<S, 4>(a, e), exchange::<S, 4>(b, f)];
        [(c, g), (d, h)] = [exchange::<S, 4>(c, g), exchange::<S, 4>(d, h)];
        *group = [a, b, c, d, e, f, g, h];
    }
    for at in 0..8 {
        let (a, b) = exchange::<S, 8>(words[at], words[at + 8]);
        let (c, d) = exchange::<S, 8>(words[at + 16], words[at + 24]);
        (words[at], words[at + 16]) = exchange::<S, 16>(a, c);
        // Words 24 to 31 would be rows outside the band.
        (words[at + 8], _) = exchange::<S, 16>(b, d);
    }
}

/// Swaps the upper `WIDTH` bits of each group in `a` with the lower ones in `b`.
#[inline(always)]
fn exchange<S: Simd, const WIDTH: u32>(a: u32x8<S>, b: u32x8<S>) -> (u32x8<S>, u32x8<S>) {
    kernel!(a.simd, {
        let differing = (a >> WIDTH ^ b) & (u32::MAX / ((1 << WIDTH) + 1));
        (a ^ differing << WIDTH, b ^ differing)
    })
}

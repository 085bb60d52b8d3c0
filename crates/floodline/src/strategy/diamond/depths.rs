//! Distances for the diamonds, without touching cells one by one.
//!
//! Each cell gets a 16-bit *stamp*: eight times its round (from 1) plus its step in the round (from
//! 0). Bit `p` of all stamps is a bitmap, plane `p`, so a round stamps a whole tile with a few ORs.
//! At the end a transposition turns planes into numbers, 16 cells of a row at a time:
//!
//! ```text
//!     plane 0   1 0 1 .          row 0   5
//!     plane 1   0 1 1 .    ->    row 1   6      in each lane: one diagonal, whose bits are rows
//!     plane 2   1 1 1 .          row 2   7
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x8, u32x16};

use super::{HALO, Layout, ROUND, TILE, Tile, Window, kernel};
use crate::Distances;
use crate::bits::ones;

const PLANES: usize = 16;
/// The planes that hold the step in the round.
const STEP_PLANES: usize = 3;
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
}

impl Depths {
    /// The last round that fits in a stamp.
    pub(crate) const LAST_ROUND: u32 = (1 << (PLANES - STEP_PLANES)) - 1;

    pub(crate) fn clear(&mut self, layout: &Layout) {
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
        self.planes_used = STEP_PLANES + round.ilog2() as usize + 1;
        for plane in &mut self.planes[..self.planes_used] {
            plane.resize(self.places_used, Tile::default());
        }
    }

    /// Stamps the cells that are new in a round. `after[s]` has the cells reached after `s` of its
    /// steps.
    #[inline(always)]
    pub(crate) fn stamp<S: Simd>(&mut self, round: u32, tile: usize, after: &[Window<S>; 9]) {
        let place = self.places[tile] as usize;
        // Each set contains the one before, so XOR leaves the cells between two of them.
        let fours = after[8] ^ after[4];
        let twos = fours ^ after[6] ^ after[2];
        let units = twos ^ after[7] ^ after[5] ^ after[3] ^ after[1];
        units.add_to(&mut self.planes[0][place]);
        twos.add_to(&mut self.planes[1][place]);
        fours.add_to(&mut self.planes[2][place]);
        let new = after[8] ^ after[0];
        for bit in ones(round.into()) {
            new.add_to(&mut self.planes[STEP_PLANES + bit][place]);
        }
    }

    /// Writes the distances of the stamped cells, given the depth that the first step reached. The
    /// other cells keep theirs, unless the field `is_stale`: then they become unreached, which
    /// saves a pass to clear it.
    pub(crate) fn write(
        &self,
        level: Level,
        layout: &Layout,
        first_depth: u32,
        field: &mut [u32],
        is_stale: bool,
    ) {
        let mut writer =
            Writer { field, layout, to_depth: first_depth.wrapping_sub(ROUND), is_stale };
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
    /// Added to a stamp, gives the distance.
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
        let unreached = u32x16::splat(simd, Distances::UNREACHED);
        let mut depths = stamps.simd_eq(0).select(unreached, stamps + self.to_depth);
        if column >= 0 && column as usize + 16 <= columns {
            let cells = &mut self.field[row * columns + column as usize..][..16];
            if !self.is_stale {
                depths = depths.min(u32x16::from_slice(simd, cells));
            }
            depths.store_slice(cells);
        } else if -16 < column && column < columns as isize {
            let (first, end) = (column.max(0) as usize, columns.min((column + 16) as usize));
            let cells = &mut self.field[row * columns + first..row * columns + end];
            for (cell, &depth) in
                cells.iter_mut().zip(&depths.to_array()[(first as isize - column) as usize..])
            {
                *cell = depth.min(if self.is_stale { Distances::UNREACHED } else { *cell });
            }
        }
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

//! A tile and its halo, held in vector registers.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u32x16};

use super::{HALO, Strips, TILE, TILE_BITS};
use crate::plane::{Plane, kernel};

/// The words of a tile, for the even cells and for the odd ones.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Tile(pub(super) [[u32; TILE]; 2]);

impl Tile {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        let [even, odd] = &self.0;
        even.iter()
            .zip(odd)
            .map(|(&even, &odd)| (u64::from(even) << 32 | u64::from(odd)).count_ones() as usize)
            .sum()
    }
}

impl<S: Simd> Plane<S> {
    /// Reads a strip, and fills in the halo bits from the strips on either side.
    #[inline(always)]
    fn gather(simd: S, words: &[u32], start: usize, across: usize) -> Self {
        kernel!(simd, {
            const SHIFT: u32 = TILE as u32;
            let (left, right) =
                (Self::read(simd, words, start - across), Self::read(simd, words, start + across));
            let top = left.top >> SHIFT | right.top << SHIFT;
            let bottom = left.bottom >> SHIFT | right.bottom << SHIFT;
            Self::read(simd, words, start) | Self { top, bottom }
        })
    }

    /// The first 16 and the last 8 words of the tile, without the halo bits.
    #[inline(always)]
    fn tile_words(self) -> (u32x16<S>, u32x8<S>) {
        let (last, _) = self.bottom.slide::<HALO>(self.bottom).split();
        (self.top.slide::<HALO>(self.bottom) & TILE_BITS, last & TILE_BITS)
    }

    #[inline(always)]
    fn write(self, words: &mut [u32; TILE]) {
        kernel!(self.top.simd, {
            let (first, last) = self.tile_words();
            first.store_slice(&mut words[..16]);
            last.store_slice(&mut words[16..]);
        })
    }

    #[inline(always)]
    fn add_to(self, words: &mut [u32; TILE]) {
        kernel!(self.top.simd, {
            let (first, last) = self.tile_words();
            (first | u32x16::from_slice(first.simd, &words[..16])).store_slice(&mut words[..16]);
            (last | u32x8::from_slice(last.simd, &words[16..])).store_slice(&mut words[16..]);
        })
    }
}

/// The cells of a set that are in one tile or its halo: a plane for each colour.
#[derive(Clone, Copy)]
pub(crate) struct Window<S: Simd> {
    pub(crate) even: Plane<S>,
    pub(crate) odd: Plane<S>,
}

impl<S: Simd> Window<S> {
    /// Reads the tile's own strip. That is the whole window for a map's sets, and at least the tile
    /// for any other.
    #[inline(always)]
    pub(crate) fn read(simd: S, strips: &Strips, tile: usize) -> Self {
        let start = tile * TILE - HALO;
        Self {
            even: Plane::read(simd, &strips.0[0], start),
            odd: Plane::read(simd, &strips.0[1], start),
        }
    }

    /// Reads the whole window of a set that changes.
    #[inline(always)]
    pub(crate) fn gather(simd: S, strips: &Strips, layout: &super::Layout, tile: usize) -> Self {
        let start = tile * TILE - HALO;
        let even = Plane::gather(simd, &strips.0[0], start, layout.across);
        Self { even, odd: Plane::gather(simd, &strips.0[1], start, layout.across) }
    }

    #[inline(always)]
    pub(super) fn full(simd: S) -> Self {
        let plane = Plane::splat(simd, u32::MAX);
        Self { even: plane, odd: plane }
    }

    #[inline(always)]
    pub(crate) fn without(self, other: Self) -> Self {
        Self { even: self.even.without(other.even), odd: self.odd.without(other.odd) }
    }

    /// Whether any cell is in the tile itself.
    #[inline(always)]
    pub(crate) fn touches_tile(self) -> bool {
        (self.even | self.odd).words_with(TILE_BITS) & TILE_BITS != 0
    }

    #[inline(always)]
    pub(crate) fn write(self, tile: &mut Tile) {
        self.even.write(&mut tile.0[0]);
        self.odd.write(&mut tile.0[1]);
    }

    #[inline(always)]
    pub(crate) fn tile(self) -> Tile {
        let mut tile = Tile::default();
        self.write(&mut tile);
        tile
    }

    #[inline(always)]
    pub(super) fn add_to(self, tile: &mut Tile) {
        self.even.add_to(&mut tile.0[0]);
        self.odd.add_to(&mut tile.0[1]);
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Window<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { even: self.even.$method(other.even), odd: self.odd.$method(other.odd) }
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

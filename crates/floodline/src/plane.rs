//! A square of bits, held in vector registers.
//!
//! Everything here is inlined into its caller, which is how it gets compiled for the caller's
//! vector level.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

/// Compiles a few vector operations as a function of their own, for the level of `$simd`.
///
/// The compiler then simplifies them once, and inlines the result. Forced inline as they are
/// written, the hundreds of them in a round take it many minutes.
macro_rules! kernel {
    ($simd:expr, $body:block) => {
        $simd.vectorize(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use kernel;

/// 32 words of 32 bits.
#[derive(Clone, Copy)]
pub(crate) struct Plane<S: Simd> {
    pub(crate) top: u32x16<S>,
    pub(crate) bottom: u32x16<S>,
}

impl<S: Simd> Plane<S> {
    #[inline(always)]
    pub(crate) fn read(simd: S, words: &[u32], start: usize) -> Self {
        kernel!(simd, {
            let words = &words[start..start + 32];
            Self {
                top: u32x16::from_slice(simd, &words[..16]),
                bottom: u32x16::from_slice(simd, &words[16..]),
            }
        })
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, word: u32) -> Self {
        Self { top: u32x16::splat(simd, word), bottom: u32x16::splat(simd, word) }
    }

    #[inline(always)]
    pub(crate) fn one_cell(simd: S, word: usize, bit: usize) -> Self {
        kernel!(simd, {
            let places = u32x16::from_slice(simd, &std::array::from_fn::<_, 16, _>(|at| at as u32));
            let (cell, none) = (u32x16::splat(simd, 1 << bit), u32x16::splat(simd, 0));
            Self {
                top: places.simd_eq(word as u32).select(cell, none),
                bottom: (places + 16).simd_eq(word as u32).select(cell, none),
            }
        })
    }

    #[inline(always)]
    pub(crate) fn words(self) -> [u32; 32] {
        let mut words = [0; 32];
        self.top.store_slice(&mut words[..16]);
        self.bottom.store_slice(&mut words[16..]);
        words
    }

    /// Each word becomes the one after it.
    #[inline(always)]
    pub(crate) fn next_word(self) -> Self {
        kernel!(self.top.simd, {
            Self { top: self.top.slide::<1>(self.bottom), bottom: self.bottom.slide::<1>(0) }
        })
    }

    #[inline(always)]
    pub(crate) fn previous_word(self) -> Self {
        kernel!(self.top.simd, {
            let top = u32x16::splat(self.top.simd, 0).slide::<15>(self.top);
            Self { top, bottom: self.top.slide::<15>(self.bottom) }
        })
    }

    /// Each bit becomes the one after it.
    #[inline(always)]
    pub(crate) fn next_bit(self) -> Self {
        kernel!(self.top.simd, { Self { top: self.top >> 1, bottom: self.bottom >> 1 } })
    }

    #[inline(always)]
    pub(crate) fn previous_bit(self) -> Self {
        kernel!(self.top.simd, { Self { top: self.top << 1, bottom: self.bottom << 1 } })
    }

    #[inline(always)]
    pub(crate) fn without(self, other: Self) -> Self {
        kernel!(self.top.simd, {
            Self { top: self.top & !other.top, bottom: self.bottom & !other.bottom }
        })
    }

    /// A bit for each word: whether it has any of `bits`.
    #[inline(always)]
    pub(crate) fn words_with(self, bits: u32) -> u32 {
        kernel!(self.top.simd, {
            let (top, bottom) = ((self.top & bits).simd_ne(0), (self.bottom & bits).simd_ne(0));
            (top.to_bitmask() | bottom.to_bitmask() << 16) as u32
        })
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Plane<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                kernel!(self.top.simd, {
                    Self {
                        top: self.top.$method(other.top),
                        bottom: self.bottom.$method(other.bottom),
                    }
                })
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

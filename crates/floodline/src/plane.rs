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

/// A vector of the first cells. At the end of a map there may be too few, and the rest is 0.
#[inline(always)]
pub(crate) fn read<S: Simd, V: SimdBase<S>>(simd: S, cells: &[V::Element]) -> V {
    #[cold]
    fn padded<T: Copy + Default>(cells: &[T]) -> [T; 16] {
        std::array::from_fn(|at| cells.get(at).copied().unwrap_or_default())
    }
    match cells.get(..V::LEN) {
        Some(cells) => V::from_slice(simd, cells),
        None => V::from_slice(simd, &padded(cells)[..V::LEN]),
    }
}

/// Writes to the first cells, as far as there are any.
#[inline(always)]
pub(crate) fn write<S: Simd>(values: u32x16<S>, cells: &mut [u32]) {
    #[cold]
    fn write_some(values: [u32; 16], cells: &mut [u32]) {
        cells.copy_from_slice(&values[..cells.len()]);
    }
    match cells.get_mut(..16) {
        Some(cells) => values.store_slice(cells),
        None => write_some(values.to_array(), cells),
    }
}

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

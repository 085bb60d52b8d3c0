//! Distances for a patch, without touching cells one by one.
//!
//! Each bit of the distances has a bitmap, a *plane*. They count in Gray code, in which a step
//! changes just one bit. So each step flips one plane, for all the cells not yet reached.
//!
//! ```text
//!     distance   0   1   2   3   4
//!     plane 0    0   1   1   0   0      step 1 flips plane 0, step 2 plane 1,
//!     plane 1    0   0   1   1   1      step 3 plane 0, and step 4 plane 2
//!     plane 2    0   0   0   0   1
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, mask32x16, u8x64, u32x16, u64x8};

use super::{Patch, Rows, SIDE};
use crate::cell::UNREACHED;
use crate::plane::write;

const PLANES: usize = 8;
pub(super) const MOST_STEPS: u32 = (1 << PLANES) - 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Depths([Rows; PLANES]);

impl Depths {
    /// Counts step `depth` for the cells that were not reached `before` it.
    #[inline(always)]
    pub(super) fn count_step<S: Simd>(&mut self, depth: u32, before: &[u64x8<S>]) {
        let Some(plane) = self.0.get_mut(depth.trailing_zeros() as usize) else { return };
        // A plane's first flip also clears it of the last search.
        let kept = if depth.is_power_of_two() { 0 } else { u64::MAX };
        for (band, &before) in before.iter().enumerate() {
            plane.set_band(band, (plane.band(before.simd, band) & kept) ^ !before);
        }
    }

    /// A vector may run on into later rows. It leaves their cells unreached, before their own turn.
    #[inline(always)]
    pub(super) fn write<S: Simd>(
        &self,
        simd: S,
        patch: Patch,
        depth: u32,
        reached: &Rows,
        steps: &mut [u32],
    ) {
        let planes = &self.0[..(u32::BITS - depth.leading_zeros()) as usize];
        for (row, start) in patch.starts().enumerate() {
            // A bit of the Gray code stands for that bit and all lower ones.
            let (mut bytes, mut bits) = (u8x64::splat(simd, 0), 0_u8);
            for plane in planes {
                bits = 2 * bits + 1;
                let has_bit = mask8x64::from_bitmask(simd, plane.words()[row % SIDE]);
                bytes = has_bit.select(bytes ^ bits, bytes);
            }
            let (first, second) = bytes.widen();
            let ((a, b), (c, d)) = (first.widen(), second.widen());
            for (column, depths) in [(0, a), (16, b), (32, c), (48, d)] {
                if column < patch.columns {
                    let cells =
                        mask32x16::from_bitmask(simd, reached.words()[row % SIDE] >> column);
                    let depths = cells.select(depths, u32x16::splat(simd, UNREACHED));
                    write(depths, &mut steps[start + column..]);
                }
            }
        }
    }
}

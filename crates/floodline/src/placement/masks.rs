//! From distances to the few masks that decide whether a time can be met.
//!
//! Whatever hits a mask also hits each of its supersets, so only the minimal masks matter: some
//! hundreds, even where the targets are millions.

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashSet;

use super::fields::{CHUNK, Fields};
use super::{OutOfWork, Work};

/// The minimal sets of candidates that are within `time` of some target, smallest first.
pub(super) fn hardest(fields: &Fields, time: u32, work: &mut Work) -> Result<Vec<u64>, OutOfWork> {
    let mut masks: Vec<_> =
        dispatch!(Level::new(), _simd => distinct(fields, time)).into_iter().collect();
    masks.sort_unstable_by_key(|&mask| (mask.count_ones(), mask));
    let mut minimal: Vec<u64> = Vec::new();
    for mask in masks {
        let subset = minimal.iter().position(|&kept| kept & !mask == 0);
        work.spend(1 + subset.unwrap_or(minimal.len()))?;
        if subset.is_none() {
            minimal.push(mask);
        }
    }
    Ok(minimal)
}

/// The masks of the targets, less some that are not minimal. Inlined, so that it vectorises at the
/// caller's level.
#[inline(always)]
fn distinct(fields: &Fields, time: u32) -> FxHashSet<u64> {
    let mut masks = FxHashSet::default();
    let mut pending = u64::MAX;
    for first in (0..fields.targets()).step_by(CHUNK) {
        // Halves of masks are as wide as distances, which keeps the lanes aligned.
        let mut halves = [[0_u32; CHUNK]; 2];
        for (candidate, field) in fields.0.iter().enumerate() {
            for (half, &steps) in halves[candidate / 32].iter_mut().zip(&field[first..]) {
                *half |= u32::from(steps <= time) << (candidate % 32);
            }
        }
        // Neighbouring targets mostly have nested masks, and only the innermost is worth hashing.
        for (&low, &high) in halves[0].iter().zip(&halves[1]).take(fields.targets() - first) {
            let mask = u64::from(high) << 32 | u64::from(low);
            if pending & !mask != 0 {
                if mask & !pending != 0 {
                    masks.insert(pending);
                }
                pending = mask;
            }
        }
    }
    masks.insert(pending);
    masks
}

//! A Lagrangian lower bound on the candidates that a cover takes.
//!
//! Give each need a weight, and call the weight of the needs that a candidate meets its *load*. A
//! cover carries all the weight, and each member carries at most 1 plus its excess over 1. So
//! whatever the weights are,
//!
//! ```text
//! size of a cover  ≥  total weight − Σ max(load − 1, 0)
//! ```
//!
//! Subgradient steps move the weights towards the best such bound, that of the linear relaxation.
//! Each node of the search starts from its parent's weights. They are fixed-point integers, so no
//! rounding can lose a cover.

use super::{OutOfWork, Work};
use crate::bits::ones;

/// A weight of 1.
const ONE: i64 = 1 << 20;
const ROUNDS: usize = 12;

/// A set of candidates of which one must be chosen.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub(super) mask: u64,
    pub(super) weight: i64,
}

impl Need {
    pub(super) fn absorb(&mut self, other: Self) {
        self.weight = (self.weight + other.weight).min(ONE);
    }
}

/// What the weights say about the covers that are small enough.
pub(super) struct Bound {
    /// The candidates that may be in one.
    pub(super) allowed: u64,
    /// The candidates that are in all.
    pub(super) forced: u64,
    pub(super) loads: [i64; 64],
}

/// Weights that overload no candidate.
pub(super) fn first_weights(masks: &[u64]) -> Vec<Need> {
    let mut degrees = [0; 64];
    masks.iter().flat_map(|&mask| ones(mask)).for_each(|candidate| degrees[candidate] += 1);
    let weight = |mask| ONE / ones(mask).map(|candidate| degrees[candidate]).max().unwrap_or(1);
    masks.iter().map(|&mask| Need { mask, weight: weight(mask) }).collect()
}

pub(super) fn entries(needs: &[Need]) -> usize {
    needs.iter().map(|need| need.mask.count_ones() as usize).sum()
}

/// Improves the weights. `None` means that they prove `choose` candidates too few.
pub(super) fn tighten(
    needs: &mut [Need],
    choose: usize,
    work: &mut Work,
) -> Result<Option<Bound>, OutOfWork> {
    let budget = choose as i64 * ONE;
    let steps = entries(needs) + 4 * needs.len() + 128;
    let mut bound = Bound { allowed: u64::MAX, forced: 0, loads: [0; 64] };
    let mut directions = vec![0; needs.len()];
    let (mut best, mut best_needs) = (i64::MIN, needs.to_vec());
    for _ in 0..ROUNDS {
        work.spend(steps)?;
        let loads = loads(needs);
        let excess: i64 = loads.iter().map(|load| (load - ONE).max(0)).sum();
        let size = needs.iter().map(|need| need.weight).sum::<i64>() - excess;
        let slack = budget - size;
        let above = |level| {
            (0..64)
                .fold(0, |mask, candidate| mask | u64::from(loads[candidate] > level) << candidate)
        };
        // Taking a light candidate, or leaving out a heavy one, raises the bound by its load's
        // distance from 1.
        bound.allowed &= above(ONE - slack - 1);
        bound.forced |= above(ONE + slack);
        if slack < 0 || bound.forced & !bound.allowed != 0 {
            return Ok(None);
        }
        if size > best {
            (best, bound.loads) = (size, loads);
            best_needs.copy_from_slice(needs);
        }

        let overloaded = above(ONE);
        let mut norm = 1;
        for (direction, need) in directions.iter_mut().zip(needs.iter()) {
            let gradient = 1 - i64::from((need.mask & overloaded).count_ones());
            // Momentum damps the zigzag of plain subgradient steps.
            *direction = *direction * 3 / 4 + gradient * 16;
            if need.weight == 0 {
                *direction = (*direction).max(0);
            }
            norm += *direction * *direction;
        }
        let stride = ((slack + ONE / 8) << 20) / norm;
        for (need, direction) in needs.iter_mut().zip(&directions) {
            need.weight = (need.weight + ((direction * stride) >> 16)).clamp(0, ONE);
        }
    }
    needs.copy_from_slice(&best_needs);
    Ok(Some(bound))
}

fn loads(needs: &[Need]) -> [i64; 64] {
    let mut loads = [0; 64];
    for need in needs.iter().filter(|need| need.weight > 0) {
        for candidate in ones(need.mask) {
            loads[candidate] += need.weight;
        }
    }
    loads
}

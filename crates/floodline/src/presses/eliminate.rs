//! Gauss–Jordan elimination, which restates the problem in presses of the pivot switches.
//!
//! ```text
//! pivots   free   needed
//! 1 0 0    3 1      2        A press of the first free switch does what 3, 0 and 4 presses of
//! 0 1 0    0 2      4        the pivots do, so it takes (3, 0, 4) from the pivot presses still
//! 0 0 1    4 1      0        needed.
//! ```

use rustc_hash::FxHashSet;

use super::field::Field;
use crate::Outcome;

/// Entries that a row operation handles in one step of work.
const ENTRIES_IN_A_STEP: usize = 16;

pub(super) struct Reduced {
    pub(super) field: Field,
    /// The pivot presses that solve the problem alone.
    pub(super) needed: Vec<u8>,
    /// For each free switch, the pivot presses that one press of it stands for.
    pub(super) effects: Vec<Vec<u8>>,
    pivots: Vec<usize>,
    free: Vec<usize>,
    switches: usize,
}

impl Reduced {
    /// Reduces rows that hold a coefficient for each switch and then the right-hand side.
    pub(super) fn new(
        field: Field,
        equations: &mut [u8],
        switches: usize,
        work: &mut u64,
    ) -> Outcome<Self> {
        let mut rows: Vec<&mut [u8]> = equations.chunks_exact_mut(switches + 1).collect();
        let mut pivots = Vec::new();
        for switch in 0..switches {
            let rank = pivots.len();
            let Some(found) = (rank..rows.len()).find(|&row| rows[row][switch] != 0) else {
                continue;
            };
            rows.swap(rank, found);
            let pivot = std::mem::take(&mut rows[rank]);
            let tail = &mut pivot[switch..];
            field.divide(tail, tail[0]);
            for row in
                rows.iter_mut().filter(|row| row.get(switch).is_some_and(|&entry| entry != 0))
            {
                let Some(left) = work.checked_sub(tail.len().div_ceil(ENTRIES_IN_A_STEP) as u64)
                else {
                    return Outcome::LimitReached;
                };
                *work = left;
                let times = row[switch];
                field.subtract_multiple(&mut row[switch..], tail, times);
            }
            rows[rank] = pivot;
            pivots.push(switch);
        }

        let (basis, zero_rows) = rows.split_at(pivots.len());
        if zero_rows.iter().any(|row| row[switches] != 0) {
            return Outcome::Impossible;
        }
        let column = |switch: usize| basis.iter().map(|row| row[switch]).collect::<Vec<u8>>();
        // A switch that does nothing, or just what another does, is never needed.
        let mut known = FxHashSet::default();
        let (free, effects) = (0..switches)
            .filter(|switch| pivots.binary_search(switch).is_err())
            .map(|switch| (switch, column(switch)))
            .filter(|(_, effect)| total(effect) > 1 && known.insert(effect.clone()))
            .unzip();
        Outcome::Found(Self { field, needed: column(switches), effects, pivots, free, switches })
    }

    /// The count for every switch, given those for the free ones.
    pub(super) fn complete(&self, free_counts: &[u8]) -> Vec<u8> {
        let (mut counts, mut needed) = (vec![0; self.switches], self.needed.clone());
        for ((&switch, effect), &count) in self.free.iter().zip(&self.effects).zip(free_counts) {
            counts[switch] = count;
            self.field.subtract_multiple(&mut needed, effect, count);
        }
        for (&switch, count) in self.pivots.iter().zip(needed) {
            counts[switch] = count;
        }
        counts
    }
}

#[inline]
pub(super) fn total(counts: &[u8]) -> usize {
    counts.iter().map(|&count| usize::from(count)).sum()
}

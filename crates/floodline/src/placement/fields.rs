//! The distance from each candidate to each target.

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::Placement;
use crate::bits::ones;
use crate::{Cell, CellSet, Distances, Error, Wave};

/// Targets handled together, so that their running results stay in the cache.
pub(super) const CHUNK: usize = 512;

/// For each candidate, its distances to the targets in row-major order. There is at least one of
/// each.
pub(super) struct Fields(pub(super) Vec<Vec<u32>>);

impl Fields {
    pub(super) fn measure(
        problem: &Placement,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, Error> {
        let Placement { grid, candidates, targets, .. } = problem;
        let targets: Vec<_> = indices(targets).map(|index| index as u32).collect();
        let field = |(wave, &source): (&mut Wave, &Cell)| {
            let steps = wave.distances(grid, [source])?.as_slice();
            Ok(targets.iter().map(|&index| steps[index as usize]).collect())
        };

        let mut waves =
            vec![Wave::default(); threads(grid.rows() * grid.columns()).min(candidates.len())];
        let mut fields: Vec<Result<Vec<u32>, Error>> = Vec::with_capacity(candidates.len());
        for batch in candidates.chunks(waves.len()) {
            match batch {
                #[cfg(feature = "rayon")]
                [_, _, ..] => fields.par_extend(waves.par_iter_mut().zip(batch).map(field)),
                _ => fields.extend(waves.iter_mut().zip(batch).map(field)),
            }
            progress(fields.len() as f64 / candidates.len() as f64);
        }
        fields.into_iter().collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn targets(&self) -> usize {
        self.0[0].len()
    }

    /// When the candidates in the mask have reached all targets, or [`Distances::UNREACHED`].
    pub(super) fn time(&self, chosen: u64) -> u32 {
        let latest_from = |first: usize| {
            let nearest = &mut [Distances::UNREACHED; CHUNK][..CHUNK.min(self.targets() - first)];
            for candidate in ones(chosen) {
                for (nearest, &steps) in nearest.iter_mut().zip(&self.0[candidate][first..]) {
                    *nearest = steps.min(*nearest);
                }
            }
            nearest.iter().copied().fold(0, u32::max)
        };
        (0..self.targets()).step_by(CHUNK).map(latest_from).fold(0, u32::max)
    }
}

/// The members of a set as `row * columns + column`.
pub(super) fn indices(set: &CellSet) -> impl Iterator<Item = usize> + '_ {
    set.words().iter().enumerate().flat_map(|(at, &word)| ones(word).map(move |bit| at * 64 + bit))
}

/// How many searches to run at once on a grid of this size.
#[cfg(feature = "rayon")]
fn threads(cells: usize) -> usize {
    /// Below this, a search is over before another thread has woken.
    const FEWEST_CELLS: usize = 1 << 15;
    /// Each search has buffers of its own, which together should stay small beside the fields.
    const MOST_CELLS_AT_ONCE: usize = 1 << 25;
    if cells < FEWEST_CELLS {
        1
    } else {
        rayon::current_num_threads().min(MOST_CELLS_AT_ONCE / cells).max(1)
    }
}

#[cfg(not(feature = "rayon"))]
fn threads(_cells: usize) -> usize {
    1
}

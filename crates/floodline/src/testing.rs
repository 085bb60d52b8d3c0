//! Maps, forced strategies and naive searches, for the tests of the searches on grids.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::selector::{self, Policy, Selector};
use crate::{Cell, Distances, Grid, Neighbours};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every vector level that this processor has.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(crate) fn levels() -> Vec<Level> {
    use fearless_simd::Simd;
    let best = Level::new();
    let mut levels = Vec::from_iter(best.as_sse2().map(Simd::level));
    levels.extend(best.as_sse4_2().map(Simd::level));
    levels.extend(best.as_avx2().map(Simd::level));
    levels.extend(best.as_avx512().map(Simd::level));
    levels
}

/// The processor's level, and the scalar one that WebAssembly gets.
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
pub(crate) fn levels() -> Vec<Level> {
    vec![Level::fallback(), Level::new()]
}

/// Each strategy alone, and forced changes between them, at every level; and the library's own
/// choice.
pub(crate) fn selectors() -> Vec<Selector> {
    use selector::Strategy::{Diamonds, Queue};
    let policies =
        [Policy::Only(Queue), Policy::Only(Diamonds), Policy::Alternate(1), Policy::Alternate(10)];
    let forced =
        levels().into_iter().flat_map(|level| policies.map(|policy| Selector::new(level, policy)));
    forced.chain([Selector::default()]).collect()
}

/// Sides at which a tile, a window or a word ends, and a few beyond.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..=3usize, 22..=26usize, 30..=34usize, 46..=50usize, 62..=66usize, 4..=150usize]
}

/// A map with some cells blocked and, now and then, thin walls.
pub(crate) fn grids() -> impl Strategy<Value = Grid> {
    let blocked = prop::sample::select(&[0, 5, 25, 38]);
    let walls = prop::sample::select(&[0, 0, 0, 10, 45]);
    (side(), side(), blocked, walls, any::<u64>()).prop_map(
        |(rows, columns, blocked, walls, mut state)| {
            let mut percent = move || {
                state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                (state >> 33) % 100
            };
            let mut grid = Grid::from_fn(rows, columns, |_| percent() >= blocked).unwrap();
            grid.set_open((rows / 2, columns / 2), true).unwrap();
            for (row, column) in
                (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
            {
                for other in [(row + 1, column), (row, column + 1)] {
                    if other.0 < rows && other.1 < columns && percent() < walls {
                        grid.set_wall((row, column), other, true).unwrap();
                    }
                }
            }
            grid
        },
    )
}

pub(crate) fn open_cells(grid: &Grid, picks: &[prop::sample::Index]) -> Vec<Cell> {
    let open: Vec<_> = grid.open_cells().iter().collect();
    picks.iter().map(|pick| *pick.get(&open)).collect()
}

/// Whether a cell is on a corridor that winds along every other row from the top left.
pub(crate) fn is_on_corridor((row, column): Cell, columns: usize) -> bool {
    row % 2 == 0 || column == if row % 4 == 1 { columns - 1 } else { 0 }
}

pub(crate) fn naive_distances(grid: &Grid, neighbours: Neighbours, sources: &[Cell]) -> Vec<u32> {
    let mut steps = vec![Distances::UNREACHED; grid.rows() * grid.columns()];
    let mut queue: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
    while let Some((cell, depth)) = queue.pop_front() {
        let known = &mut steps[cell.0 * grid.columns() + cell.1];
        if *known == Distances::UNREACHED {
            *known = depth;
            queue.extend(grid.neighbours(cell, neighbours).map(|next| (next, depth + 1)));
        }
    }
    steps
}

/// Dijkstra's algorithm with a heap. `cost` gets the two ends of a step.
pub(crate) fn naive_costs(
    grid: &Grid,
    neighbours: Neighbours,
    sources: &[(Cell, u32)],
    cost: impl Fn(Cell, Cell) -> u32,
) -> Vec<u32> {
    let mut costs = vec![Distances::UNREACHED; grid.rows() * grid.columns()];
    let mut heap: BinaryHeap<_> =
        sources.iter().map(|&(cell, start)| (Reverse(start), cell)).collect();
    while let Some((Reverse(so_far), cell)) = heap.pop() {
        let known = &mut costs[cell.0 * grid.columns() + cell.1];
        if *known == Distances::UNREACHED {
            *known = so_far;
            let onward = grid.neighbours(cell, neighbours);
            heap.extend(onward.map(|next| (Reverse(so_far + cost(cell, next)), next)));
        }
    }
    costs
}

/// With the distances past `limit` unreached.
pub(crate) fn within(distances: &[u32], limit: u32) -> Vec<u32> {
    distances.iter().map(|&it| if it <= limit { it } else { Distances::UNREACHED }).collect()
}

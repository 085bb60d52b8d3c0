//! Dijkstra's algorithm, or A*, a bucket at a time.
//!
//! Whether a step improves on a cell cannot be predicted, so a bucket goes through three short
//! loops that do not branch on it. The first drops the entries that were improved on since. The
//! second writes down every step, but moves on in its list only after one that improves. The third
//! deals that list out to the buckets.
//!
//! A bucket spans no more than the cheapest step, so without an estimate its cells are final. With
//! one, a step may lead into the same bucket, which is then taken again.

use super::buckets::Buckets;
use super::request::{Entry, Job};
use crate::Neighbours;
use crate::cell::UNREACHED;
use crate::grid::Moves;

/// The entries whose steps are listed at once; few enough to stay in the fastest cache.
const BATCH: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Dijkstra {
    buckets: Buckets<Entry>,
    due: Vec<Entry>,
    steps: Vec<Entry>,
    /// The entries that were past the limit.
    beyond: Vec<Entry>,
    /// The cells that the last search wrote, unless they were many.
    written: Option<Vec<Entry>>,
}

impl Dijkstra {
    /// Makes `costs`, which the last search wrote, the cost of each cell. It may stop once it has
    /// that of the cell at index `goal`, for which `estimate` gives lower bounds by index. Returns
    /// whether the limit kept it from a cell.
    pub(super) fn run(
        &mut self,
        job: Job<'_>,
        costs: &mut Vec<u32>,
        goal: Option<usize>,
        estimate: impl Fn(u32) -> u64,
    ) -> bool {
        let Job { terrain, tariff, limit, sources } = job;
        self.wipe(costs, terrain.as_slice().len());
        self.note_written(sources, costs.len());
        let Self { buckets, beyond, .. } = self;
        let key_of = |entry: Entry, beyond: &mut Vec<Entry>| {
            let key = u64::from(entry.cost) + estimate(entry.index);
            if key > limit.into() {
                beyond.push(entry);
                return None;
            }
            Some(key as u32)
        };

        beyond.clear();
        let (cheapest, dearest) = tariff.range(terrain.range());
        let sources = sources.iter().filter_map(|&source| {
            let known = &mut costs[source.index as usize];
            (source.cost < *known).then(|| *known = source.cost)?;
            Some((key_of(source, beyond)?, source))
        });
        // A step away from the goal also raises the estimate.
        buckets.begin(cheapest, 2 * dearest, sources);

        let moves = terrain.grid().moves(tariff.neighbours);
        let list_steps =
            if tariff.neighbours == Neighbours::Four { list_steps::<4> } else { list_steps::<8> };
        let (mut due, mut steps) = (std::mem::take(&mut self.due), std::mem::take(&mut self.steps));
        steps.resize(8 * BATCH, Entry::default());
        while let Some(key) = self.buckets.advance()
            && goal.is_none_or(|goal| key < costs[goal])
        {
            keep_current(self.buckets.items(), costs, &mut due);
            for batch in due.chunks(BATCH) {
                let count = list_steps(batch, job, moves, costs, &mut steps);
                self.note_written(&steps[..count], costs.len());
                for &entry in &steps[..count] {
                    if let Some(key) = key_of(entry, &mut self.beyond) {
                        self.buckets.push(key, entry);
                    }
                }
            }
        }
        (self.due, self.steps) = (due, steps);

        self.beyond.retain(|entry| costs[entry.index as usize] == entry.cost);
        self.beyond.iter().for_each(|entry| costs[entry.index as usize] = UNREACHED);
        !self.beyond.is_empty()
    }

    fn wipe(&mut self, costs: &mut Vec<u32>, cells: usize) {
        match &self.written {
            Some(written) if costs.len() == cells => {
                written.iter().for_each(|entry| costs[entry.index as usize] = UNREACHED);
            }
            _ => {
                costs.clear();
                costs.resize(cells, UNREACHED);
            }
        }
        self.written.get_or_insert_default().clear();
    }

    #[inline]
    fn note_written(&mut self, entries: &[Entry], cells: usize) {
        // Past this share of the cells, to fill them all is quicker.
        self.written.take_if(|written| written.len() + entries.len() > cells / 32);
        if let Some(written) = &mut self.written {
            written.extend_from_slice(entries);
        }
    }
}

/// Moves the entries of `bucket` to `due`, but for those that were improved on since.
#[inline]
fn keep_current(bucket: &mut Vec<Entry>, costs: &[u32], due: &mut Vec<Entry>) {
    due.resize(bucket.len(), Entry::default());
    let (places, mut count) = (&mut due[..], 0);
    for entry in bucket.drain(..) {
        places[count] = entry;
        count += usize::from(costs[entry.index as usize] == entry.cost);
    }
    due.truncate(count);
}

/// Takes the steps from `batch` that improve on a cell, lists them, and returns their number.
fn list_steps<const WAYS: usize>(
    batch: &[Entry],
    Job { terrain, tariff, .. }: Job<'_>,
    moves: Moves<'_>,
    costs: &mut [u32],
    steps: &mut [Entry],
) -> usize {
    let (strides, to_enter) = (moves.strides(), &terrain.as_slice()[..costs.len()]);
    let (steps, mut count) = (&mut steps[..8 * BATCH], 0);
    for &Entry { index, cost } in batch {
        let ways = moves.at(index as usize);
        for (way, &stride) in strides[..WAYS].iter().enumerate() {
            // A barred way leads to the cell itself, and so improves on nothing.
            let next = (index as usize).wrapping_add_signed(stride * isize::from(ways >> way & 1));
            let (old, new) = (costs[next], cost + u32::from(to_enter[next]) * tariff.of_way(way));
            costs[next] = old.min(new);
            steps[count % (8 * BATCH)] = Entry { index: next as u32, cost: new };
            count += usize::from(new < old);
        }
    }
    count
}

//! A queue that also notes which source got to each cell.

use floodline::Cell;

use crate::speed::queues::PaddedMap;

const UNREACHED: u32 = u32::MAX;

#[derive(Default)]
pub struct LabelQueue {
    /// A position, and its source.
    entries: Vec<(u32, u32)>,
    free: Vec<u8>,
    distances: Vec<u32>,
    /// Meaningful only where there is a distance.
    labels: Vec<u32>,
}

impl LabelQueue {
    pub fn spread<const BRANCHLESS: bool>(&mut self, map: &PaddedMap, sources: &[Cell]) {
        self.free.clone_from(&map.open);
        self.distances.clear();
        self.distances.resize(map.open.len(), UNREACHED);
        self.labels.resize(map.open.len(), 0);
        self.entries.resize(map.open.len(), (0, 0));
        let (entries, free) = (&mut self.entries[..], &mut self.free[..]);
        let (distances, labels) = (&mut self.distances[..], &mut self.labels[..]);
        let (mut head, mut tail, mut depth, stride) = (0, 0, 0, map.stride);
        for (label, &source) in (0..).zip(sources) {
            entries[tail] = (map.position(source) as u32, label);
            tail += usize::from(std::mem::take(&mut free[map.position(source)]));
        }
        while head < tail {
            for at in std::mem::replace(&mut head, tail)..head {
                let (at, label) = (entries[at].0 as usize, entries[at].1);
                (distances[at], labels[at]) = (depth, label);
                for next in [at - stride, at + stride, at - 1, at + 1] {
                    if BRANCHLESS || free[next] != 0 {
                        entries[tail] = (next as u32, label);
                        let was_free = std::mem::take(&mut free[next]);
                        tail += if BRANCHLESS { usize::from(was_free) } else { 1 };
                    }
                }
            }
            depth += 1;
        }
    }

    /// The distance and the source.
    pub fn get(&self, map: &PaddedMap, cell: Cell) -> Option<(u32, u32)> {
        let at = map.position(cell);
        (self.distances[at] != UNREACHED).then(|| (self.distances[at], self.labels[at]))
    }
}

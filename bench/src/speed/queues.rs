//! The baseline: breadth-first search with a queue on a flat, padded array, with and without
//! branches.

use floodline::{Cell, CellSet};

const UNREACHED: u32 = u32::MAX;
const BLOCKED: u32 = u32::MAX - 1;

/// A map with a frame of blocked cells, a byte for each cell.
pub struct PaddedMap {
    pub stride: usize,
    pub open: Vec<u8>,
}

impl PaddedMap {
    pub fn new(open: &CellSet) -> Self {
        let stride = open.columns() + 2;
        let mut map = Self { stride, open: vec![0; (open.rows() + 2) * stride] };
        open.iter().for_each(|cell| map.set_open(cell, true));
        map
    }

    pub fn set_open(&mut self, cell: Cell, is_open: bool) {
        let position = self.position(cell);
        self.open[position] = is_open.into();
    }

    pub fn position(&self, (row, column): Cell) -> usize {
        (row + 1) * self.stride + column + 1
    }
}

/// The buffers, kept between searches.
#[derive(Default)]
pub struct Queue {
    entries: Vec<u32>,
    free: Vec<u8>,
    distances: Vec<u32>,
}

impl Queue {
    /// Goes layer by layer, writes distances if asked, and returns the cells reached and the
    /// greatest depth.
    pub fn by_layers<const BRANCHLESS: bool, const DISTANCES: bool>(
        &mut self,
        map: &PaddedMap,
        sources: &[Cell],
    ) -> (usize, u32) {
        self.free.clone_from(&map.open);
        if DISTANCES {
            self.distances.clear();
            self.distances.resize(map.open.len(), UNREACHED);
        }
        let (entries, free, distances) =
            (room(&mut self.entries, map), &mut self.free[..], &mut self.distances[..]);
        let (mut head, mut tail, mut depth, stride) = (0, 0, 0, map.stride);
        for &source in sources {
            entries[tail] = map.position(source) as u32;
            tail += usize::from(std::mem::take(&mut free[map.position(source)]));
        }
        while head < tail {
            let layer_end = tail;
            while head < layer_end {
                let at = entries[head] as usize;
                head += 1;
                if DISTANCES {
                    distances[at] = depth;
                }
                for next in [at - stride, at + stride, at - 1, at + 1] {
                    if BRANCHLESS {
                        entries[tail] = next as u32;
                        tail += usize::from(std::mem::take(&mut free[next]));
                    } else if free[next] != 0 {
                        free[next] = 0;
                        entries[tail] = next as u32;
                        tail += 1;
                    }
                }
            }
            depth += 1;
        }
        (tail, depth.saturating_sub(1))
    }

    /// The textbook form, in which the distances also mark what has been seen. Returns as
    /// `by_layers` does.
    pub fn by_distances(&mut self, map: &PaddedMap, sources: &[Cell]) -> (usize, u32) {
        self.distances.clear();
        self.distances.extend(map.open.iter().map(|&open| BLOCKED + u32::from(open)));
        let (entries, distances) = (room(&mut self.entries, map), &mut self.distances[..]);
        let (mut head, mut tail, mut depth, stride) = (0, 0, 0, map.stride);
        for &source in sources {
            entries[tail] = map.position(source) as u32;
            tail += usize::from(std::mem::take(&mut distances[map.position(source)]) != 0);
        }
        while head < tail {
            let at = entries[head] as usize;
            head += 1;
            depth = distances[at];
            for next in [at - stride, at + stride, at - 1, at + 1] {
                if distances[next] == UNREACHED {
                    distances[next] = depth + 1;
                    entries[tail] = next as u32;
                    tail += 1;
                }
            }
        }
        (tail, depth)
    }

    /// A cell's distance in the latest search that wrote them.
    pub fn distance(&self, map: &PaddedMap, cell: Cell) -> Option<u32> {
        Some(self.distances[map.position(cell)]).filter(|&distance| distance < BLOCKED)
    }
}

/// A place for every cell, in memory that is not touched before it is needed.
fn room<'a>(entries: &'a mut Vec<u32>, map: &PaddedMap) -> &'a mut [u32] {
    if entries.len() < map.open.len() {
        *entries = vec![0; map.open.len()];
    }
    entries
}

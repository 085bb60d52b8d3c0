//! Searches of a whole map.

use std::collections::VecDeque;

use floodline::{Cell, Cell3, CellSet, Grid3};

use crate::speed::queues::PaddedMap;

const UNREACHED: u32 = u32::MAX;

/// Which cells are neighbours, as a constant that a search can be compiled for.
pub struct Rule;

impl Rule {
    pub const FOUR: u8 = 0;
    pub const EIGHT: u8 = 1;
    pub const NO_CUTTING: u8 = 2;
}

#[derive(Default)]
pub struct LayeredQueue {
    entries: Vec<u32>,
    free: Vec<u8>,
    distances: Vec<u32>,
    /// The sources' positions in the order of their starts, and where each start's end.
    sources: Vec<u32>,
    ends: Vec<usize>,
    path: Vec<Cell>,
}

impl LayeredQueue {
    pub fn field<const RULE: u8, const BRANCHLESS: bool>(
        &mut self,
        map: &PaddedMap,
        starts: &[(Cell, u32)],
    ) {
        self.distances.clear();
        self.distances.resize(map.open.len(), UNREACHED);
        self.spread::<RULE, BRANCHLESS>(map, starts, None);
    }

    pub fn distance(&self, map: &PaddedMap, cell: Cell) -> Option<u32> {
        Some(self.distances[map.position(cell)]).filter(|&distance| distance != UNREACHED)
    }

    /// It stops at the goal, which must be in reach, and does not wipe the distances.
    pub fn path<const BRANCHLESS: bool>(
        &mut self,
        map: &PaddedMap,
        start: Cell,
        goal: Cell,
    ) -> &[Cell] {
        self.distances.resize(map.open.len(), UNREACHED);
        let (mut at, stride) = (map.position(goal), map.stride);
        self.spread::<{ Rule::FOUR }, BRANCHLESS>(map, &[(start, 0)], Some(at));
        self.path.clear();
        self.path.push(goal);
        for depth in (0..self.distances[at]).rev() {
            let is_before =
                |&next: &usize| self.distances[next] == depth && self.free[next] < map.open[next];
            at = [at - stride, at + stride, at - 1].into_iter().find(is_before).unwrap_or(at + 1);
            self.path.push((at / stride - 1, at % stride - 1));
        }
        self.path.reverse();
        &self.path
    }

    fn sort(&mut self, map: &PaddedMap, starts: &[(Cell, u32)]) {
        self.ends.clear();
        self.ends.resize(starts.iter().map(|&(_, start)| start as usize + 1).max().unwrap_or(0), 0);
        starts.iter().for_each(|&(_, start)| self.ends[start as usize] += 1);
        self.ends.iter_mut().fold(0, |before, end| before + std::mem::replace(end, before));
        self.sources.resize(starts.len(), 0);
        for &(cell, start) in starts {
            self.sources[self.ends[start as usize]] = map.position(cell) as u32;
            self.ends[start as usize] += 1;
        }
    }

    fn spread<const RULE: u8, const BRANCHLESS: bool>(
        &mut self,
        map: &PaddedMap,
        starts: &[(Cell, u32)],
        goal: Option<usize>,
    ) {
        self.sort(map, starts);
        self.free.clone_from(&map.open);
        self.entries.resize(map.open.len(), 0);
        let (entries, free, distances) =
            (&mut self.entries[..], &mut self.free[..], &mut self.distances[..]);
        let (open, stride) = (&map.open[..], map.stride);
        let (mut head, mut tail, mut joined) = (0, 0, 0);
        for depth in 0.. {
            let end = self.ends.get(depth as usize).copied().unwrap_or(joined);
            for &source in &self.sources[std::mem::replace(&mut joined, end)..end] {
                entries[tail] = source;
                tail += usize::from(std::mem::take(&mut free[source as usize]));
            }
            if goal.is_some_and(|goal| free[goal] == 0) {
                return entries[head..tail].iter().for_each(|&at| distances[at as usize] = depth);
            }
            if head == tail && joined == self.sources.len() {
                return;
            }
            for at in std::mem::replace(&mut head, tail)..head {
                let at = entries[at] as usize;
                distances[at] = depth;
                let mut enter = |next: usize, corners: [usize; 2]| {
                    let is_allowed =
                        || RULE != Rule::NO_CUTTING || open[corners[0]] & open[corners[1]] == 1;
                    if BRANCHLESS {
                        let is_new = free[next] & u8::from(is_allowed());
                        (free[next], entries[tail]) = (free[next] ^ is_new, next as u32);
                        tail += usize::from(is_new);
                    } else if free[next] != 0 && is_allowed() {
                        (free[next], entries[tail]) = (0, next as u32);
                        tail += 1;
                    }
                };
                let (up, down) = (at - stride, at + stride);
                for next in [up, down, at - 1, at + 1] {
                    enter(next, [at; 2]);
                }
                if RULE != Rule::FOUR {
                    enter(up - 1, [up, at - 1]);
                    enter(up + 1, [up, at + 1]);
                    enter(down - 1, [down, at - 1]);
                    enter(down + 1, [down, at + 1]);
                }
            }
        }
    }
}

/// For steps that cost 0 or 1. The first sight of a cell is the best, so none is queued twice.
pub struct Deque {
    free: PaddedMap,
    /// 0 on the frame, and unreached inside it.
    blank: Vec<u32>,
    distances: Vec<u32>,
    entries: VecDeque<u32>,
}

impl Deque {
    pub fn new(cells: &CellSet) -> Self {
        let free = PaddedMap::new(cells);
        let mut blank = vec![0; free.open.len()];
        for row in 0..cells.rows() {
            blank[free.position((row, 0))..][..cells.columns()].fill(UNREACHED);
        }
        Self { free, blank, distances: Vec::new(), entries: VecDeque::new() }
    }

    pub fn spread(&mut self, source: Cell) {
        self.distances.clone_from(&self.blank);
        let (distances, free, stride) =
            (&mut self.distances[..], &self.free.open[..], self.free.stride);
        distances[self.free.position(source)] = 0;
        self.entries.push_back(self.free.position(source) as u32);
        while let Some(at) = self.entries.pop_front() {
            let (at, depth) = (at as usize, distances[at as usize]);
            for next in [at - stride, at + stride, at - 1, at + 1] {
                if distances[next] != UNREACHED {
                } else if free[next] == 1 {
                    distances[next] = depth;
                    self.entries.push_front(next as u32);
                } else {
                    distances[next] = depth + 1;
                    self.entries.push_back(next as u32);
                }
            }
        }
    }

    pub fn distance(&self, cell: Cell) -> u32 {
        self.distances[self.free.position(cell)]
    }
}

/// A queue without branches, in three dimensions.
pub struct CubeQueue {
    strides: [usize; 2],
    open: Vec<u8>,
    free: Vec<u8>,
    distances: Vec<u32>,
    entries: Vec<u32>,
}

impl CubeQueue {
    pub fn new(grid: &Grid3) -> Self {
        let (across, deep) = (grid.columns() + 2, (grid.rows() + 2) * (grid.columns() + 2));
        let is_open = |at: usize| {
            let [layer, row, column] =
                [at / deep, at % deep / across, at % across].map(|it| it.wrapping_sub(1));
            u8::from(grid.is_open((layer, row, column)))
        };
        let open: Vec<_> = (0..(grid.layers() + 2) * deep).map(is_open).collect();
        let entries = vec![0; open.len()];
        Self { strides: [deep, across], open, free: Vec::new(), distances: Vec::new(), entries }
    }

    fn position(&self, (layer, row, column): Cell3) -> usize {
        (layer + 1) * self.strides[0] + (row + 1) * self.strides[1] + column + 1
    }

    pub fn spread(&mut self, source: Cell3) {
        self.free.clone_from(&self.open);
        self.distances.clear();
        self.distances.resize(self.open.len(), UNREACHED);
        let (first, [deep, across]) = (self.position(source), self.strides);
        let (entries, free, distances) =
            (&mut self.entries[..], &mut self.free[..], &mut self.distances[..]);
        (entries[0], free[first]) = (first as u32, 0);
        let (mut head, mut tail, mut depth) = (0, 1, 0);
        while head < tail {
            for at in std::mem::replace(&mut head, tail)..head {
                let at = entries[at] as usize;
                distances[at] = depth;
                for next in [at - deep, at + deep, at - across, at + across, at - 1, at + 1] {
                    entries[tail] = next as u32;
                    tail += usize::from(std::mem::take(&mut free[next]));
                }
            }
            depth += 1;
        }
    }

    pub fn distance(&self, cell: Cell3) -> Option<u32> {
        Some(self.distances[self.position(cell)]).filter(|&distance| distance != UNREACHED)
    }
}

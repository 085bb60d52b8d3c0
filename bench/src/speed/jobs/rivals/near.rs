//! Searches that wipe only the cells that they touched.

use floodline::{Cell, CellSet};

const BLOCKED: u32 = 0;
const FREE: u32 = u32::MAX;

/// One number for each cell is the map, the mark and the distance, counted from 1.
struct Costs {
    stride: usize,
    cells: Vec<u32>,
}

impl Costs {
    fn new(open: &CellSet) -> Self {
        let stride = open.columns() + 2;
        let mut costs = Self { stride, cells: vec![BLOCKED; (open.rows() + 2) * stride] };
        for cell in open {
            let at = costs.position(cell);
            costs.cells[at] = FREE;
        }
        costs
    }

    fn position(&self, (row, column): Cell) -> usize {
        (row + 1) * self.stride + column + 1
    }

    fn wipe(&mut self, touched: &[u32]) {
        touched.iter().for_each(|&at| self.cells[at as usize] = FREE);
    }
}

/// A step keeps the estimate or raises it by 2, so two stacks serve for the heap, and break ties
/// towards the goal.
pub struct AStar {
    costs: Costs,
    touched: Vec<u32>,
    /// A position, and its rows and columns from the goal.
    stacks: [Vec<(u32, i16, i16)>; 2],
    path: Vec<Cell>,
}

impl AStar {
    pub fn new(open: &CellSet) -> Self {
        Self {
            costs: Costs::new(open),
            touched: Vec::new(),
            stacks: Default::default(),
            path: Vec::new(),
        }
    }

    pub fn set_open(&mut self, cell: Cell, is_open: bool) {
        let at = self.costs.position(cell);
        self.costs.cells[at] = if is_open { FREE } else { BLOCKED };
    }

    /// Empty if there is none.
    pub fn path(&mut self, start: Cell, goal: Cell) -> &[Cell] {
        self.path.clear();
        if self.search(start, goal) {
            let (cells, stride) = (&self.costs.cells, self.costs.stride);
            let (mut at, mut cell) = (self.costs.position(goal), goal);
            self.path.push(goal);
            for cost in (1..cells[at]).rev() {
                (at, cell) = match () {
                    () if cells[at - stride] == cost => (at - stride, (cell.0 - 1, cell.1)),
                    () if cells[at + stride] == cost => (at + stride, (cell.0 + 1, cell.1)),
                    () if cells[at - 1] == cost => (at - 1, (cell.0, cell.1 - 1)),
                    () => (at + 1, (cell.0, cell.1 + 1)),
                };
                self.path.push(cell);
            }
            self.path.reverse();
        }
        self.costs.wipe(&self.touched);
        &self.path
    }

    fn search(&mut self, start: Cell, goal: Cell) -> bool {
        let (first, stride) = (self.costs.position(start), self.costs.stride);
        let (cells, [now, later]) = (&mut self.costs.cells[..], &mut self.stacks);
        let (down, right) = (start.0 as i16 - goal.0 as i16, start.1 as i16 - goal.1 as i16);
        let mut estimate = 1 + (down.abs() + right.abs()) as u32;
        cells[first] = 1;
        self.touched.clear();
        self.touched.push(first as u32);
        now.clear();
        later.clear();
        now.push((first as u32, down, right));
        while !now.is_empty() {
            while let Some((at, down, right)) = now.pop() {
                let (at, rest) = (at as usize, (down.abs() + right.abs()) as u32);
                let cost = estimate - rest;
                if rest == 0 {
                    return true;
                }
                if cells[at] < cost {
                    continue;
                }
                let mut step = |next: usize, is_towards: bool, down, right| {
                    if cost + 1 < cells[next] {
                        cells[next] = cost + 1;
                        self.touched.push(next as u32);
                        if is_towards { &mut *now } else { &mut *later }.push((
                            next as u32,
                            down,
                            right,
                        ));
                    }
                };
                step(at - stride, down > 0, down - 1, right);
                step(at + stride, down < 0, down + 1, right);
                step(at - 1, right > 0, down, right - 1);
                step(at + 1, right < 0, down, right + 1);
            }
            std::mem::swap(now, later);
            estimate += 2;
        }
        false
    }
}

pub struct NearQueue {
    costs: Costs,
    entries: Vec<u32>,
    tail: usize,
}

impl NearQueue {
    pub fn new(open: &CellSet) -> Self {
        Self { costs: Costs::new(open), entries: vec![0; open.len() + 1], tail: 0 }
    }

    pub fn spread<const BRANCHLESS: bool>(&mut self, source: Cell, limit: u32) {
        self.costs.wipe(&self.entries[..self.tail]);
        let (first, stride) = (self.costs.position(source), self.costs.stride);
        let (cells, entries) = (&mut self.costs.cells[..], &mut self.entries[..]);
        (cells[first], entries[0]) = (1, first as u32);
        let (mut head, mut tail) = (0, 1);
        for cost in 2..limit + 2 {
            for at in std::mem::replace(&mut head, tail)..head {
                let at = entries[at] as usize;
                for next in [at - stride, at + stride, at - 1, at + 1] {
                    let known = cells[next];
                    if BRANCHLESS || known == FREE {
                        (cells[next], entries[tail]) = (known.min(cost), next as u32);
                        tail += usize::from(known == FREE);
                    }
                }
            }
        }
        self.tail = tail;
    }

    pub fn taken(&self) -> usize {
        self.tail
    }

    /// Of a cell that was reached.
    pub fn distance(&self, cell: Cell) -> u32 {
        self.costs.cells[self.costs.position(cell)] - 1
    }
}

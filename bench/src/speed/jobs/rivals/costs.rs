//! Searches with costs. A ring of buckets, one for each cost, takes the place of a heap.

use floodline::{Cell, Neighbours, Terrain};

const UNREACHED: u32 = u32::MAX;
const OFFSETS: [(i16, i16); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The neighbours, and the factors of a side step and a diagonal one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steps(pub Neighbours, pub u16, pub u16);

impl Steps {
    pub const FOUR: Self = Self(Neighbours::Four, 1, 2);
    pub const CUTTING: Self = Self(Neighbours::Eight, 70, 99);
    pub const NO_CUTTING: Self = Self(Neighbours::EightNoCutting, 70, 99);
}

/// The costs of a terrain, with a frame of 0s.
struct PaddedCosts {
    stride: usize,
    costs: Vec<u8>,
}

impl PaddedCosts {
    fn new(terrain: &Terrain) -> Self {
        let (rows, columns) = (terrain.grid().rows(), terrain.grid().columns());
        let mut map = Self { stride: columns + 2, costs: vec![0; (rows + 2) * (columns + 2)] };
        for cell in terrain.grid().open_cells() {
            let at = map.position(cell);
            map.costs[at] = terrain.cost(cell);
        }
        map
    }

    fn position(&self, (row, column): Cell) -> usize {
        (row + 1) * self.stride + column + 1
    }
}

/// For a whole field with four neighbours, and costs below 16. As the cost lies in the cell entered,
/// the first sight of a cell is the best, and no cell is queued twice.
pub struct BucketQueue {
    map: PaddedCosts,
    /// The cost of each cell that has not been seen.
    free: Vec<u8>,
    distances: Vec<u32>,
    /// The buckets side by side, each with room for all cells.
    entries: Vec<u32>,
}

impl BucketQueue {
    const BUCKETS: usize = 16;

    pub fn new(terrain: &Terrain) -> Self {
        let map = PaddedCosts::new(terrain);
        let entries = vec![0; Self::BUCKETS * Self::room(&map)];
        Self { map, free: Vec::new(), distances: Vec::new(), entries }
    }

    /// An odd number of cache lines, so that the buckets do not crowd into one set.
    fn room(map: &PaddedCosts) -> usize {
        map.costs.len().next_multiple_of(32) + 16
    }

    pub fn spread<const BRANCHLESS: bool>(&mut self, source: Cell) {
        self.free.clone_from(&self.map.costs);
        self.distances.clear();
        self.distances.resize(self.free.len(), UNREACHED);
        let (entries, free, distances) =
            (&mut self.entries[..], &mut self.free[..], &mut self.distances[..]);
        let (first, stride, room) =
            (self.map.position(source), self.map.stride, Self::room(&self.map));
        let mut ends: [usize; Self::BUCKETS] = std::array::from_fn(|bucket| bucket * room);
        (entries[0], ends[0], free[first]) = (first as u32, 1, 0);
        let (mut depth, mut idle) = (0, 0);
        while idle < Self::BUCKETS {
            let bucket = depth % Self::BUCKETS;
            let due = bucket * room..ends[bucket];
            idle = if due.is_empty() { idle + 1 } else { 0 };
            for at in due {
                let at = entries[at] as usize;
                distances[at] = depth as u32;
                for next in [at - stride, at + stride, at - 1, at + 1] {
                    let cost = usize::from(free[next]);
                    if BRANCHLESS || cost != 0 {
                        let end = &mut ends[(depth + cost) % Self::BUCKETS];
                        (entries[*end], free[next]) = (next as u32, 0);
                        *end += usize::from(cost != 0);
                    }
                }
            }
            (ends[bucket], depth) = (bucket * room, depth + 1);
        }
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.distances[self.map.position(cell)]).filter(|&cost| cost != UNREACHED)
    }
}

/// A*, or with no goal Dijkstra's algorithm, for any steps. It knows each cell's moves in advance,
/// takes the latest of equal cells first, and wipes only what it touched. The least cost must be 1.
pub struct BucketStar {
    map: PaddedCosts,
    steps: Steps,
    moves: Vec<u8>,
    distances: Vec<u32>,
    touched: Vec<u32>,
    /// A position, and its rows and columns from the goal.
    ring: Vec<Vec<(u32, i16, i16)>>,
    occupied: Vec<u64>,
    path: Vec<Cell>,
}

impl BucketStar {
    pub fn new(terrain: &Terrain, steps: Steps) -> Self {
        let map = PaddedCosts::new(terrain);
        let mut moves = vec![0; map.costs.len()];
        for cell in terrain.grid().open_cells() {
            for next in terrain.grid().neighbours(cell, steps.0) {
                let offset = (next.0 as i16 - cell.0 as i16, next.1 as i16 - cell.1 as i16);
                moves[map.position(cell)] |=
                    (0..8).map(|way| u8::from(OFFSETS[way] == offset) << way).sum::<u8>();
            }
        }
        let most = map.costs.iter().copied().max().unwrap_or(0);
        let buckets =
            ((usize::from(most) + 1) * usize::from(steps.2) + 1).next_power_of_two().max(64);
        Self {
            distances: vec![UNREACHED; moves.len()],
            touched: Vec::new(),
            ring: vec![Vec::new(); buckets],
            occupied: vec![0; buckets / 64],
            path: Vec::new(),
            map,
            steps,
            moves,
        }
    }

    pub fn spread(&mut self, source: Cell, limit: u32) {
        self.search::<false>(source, source, limit);
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.distances[self.map.position(cell)]).filter(|&cost| cost != UNREACHED)
    }

    /// Lists a path to a goal that is in reach, and returns its cost.
    pub fn path(&mut self, start: Cell, goal: Cell) -> u32 {
        self.search::<true>(start, goal, u32::MAX);
        let (ways, mut cell, mut at) = (self.ways(), goal, self.map.position(goal));
        self.path.clear();
        self.path.push(goal);
        while let Some(way) = (0..8).find(|&way| {
            let (offset, factor) = ways[way];
            let before = self.distances[at].checked_sub(u32::from(self.map.costs[at]) * factor);
            self.moves[at] >> way & 1 == 1
                && before == Some(self.distances[at.wrapping_add_signed(offset)])
        }) {
            let (down, right) = OFFSETS[way];
            cell =
                (cell.0.wrapping_add_signed(down.into()), cell.1.wrapping_add_signed(right.into()));
            at = at.wrapping_add_signed(ways[way].0);
            self.path.push(cell);
        }
        self.path.reverse();
        self.distances[self.map.position(goal)]
    }

    /// The offset and the factor of each step.
    fn ways(&self) -> [(isize, u32); 8] {
        OFFSETS.map(|(down, right)| {
            let factor = if down * right == 0 { self.steps.1 } else { self.steps.2 };
            (isize::from(down) * self.map.stride as isize + isize::from(right), factor.into())
        })
    }

    fn wipe(&mut self) {
        if self.touched.len() > self.distances.len() / 32 {
            self.distances.fill(UNREACHED);
        } else {
            self.touched.iter().for_each(|&at| self.distances[at as usize] = UNREACHED);
        }
        self.touched.clear();
        for (first, word) in (0..).step_by(64).zip(&mut self.occupied) {
            while *word != 0 {
                self.ring[first + word.trailing_zeros() as usize].clear();
                *word &= *word - 1;
            }
        }
    }

    fn search<const GUIDED: bool>(&mut self, start: Cell, goal: Cell, limit: u32) {
        self.wipe();
        let (ways, side, diagonal) =
            (self.ways(), u32::from(self.steps.1), u32::from(self.steps.2));
        let estimate = |down: i16, right: i16| {
            let (down, right) = (u32::from(down.unsigned_abs()), u32::from(right.unsigned_abs()));
            if GUIDED { side * down.max(right) + (diagonal - side) * down.min(right) } else { 0 }
        };
        let (distances, ring, occupied) =
            (&mut self.distances[..], &mut self.ring[..], &mut self.occupied[..]);
        let (costs, moves, mask) = (&self.map.costs[..], &self.moves[..], ring.len() - 1);
        let first = self.map.position(start);
        let (down, right) = (start.0 as i16 - goal.0 as i16, start.1 as i16 - goal.1 as i16);
        let (mut key, mut waiting) = (estimate(down, right) as usize, 1);
        distances[first] = 0;
        self.touched.push(first as u32);
        ring[key & mask].push((first as u32, down, right));
        loop {
            while let Some((at, down, right)) = ring[key & mask].pop() {
                waiting -= 1;
                let (at, cost) = (at as usize, key as u32 - estimate(down, right));
                if GUIDED && (down, right) == (0, 0) {
                    return;
                }
                if distances[at] < cost {
                    continue;
                }
                for (way, &(offset, factor)) in ways.iter().enumerate() {
                    if moves[at] >> way & 1 == 0 {
                        continue;
                    }
                    let next = at.wrapping_add_signed(offset);
                    let cost = cost + u32::from(costs[next]) * factor;
                    if cost < distances[next] && cost <= limit {
                        let (down, right) = (down + OFFSETS[way].0, right + OFFSETS[way].1);
                        let bucket = (cost + estimate(down, right)) as usize & mask;
                        (distances[next], waiting) = (cost, waiting + 1);
                        self.touched.push(next as u32);
                        ring[bucket].push((next as u32, down, right));
                        occupied[bucket / 64] |= 1 << (bucket % 64);
                    }
                }
            }
            if waiting == 0 {
                return;
            }
            occupied[(key & mask) / 64] &= !(1 << (key % 64));
            while occupied[(key & mask) / 64] >> (key % 64) == 0 {
                key += 64 - key % 64;
            }
            key += (occupied[(key & mask) / 64] >> (key % 64)).trailing_zeros() as usize;
        }
    }
}

//! A map with a cost for each cell.

use std::fmt;
use std::sync::OnceLock;

use super::lanes::Lanes;
use crate::{Cell, Error, Grid};

/// A [`Grid`] on which each open cell has a cost of entering it, from 1 to 255. A cost of 0 stands
/// for a blocked cell.
///
/// ```
/// use floodline::Terrain;
///
/// let mut terrain = Terrain::from_bytes(2, 2, &[1, 0, 9, 1])?;
/// assert!(!terrain.grid().is_open((0, 1)));
/// terrain.set_cost((0, 1), 3)?;
/// assert_eq!(terrain.cost((0, 1)), 3);
/// # Ok::<(), floodline::Error>(())
/// ```
///
/// Like a grid, it keeps the forms that searches convert it to, and threads can share it.
#[derive(Clone)]
pub struct Terrain {
    grid: Grid,
    costs: Vec<u8>,
    /// The least and the greatest cost of an open cell.
    range: (u8, u8),
    /// How many cells have each cost. Only edits need it, so the first one counts.
    counts: Option<Box<[u32; 256]>>,
    lanes: OnceLock<Lanes>,
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.costs == other.costs
    }
}

impl Eq for Terrain {}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain")
            .field("costs", &Vec::from_iter(self.costs.chunks(self.grid.columns())))
            .field("walls", &self.grid.thin_walls())
            .finish_non_exhaustive()
    }
}

impl Terrain {
    /// The grid, with its thin walls, and a cost of 1 for each open cell.
    pub fn new(grid: Grid) -> Self {
        let open = grid.open_cells();
        let cells = 0..grid.rows() * grid.columns();
        let costs = cells.map(|index| u8::from(open.contains_index(index))).collect();
        Self::with_costs(grid, costs)
    }

    /// `costs` holds the rows one after the other.
    ///
    /// # Errors
    /// As for [`Grid::from_bytes`].
    pub fn from_bytes(rows: usize, columns: usize, costs: &[u8]) -> Result<Self, Error> {
        let grid = Grid::from_bytes(rows, columns, costs, |cost| cost != 0)?;
        Ok(Self::with_costs(grid, costs.to_vec()))
    }

    /// `cost` is called once for each cell, row by row.
    ///
    /// # Errors
    /// As for [`Grid::from_fn`].
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cost: impl FnMut(Cell) -> u8,
    ) -> Result<Self, Error> {
        let mut costs = Vec::new();
        let grid = Grid::from_fn(rows, columns, |cell| {
            costs.push(cost(cell));
            costs.last() != Some(&0)
        })?;
        Ok(Self::with_costs(grid, costs))
    }

    fn with_costs(grid: Grid, costs: Vec<u8>) -> Self {
        let range = range_of(costs.iter().copied());
        Self { grid, costs, range, counts: None, lanes: OnceLock::new() }
    }

    /// The open cells and the thin walls, for the searches that count steps.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cost of entering a cell; 0 if it is blocked or outside.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u8 {
        self.grid.open_cells().index_of(cell).map_or(0, |index| self.costs[index])
    }

    /// All costs, row by row: a cell is at `row * columns + column`.
    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        &self.costs
    }

    /// Changes the cost of a cell, or blocks it with 0. The first edit makes a pass over the costs,
    /// and the later ones take constant time.
    ///
    /// # Errors
    /// [`Error::Outside`] if the cell is not on the grid.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) -> Result<(), Error> {
        let index = self.grid.open_cells().index_of(cell)?;
        self.grid.set_open(cell, cost != 0)?;
        if let Some(lanes) = self.lanes.get_mut() {
            lanes.set_open(cell, cost != 0);
        }
        let counts = self.counts.get_or_insert_with(|| {
            let mut counts = Box::new([0; 256]);
            self.costs.iter().for_each(|&cost| counts[usize::from(cost)] += 1);
            counts
        });
        let old = usize::from(std::mem::replace(&mut self.costs[index], cost));
        counts[old] -= 1;
        counts[usize::from(cost)] += 1;
        if counts[old] == 0 || counts[usize::from(cost)] == 1 {
            self.range = range_of((1..=u8::MAX).filter(|&cost| counts[usize::from(cost)] > 0));
        }
        Ok(())
    }

    /// Puts up or takes down a thin wall, as [`Grid::set_wall`] does.
    ///
    /// # Errors
    /// As there.
    pub fn set_wall(&mut self, a: Cell, b: Cell, present: bool) -> Result<(), Error> {
        self.grid.set_wall(a, b, present)
    }

    /// The least and the greatest cost of an open cell.
    #[inline]
    pub(super) fn range(&self) -> (u32, u32) {
        (self.range.0.into(), self.range.1.into())
    }

    pub(super) fn lanes(&self) -> &Lanes {
        self.lanes.get_or_init(|| Lanes::new(self.grid.open_cells()))
    }
}

/// Of the costs that are not 0. If there is none, both ends are 1.
fn range_of(costs: impl Iterator<Item = u8>) -> (u8, u8) {
    // Less one, a 0 wraps around and is never the least. So there is no branch.
    let (below_least, most) = costs.fold((u8::MAX - 1, 1), |(below_least, most), cost| {
        (below_least.min(cost.wrapping_sub(1)), most.max(cost))
    });
    ((below_least + 1).min(most), most)
}

//! The native half of `floodline_grid`. The Python half checks the arguments, and copies each map to
//! bytes, so no other thread can change those during a search.

use std::sync::{Mutex, PoisonError, RwLock};

use floodline::{Cell, CostSearch, Error, Grid, Neighbours, Regions, Terrain};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;

fn raised(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Outside(_) => PyIndexError::new_err(message),
        Error::CostOverflow => PyOverflowError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

fn neighbours(has_diagonals: bool, cuts_corners: bool) -> Neighbours {
    match (has_diagonals, cuts_corners) {
        (false, _) => Neighbours::Four,
        (true, true) => Neighbours::Eight,
        (true, false) => Neighbours::EightNoCutting,
    }
}

/// Threads may search at once, and an edit waits for them. Locks are taken only after the
/// interpreter's has been released.
#[pyclass(frozen, module = "floodline_grid._native")]
struct Map {
    terrain: RwLock<Terrain>,
    /// Has the settings, and no buffers.
    blank: CostSearch,
    /// The searches that no thread is using. They keep their buffers.
    idle: Mutex<Vec<CostSearch>>,
}

impl Map {
    fn search<T: Send>(
        &self,
        python: Python<'_>,
        limit: Option<u32>,
        run: impl FnOnce(&mut CostSearch, &Terrain) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        python.detach(|| {
            let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let mut search = idle().pop().unwrap_or_else(|| self.blank.clone());
            search.set_cost_limit(limit);
            let found =
                run(&mut search, &self.terrain.read().unwrap_or_else(PoisonError::into_inner));
            idle().push(search);
            found.map_err(raised)
        })
    }
}

#[pymethods]
impl Map {
    #[new]
    fn new(
        python: Python<'_>,
        shape: (usize, usize),
        costs: &[u8],
        side: u16,
        diagonal: Option<u16>,
        cuts_corners: bool,
    ) -> PyResult<Self> {
        let terrain =
            python.detach(|| Terrain::from_bytes(shape.0, shape.1, costs)).map_err(raised)?;
        let blank = CostSearch::new()
            .neighbours(neighbours(diagonal.is_some(), cuts_corners))
            .step_costs(side, diagonal.unwrap_or(side));
        Ok(Self { terrain: RwLock::new(terrain), blank, idle: Mutex::default() })
    }

    fn cost(&self, python: Python<'_>, cell: Cell) -> u8 {
        python.detach(|| self.terrain.read().unwrap_or_else(PoisonError::into_inner).cost(cell))
    }

    fn set_cost(&self, python: Python<'_>, cell: Cell, cost: u8) -> PyResult<()> {
        python.detach(|| {
            let mut terrain = self.terrain.write().unwrap_or_else(PoisonError::into_inner);
            terrain.set_cost(cell, cost).map_err(raised)
        })
    }

    /// Row by row. As a signed number, an unreached cell is -1.
    fn distances<'py>(
        &self,
        python: Python<'py>,
        sources: PyReadonlyArray2<'_, usize>,
        starts: PyReadonlyArray1<'_, u32>,
        limit: Option<u32>,
    ) -> PyResult<Bound<'py, PyArray1<u32>>> {
        let (cells, starts) = (sources.as_array(), starts.as_array());
        let cells = cells.rows().into_iter().map(|cell| (cell[0], cell[1]));
        let sources: Vec<_> = cells.zip(starts.iter().copied()).collect();
        let field = self.search(python, limit, |search, terrain| {
            search.distances_from(terrain, sources)?;
            Ok(search.take_distances().expect("the search has just made them"))
        })?;
        Ok(field.into_vec().into_pyarray(python))
    }

    /// The row and the column of each cell in turn.
    fn path<'py>(
        &self,
        python: Python<'py>,
        start: Cell,
        goal: Cell,
        limit: Option<u32>,
    ) -> PyResult<Option<Bound<'py, PyArray1<isize>>>> {
        let way =
            self.search(python, limit, |search, terrain| search.path(terrain, [start], goal))?;
        Ok(way.found().map(|way| {
            let numbers = way.path.cells().iter().flat_map(|&(row, column)| [row, column]);
            PyArray1::from_iter(python, numbers.map(usize::cast_signed))
        }))
    }
}

/// The labels row by row, and the number of regions.
#[pyfunction]
fn regions<'py>(
    python: Python<'py>,
    shape: (usize, usize),
    free: &[u8],
    has_diagonals: bool,
) -> PyResult<(Bound<'py, PyArray1<u32>>, usize)> {
    let labelled = python.detach(|| {
        let grid = Grid::from_bytes(shape.0, shape.1, free, |cell| cell != 0)?;
        let regions = Regions::of(&grid, neighbours(has_diagonals, true));
        // SciPy counts from 1, which takes a blocked cell around to 0.
        let mut labels = regions.labels();
        labels.iter_mut().for_each(|label| *label = label.wrapping_add(1));
        Ok((labels, regions.count()))
    });
    let (labels, count) = labelled.map_err(raised)?;
    Ok((labels.into_pyarray(python), count))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Map, regions};

    #[pymodule_export]
    const MAX_CELLS: usize = floodline::MAX_CELLS;
    #[pymodule_export]
    const MAX_COST: u32 = floodline::MAX_COST;
}

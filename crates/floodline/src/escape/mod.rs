//! Escape from a spreading hazard.

#[cfg(test)]
mod tests;

use std::borrow::Cow;

use crate::cell::Spot;
use crate::engine::Engine;
use crate::task::Task;
use crate::{Cell, CellSet, Error, Grid, Neighbours, Path};

/// Up to this many goals, a search from each covers less of the map than the race does.
const FEW_GOALS: usize = 2;
/// Such a search looks for each cell of the hazard after every round.
const FEW_FIRES: usize = 32;

/// Where a person is safe.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Exit<'a> {
    /// Any open cell in the first or last row or column. The hazard enters these like any other
    /// cell.
    Border,
    /// The open cells of this set. The hazard never enters them.
    Shelters(&'a CellSet),
}

/// Finds the quickest way out ahead of a spreading hazard. It keeps its buffers between searches.
///
/// Each second the hazard spreads to its four neighbours, and the person steps to one of theirs
/// that neither burns nor catches fire in that second. Blocked cells and thin walls stop both.
#[derive(Clone, Debug, Default)]
pub struct Escape {
    engine: Engine,
}

impl Escape {
    /// An escape with no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The fewest steps until the person stands on an exit: 0 if the start is one. `None` if there
    /// is no way out, or the start already burns.
    ///
    /// It makes a quick pass over the grid, and then searches only until the answer is known.
    ///
    /// ```
    /// use floodline::{CellSet, Escape, Exit, Grid};
    ///
    /// let grid = Grid::from_fn(5, 5, |_| true)?;
    /// let fire = CellSet::from_cells(5, 5, [(1, 1)])?;
    /// assert_eq!(Escape::new().steps(&grid, (2, 2), &fire, Exit::Border)?, Some(2));
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if a set has another shape than the grid; [`Error::Outside`] or
    /// [`Error::Blocked`] if the start or a cell of the hazard is not open;
    /// [`Error::BurningShelter`] if the hazard starts in a shelter.
    pub fn steps(
        &mut self,
        grid: &Grid,
        start: Cell,
        hazard: &CellSet,
        exit: Exit<'_>,
    ) -> Result<Option<u32>, Error> {
        let course = Course::new(grid, start, hazard, exit)?;
        if course.is_shelter(start) {
            return Ok(Some(0));
        }
        Ok(self
            .steps_to_goal(&course, start, hazard)
            .map(|steps| steps + u32::from(course.shelters.is_some())))
    }

    /// A quickest way from the start to an exit, with the number of steps that
    /// [`steps`](Self::steps) gives. On top of that search it takes two floods and a path, so
    /// time and memory grow in step with the grid's cells.
    ///
    /// ```
    /// use floodline::{CellSet, Escape, Exit, Grid};
    ///
    /// let grid = Grid::from_fn(1, 4, |_| true)?;
    /// let (water, den) =
    ///     (CellSet::from_cells(1, 4, [(0, 0)])?, CellSet::from_cells(1, 4, [(0, 3)])?);
    /// let route = Escape::new().route(&grid, (0, 1), &water, Exit::Shelters(&den))?.unwrap();
    /// assert_eq!(route.cells(), [(0, 1), (0, 2), (0, 3)]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn route(
        &mut self,
        grid: &Grid,
        start: Cell,
        hazard: &CellSet,
        exit: Exit<'_>,
    ) -> Result<Option<Path>, Error> {
        let course = Course::new(grid, start, hazard, exit)?;
        if course.is_shelter(start) {
            return Ok(Some(Path::walk_back(start, |_| None)));
        }
        let Some(steps) = self.steps_to_goal(&course, start, hazard) else { return Ok(None) };
        // If the goal is not burning when the person gets there, any shortest path to it is safe.
        let (person, fires) = ([Spot::new(start)], Vec::from_iter(hazard.iter().map(Spot::new)));
        let task = |sources| Task {
            grid: &course.grid,
            neighbours: Neighbours::Four,
            step_limit: steps,
            sources,
        };
        let [in_reach, burning] = [&person[..], &fires].map(|sources| {
            let mut reached = CellSet::placeholder();
            self.engine.flood(task(sources), &mut reached);
            reached
        });
        // None of these goals is nearer, or the search would have ended sooner.
        let is_safe = |&goal: &Cell| in_reach.contains(goal) && !burning.contains(goal);
        let Some(goal) = course.goals.iter().find(is_safe) else {
            unreachable!("the search ended on such a goal");
        };
        let mut path = self.engine.path(task(&person), goal).found();
        if let (Some(path), Some(shelter)) = (
            &mut path,
            grid.neighbours(goal, Neighbours::Four).find(|&cell| course.is_shelter(cell)),
        ) {
            path.push(shelter);
        }
        Ok(path)
    }

    fn steps_to_goal(&mut self, course: &Course<'_>, start: Cell, hazard: &CellSet) -> Option<u32> {
        if hazard.contains(start) {
            return None;
        }
        if course.goals.contains(start) {
            return Some(0);
        }
        let first =
            |cells: &CellSet, count| Vec::from_iter(cells.iter().take(count).map(Spot::new));
        let goals = first(&course.goals, FEW_GOALS + 1);
        if goals.len() <= FEW_GOALS
            && let mut runners = first(hazard, FEW_FIRES + 1)
            && runners.len() <= FEW_FIRES
        {
            runners.push(Spot::new(start));
            let goals = goals.into_iter().filter(|goal| !hazard.contains(goal.cell()));
            return goals
                .filter_map(|goal| self.steps_if_first(&course.grid, goal, &runners))
                .min();
        }
        self.engine.race(&course.grid, start, hazard, &course.goals)
    }

    /// The steps to `goal` from the last of `runners`, if that one is nearer than all the others.
    ///
    /// A hazard that met the person on a shortest path would follow it to the goal. So it is enough
    /// to know who is nearest, and a search from the goal stops at the first whom it meets.
    fn steps_if_first(&mut self, grid: &Grid, goal: Spot, runners: &[Spot]) -> Option<u32> {
        let task =
            Task { grid, neighbours: Neighbours::Four, step_limit: u32::MAX, sources: &[goal] };
        let (steps, first) = self.engine.nearest(task, runners)?;
        (first + 1 == runners.len()).then_some(steps)
    }
}

/// An escape as a plain race to a set of goals. Shelters become blocked cells, and the goals are
/// their doorsteps.
struct Course<'a> {
    grid: Cow<'a, Grid>,
    goals: CellSet,
    shelters: Option<&'a CellSet>,
}

impl<'a> Course<'a> {
    fn new(grid: &'a Grid, start: Cell, hazard: &CellSet, exit: Exit<'a>) -> Result<Self, Error> {
        grid.check_shape(hazard)?;
        grid.index_of_open(start)?;
        if !hazard.is_subset(grid.open_cells()) {
            hazard.iter().try_for_each(|cell| grid.index_of_open(cell).map(drop))?;
        }
        let (rows, columns) = (grid.rows(), grid.columns());
        match exit {
            Exit::Border => {
                let sides = (0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]);
                let ends = (0..columns).flat_map(|column| [(0, column), (rows - 1, column)]);
                let goals = CellSet::from_cells(
                    rows,
                    columns,
                    sides.chain(ends).filter(|&cell| grid.is_open(cell)),
                )?;
                Ok(Self { grid: Cow::Borrowed(grid), goals, shelters: None })
            }
            Exit::Shelters(shelters) => {
                grid.check_shape(shelters)?;
                let mut outdoors = grid.clone();
                for shelter in shelters.iter() {
                    if hazard.contains(shelter) {
                        return Err(Error::BurningShelter(shelter));
                    }
                    outdoors.set_open(shelter, false)?;
                }
                let doorsteps =
                    shelters.iter().flat_map(|shelter| grid.neighbours(shelter, Neighbours::Four));
                let goals = CellSet::from_cells(rows, columns, doorsteps)?;
                Ok(Self { grid: Cow::Owned(outdoors), goals, shelters: Some(shelters) })
            }
        }
    }

    fn is_shelter(&self, cell: Cell) -> bool {
        self.shelters.is_some_and(|shelters| shelters.contains(cell))
    }
}

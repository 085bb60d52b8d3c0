//! Where each region lies.

use std::ops::Range;

use super::Regions;
use crate::Cell;
use crate::bits::ones;

impl Regions {
    /// For each region, the rows and the columns of the least rectangle that holds it. It takes time
    /// in step with the runs.
    ///
    /// ```
    /// use floodline::{Grid, Neighbours, Regions};
    ///
    /// let grid = Grid::from_text(".#.\n#..", |symbol| symbol == '.')?;
    /// let regions = Regions::of(&grid, Neighbours::Four);
    /// assert_eq!(regions.bounds(), [(0..1, 0..1), (0..2, 1..3)]);
    /// assert_eq!(regions.cells()[1], [(0, 2), (1, 1), (1, 2)]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    pub fn bounds(&self) -> Vec<(Range<usize>, Range<usize>)> {
        let mut bounds = Vec::with_capacity(self.count());
        self.for_each_stretch(|region, row, stretch| {
            // Regions are numbered as they are first met.
            if region == bounds.len() {
                bounds.push((row..row, stretch.clone()));
            }
            let (rows, columns) = &mut bounds[region];
            rows.end = row + 1;
            *columns = columns.start.min(stretch.start)..columns.end.max(stretch.end);
        });
        bounds
    }

    /// For each region, its cells, row by row.
    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let mut cells: Vec<_> = self.sizes.iter().map(|&size| Vec::with_capacity(size)).collect();
        self.for_each_stretch(|region, row, stretch| {
            cells[region].extend(stretch.map(|column| (row, column)));
        });
        cells
    }

    /// Visits the region, the row and the columns of each part of a run that lies in one span.
    fn for_each_stretch(&self, mut visit: impl FnMut(usize, usize, Range<usize>)) {
        for (row, spans) in self.spans.chunks_exact(self.columns.div_ceil(64)).enumerate() {
            for (left, span) in (0..).step_by(64).zip(spans) {
                let (firsts, lasts) = span.ends();
                for (first, last) in ones(firsts).zip(ones(lasts)) {
                    let region = self.run_labels[span.run_within(first + 1) as usize];
                    visit(region as usize, row, left + first..left + last + 1);
                }
            }
        }
    }
}

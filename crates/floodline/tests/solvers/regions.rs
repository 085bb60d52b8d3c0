use floodline::{Grid, Neighbours, Regions};
use proptest::prelude::*;

use crate::maps::{cells, grids, sides, spread};
use crate::seeded;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agree_with_a_fill_from_each_cell(grid in grids(sides()), kind in 0..3_usize) {
        let neighbours = [Neighbours::Four, Neighbours::Eight, Neighbours::EightNoCutting][kind];
        let mut members = Vec::new();
        let mut steps = vec![vec![None; grid.columns()]; grid.rows()];
        let (mut labels, mut sizes) = (vec![None; grid.rows() * grid.columns()], Vec::new());
        for cell in grid.open_cells().iter() {
            let mut region = spread(&grid, neighbours, cell, &mut steps);
            region.iter().for_each(|(row, column)| {
                labels[row * grid.columns() + column] = Some(sizes.len())
            });
            sizes.extend((!region.is_empty()).then_some(region.len()));
            region.sort_unstable();
            members.extend((!region.is_empty()).then_some(region));
        }

        let regions = Regions::of(&grid, neighbours);
        prop_assert_eq!((regions.count(), regions.sizes()), (sizes.len(), &sizes[..]));
        prop_assert_eq!(
            &cells(&grid).into_iter().map(|cell| regions.label(cell)).collect::<Vec<_>>(),
            &labels
        );
        let image: Vec<_> = labels
            .iter()
            .map(|label| label.map_or(Regions::BLOCKED, |label| label as u32))
            .collect();
        prop_assert_eq!(regions.labels(), image);
        let bounds = members.iter().map(|cells| {
            let (rows, columns): (Vec<_>, Vec<_>) = cells.iter().copied().unzip();
            let range = |all: Vec<usize>| *all.iter().min().unwrap()..all.iter().max().unwrap() + 1;
            (range(rows), range(columns))
        });
        prop_assert_eq!(regions.bounds(), bounds.collect::<Vec<_>>());
        prop_assert_eq!(regions.cells(), members);
    }
}

#[test]
fn cells_outside_have_no_label() {
    let regions = Regions::of(&Grid::from_fn(2, 70, |_| true).unwrap(), Neighbours::Four);
    for cell in [(2, 0), (2, 69), (0, 70), (usize::MAX, 0), (usize::MAX / 2, 69), (0, usize::MAX)] {
        assert_eq!(regions.label(cell), None);
    }
}

use floodline::{CellSet, Grid, Neighbours};
use proptest::prelude::*;

use crate::maps::{cells, grids, sides};
use crate::{scramble, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sets_combine_as_their_cells_do(rows in sides(), columns in sides(), seed: u64) {
        let bytes: Vec<_> = (0..rows * columns).map(|at| scramble(seed, [at, 0], 256) as u8).collect();
        let set = |test: &dyn Fn(u8) -> bool| {
            CellSet::from_fn(rows, columns, |(row, column)| test(bytes[row * columns + column]))
        };
        let low = CellSet::from_bytes(rows, columns, &bytes, |byte| byte < 150)?;
        let odd = CellSet::from_bytes(rows, columns, &bytes, |byte| byte % 2 == 1)?;
        prop_assert_eq!(&low, &set(&|byte| byte < 150)?);
        prop_assert_eq!(low.union(&odd), set(&|byte| byte < 150 || byte % 2 == 1));
        prop_assert_eq!(low.intersection(&odd), set(&|byte| byte < 150 && byte % 2 == 1));
        prop_assert_eq!(low.difference(&odd), set(&|byte| byte < 150 && byte % 2 == 0));
        prop_assert_eq!(low.complement(), set(&|byte| byte >= 150)?);
        prop_assert_eq!(&CellSet::from_cells(rows, columns, &low)?, &low);
        prop_assert_eq!(CellSet::from_text(&low.to_string(), |symbol| symbol == '#')?, low);
    }

    #[test]
    fn clearance_is_the_distance_to_the_nearest_blocked_cell(grid in grids(sides()), eight: bool) {
        let neighbours = if eight { Neighbours::Eight } else { Neighbours::Four };
        let empty = Grid::from_fn(grid.rows(), grid.columns(), |_| true)?;
        let blocked = cells(&grid).into_iter().filter(|&cell| !grid.is_open(cell));
        let (mut queue, mut steps) = (Vec::from_iter(blocked), vec![u32::MAX; cells(&grid).len()]);
        for depth in 0..300 {
            queue.retain(|(row, column)| {
                let known = &mut steps[row * grid.columns() + column];
                std::mem::replace(known, depth.min(*known)) == u32::MAX
            });
            queue = queue.iter().flat_map(|&cell| empty.neighbours(cell, neighbours)).collect();
        }
        prop_assert_eq!(grid.clearance(neighbours), steps);
    }
}

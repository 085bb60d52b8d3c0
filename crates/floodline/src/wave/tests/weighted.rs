use super::*;
use crate::testing::naive_costs;

/// Checks the distances, and that the ways downhill from some cells cost as much.
fn check_field(
    field: &Distances,
    (grid, neighbours, limit): (&Grid, Neighbours, u32),
    sources: &[(Cell, u32)],
    cost: impl Fn(Cell) -> u32,
) {
    let unlimited = naive_costs(grid, neighbours, sources, |_, to| cost(to));
    let steps = within(&unlimited, limit);
    assert!(field.as_slice() == steps);
    let depth = steps.iter().copied().filter(|&steps| steps != UNREACHED).max().unwrap_or(0);
    assert_eq!((field.depth(), field.limit_reached()), (depth, steps != unlimited));
    for goal in grid.open_cells().iter().step_by(grid.open_cells().len() / 50 + 1) {
        let way = std::iter::successors(Some(goal), |&cell| field.downhill(grid, cell).unwrap());
        let way: Vec<_> = way.collect();
        let Some(path) = field.path_to(grid, goal).unwrap().found() else {
            assert_eq!((field.get(goal), way.len()), (None, 1));
            continue;
        };
        assert!(way.iter().rev().eq(path.cells()));
        assert!(
            way.windows(2).all(|step| grid.neighbours(step[0], neighbours).any(|it| it == step[1]))
        );
        let spent: u32 = path.cells()[1..].iter().map(|&cell| cost(cell)).sum();
        assert!(sources.contains(&(path.cells()[0], field.get(goal).unwrap() - spent)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn late_starts_and_free_cells_match_dijkstra_with_buffers_reused(
        grid in grids(),
        searches in vec((vec(any::<Index>(), 0..40), prop::sample::select(&[1, 9, 90, 1 << 31])), 2),
        free_in_ten in 0..=10usize,
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let mut wave = Wave::default().neighbours(neighbours).step_limit(limit);
        let is_free = |(row, column): Cell| (row * 31 + column).pow(2) % 101 % 10 < free_in_ten;
        let free = CellSet::from_fn(grid.rows(), grid.columns(), is_free)?;
        for (picks, bound) in searches {
            let cells = open_cells(&grid, &picks);
            let start = |pick: &Index| (pick.index(1 << 31) % bound) as u32;
            let sources: Vec<_> = cells.iter().copied().zip(picks.iter().map(start)).collect();
            let field = wave.distances_from(&grid, sources.clone())?;
            check_field(field, (&grid, neighbours, limit), &sources, |_| 1);

            let few = &cells[..cells.len().min(2)];
            let sources: Vec<_> = few.iter().map(|&cell| (cell, 0)).collect();
            let field = wave.distances_with_free_cells(&grid, few.to_vec(), &free)?;
            check_field(field, (&grid, neighbours, limit), &sources, |cell| u32::from(!is_free(cell)));
            check_field(wave.distances(&grid, few.to_vec())?, (&grid, neighbours, limit), &sources, |_| 1);
        }
    }
}

#[test]
fn a_start_that_could_overflow_is_an_error() {
    let (grid, mut wave) = (Grid::from_fn(1, 2, |_| true).unwrap(), Wave::new());
    assert_eq!(wave.distances_from(&grid, [((0, 0), (1 << 31) - 1)]).unwrap().depth(), 1 << 31);
    let refusal = wave.distances_from(&grid, [((0, 0), 1 << 31)]).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "starting distance 2147483648 is out of range: it must be below 2147483648"
    );
}

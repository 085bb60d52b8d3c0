use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::strategy::selector::Selector;
use crate::strategy::selector::Strategy::{Diamonds, Queue};
use crate::testing::{grids, is_on_corridor, naive_distances, open_cells, seeded, selectors};

const UNREACHED: u32 = Distances::UNREACHED;

fn forced(mut wave: Wave, selector: Selector) -> Wave {
    wave.search.selector = selector;
    wave
}

fn neighbourhoods() -> impl Strategy<Value = Neighbours> {
    prop_oneof![4 => Just(Neighbours::Four), 1 => Just(Neighbours::Eight)]
}

fn step_limits() -> impl Strategy<Value = u32> {
    prop_oneof![2 => Just(u32::MAX), 1 => 0..60u32]
}

fn within(steps: &[u32], limit: u32) -> Vec<u32> {
    steps.iter().map(|&steps| if steps <= limit { steps } else { UNREACHED }).collect()
}

/// Checks the field and the flood of one wave against all the true distances.
fn check(wave: &mut Wave, grid: &Grid, sources: &[Cell], unlimited: &[u32]) {
    let steps = within(unlimited, wave.step_limit);
    let depth = steps.iter().copied().filter(|&steps| steps != UNREACHED).max().unwrap_or(0);
    let (ending, selector) = ((depth, steps != unlimited), wave.search.selector.clone());
    // A grid keeps its diamond form, which each level should build for itself.
    let mut grid = grid.clone();
    grid.set_open((0, 0), grid.is_open((0, 0))).unwrap();

    let distances = wave.distances(&grid, sources.iter().copied()).unwrap();
    assert!(distances.as_slice() == steps, "wrong distances with {selector:?}");
    assert_eq!((distances.depth(), distances.limit_reached()), ending, "{selector:?}");
    let reached =
        CellSet::from_fn(grid.rows(), grid.columns(), |cell| distances.get(cell).is_some())
            .unwrap();
    let flood = wave.flood(&grid, sources.iter().copied()).unwrap();
    assert!(flood.reached() == &reached, "wrong flood with {selector:?}");
    assert_eq!((flood.depth(), flood.limit_reached()), ending, "{selector:?}");
}

fn check_every_strategy(grid: &Grid, sources: &[Cell]) {
    let expected = naive_distances(grid, Neighbours::Four, sources);
    for selector in selectors() {
        check(&mut forced(Wave::default(), selector), grid, sources, &expected);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_strategy_matches_a_naive_search_with_buffers_reused(
        searches in vec((grids(), vec(any::<Index>(), 0..5)), 2),
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let wave = Wave::default().neighbours(neighbours).step_limit(limit);
        let mut waves: Vec<_> =
            selectors().into_iter().map(|selector| forced(wave.clone(), selector)).collect();
        for (grid, picks) in searches {
            let sources = open_cells(&grid, &picks);
            let expected = naive_distances(&grid, neighbours, &sources);
            waves.iter_mut().for_each(|wave| check(wave, &grid, &sources, &expected));
        }
    }

    #[test]
    fn every_strategy_gives_the_same_shortest_path(
        grid in grids(),
        picks in vec(any::<Index>(), 2..5),
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let mut sources = open_cells(&grid, &picks);
        let goal = sources.pop().unwrap();
        let steps = naive_distances(&grid, neighbours, &sources);
        let to_goal = steps[goal.0 * grid.columns() + goal.1];
        let mut wave = Wave::default().neighbours(neighbours).step_limit(limit);
        let expected = wave.distances(&grid, sources.clone())?.path_to(&grid, goal)?;
        match &expected {
            Outcome::Found(path) => {
                prop_assert_eq!(
                    (path.steps(), path.moves().count()),
                    (to_goal as usize, to_goal as usize)
                );
                prop_assert!(
                    sources.contains(&path.cells()[0]) && path.cells().last() == Some(&goal)
                );
                for step in path.cells().windows(2) {
                    prop_assert!(grid.neighbours(step[0], neighbours).any(|next| next == step[1]));
                }
            }
            Outcome::Impossible => prop_assert_eq!(to_goal, UNREACHED),
            Outcome::LimitReached => {
                    prop_assert!(to_goal > limit && within(&steps, limit) != steps);
                }
        }
        for selector in selectors() {
            wave = forced(wave, selector);
            prop_assert_eq!(&wave.path(&grid, sources.clone(), goal)?, &expected);
        }
    }

    #[test]
    fn layers_and_nearest_sources_match_naive_searches(
        grid in grids(),
        picks in vec(any::<Index>(), 0..5),
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let sources = open_cells(&grid, &picks);
        let mut wave = Wave::default().neighbours(neighbours).step_limit(limit);
        let steps = within(&naive_distances(&grid, neighbours, &sources), limit);

        let mut seen = vec![UNREACHED; steps.len()];
        let (mut layers, mut depth) = (wave.layers(&grid, sources.clone())?, 0);
        while let Some(layer) = layers.next_layer() {
            for &(row, column) in layer {
                prop_assert_eq!(
                    std::mem::replace(&mut seen[row * grid.columns() + column], depth),
                    UNREACHED
                );
            }
            depth += 1;
        }
        prop_assert_eq!(layers.next_layer(), None);
        prop_assert_eq!(&seen, &steps);

        let each: Vec<_> =
            sources.iter().map(|&source| naive_distances(&grid, neighbours, &[source])).collect();
        let distances = wave.distances(&grid, sources.clone())?.clone();
        let nearest = wave.nearest(&grid, sources)?;
        prop_assert_eq!(nearest.distances(), &distances);
        for (index, &least) in steps.iter().enumerate() {
            let first = each.iter().position(|field| least != UNREACHED && field[index] == least);
            prop_assert_eq!(
                nearest.source((index / grid.columns(), index % grid.columns())),
                first
            );
        }
    }
}

#[test]
fn depths_pass_sixteen_bits() {
    let grid = Grid::from_fn(365, 365, |cell| is_on_corridor(cell, 365)).unwrap();
    let expected = naive_distances(&grid, Neighbours::Four, &[(0, 0)]);
    assert!(expected.iter().any(|&steps| steps > 66_000 && steps != UNREACHED));
    let only_diamonds = crate::strategy::selector::Policy::Only(Diamonds);
    let selectors =
        crate::testing::levels().into_iter().map(|level| Selector::new(level, only_diamonds));
    for selector in selectors.chain([Selector::default()]) {
        check(&mut forced(Wave::default(), selector), &grid, &[(0, 0)], &expected);
    }
}

#[test]
fn long_thin_maps_work_both_ways() {
    for (rows, columns) in [(1, 700), (700, 1), (33, 500), (500, 33)] {
        let grid = Grid::from_fn(rows, columns, |_| true).unwrap();
        check_every_strategy(&grid, &[(0, 0), (rows - 1, columns - 1)]);
    }
}

#[test]
fn every_cell_may_be_a_source_twice() {
    let grid = Grid::from_fn(90, 70, |_| true).unwrap();
    check_every_strategy(
        &grid,
        &grid.open_cells().iter().chain(grid.open_cells().iter()).collect::<Vec<_>>(),
    );
}

#[test]
fn the_selector_changes_its_mind_both_ways() {
    let is_in_hall = |row| (100..400).contains(&row);
    let grid =
        Grid::from_fn(500, 300, |cell| is_in_hall(cell.0) || is_on_corridor(cell, 300)).unwrap();
    let mut wave = Wave::default();
    check(&mut wave, &grid, &[(0, 0)], &naive_distances(&grid, Neighbours::Four, &[(0, 0)]));
    assert_eq!(wave.search.selector.history, [Diamonds, Queue, Diamonds, Queue]);
}

#[test]
fn a_changed_grid_is_searched_afresh() {
    let mut grid = Grid::from_fn(64, 64, |_| true).unwrap();
    let mut wave = Wave::default();
    assert_eq!(wave.distances(&grid, [(0, 0)]).unwrap().get((0, 2)), Some(2));
    grid.set_open((0, 1), false).unwrap();
    assert_eq!(wave.distances(&grid, [(0, 0)]).unwrap().get((0, 2)), Some(4));
}

#[test]
fn bad_cells_are_errors() {
    let grid = Grid::from_fn(2, 2, |cell| cell != (1, 1)).unwrap();
    let mut wave = Wave::default();
    assert_eq!(wave.distances(&grid, [(1, 1)]).err(), Some(Error::Blocked((1, 1))));
    assert_eq!(wave.flood(&grid, [(0, usize::MAX)]).err(), Some(Error::Outside((0, usize::MAX))));
    assert_eq!(wave.path(&grid, [(0, 0)], (2, 0)), Err(Error::Outside((2, 0))));
    assert_eq!(wave.path(&grid, [(0, 0)], (1, 1)), Ok(Outcome::Impossible));
}

mod paths;
mod weighted;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::engine::selector::Strategy::{Diamonds, Queue};
use crate::engine::selector::{Policy, Selector};
use crate::testing::{
    grids, is_on_corridor, levels, naive_distances, open_cells, seeded, selectors, within,
};
use crate::{CellSet, Outcome, Path};

const UNREACHED: u32 = Distances::UNREACHED;

fn forced(mut wave: Wave, selector: Selector) -> Wave {
    *wave.engine.selector() = selector;
    wave.request.walks = Some(false);
    wave
}

/// The wave's own choice at each vector level, a walk, and each forced strategy.
fn every_strategy(wave: &Wave) -> Vec<Wave> {
    let mut walking = wave.clone();
    walking.request.walks = Some(true);
    let others = selectors().into_iter().map(|selector| forced(wave.clone(), selector));
    let choosing = levels().into_iter().map(|level| wave.clone().at_level(level));
    choosing.chain([walking]).chain(others).collect()
}

fn neighbourhoods() -> impl Strategy<Value = Neighbours> {
    use Neighbours::{Eight, EightNoCutting, Four};
    prop::sample::select(&[Four, Four, Eight, EightNoCutting])
}

fn step_limits() -> impl Strategy<Value = u32> {
    prop_oneof![2 => Just(u32::MAX), 1 => 0..60u32, 2 => 0..16u32]
}

/// Checks the field and the flood of one wave against all the true distances.
fn check(wave: &mut Wave, grid: &Grid, sources: &[Cell], unlimited: &[u32]) {
    let steps = within(unlimited, wave.request.task(grid).step_limit);
    let depth = steps.iter().copied().filter(|&steps| steps != UNREACHED).max().unwrap_or(0);
    let (ending, selector) = ((depth, steps != unlimited), wave.engine.selector().clone());
    let grid = grid.unconverted();

    let distances = wave.distances(&grid, sources.iter().copied()).unwrap();
    assert!(distances.as_slice() == steps, "wrong distances with {selector:?}");
    assert_eq!((distances.depth(), distances.limit_reached()), ending, "{selector:?}");
    let reached =
        CellSet::from_fn(grid.rows(), grid.columns(), |cell| distances.get(cell).is_some())
            .unwrap();
    let flood = wave.flood(&grid, sources.iter().copied()).unwrap();
    assert!(flood.reached() == &reached, "wrong flood with {selector:?}");
    assert!(flood.reached().iter().eq(&reached) && flood.reached().len() == reached.len());
    assert_eq!((flood.depth(), flood.limit_reached()), ending, "{selector:?}");
}

fn check_every_strategy(grid: &Grid, sources: &[Cell]) {
    let expected = naive_distances(grid, Neighbours::Four, sources);
    for wave in &mut every_strategy(&Wave::default()) {
        check(wave, grid, sources, &expected);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_strategy_matches_a_naive_search_with_buffers_reused(
        searches in vec((grids(), prop_oneof![vec(any::<Index>(), 1), vec(any::<Index>(), 0..5)]), 2),
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let mut waves = every_strategy(&Wave::default().neighbours(neighbours).step_limit(limit));
        for (grid, picks) in searches {
            let sources = open_cells(&grid, &picks);
            let expected = naive_distances(&grid, neighbours, &sources);
            waves.iter_mut().for_each(|wave| check(wave, &grid, &sources, &expected));
        }
    }

    #[test]
    fn one_wave_follows_edits_to_its_grid_and_its_settings(
        mut grid in grids(),
        turns in vec((vec((any::<Index>(), 0..3usize), 0..6), neighbourhoods(), step_limits()), 6),
    ) {
        let (rows, columns) = (grid.rows(), grid.columns());
        let source = (rows / 2, columns / 2);
        let diamonds = Selector::new(fearless_simd::Level::new(), Policy::Only(Diamonds));
        let mut waves = [Wave::default(), forced(Wave::default(), diamonds)];
        for (edits, neighbours, limit) in turns {
            for (pick, kind) in edits {
                let near = |middle: usize, at: usize, end: usize| (middle + at).saturating_sub(4) % end;
                let at = pick.index(81);
                let cell = (near(source.0, at / 9, rows), near(source.1, at % 9, columns));
                let other = (cell.0 + kind % 2, cell.1 + kind / 2);
                if kind == 0 {
                    grid.set_open(cell, cell == source || !grid.is_open(cell))?;
                } else if other.0 < rows && other.1 < columns {
                    grid.set_wall(cell, other, !grid.has_wall(cell, other))?;
                }
            }
            let expected = within(&naive_distances(&grid, neighbours, &[source]), limit);
            for wave in &mut waves {
                wave.set_neighbours(neighbours);
                wave.set_step_limit(Some(limit));
                prop_assert_eq!(wave.distances(&grid, [source])?.as_slice(), &expected);
                let reached = wave.flood(&grid, [source])?.reached();
                prop_assert!(reached.iter().all(|(row, column)| expected[row * columns + column] <= limit));
                prop_assert_eq!(reached.len(), expected.iter().filter(|&&it| it != UNREACHED).count());
            }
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

        // A walk and a queue give one order. A patch has its own, which is the same at every level.
        let mut orders = [None, None];
        for wave in &mut every_strategy(&wave) {
            let is_forced = wave.request.walks.is_some();
            let mut layers = wave.layers(&grid, sources.clone())?;
            let all = Vec::from_iter(std::iter::from_fn(|| layers.next_layer().map(<[_]>::to_vec)));
            prop_assert_eq!(&all, &*orders[usize::from(is_forced)].get_or_insert_with(|| all.clone()));
            let mut seen = vec![UNREACHED; steps.len()];
            for (depth, layer) in (0..).zip(all) {
                for (row, column) in layer {
                    let known = &mut seen[row * grid.columns() + column];
                    prop_assert_eq!(std::mem::replace(known, depth), UNREACHED);
                }
            }
            prop_assert_eq!(layers.next_layer(), None);
            prop_assert_eq!(&seen, &steps);
        }

        let each: Vec<_> =
            sources.iter().map(|&source| naive_distances(&grid, neighbours, &[source])).collect();
        let distances = wave.distances(&grid, sources.clone())?.clone();
        let first_at = |(index, &least): (usize, &u32)| {
            each.iter().position(|field| least != UNREACHED && field[index] == least)
        };
        let expected: Vec<_> = steps.iter().enumerate().map(first_at).collect();
        for level in levels() {
            let mut wave = wave.clone().at_level(level);
            let nearest = wave.nearest(&grid, sources.clone())?;
            prop_assert_eq!(nearest.distances(), &distances);
            let source_at = |index| nearest.source((index / grid.columns(), index % grid.columns()));
            prop_assert!(expected.iter().copied().eq((0..steps.len()).map(source_at)));
        }
    }

    #[test]
    fn downhill_takes_the_first_open_way_that_is_nearer(
        mut grid in grids(),
        picks in vec(any::<Index>(), 30),
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let cells = open_cells(&grid, &picks);
        let mut wave = Wave::default().neighbours(neighbours).step_limit(limit);
        let field = wave.distances(&grid, cells[..2].iter().copied())?;
        let check = |grid: &Grid| {
            for cell in grid.open_cells() {
                let nearer = field.get(cell).and_then(|steps| steps.checked_sub(1));
                let mut around = grid.neighbours(cell, neighbours);
                let expected = around.find(|&next| nearer.is_some() && field.get(next) == nearer);
                assert_eq!(field.downhill(grid, cell), Ok(expected), "from {cell:?}");
            }
        };
        let mut copy = grid.clone();
        check(&grid);
        for &cell in &cells {
            copy.set_open(cell, false)?;
        }
        check(&copy);
        for &(row, column) in cells.iter().filter(|cell| cell.0 > 0) {
            grid.set_wall((row, column), (row - 1, column), true)?;
        }
        check(&grid);
    }
}

/// 21 bits for the source leave room for 952 steps.
#[test]
fn the_nearest_of_a_million_sources_may_be_far_away() {
    let (mut wave, last) = (Wave::new(), 1 << 20);
    for (columns, is_split) in [(953, false), (954, false), (953, true), (954, true), (2000, true)]
    {
        let grid = Grid::from_fn(3, columns, |(row, _)| row != 1 || !is_split).unwrap();
        let sources = std::iter::repeat_n((0, 0), last).chain([(2, 0)]);
        let (nearest, end) = (wave.nearest(&grid, sources).unwrap(), columns - 1);
        assert_eq!([0, 2].map(|row| nearest.source((row, end))), [Some(0), Some(last)]);
        assert_eq!(nearest.distances().depth() as usize, end + usize::from(!is_split));
        assert!(!nearest.distances().limit_reached());
    }
}

#[test]
fn depths_pass_sixteen_bits() {
    let grid = Grid::from_fn(365, 365, |cell| is_on_corridor(cell, 365)).unwrap();
    let expected = naive_distances(&grid, Neighbours::Four, &[(0, 0)]);
    assert!(expected.iter().any(|&steps| steps > 66_000 && steps != UNREACHED));
    let only_diamonds = Policy::Only(Diamonds);
    let selectors = levels().into_iter().map(|level| Selector::new(level, only_diamonds));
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
    assert_eq!(wave.engine.selector().history, [Diamonds, Queue, Diamonds, Queue]);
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

#[test]
fn a_result_is_taken_once_and_leaves_the_wave_in_order() {
    let (grid, mut wave) = (Grid::from_fn(9, 9, |_| true).unwrap(), Wave::new().step_limit(2));
    for source in [(0, 0), (5, 5)] {
        let distances = wave.distances(&grid, [source]).unwrap().clone();
        let flood = wave.flood(&grid, [source]).unwrap().clone();
        let nearest = wave.nearest(&grid, [source]).unwrap().clone();
        assert_eq!(
            distances.as_slice(),
            within(&naive_distances(&grid, Neighbours::Four, &[source]), 2)
        );
        let mut take = || (wave.take_distances(), wave.take_flood(), wave.take_nearest());
        assert_eq!(take(), (Some(distances), Some(flood), Some(nearest)));
        assert_eq!(take(), (None, None, None));
    }
}

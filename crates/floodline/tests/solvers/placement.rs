use floodline::{Cell, CellSet, Error, Grid, Neighbours, Outcome, Placement};
use proptest::prelude::*;

use crate::maps::{grids, sides, spread};
use crate::{scramble, seeded};

/// For each candidate, its distance to each target.
fn distances(grid: &Grid, candidates: &[Cell], targets: &CellSet) -> Vec<Vec<u32>> {
    let from = |&source: &Cell| {
        let mut steps = vec![vec![None; grid.columns()]; grid.rows()];
        spread(grid, Neighbours::Four, source, &mut steps);
        targets.iter().map(|(row, column)| steps[row][column].unwrap_or(u32::MAX)).collect()
    };
    candidates.iter().map(from).collect()
}

/// Tries every choice of `choose` more fields, given the distances from those chosen so far.
fn least_time(fields: &[Vec<u32>], choose: usize, nearest: &[u32]) -> Option<u32> {
    if choose == 0 {
        return Some(nearest.iter().copied().max().unwrap_or(0)).filter(|&time| time != u32::MAX);
    }
    let with = |first: usize| {
        let nearest: Vec<_> = nearest.iter().zip(&fields[first]).map(|(&a, &b)| a.min(b)).collect();
        least_time(&fields[first + 1..], choose - 1, &nearest)
    };
    (0..=fields.len() - choose).filter_map(with).min()
}

fn check(
    grid: &Grid,
    count: usize,
    choose: usize,
    target_percent: usize,
    seed: u64,
) -> Result<(), TestCaseError> {
    let open: Vec<_> = grid.open_cells().iter().collect();
    let count = if open.is_empty() { 0 } else { count };
    let choose = choose.min(count);
    let candidates: Vec<_> =
        (0..count).map(|index| open[scramble(seed, [index, 0], open.len())]).collect();
    let is_target =
        |cell: Cell| grid.is_open(cell) && scramble(!seed, cell.into(), 100) < target_percent;
    let targets = CellSet::from_fn(grid.rows(), grid.columns(), is_target).unwrap();
    let (fields, unreached) =
        (distances(grid, &candidates, &targets), vec![u32::MAX; targets.len()]);

    let placement = Placement::new(grid, &candidates, &targets).unwrap();
    let outcome = placement.best(choose).unwrap();
    let expected =
        least_time(&fields, choose, &unreached).map_or(Outcome::Impossible, Outcome::Found);
    prop_assert_eq!(outcome.clone().map(|choice| choice.time()), expected);
    if let Outcome::Found(choice) = &outcome {
        prop_assert!(
            choice.sources().len() == choose && choice.sources().is_sorted_by(|a, b| a < b)
        );
        let chosen: Vec<_> = choice.sources().iter().map(|&index| fields[index].clone()).collect();
        prop_assert_eq!(least_time(&chosen, choose, &unreached), Some(choice.time()));
    }
    let first: Vec<_> = (0..choose).collect();
    prop_assert_eq!(
        placement.time(&first).unwrap(),
        least_time(&fields[..choose], choose, &unreached)
    );
    let hurried = placement.work_limit(seed % 3000).best(choose).unwrap();
    prop_assert!(hurried == outcome || hurried == Outcome::LimitReached);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_every_choice_on_any_grid(
        grid in grids(sides()),
        count in 0..9_usize,
        choose in 0..5_usize,
        percent in 0..120_usize,
        seed: u64,
    ) {
        check(&grid, count, choose, percent, seed)?;
    }

    #[test]
    fn agrees_when_many_are_chosen(
        blocked in 0..12_usize,
        count in 14..19_usize,
        choose in 4..9_usize,
        seed: u64,
    ) {
        let grid =
            Grid::from_fn(14, 14, |cell| scramble(seed, cell.into(), 100) >= blocked).unwrap();
        check(&grid, count, choose, 25, seed)?;
    }

    #[test]
    fn agrees_with_up_to_64_candidates(count in 60..=64_usize, choose in 1..4_usize, seed: u64) {
        check(&Grid::from_fn(20, 20, |_| true).unwrap(), count, choose, 5, seed)?;
    }
}

fn everywhere(rows: usize, columns: usize, spacing: usize) -> Placement {
    let all = CellSet::full(rows, columns).unwrap();
    let candidates: Vec<_> =
        all.iter().filter(|(row, column)| row % spacing == 0 && column % spacing == 0).collect();
    Placement::new(&Grid::new(all.clone()), &candidates, &all).unwrap()
}

#[test]
fn finds_the_domination_numbers_of_square_grids() {
    for (side, fewest) in [(4, 4), (5, 7), (6, 10), (7, 12), (8, 16)] {
        let time =
            |choose| everywhere(side, side, 1).best(choose).unwrap().map(|choice| choice.time());
        assert_eq!(
            (time(fewest), time(fewest - 1)),
            (Outcome::Found(1), Outcome::Found(2)),
            "side {side}"
        );
    }
}

#[test]
fn reports_rising_progress_on_a_grid_large_enough_for_threads() {
    let (placement, mut parts) = (everywhere(201, 201, 50), Vec::new());
    let choice = placement.best_with_progress(1, |part| parts.push(part)).unwrap().found().unwrap();
    assert_eq!((choice.sources(), choice.time()), (&[12][..], 200));
    assert!(
        parts.len() > 2 && parts.is_sorted() && parts[0] >= 0.0 && parts.ends_with(&[1.0]),
        "{parts:?}"
    );
}

#[test]
fn stops_at_the_work_limit() {
    assert_eq!(everywhere(8, 8, 1).work_limit(1000).best(15), Ok(Outcome::LimitReached));
}

#[test]
fn refuses_fields_that_would_not_fit() {
    let all = CellSet::full(4096, 4096).unwrap();
    let placement = Placement::new(&Grid::new(all.clone()), &[(0, 0); 64], &all).unwrap();
    assert!(matches!(placement.best(10), Err(Error::TooMany { .. })));
}

#[test]
fn refuses_bad_arguments() {
    let grid = Grid::from_fn(2, 2, |cell| cell != (1, 1)).unwrap();
    let error = |candidates: &[Cell], targets: &CellSet| {
        Placement::new(&grid, candidates, targets).unwrap_err()
    };
    let open = grid.open_cells();
    assert_eq!(error(&[(2, 0)], open), Error::Outside((2, 0)));
    assert_eq!(error(&[(1, 1)], open), Error::Blocked((1, 1)));
    assert_eq!(error(&[], &CellSet::full(2, 2).unwrap()), Error::Blocked((1, 1)));
    assert!(matches!(error(&[], &CellSet::new(2, 3).unwrap()), Error::ShapeMismatch { .. }));
    assert!(matches!(error(&[(0, 0); 65], open), Error::TooMany { count: 65, limit: 64, .. }));

    let placement = Placement::new(&grid, &[(0, 0)], open).unwrap();
    assert!(matches!(placement.best(2), Err(Error::TooMany { count: 2, limit: 1, .. })));
    assert!(matches!(placement.time(&[1]), Err(Error::BadIndex { index: 1, count: 1, .. })));
}

use super::*;
use crate::task::Task;

fn check_walk(path: &Path, grid: &Grid, neighbours: Neighbours, sources: &[Cell], steps: u32) {
    assert_eq!((path.steps(), path.moves().count()), (steps as usize, steps as usize));
    assert!(sources.contains(&path.cells()[0]));
    for step in path.cells().windows(2) {
        assert!(grid.neighbours(step[0], neighbours).any(|next| next == step[1]), "{step:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_strategy_gives_a_shortest_path_and_the_engines_all_agree(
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
        let downhill = wave.distances(&grid, sources.clone())?.path_to(&grid, goal)?;
        let chosen = wave.path(&grid, sources.clone(), goal)?;
        for outcome in [&downhill, &chosen] {
            let is_cut = within(&steps, limit) != steps;
            match outcome {
                Outcome::Found(path) => {
                    check_walk(path, &grid, neighbours, &sources, to_goal);
                    prop_assert!(to_goal <= limit && path.cells().last() == Some(&goal));
                }
                Outcome::Impossible => prop_assert!(to_goal == UNREACHED && !is_cut),
                Outcome::LimitReached => prop_assert!(to_goal > limit && is_cut),
            }
        }
        let spots: Vec<_> = sources.iter().copied().map(Spot::new).collect();
        let task = Task { grid: &grid, neighbours, step_limit: limit, sources: &spots };
        for selector in selectors() {
            wave = forced(wave, selector);
            prop_assert_eq!(&wave.engine.path(task, goal), &downhill);
            prop_assert_eq!(&wave.path(&grid, sources.clone(), goal)?, &chosen);
        }
    }

    #[test]
    fn the_nearest_goal_is_as_near_as_if_it_alone_were_opened(
        grid in grids(),
        sources in vec(any::<Index>(), 0..3),
        goals in vec(any::<Index>(), 0..4),
        neighbours in neighbourhoods(),
        limit in step_limits(),
    ) {
        let (sources, columns) = (open_cells(&grid, &sources), grid.columns());
        let indices = goals.iter().map(|pick| pick.index(grid.rows() * columns));
        let goals: Vec<_> = indices.map(|index| (index / columns, index % columns)).collect();
        let opened = |goal| {
            let mut grid = grid.clone();
            grid.set_open(goal, true).unwrap();
            grid
        };
        let steps_to = |&goal: &Cell| {
            naive_distances(&opened(goal), neighbours, &sources)[goal.0 * columns + goal.1]
        };
        let least = goals.iter().map(steps_to).min().unwrap_or(UNREACHED);
        let mut wave = Wave::default().neighbours(neighbours).step_limit(limit);
        let outcome = wave.path_to_nearest(&grid, sources.clone(), goals.clone())?;
        match &outcome {
            Outcome::Found(path) => {
                let end = path.cells()[path.steps()];
                prop_assert!(least <= limit && goals.contains(&end));
                check_walk(path, &opened(end), neighbours, &sources, least);
            }
            Outcome::Impossible => prop_assert_eq!(least, UNREACHED),
            Outcome::LimitReached => prop_assert!(least > limit),
        }
        for walks in [true, false] {
            wave.request.walks = Some(walks);
            prop_assert_eq!(&wave.path_to_nearest(&grid, sources.clone(), goals.clone())?, &outcome);
        }
    }
}

#[test]
fn a_blocked_goal_just_past_the_limit_may_still_be_reached() {
    let grid = Grid::from_text("...#", |symbol| symbol == '.').unwrap();
    for mut wave in every_strategy(&Wave::new().step_limit(2)) {
        assert_eq!(wave.path_to_nearest(&grid, [(0, 0)], [(0, 3)]), Ok(Outcome::LimitReached));
    }
}

#[test]
fn a_path_over_open_ground_takes_no_needless_diagonal() {
    let grid = Grid::from_fn(20, 20, |_| true).unwrap();
    let path = Wave::new().neighbours(Neighbours::Eight).path(&grid, [(9, 1)], (11, 18)).unwrap();
    let cells = path.found().unwrap().cells().to_vec();
    assert_eq!(cells.windows(2).filter(|step| step[0].0 != step[1].0).count(), 2);
}

#[test]
fn a_way_that_an_edit_has_cut_is_an_error() {
    let open = Grid::from_fn(1, 5, |_| true).unwrap();
    let distances = Wave::new().distances(&open, [(0, 0)]).unwrap().clone();
    for (blocked, stuck) in [(0, 1), (2, 3), (4, 4)] {
        let mut grid = open.clone();
        grid.set_open((0, blocked), false).unwrap();
        assert_eq!(distances.path_to(&grid, (0, 4)), Err(Error::GridChanged((0, stuck))));
    }
    let mut grid = open.clone();
    grid.set_wall((0, 1), (0, 2), true).unwrap();
    assert_eq!(distances.path_to(&grid, (0, 4)), Err(Error::GridChanged((0, 2))));
    assert_eq!(distances.downhill(&grid, (0, 2)), Ok(None));
    assert_eq!(distances.downhill(&grid, (1, 2)), Err(Error::Outside((1, 2))));
}

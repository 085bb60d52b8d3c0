//! Searches that need only a part of the map.

use std::hint::black_box;

use floodline::{Cell, CellSet, Grid, Wave};

use super::rivals::{AStar, LayeredQueue, NearQueue};
use super::{OPEN_LIKE, Races, SCREEN, Work, generated};
use crate::Result;
use crate::speed::maps::{self, Family, Random};
use crate::speed::queues::PaddedMap;

const SEARCHES: usize = 1000;

/// Pairs of cells that a path of at most `steps` joins.
pub fn pairs(open: &CellSet, count: usize, steps: u32) -> Result<Vec<(Cell, Cell)>> {
    let (grid, mut wave) = (Grid::new(open.clone()), Wave::new().step_limit(steps));
    let mut random = Random::new(3);
    let starts = maps::scattered(open, count, &mut random);
    let pair = |start| {
        let reached = wave.flood(&grid, [start])?.reached();
        Ok((start, reached.iter().nth(random.below(reached.len())).unwrap_or(start)))
    };
    starts.into_iter().map(pair).collect()
}

fn our_steps(wave: &mut Wave, grid: &Grid, (start, goal): (Cell, Cell)) -> usize {
    let path = wave.path(grid, [start], goal).ok().and_then(|path| path.found());
    path.map_or(0, |path| path.cells().len())
}

pub fn over<'a, T: Copy>(items: &'a [T], mut each: impl FnMut(T) -> usize + 'a) -> Work<'a> {
    Box::new(move || items.iter().map(|&item| each(item) as u64).sum())
}

fn path_finders<'a>(open: &CellSet, pairs: &'a [(Cell, Cell)]) -> Vec<Work<'a>> {
    let (grid, mut wave, mut star) = (Grid::new(open.clone()), Wave::new(), AStar::new(open));
    vec![
        over(pairs, move |pair| our_steps(&mut wave, &grid, pair)),
        over(pairs, move |(start, goal)| star.path(start, goal).len()),
    ]
}

pub fn paths(races: &mut Races<'_>, steps: u32) -> Result<()> {
    for (name, open) in races.real_maps()? {
        races.run(&name, SEARCHES, path_finders(&open, &pairs(&open, SEARCHES, steps)?))?;
    }
    Ok(())
}

pub fn any_paths(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in races.real_maps()? {
        let (pairs, map) = (pairs(&open, 100, u32::MAX)?, &PaddedMap::new(&open));
        let mut works = path_finders(&open, &pairs);
        for search in [LayeredQueue::path::<false>, LayeredQueue::path::<true>] {
            let mut queue = LayeredQueue::default();
            works.push(over(&pairs, move |(start, goal)| {
                search(&mut queue, map, start, goal).len()
            }));
        }
        races.run(&name, pairs.len(), works)?;
    }
    Ok(())
}

/// Before each path a cell beside its start changes, and afterwards it changes back.
pub fn edits(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&[Family::Random(10), Family::Rooms], &[(1024, 1024)])? {
        let (mut grid, mut wave, mut star) =
            (Grid::new(open.clone()), Wave::new(), AStar::new(&open));
        let mut turns = Vec::new();
        for pair @ ((row, column), goal) in pairs(&open, SEARCHES, 16)? {
            let door = (row ^ 1, column ^ 1);
            star.set_open(door, !open.contains(door));
            if door != goal && (1..40).contains(&star.path(pair.0, goal).len()) {
                turns.push((pair, door, open.contains(door)));
            }
            star.set_open(door, open.contains(door));
        }
        let ours = over(&turns, |(pair, door, was_open)| {
            let _ = grid.set_open(door, !was_open);
            let steps = our_steps(&mut wave, &grid, pair);
            grid.set_open(door, was_open).map_or(0, |()| steps)
        });
        let theirs = over(&turns, |((start, goal), door, was_open)| {
            star.set_open(door, !was_open);
            let steps = star.path(start, goal).len();
            star.set_open(door, was_open);
            steps
        });
        races.run(&name, turns.len(), vec![ours, theirs])?;
    }
    Ok(())
}

/// The distances within six steps, of which one is then read.
pub fn within_six(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&OPEN_LIKE, &[SCREEN, (256, 256), (1024, 1024)])? {
        let (pairs, grid) = (pairs(&open, SEARCHES, 6)?, Grid::new(open.clone()));
        let mut wave = Wave::new().step_limit(6);
        let mut works = vec![over(&pairs, |(source, cell)| {
            wave.distances(&grid, [source]).ok().and_then(|it| it.get(cell)).unwrap_or(0) as usize
        })];
        for search in [NearQueue::spread::<false>, NearQueue::spread::<true>] {
            let mut queue = NearQueue::new(&open);
            works.push(over(&pairs, move |(source, cell)| {
                search(&mut queue, source, 6);
                queue.distance(cell) as usize
            }));
        }
        races.run(&name, SEARCHES, works)?;
    }
    Ok(())
}

/// The same by `layers`, whose sizes are then added up. The queue has the easier job: it lists
/// positions in its own array, where we list rows and columns.
pub fn layers_within_six(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&OPEN_LIKE, &[SCREEN, (256, 256), (1024, 1024)])? {
        let sources = maps::scattered(&open, SEARCHES, &mut Random::new(3));
        let (grid, mut wave) = (Grid::new(open.clone()), Wave::new().step_limit(6));
        let mut works = vec![over(&sources, |source| {
            let Ok(mut layers) = wave.layers(&grid, [source]) else { return 0 };
            std::iter::from_fn(|| layers.next_layer().map(|layer| black_box(layer).len())).sum()
        })];
        for search in [NearQueue::spread::<false>, NearQueue::spread::<true>] {
            let mut queue = NearQueue::new(&open);
            works.push(over(&sources, move |source| {
                search(&mut queue, source, 6);
                queue.taken()
            }));
        }
        races.run(&name, SEARCHES, works)?;
    }
    Ok(())
}

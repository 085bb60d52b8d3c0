//! Fields and paths with costs.

use floodline::{Cell, CellSet, CostSearch, Grid, Neighbours, Terrain};
use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};

use super::fields::Probes;
use super::near::{over, pairs};
use super::rivals::{BucketQueue, BucketStar, Steps};
use super::{OPEN_LIKE, Races, SCREEN, Work, generated};
use crate::Result;
use crate::speed::maps::{self, Family, Random};

pub fn search_with(Steps(neighbours, side, diagonal): Steps) -> CostSearch {
    CostSearch::new().neighbours(neighbours).step_costs(side, diagonal)
}

/// Each open cell costs from 1 to 9, at random.
pub fn noisy(open: &CellSet) -> Result<Terrain> {
    let mut random = Random::new(11);
    let cost = |cell| u8::from(open.contains(cell)) * (1 + random.below(9) as u8);
    Ok(Terrain::from_fn(open.rows(), open.columns(), cost)?)
}

/// As in a game: most squares of 8 by 8 cells cost 1, and the others from 2 to 9.
fn patchy(open: &CellSet) -> Result<Terrain> {
    let cost = |cell @ (row, column): Cell| {
        let mut random = Random::new((row / 8 * open.columns() + column / 8) as u64);
        u8::from(open.contains(cell)) * (random.below(32) as u8).saturating_sub(22).max(1)
    };
    Ok(Terrain::from_fn(open.rows(), open.columns(), cost)?)
}

fn terrains(maps: Vec<(String, CellSet)>) -> Result<Vec<(String, Terrain)>> {
    let mut terrains = Vec::new();
    for (name, open) in maps {
        terrains.push((format!("noisy {name}"), noisy(&open)?));
        terrains.push((format!("patchy {name}"), patchy(&open)?));
    }
    Ok(terrains)
}

pub fn fields(races: &mut Races<'_>, steps: Steps) -> Result<()> {
    let families = [Family::Open, Family::Random(10), Family::Rooms, Family::Maze];
    for (name, terrain) in terrains(generated(&families, &[SCREEN, (1024, 1024)])?)? {
        let open = terrain.grid().open_cells();
        // A processor would learn the branches of one small search by heart.
        let mut sources = maps::scattered(open, 100_000 / open.len(), &mut Random::new(2));
        sources.push(maps::central_source(open)?);
        let probes = &Probes::on(open);
        let (mut search, mut star) = (search_with(steps), BucketStar::new(&terrain, steps));
        let ours = over(&sources, |source| {
            let field = search.distances(&terrain, [source]);
            field.map_or(0, |field| probes.sum(|cell| field.get(cell))) as usize
        });
        let theirs = over(&sources, |source| {
            star.spread(source, u32::MAX);
            probes.sum(|cell| star.distance(cell)) as usize
        });
        let mut works = vec![ours, theirs];
        if steps == Steps::FOUR {
            for spread in [BucketQueue::spread::<false>, BucketQueue::spread::<true>] {
                let mut queue = BucketQueue::new(&terrain);
                works.push(over(&sources, move |source| {
                    spread(&mut queue, source);
                    probes.sum(|cell| queue.distance(cell)) as usize
                }));
            }
        }
        races.run(&name, sources.len(), works)?;
    }
    Ok(())
}

/// Where a unit can go with 12 points of movement. One of the costs is then read.
pub fn within_twelve(races: &mut Races<'_>) -> Result<()> {
    for (name, terrain) in terrains(generated(&OPEN_LIKE[1..2], &[SCREEN, (1024, 1024)])?)? {
        let pairs = pairs(terrain.grid().open_cells(), 1000, 4)?;
        let mut search = search_with(Steps::FOUR).cost_limit(12);
        let mut star = BucketStar::new(&terrain, Steps::FOUR);
        let ours = over(&pairs, |(source, cell)| {
            let field = search.distances(&terrain, [source]);
            field.ok().and_then(|it| it.get(cell)).unwrap_or(0) as usize
        });
        let theirs = over(&pairs, |(source, cell)| {
            star.spread(source, 12);
            star.distance(cell).unwrap_or(0) as usize
        });
        races.run(&name, pairs.len(), vec![ours, theirs])?;
    }
    Ok(())
}

fn path_finders<'a>(
    terrain: &'a Terrain,
    steps: Steps,
    pairs: &'a [(Cell, Cell)],
) -> Vec<Work<'a>> {
    let (mut search, mut star) = (search_with(steps), BucketStar::new(terrain, steps));
    let ours = move |(start, goal)| {
        let path = search.path(terrain, [start], goal).ok().and_then(|path| path.found());
        path.map_or(0, |path| path.cost as usize)
    };
    vec![over(pairs, ours), over(pairs, move |(start, goal)| star.path(start, goal) as usize)]
}

/// Near and far paths, with a diagonal of √2.
pub fn paths(races: &mut Races<'_>) -> Result<()> {
    for (name, terrain) in terrains(generated(&OPEN_LIKE[1..], &[(512, 512)])?)? {
        for (reach, steps, count) in [("near", 30, 1000), ("far", u32::MAX, 20)] {
            let pairs = pairs(terrain.grid().open_cells(), count, steps)?;
            let works = path_finders(&terrain, Steps::NO_CUTTING, &pairs);
            races.run(&format!("{reach} {name}"), count, works)?;
        }
    }
    Ok(())
}

/// Paths between cells that are at most `apart` side steps apart, on maps whose cells all cost 1.
/// The jump point search of grid_pathfinding takes part if corners may be cut, as it has no other
/// rule.
pub fn diagonal_paths(races: &mut Races<'_>, steps: Steps, apart: u32) -> Result<()> {
    for (name, open) in races.real_maps()? {
        let pairs = pairs(&open, if apart == u32::MAX { 100 } else { 1000 }, apart)?;
        let terrain = Terrain::new(Grid::new(open.clone()));
        let mut works = path_finders(&terrain, steps, &pairs);
        if steps.0 == Neighbours::Eight {
            let point = |(row, column): Cell| Point::new(column as i32, row as i32);
            let mut grid = PathingGrid::new(open.columns(), open.rows(), false);
            open.complement().iter().for_each(|cell| grid.set_point(point(cell), true));
            grid.generate_components();
            // On some maps a few of its paths in a hundred are not the shortest, so only its time counts.
            let (sum, pairs) = (works[1](), &pairs);
            works.push(Box::new(move || {
                let path = |&(start, goal): &(Cell, Cell)| {
                    grid.get_path_single_goal(point(start), point(goal), false)
                };
                sum * u64::from(pairs.iter().all(|pair| path(pair).is_some()))
            }));
        }
        races.run(&name, pairs.len(), works)?;
    }
    Ok(())
}

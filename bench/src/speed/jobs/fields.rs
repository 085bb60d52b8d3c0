//! Whole fields, under other rules than the plainest.

use floodline::{Cell, CellSet, Distances, Error, Grid, Neighbours, Wave};

use super::rivals::{Deque, LabelQueue, LayeredQueue, Rule};
use super::{OPEN_LIKE, Races, SCREEN, Work, generated};
use crate::Result;
use crate::speed::maps::{self, Family, Random};
use crate::speed::queues::{PaddedMap, Queue};

const WITH_MAZE: [Family; 4] =
    [Family::Random(10), Family::Rooms, Family::Random(35), Family::Maze];

/// A few cells whose distances stand for the field.
pub struct Probes(Vec<Cell>);

impl Probes {
    pub fn on(open: &CellSet) -> Self {
        Self(maps::scattered(open, 8, &mut Random::new(4)))
    }

    pub fn sum(&self, distance: impl Fn(Cell) -> Option<u32>) -> u64 {
        self.0.iter().map(|&cell| u64::from(distance(cell).unwrap_or(u32::MAX))).sum()
    }

    fn ours(&self, field: std::result::Result<&Distances, Error>) -> u64 {
        field.map_or(0, |field| self.sum(|cell| field.get(cell)))
    }

    /// A queue with branches, and one without.
    fn queues<'a, const RULE: u8>(
        &'a self,
        map: &'a PaddedMap,
        starts: &'a [(Cell, u32)],
    ) -> [Work<'a>; 2] {
        [LayeredQueue::field::<RULE, false>, LayeredQueue::field::<RULE, true>].map(|search| {
            let mut queue = LayeredQueue::default();
            Box::new(move || {
                search(&mut queue, map, starts);
                self.sum(|cell| queue.distance(map, cell))
            }) as Work<'a>
        })
    }
}

/// Each turn a cell opens or shuts, and the field is made anew from another source.
pub fn doors(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&OPEN_LIKE, &[SCREEN])? {
        let (probes, cells) = (&Probes::on(&open), maps::scattered(&open, 40, &mut Random::new(5)));
        let turns = cells.as_chunks().0.iter().filter(|[door, source]| door != source);
        let turns: &Vec<_> = &turns.flat_map(|&turn| [(turn, false), (turn, true)]).collect();
        let (mut grid, mut wave) = (Grid::new(open.clone()), Wave::new());
        let mut works: Vec<Work<'_>> = vec![Box::new(|| {
            let turn = |&([door, source], is_open): &([Cell; 2], bool)| {
                probes.ours(
                    grid.set_open(door, is_open).and_then(|()| wave.distances(&grid, [source])),
                )
            };
            turns.iter().map(turn).sum()
        })];
        for search in
            [Queue::by_layers::<false, true>, Queue::by_layers::<true, true>, Queue::by_distances]
        {
            let (mut map, mut queue) = (PaddedMap::new(&open), Queue::default());
            works.push(Box::new(move || {
                let turn = |&([door, source], is_open): &([Cell; 2], bool)| {
                    map.set_open(door, is_open);
                    search(&mut queue, &map, &[source]);
                    probes.sum(|cell| queue.distance(&map, cell))
                };
                turns.iter().map(turn).sum()
            }));
        }
        races.run(&name, turns.len(), works)?;
    }
    Ok(())
}

pub fn eight<const CUTS: bool>(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&OPEN_LIKE, &[(256, 256), (1024, 1024)])? {
        let (probes, starts) = (Probes::on(&open), [(maps::central_source(&open)?, 0)]);
        let (map, grid) = (PaddedMap::new(&open), Grid::new(open));
        let (neighbours, queues) = if CUTS {
            (Neighbours::Eight, probes.queues::<{ Rule::EIGHT }>(&map, &starts))
        } else {
            (Neighbours::EightNoCutting, probes.queues::<{ Rule::NO_CUTTING }>(&map, &starts))
        };
        let mut wave = Wave::new().neighbours(neighbours);
        let ours: Work<'_> = Box::new(|| probes.ours(wave.distances(&grid, [starts[0].0])));
        races.run(&name, 1, [ours].into_iter().chain(queues).collect())?;
    }
    Ok(())
}

/// One edge in twenty has a wall. The fields differ, so all that is compared is that both are made.
pub fn thin_walls(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&[Family::Open, Family::Random(10)], &[(1024, 1024)])? {
        let (source, plain) = (maps::central_source(&open)?, Grid::new(open.clone()));
        let (mut walled, mut random) = (plain.clone(), Random::new(6));
        for cell @ (row, column) in &open {
            for other in [(row + 1, column), (row, column + 1)] {
                if open.contains(other) && random.below(20) == 0 {
                    walled.set_wall(cell, other, true)?;
                }
            }
        }
        let works = [walled, plain].map(|grid| {
            let mut wave = Wave::new();
            Box::new(move || {
                u64::from(wave.distances(&grid, [source]).is_ok_and(|it| it.depth() > 1000))
            }) as Work<'_>
        });
        races.run(&name, 1, works.into())?;
    }
    Ok(())
}

/// Every cell is a source, and starts the lower the further it is from the player.
pub fn flee(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&WITH_MAZE, &[SCREEN, (256, 256), (1024, 1024)])? {
        let (probes, map) = (Probes::on(&open), PaddedMap::new(&open));
        let (grid, mut wave) = (Grid::new(open.clone()), Wave::new());
        let chase = wave.distances(&grid, [maps::central_source(&open)?])?;
        let start = |cell| Some((cell, (chase.depth() - chase.get(cell)?) * 6 / 5));
        let starts: Vec<_> = open.iter().filter_map(start).collect();
        let ours: Work<'_> =
            Box::new(|| probes.ours(wave.distances_from(&grid, starts.iter().copied())));
        let queues = probes.queues::<{ Rule::FOUR }>(&map, &starts);
        races.run(&name, 1, [ours].into_iter().chain(queues).collect())?;
    }
    Ok(())
}

/// Digging: the map's open cells are free, and its blocked ones cost a step.
pub fn free_cells(races: &mut Races<'_>) -> Result<()> {
    for (name, free) in
        generated(&[Family::Random(50), Family::Rooms], &[(256, 256), (1024, 1024)])?
    {
        let (probes, source) = (Probes::on(&free), (free.rows() / 2, free.columns() / 2));
        let (grid, mut wave) = (Grid::from_fn(free.rows(), free.columns(), |_| true)?, Wave::new());
        let mut deque = Deque::new(&free);
        let ours = || probes.ours(wave.distances_with_free_cells(&grid, [source], &free));
        let theirs = || {
            deque.spread(source);
            probes.sum(|cell| Some(deque.distance(cell)))
        };
        races.run(&name, 1, vec![Box::new(ours), Box::new(theirs)])?;
    }
    Ok(())
}

pub fn nearest(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&WITH_MAZE, &[(256, 256), (1024, 1024)])? {
        let (probes, sources) =
            (&Probes::on(&open), &maps::scattered(&open, 50, &mut Random::new(2)));
        let (map, grid, mut wave) = (&PaddedMap::new(&open), Grid::new(open), Wave::new());
        let mut works: Vec<Work<'_>> = vec![Box::new(|| {
            wave.nearest(&grid, sources.iter().copied()).map_or(0, |it| {
                probes.sum(|cell| Some(it.distances().get(cell)? << 8 | it.source(cell)? as u32))
            })
        })];
        for search in [LabelQueue::spread::<false>, LabelQueue::spread::<true>] {
            let mut queue = LabelQueue::default();
            works.push(Box::new(move || {
                search(&mut queue, map, sources);
                probes.sum(|cell| queue.get(map, cell).map(|(steps, source)| steps << 8 | source))
            }));
        }
        races.run(&name, 1, works)?;
    }
    Ok(())
}

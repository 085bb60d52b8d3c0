//! Floods ("layers only") and distance fields, through the public API, against the best of the
//! queues.

use std::time::Duration;

use floodline::{Cell, CellSet, Grid, Wave};

use super::Options;
use super::contest::{Contender, interleave, per_cell, ratio};
use super::maps::{self, Random};
use super::peers::{self, Peers};
use super::queues::{PaddedMap, Queue};
use crate::Result;
use crate::table::Table;
use crate::timing::wall_time;

type Baseline = fn(&mut Queue, &PaddedMap, &[Cell]) -> (usize, u32);

/// One kind of search, as we do it and as each queue does.
struct Work {
    ours: fn(&mut Wave, &Grid, &[Cell]) -> Option<u32>,
    baselines: &'static [Baseline],
}

const LAYERS: Work = Work {
    ours: |wave, grid, sources| {
        wave.flood(grid, sources.iter().copied()).ok().map(|flood| flood.depth())
    },
    baselines: &[Queue::by_layers::<false, false>, Queue::by_layers::<true, false>],
};

const FIELD: Work = Work {
    ours: |wave, grid, sources| {
        wave.distances(grid, sources.iter().copied()).ok().map(|field| field.depth())
    },
    baselines: &[
        Queue::by_layers::<false, true>,
        Queue::by_layers::<true, true>,
        Queue::by_distances,
    ],
};

pub fn run(options: &Options) -> Result<()> {
    println!(
        "
Grid search: our time in ns a cell, and our speed-up. A first call allocates its buffers. Ours also"
    );
    println!(
        "converts the map, while the queues and the peers are always given theirs ready.
"
    );
    let peer_names = if options.no_peers { &[] } else { &peers::NAMES[..] };
    let ours = ["Map", "Side", "Sources", "Layers", "Queue", "First", "Field", "Queue", "First"];
    let table = Table::start(&[&ours, peer_names].concat());
    let budget = Duration::from_millis(options.milliseconds);
    for (name, open) in &options.maps(&options.sides)? {
        let cells = open.rows() * open.columns();
        let peers = (!options.no_peers).then(|| Peers::new(open));
        for sources in [
            vec![maps::central_source(open)?],
            maps::scattered(open, cells.div_ceil(1000), &mut Random::new(2)),
        ] {
            check(open, &sources).map_err(|error| format!("{name}: {error}"))?;
            let mut row = vec![name.clone(), open.columns().to_string(), sources.len().to_string()];
            for work in [LAYERS, FIELD] {
                let (ours, theirs) = measure(&work, open, &sources, false, budget);
                let (our_first, their_first) = measure(&work, open, &sources, true, budget);
                row.extend([
                    per_cell(ours, cells),
                    ratio(theirs, ours),
                    ratio(their_first, our_first),
                ]);
            }
            if let Some(peers) = &peers {
                row.extend(
                    peers.race(&sources, budget).map_err(|error| format!("{name}: {error}"))?,
                );
            }
            table.row(&row);
        }
    }
    Ok(())
}

/// Our time, and that of the best queue.
fn measure(
    work: &Work,
    open: &CellSet,
    sources: &[Cell],
    is_first: bool,
    budget: Duration,
) -> (Duration, Duration) {
    let (mut wave, mut grid, map) =
        (Wave::default(), Grid::new(open.clone()), &PaddedMap::new(open));
    let mut contenders: Vec<Contender<'_>> = vec![Box::new(|| {
        if is_first {
            (wave, grid) = (Wave::default(), Grid::new(open.clone()));
        }
        wall_time(|| (work.ours)(&mut wave, &grid, sources))
    })];
    for baseline in work.baselines {
        let mut queue = Queue::default();
        contenders.push(Box::new(move || {
            if is_first {
                queue = Queue::default();
            }
            wall_time(|| baseline(&mut queue, map, sources))
        }));
    }
    let times = interleave(&mut contenders, budget);
    (times[0], times[1..].iter().copied().min().unwrap_or_default())
}

fn check(open: &CellSet, sources: &[Cell]) -> Result<()> {
    let (grid, map) = (Grid::new(open.clone()), PaddedMap::new(open));
    let (mut wave, mut queue) = (Wave::default(), Queue::default());
    let flood = wave.flood(&grid, sources.iter().copied())?.clone();
    let field = wave.distances(&grid, sources.iter().copied())?;
    let summary = (flood.reached().len(), flood.depth());
    let mut is_equal =
        open.iter().all(|cell| flood.reached().contains(cell) == field.get(cell).is_some());
    for baseline in LAYERS.baselines {
        is_equal &= baseline(&mut queue, &map, sources) == summary;
    }
    for baseline in FIELD.baselines {
        is_equal &= baseline(&mut queue, &map, sources) == summary;
        is_equal &= open.iter().all(|cell| queue.distance(&map, cell) == field.get(cell));
    }
    if is_equal { Ok(()) } else { Err("the results differ".into()) }
}

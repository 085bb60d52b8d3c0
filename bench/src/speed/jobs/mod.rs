//! The everyday jobs of a game or a robot, through the public API, each beside the best of the
//! programs that one would write for it.

mod costs;
mod fields;
mod near;
mod others;
mod rivals;

use std::time::Duration;

use floodline::CellSet;

pub use self::costs::{noisy, search_with};
pub use self::rivals::Steps;
use super::Options;
use super::contest::{Contender, factor, interleave};
use super::maps::{self, Family, Random};
use crate::Result;
use crate::table::Table;
use crate::timing::wall_time;

/// Does a job once, and returns a sum of its results that all contenders must share.
type Work<'a> = Box<dyn FnMut() -> u64 + 'a>;
type Job = fn(&mut Races<'_>) -> Result<()>;

const JOBS: [(&str, &str, Job); 25] = [
    ("path-16", "A*", |races| near::paths(races, 16)),
    ("path-100", "A*", |races| near::paths(races, 100)),
    ("edit-then-path", "A*", near::edits),
    ("path-any", "A*, queue", near::any_paths),
    ("within-6", "queue", near::within_six),
    ("layers-within-6", "queue", near::layers_within_six),
    ("door-then-field", "queue", fields::doors),
    ("eight", "queue", fields::eight::<true>),
    ("eight-no-cutting", "queue", fields::eight::<false>),
    ("thin-walls", "no walls", fields::thin_walls),
    ("flee-map", "queue", fields::flee),
    ("free-cells", "deque", fields::free_cells),
    ("from-bytes", "byte copy", others::from_bytes),
    ("downhill", "flat array", others::downhill),
    ("clearance", "imageproc", others::clearance),
    ("three-dimensions", "queue", others::three_dimensions),
    ("fifteen-puzzle", "pathfinding", others::fifteen_puzzle),
    ("nearest-source", "queue", fields::nearest),
    ("cost-field", "buckets", |races| costs::fields(races, Steps::FOUR)),
    ("cost-field-eight", "buckets", |races| costs::fields(races, Steps::NO_CUTTING)),
    ("cost-within-12", "buckets", costs::within_twelve),
    ("cost-path", "A*", costs::paths),
    ("diagonal-path-30", "A*, JPS", |races| costs::diagonal_paths(races, Steps::CUTTING, 30)),
    ("diagonal-path", "A*, JPS", |races| costs::diagonal_paths(races, Steps::CUTTING, u32::MAX)),
    ("diagonal-no-cutting", "A*", |races| {
        costs::diagonal_paths(races, Steps::NO_CUTTING, u32::MAX)
    }),
];

struct Races<'a> {
    options: &'a Options,
    table: &'a Table,
    job: &'a str,
    peer: &'a str,
    ratios: Vec<f64>,
}

pub fn run(options: &Options) -> Result<()> {
    println!("\nEveryday jobs: our time for one, and the best peer's time over ours.\n");
    let table = Table::start(&["Job", "Map                 ", "Peer       ", "Ours, µs", "Ratio"]);
    for (job, peer, run) in JOBS.into_iter().filter(|(job, ..)| job.contains(&options.only)) {
        let mut races = Races { options, table: &table, job, peer, ratios: Vec::new() };
        run(&mut races).map_err(|error| format!("{job}: {error}"))?;
        let mean =
            races.ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / races.ratios.len() as f64;
        table.row(&[job, "geometric mean", peer, "", &factor(mean.exp())]);
    }
    Ok(())
}

impl Races<'_> {
    /// Times `works`, of which ours is the first. Each does the job `count` times.
    fn run(&mut self, map: &str, count: usize, mut works: Vec<Work<'_>>) -> Result<()> {
        let sums: Vec<_> = works.iter_mut().map(|work| work()).collect();
        if sums.iter().any(|&sum| sum != sums[0]) {
            return Err(format!("the results differ on {map}: {sums:?}").into());
        }
        let mut contenders: Vec<_> = works
            .into_iter()
            .map(|mut work| Box::new(move || wall_time(&mut work)) as Contender<'_>)
            .collect();
        let times = interleave(&mut contenders, Duration::from_millis(self.options.milliseconds));
        let (ours, theirs) = (times[0], times[1..].iter().copied().min().unwrap_or_default());
        let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
        let each = format!("{:.3}", ours.as_secs_f64() * 1e6 / count as f64);
        self.table.row(&[self.job, map, self.peer, &each, &factor(ratio)]);
        self.ratios.push(ratio);
        Ok(())
    }

    /// The folder's maps, or generated ones if there is no folder.
    fn real_maps(&self) -> Result<Vec<(String, CellSet)>> {
        match &self.options.folder {
            Some(folder) => maps::read_folder(folder),
            None => generated(&[Family::Random(10), Family::Rooms, Family::Maze], &[(512, 512)]),
        }
    }
}

const OPEN_LIKE: [Family; 3] = [Family::Open, Family::Random(10), Family::Rooms];
/// The rows and columns of a roguelike's screen.
const SCREEN: (usize, usize) = (50, 80);

fn generated(families: &[Family], shapes: &[(usize, usize)]) -> Result<Vec<(String, CellSet)>> {
    let mut maps = Vec::new();
    for &(rows, columns) in shapes {
        for family in families {
            let square = family.generate(rows.max(columns), &mut Random::new(1))?;
            let name = format!("{} {columns}x{rows}", family.name());
            maps.push((name, CellSet::from_fn(rows, columns, |cell| square.contains(cell))?));
        }
    }
    Ok(maps)
}

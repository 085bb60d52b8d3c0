//! Shows that time and memory grow in step with the cells.

use std::time::Duration;

use floodline::{Cell, Grid, Neighbours, Regions, Wave};

use super::Options;
use super::contest::{Contender, interleave, peak_bytes, per_cell};
use super::maps::{self, Family, Random};
use crate::Result;
use crate::table::Table;
use crate::timing::wall_time;

/// Each has ten times the cells of the one before.
const SIDES: [usize; 3] = [1024, 3238, 10_240];

const WORKS: [fn(&mut Wave, &Grid, Cell) -> bool; 3] = [
    |wave, grid, source| wave.flood(grid, [source]).is_ok(),
    |wave, grid, source| wave.distances(grid, [source]).is_ok(),
    |_, grid, _| Regions::of(grid, Neighbours::Four).count() > 0,
];

pub fn run(options: &Options) -> Result<()> {
    println!(
        "\nGrowth: ns a cell in a repeated call, and the peak of a first call in bytes a cell.\n"
    );
    let table =
        Table::start(&["Map", "Side", "Layers", "Bytes", "Field", "Bytes", "Regions", "Bytes"]);
    for family in
        options.families().filter(|family| matches!(family, Family::Random(10) | Family::Maze))
    {
        for side in SIDES {
            let open = family.generate(side, &mut Random::new(1))?;
            let source = maps::central_source(&open)?;
            let mut row = vec![family.name(), side.to_string()];
            for work in WORKS {
                let (mut wave, grid) = (Wave::default(), Grid::new(open.clone()));
                let (bytes, _) = peak_bytes(|| work(&mut wave, &grid, source));
                let repeated: Contender<'_> =
                    Box::new(|| wall_time(|| work(&mut wave, &grid, source)));
                let time =
                    interleave(&mut [repeated], Duration::from_millis(options.milliseconds))[0];
                row.extend([
                    per_cell(time, side * side),
                    format!("{:.2}", bytes as f64 / (side * side) as f64),
                ]);
            }
            table.row(&row);
        }
    }
    Ok(())
}

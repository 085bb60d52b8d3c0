//! The way to a shelter ahead of a fire. The nearer shelter is a trap.

use floodline::{CellSet, Error, Escape, Exit, Grid};

const MAP: [&[u8]; 4] = [b"S........S", b"##.####.##", b"##*####.##", b"##........"];
const START: (usize, usize) = (0, 4);

fn cells_with(symbols: &[u8]) -> Result<CellSet, Error> {
    CellSet::from_fn(MAP.len(), MAP[0].len(), |(row, column)| symbols.contains(&MAP[row][column]))
}

fn main() -> Result<(), Error> {
    let grid = Grid::new(cells_with(b".*S")?);
    let (fire, shelters) = (cells_with(b"*")?, cells_with(b"S")?);
    match Escape::new().route(&grid, START, &fire, Exit::Shelters(&shelters))? {
        Some(route) => {
            println!("Safe in {} steps: {:?}", route.steps(), route.moves().collect::<Vec<_>>())
        }
        None => println!("There is no way out."),
    }
    Ok(())
}

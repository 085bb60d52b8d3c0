//! A game's distance map: one search from the player tells every monster which way to go.

use floodline::{Cell, Error, Grid, Neighbours, Wave};

const MAP: [&[u8]; 5] = [b"M...#....M", b".##.#.##..", b".#..@..#..", b".#.###.#.#", b"...#M....."];

fn cells_with(symbol: u8) -> impl Iterator<Item = Cell> {
    let cells = (0..MAP.len()).flat_map(|row| (0..MAP[0].len()).map(move |column| (row, column)));
    cells.filter(move |&(row, column)| MAP[row][column] == symbol)
}

fn main() -> Result<(), Error> {
    let grid = Grid::from_fn(MAP.len(), MAP[0].len(), |(row, column)| MAP[row][column] != b'#')?;
    // Keep the wave from turn to turn, and it reuses its buffers.
    let mut wave = Wave::new();
    let distances = wave.distances(&grid, cells_with(b'@'))?;

    for row in 0..grid.rows() {
        let shown = |column| {
            distances.get((row, column)).map_or("  #".into(), |steps| format!("{steps:3}"))
        };
        println!("{}", (0..grid.columns()).map(shown).collect::<String>());
    }
    for monster in cells_with(b'M') {
        let downhill = grid
            .neighbours(monster, Neighbours::Four)
            .filter_map(|cell| Some((distances.get(cell)?, cell)));
        if let Some((_, next)) = downhill.min() {
            println!("The monster at {monster:?} steps to {next:?}.");
        }
    }
    Ok(())
}

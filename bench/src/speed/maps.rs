//! The maps: generated from a seed, or read from Moving AI `.map` files.

use std::path::Path;

use floodline::{Cell, CellSet, Grid, Wave};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Result;

pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }
}

#[derive(Clone, Copy)]
pub enum Family {
    Open,
    /// This percentage of the cells is blocked.
    Random(usize),
    Rooms,
    Maze,
    CorridorAcross,
    CorridorDown,
}

impl Family {
    pub const ALL: [Self; 7] = [
        Self::Open,
        Self::Random(10),
        Self::Random(35),
        Self::Rooms,
        Self::Maze,
        Self::CorridorAcross,
        Self::CorridorDown,
    ];

    pub fn name(self) -> String {
        match self {
            Self::Open => "open".into(),
            Self::Random(percent) => format!("random-{percent}"),
            Self::Rooms => "rooms".into(),
            Self::Maze => "maze".into(),
            Self::CorridorAcross => "corridor-across".into(),
            Self::CorridorDown => "corridor-down".into(),
        }
    }

    /// The open cells of a square map.
    pub fn generate(self, side: usize, random: &mut Random) -> Result<CellSet> {
        let winds = |lane: usize, along| {
            lane.is_multiple_of(2) || along == if lane % 4 == 1 { side - 1 } else { 0 }
        };
        Ok(match self {
            Self::Open => CellSet::full(side, side)?,
            Self::Random(percent) => {
                CellSet::from_fn(side, side, |_| random.below(100) >= percent)?
            }
            Self::Rooms => rooms(side, random)?,
            Self::Maze => maze(side, random)?,
            Self::CorridorAcross => {
                CellSet::from_fn(side, side, |(row, column)| winds(row, column))?
            }
            Self::CorridorDown => CellSet::from_fn(side, side, |(row, column)| winds(column, row))?,
        })
    }
}

/// Square rooms, with a door one cell wide in each wall.
fn rooms(side: usize, random: &mut Random) -> Result<CellSet> {
    let pitch = if side < 128 { 16 } else { 32 };
    let mut open = CellSet::from_fn(side, side, |(row, column)| {
        (row + 1) % pitch != 0 && (column + 1) % pitch != 0
    })?;
    for wall in (pitch - 1..side).step_by(pitch) {
        for room in (0..side).step_by(pitch) {
            let width = (side - room).min(pitch - 1);
            open.insert((wall, room + random.below(width)))?;
            open.insert((room + random.below(width), wall))?;
        }
    }
    Ok(open)
}

/// A depth-first maze with passages one cell wide.
fn maze(side: usize, random: &mut Random) -> Result<CellSet> {
    let mut open = CellSet::from_cells(side, side, [(0, 0)])?;
    let mut trail: Vec<Cell> = vec![(0, 0)];
    while let Some(&(row, column)) = trail.last() {
        let around = [
            (row.wrapping_sub(2), column),
            (row + 2, column),
            (row, column.wrapping_sub(2)),
            (row, column + 2),
        ];
        let fresh: Vec<_> = around
            .into_iter()
            .filter(|&cell| cell.0 < side && cell.1 < side && !open.contains(cell))
            .collect();
        if fresh.is_empty() {
            trail.pop();
            continue;
        }
        let next = fresh[random.below(fresh.len())];
        open.insert(((row + next.0) / 2, (column + next.1) / 2))?;
        open.insert(next)?;
        trail.push(next);
    }
    Ok(open)
}

/// Every `.map` file of a folder, with its name.
pub fn read_folder(folder: &Path) -> Result<Vec<(String, CellSet)>> {
    let mut maps = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "map") {
            let text = std::fs::read_to_string(&path)?;
            let rows: Vec<_> = text
                .lines()
                .skip_while(|line| line.trim() != "map")
                .skip(1)
                .filter(|row| !row.is_empty())
                .collect();
            let mut open = CellSet::new(rows.len(), rows.first().map_or(0, |row| row.len()))?;
            for (row, line) in rows.iter().enumerate() {
                open.set_row(row, line.as_bytes(), b".GS")?;
            }
            maps.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), open));
        }
    }
    maps.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(maps)
}

/// The cell nearest the middle from which a good part of the map can be reached, so that there is a
/// search to time.
pub fn central_source(open: &CellSet) -> Result<Cell> {
    let (grid, enough) = (Grid::new(open.clone()), open.len() / 4);
    let mut wave = Wave::default();
    let everywhere = Grid::new(CellSet::full(open.rows(), open.columns())?);
    let mut rings = Wave::default();
    let mut rings = rings.layers(&everywhere, [(open.rows() / 2, open.columns() / 2)])?;
    while let Some(ring) = rings.next_layer() {
        for &cell in ring.iter().filter(|&&cell| open.contains(cell)) {
            if wave.flood(&grid, [cell])?.reached().len() > enough {
                return Ok(cell);
            }
        }
    }
    Err("the map has no large region".into())
}

/// `count` open cells, which may repeat.
pub fn scattered(open: &CellSet, count: usize, random: &mut Random) -> Vec<Cell> {
    let cells =
        std::iter::repeat_with(|| (random.below(open.rows()), random.below(open.columns())));
    cells.filter(|&cell| open.contains(cell)).take(count).collect()
}

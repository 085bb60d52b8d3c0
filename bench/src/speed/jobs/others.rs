//! The jobs around a search, and searches that are not on a flat grid.

use std::hint::black_box;

use floodline::{Cell, Grid, Grid3, Neighbours, StateSearch, Wave, Wave3};
use imageproc::distance_transform::{Norm, distance_transform};
use imageproc::image::{GrayImage, Luma};

use super::rivals::CubeQueue;
use super::{OPEN_LIKE, Races, SCREEN, Work, generated};
use crate::Result;
use crate::speed::maps::{self, Family, Random};

/// A robot's occupancy map, made ready for a search.
pub fn from_bytes(races: &mut Races<'_>) -> Result<()> {
    for side in [256, 1024] {
        let mut random = Random::new(7);
        let bytes: Vec<_> = (0..side * side).map(|_| random.below(256) as u8).collect();
        let ours = || {
            let grid = black_box(Grid::from_bytes(side, side, &bytes, |byte| byte < 200));
            grid.map_or(0, |grid| (0..8).filter(|&at| grid.is_open((at, at))).count() as u64)
        };
        let mut padded = vec![0; (side + 2) * (side + 2)];
        let theirs = || {
            for (row, bytes) in
                padded.chunks_exact_mut(side + 2).skip(1).zip(bytes.chunks_exact(side))
            {
                row[1..]
                    .iter_mut()
                    .zip(bytes)
                    .for_each(|(cell, &byte)| *cell = u8::from(byte < 200));
            }
            (1..9).map(|at| u64::from(black_box(&padded)[at * (side + 3)])).sum()
        };
        races.run(&format!("{side}x{side}"), 1, vec![Box::new(ours), Box::new(theirs)])?;
    }
    Ok(())
}

pub fn downhill(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&OPEN_LIKE[1..], &[SCREEN, (1024, 1024)])? {
        let agents = maps::scattered(&open, 1000, &mut Random::new(8));
        let (grid, mut wave, stride) = (Grid::new(open.clone()), Wave::new(), open.columns() + 2);
        let field = wave.distances(&grid, [maps::central_source(&open)?])?;
        let mut flat = vec![u32::MAX; (open.rows() + 2) * stride];
        for cell @ (row, column) in &open {
            flat[(row + 1) * stride + column + 1] = field.get(cell).unwrap_or(u32::MAX);
        }
        let sum = |(row, column): Cell| (3 * row + column) as u64;
        let ours = || {
            let step = |&agent| field.downhill(&grid, agent).ok().flatten().unwrap_or(agent);
            agents.iter().map(step).map(sum).sum()
        };
        let theirs = || {
            let step = |&(row, column): &Cell| {
                let at = (row + 1) * stride + column + 1;
                let around = [
                    (flat[at - stride], (row.wrapping_sub(1), column)),
                    (flat[at + stride], (row + 1, column)),
                    (flat[at - 1], (row, column.wrapping_sub(1))),
                    (flat[at + 1], (row, column + 1)),
                ];
                let lower = |best: (u32, Cell), next: (u32, Cell)| {
                    if next.0 < best.0 { next } else { best }
                };
                around.into_iter().fold((flat[at], (row, column)), lower).1
            };
            agents.iter().map(step).map(sum).sum()
        };
        races.run(&name, agents.len(), vec![Box::new(ours), Box::new(theirs)])?;
    }
    Ok(())
}

/// imageproc writes a byte for each cell, where we write four.
pub fn clearance(races: &mut Races<'_>) -> Result<()> {
    for (name, open) in generated(&[Family::Random(10), Family::Rooms], &[(1024, 1024)])? {
        let blocked = |x, y| Luma([u8::from(!open.contains((y as usize, x as usize)))]);
        let (image, grid) = (GrayImage::from_fn(1024, 1024, blocked), Grid::new(open.clone()));
        let ours =
            || grid.clearance(Neighbours::Four).iter().step_by(999).map(|&it| u64::from(it)).sum();
        let theirs = || {
            distance_transform(&image, Norm::L1).iter().step_by(999).map(|&it| u64::from(it)).sum()
        };
        races.run(&name, 1, vec![Box::new(ours), Box::new(theirs)])?;
    }
    Ok(())
}

pub fn three_dimensions(races: &mut Races<'_>) -> Result<()> {
    const SIDE: usize = 128;
    for percent in [0, 10, 35] {
        let (mut random, source) = (Random::new(9), (SIDE / 2, SIDE / 2, SIDE / 2));
        let grid = Grid3::from_fn(SIDE, SIDE, SIDE, |cell| {
            random.below(100) >= percent || cell == source
        })?;
        let (mut wave, mut queue) = (Wave3::new(), CubeQueue::new(&grid));
        let probes = || (0..SIDE).map(|at| (at, at * 7 % SIDE, at * 29 % SIDE));
        let ours = || {
            let field = wave.distances(&grid, [source]);
            field
                .map_or(0, |field| probes().filter_map(|cell| field.get(cell)).map(u64::from).sum())
        };
        let theirs = || {
            queue.spread(source);
            probes().filter_map(|cell| queue.distance(cell)).map(u64::from).sum()
        };
        races.run(
            &format!("random-{percent} {SIDE}^3"),
            1,
            vec![Box::new(ours), Box::new(theirs)],
        )?;
    }
    Ok(())
}

/// Four bits for each tile, and the place of the gap.
type Board = (u64, u8);

fn slides(&(tiles, gap): &Board) -> impl Iterator<Item = Board> + use<> {
    let places = [
        (gap >= 4, gap.wrapping_sub(4)),
        (gap < 12, gap + 4),
        (gap % 4 > 0, gap.wrapping_sub(1)),
        (gap % 4 < 3, gap + 1),
    ];
    places.into_iter().filter(|&(is_on_board, _)| is_on_board).map(move |(_, from)| {
        let tile = tiles >> (4 * from) & 0xF;
        (tiles ^ tile << (4 * from) | tile << (4 * gap), from)
    })
}

pub fn fifteen_puzzle(races: &mut Races<'_>) -> Result<()> {
    const SOLVED: Board = (0x0FED_CBA9_8765_4321, 15);
    let (mut random, mut search) = (Random::new(10), StateSearch::new());
    let mut steps_for = |board: Board| {
        let moves = |board: &Board| slides(board).map(|next| ((), next));
        let route = search.bidirectional([board], [SOLVED], moves, moves).found();
        route.map_or(0, |route| route.steps() as u64)
    };
    let mut boards = Vec::new();
    while boards.len() < 20 {
        let shuffle = |board, _| slides(&board).nth(random.below(4)).unwrap_or(board);
        let board = (0..60).fold(SOLVED, shuffle);
        boards.extend((steps_for(board) == 18).then_some(board));
    }
    let ours = || boards.iter().map(|&board| steps_for(board)).sum();
    let theirs = || {
        let route =
            |board| pathfinding::directed::bfs::bfs_bidirectional(board, &SOLVED, slides, slides);
        boards.iter().filter_map(route).map(|states| states.len() as u64 - 1).sum()
    };
    let works: Vec<Work<'_>> = vec![Box::new(ours), Box::new(theirs)];
    races.run("18 slides", boards.len(), works)
}

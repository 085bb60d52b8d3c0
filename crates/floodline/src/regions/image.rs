//! Paints the label of every cell, four cells at a time and with no branch on the map.
//!
//! Four cells lie in at most four runs, whose labels follow each other. One shuffle repeats each
//! label for the cells of its run:
//!
//! ```text
//! run starts   1 0 0 1        labels  a b c d   ->   a a a b
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x4};

use super::Regions;
use super::scan::shares_runs;
use crate::plane::read;

#[inline(always)]
pub(super) fn paint<S: Simd>(simd: S, regions: &Regions) -> Vec<u32> {
    let columns = regions.columns;
    let rows = regions.spans.chunks_exact(columns.div_ceil(64));
    let mut image = Vec::with_capacity(rows.len() * columns);
    let mut painted = vec![[[0; 4]; 16]; columns.div_ceil(64)];
    let mut above = None;
    for row in rows {
        if !above.is_some_and(|above| shares_runs(above, row)) {
            for (span, fours) in row.iter().zip(&mut painted) {
                for (first, cells) in (0..64).step_by(4).zip(fours) {
                    let run = span.run_within(first + 1) as usize;
                    let labels: u32x4<S> = read(simd, &regions.run_labels[run..]);
                    let shuffle = &SHUFFLES[(span.starts >> (first + 1)) as usize % 8];
                    let blocked = &BLOCKED[(span.open >> first) as usize % 16];
                    let labels = labels.swizzle_dyn_within_blocks(u8x16::from_slice(simd, shuffle));
                    (labels | u32x4::from_slice(simd, blocked)).store_slice(cells);
                }
            }
        }
        image.extend_from_slice(&painted.as_flattened().as_flattened()[..columns]);
        above = Some(row);
    }
    image
}

/// For the run starts among the last three cells, where each byte of the four labels comes from.
static SHUFFLES: [[u8; 16]; 8] = {
    let (mut table, mut at) = ([[0; 16]; 8], 0_usize);
    while at < 8 * 16 {
        let (starts, byte) = (at / 16, at % 16);
        let run = (starts % (1 << (byte / 4))).count_ones();
        table[starts][byte] = 4 * run as u8 + byte as u8 % 4;
        at += 1;
    }
    table
};

/// For the open ones among four cells, all ones at the others.
static BLOCKED: [[u32; 4]; 16] = {
    let (mut table, mut at) = ([[0; 4]; 16], 0);
    while at < 16 * 4 {
        let (open, cell) = (at / 4, at % 4);
        table[open][cell] = if open >> cell & 1 == 0 { Regions::BLOCKED } else { 0 };
        at += 1;
    }
    table
};

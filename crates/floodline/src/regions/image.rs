//! Paints the label of every cell. Inlined, so that it vectorises at the caller's level.

use super::scan::shares_runs;
use super::{Regions, Span};
use crate::bits::ones;

/// Cells painted at once. A stroke that overshoots its run is covered by the next run's.
const STROKE: usize = 16;

#[inline(always)]
pub(super) fn paint(regions: &Regions) -> Vec<u32> {
    let columns = regions.columns;
    let rows = regions.spans.chunks_exact(columns.div_ceil(64));
    let mut image = Vec::with_capacity(rows.len() * columns);
    let mut painted = vec![0; columns.next_multiple_of(64) + STROKE];
    let mut above = None;
    for row in rows {
        if !above.is_some_and(|above| shares_runs(above, row)) {
            for (at, span) in row.iter().enumerate() {
                paint_runs(
                    span,
                    &regions.run_labels[span.run_before as usize..],
                    &mut painted[at * 64..],
                );
            }
            // A pass of its own: reading a stroke straight after writing it stalls the processor.
            for (span, cells) in row.iter().zip(painted.chunks_exact_mut(64)) {
                paint_blocked(span.open, cells);
            }
        }
        image.extend_from_slice(&painted[..columns]);
        above = Some(row);
    }
    image
}

/// Paints each label up to the start of the next run.
#[inline(always)]
fn paint_runs(span: &Span, labels: &[u32], cells: &mut [u32]) {
    let (mut first, mut ends) = (0, ones(span.starts));
    for &label in &labels[..=span.starts.count_ones() as usize] {
        let end = ends.next().unwrap_or(64);
        cells[first..][..STROKE].fill(label);
        while first + STROKE < end {
            first += STROKE;
            cells[first..][..STROKE].fill(label);
        }
        first = end;
    }
}

#[inline(always)]
fn paint_blocked(open: u64, cells: &mut [u32]) {
    for (cells, byte) in cells.chunks_exact_mut(8).zip(open.to_le_bytes()) {
        for (cell, blocked) in cells.iter_mut().zip(BLOCKED_IN_BYTE[usize::from(byte)]) {
            *cell |= blocked;
        }
    }
}

/// For each byte of open cells, all ones at the blocked cells.
static BLOCKED_IN_BYTE: [[u32; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        table[byte][bit] = if byte >> bit & 1 == 0 { Regions::BLOCKED } else { 0 };
        at += 1;
    }
    table
};

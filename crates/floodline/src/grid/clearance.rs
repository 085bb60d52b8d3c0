//! The distance to the nearest blocked cell.
//!
//! Nothing is in the way of the nearest one, so a shortest way from it runs along its row and then
//! up or down. Each row gets its own distances, eight cells at a time, and two sweeps carry them to
//! the other rows.
//!
//! ```text
//!     . . . #      3 2 1 0      3 2 1 0      2 2 1 0
//!     . . . .      - - - -      4 3 2 1      1 2 2 1
//!     # . . .      0 1 2 3      0 1 2 2      0 1 2 2
//!                  in rows      downward     upward
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

use crate::CellSet;
use crate::bits::low_bits;

/// Further than any real distance, with room to add one to it.
const FAR: u32 = 1 << 30;

pub(super) fn measure(open: &CellSet, has_diagonals: bool) -> Vec<u32> {
    dispatch!(Level::new(), simd => sweep(simd, open, has_diagonals))
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, open: &CellSet, has_diagonals: bool) -> Vec<u32> {
    let (rows, columns) = open.shape();
    let mut field = Vec::with_capacity(rows * columns);
    let mut blocked = vec![0; 8 * columns.div_ceil(64)];
    let (mut ahead, mut line) = (vec![0; blocked.len()], vec![0; 8 * blocked.len()]);
    for row in 0..rows {
        for (word, bytes) in blocked.chunks_exact_mut(8).enumerate() {
            let bits = !open.row_word(row, word) & low_bits(columns - 64 * word);
            bytes.copy_from_slice(&bits.to_le_bytes());
        }
        measure_row(simd, &blocked, &mut ahead, &mut line);
        if row > 0 {
            carry(&field[(row - 1) * columns..], &mut line[..columns], has_diagonals);
        }
        field.extend_from_slice(&line[..columns]);
    }
    for row in (1..rows).rev() {
        let (above, below) = field[(row - 1) * columns..][..2 * columns].split_at_mut(columns);
        carry(below, above, has_diagonals);
    }
    if field[0] >= FAR {
        field.fill(u32::MAX);
    }
    field
}

/// The nearest blocked cell of a row is in a cell's own byte, before that byte, or after it.
#[inline(always)]
fn measure_row<S: Simd>(simd: S, blocked: &[u8], ahead: &mut [u32], line: &mut [u32]) {
    let mut gap = FAR;
    for (&byte, ahead) in blocked.iter().zip(&mut *ahead).rev() {
        *ahead = gap;
        gap = if byte == 0 { gap + 8 } else { byte.trailing_zeros() };
    }
    let rising = u32x8::from_slice(simd, &[1, 2, 3, 4, 5, 6, 7, 8]);
    let falling = u32x8::from_slice(simd, &[8, 7, 6, 5, 4, 3, 2, 1]);
    gap = FAR;
    for ((&byte, &ahead), cells) in blocked.iter().zip(&*ahead).zip(line.chunks_exact_mut(8)) {
        let within = u32x8::from_slice(simd, &WITHIN_BYTE[usize::from(byte)]);
        within.min(rising + gap).min(falling + ahead).store_slice(cells);
        gap = if byte == 0 { gap + 8 } else { byte.leading_zeros() };
    }
}

/// Lowers each cell of a row to one more than its neighbours in the next row.
#[inline(always)]
fn carry(from: &[u32], to: &mut [u32], has_diagonals: bool) {
    let lower = |cell: &mut u32, from: u32| *cell = (*cell).min(from + 1);
    if has_diagonals && let ([first, second, ..], [.., last_but_one, last]) = (from, from) {
        lower(&mut to[0], *first.min(second));
        lower(&mut to[from.len() - 1], *last.min(last_but_one));
        for (cell, three) in to[1..].iter_mut().zip(from.windows(3)) {
            lower(cell, three[0].min(three[1]).min(three[2]));
        }
    } else {
        to.iter_mut().zip(from).for_each(|(cell, &from)| lower(cell, from));
    }
}

/// For each byte of blocked cells, each cell's distance to the nearest of them.
static WITHIN_BYTE: [[u32; 8]; 256] = {
    let (mut table, mut at) = ([[FAR; 8]; 256], 8);
    while at < 256 * 8 {
        let (byte, cell) = (at / 8, at % 8);
        let mut steps = 0;
        while (byte >> cell >> steps | byte << steps >> cell) & 1 == 0 {
            steps += 1;
        }
        table[byte][cell] = steps;
        at += 1;
    }
    table
};

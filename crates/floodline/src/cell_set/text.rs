//! Sets from bytes and from text, and back to text.

use std::fmt::{self, Write};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::CellSet;
use crate::Error;

impl CellSet {
    /// The cells whose byte passes a test. `bytes` holds the rows one after the other. A simple
    /// test is made on 64 bytes at a time.
    ///
    /// ```
    /// use floodline::CellSet;
    ///
    /// let shallow = CellSet::from_bytes(2, 2, &[9, 200, 50, 49], |depth| depth < 50)?;
    /// assert_eq!(shallow.iter().collect::<Vec<_>>(), [(0, 0), (1, 1)]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Self::new); [`Error::ShapeMismatch`] unless there is a byte for each cell.
    pub fn from_bytes(
        rows: usize,
        columns: usize,
        bytes: &[u8],
        is_member: impl Fn(u8) -> bool,
    ) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        if bytes.len() != rows * columns {
            let found = (1, bytes.len());
            return Err(Error::ShapeMismatch { expected: (rows, columns), found });
        }
        let (words, (chunks, rest)) = (set.words_mut(), bytes.as_chunks::<64>());
        dispatch!(Level::new(), simd => test_chunks(simd, chunks, &is_member, words));
        words[chunks.len()] =
            rest.iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(is_member(byte)));
        Ok(set)
    }

    /// The cells whose character passes a test. Each line is a row, and may end in LF or CRLF.
    /// Empty lines before and after the rows, and a byte order mark, are skipped.
    ///
    /// # Errors
    /// As for [`new`](Self::new); [`Error::UnevenLines`] if the rows differ in length.
    pub fn from_text(text: &str, is_member: impl Fn(char) -> bool) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        let (mut members, mut rows, mut columns) = (Vec::new(), 0, None);
        for (line, row) in (1..).zip(text.lines()).skip_while(|(_, row)| row.is_empty()) {
            let before = members.len();
            members.extend(row.chars().map(|symbol| u8::from(is_member(symbol))));
            let found = members.len() - before;
            let expected = *columns.get_or_insert(found);
            if found != expected {
                return Err(Error::UnevenLines { line, expected, found });
            }
            rows += 1;
        }
        Self::from_bytes(rows, columns.unwrap_or(0), &members, |member| member == 1)
    }

    /// Replaces a row with the columns whose byte is one of `members`. It reads 64 bytes at a time.
    ///
    /// # Errors
    /// [`Error::Outside`] if there is no such row; [`Error::ShapeMismatch`] unless there is a byte
    /// for each column.
    pub fn set_row(&mut self, row: usize, bytes: &[u8], members: &[u8]) -> Result<(), Error> {
        let start = self.index_of((row, 0))?;
        if bytes.len() != self.columns {
            return Err(Error::ShapeMismatch {
                expected: (1, self.columns),
                found: (1, bytes.len()),
            });
        }
        dispatch!(Level::new(), simd => self.write_matches(simd, start, bytes, members));
        Ok(())
    }

    #[inline(always)]
    fn write_matches<S: Simd>(&mut self, simd: S, start: usize, bytes: &[u8], members: &[u8]) {
        if bytes.len() < 64 {
            let mut padded = [0; 64];
            padded[..bytes.len()].copy_from_slice(bytes);
            return self.write_bits(start, bytes.len(), matches(simd, &padded, members));
        }
        // The two ends overlap the middle, which can then be stored as whole words.
        let last = bytes.len() - 64;
        self.write_bits(start, 64, matches(simd, &bytes[..64], members));
        self.write_bits(start + last, 64, matches(simd, &bytes[last..], members));
        let first_word = start.div_ceil(64);
        let middle = bytes[first_word * 64 - start..].chunks_exact(64);
        for (word, chunk) in self.words_mut()[first_word..].iter_mut().zip(middle) {
            *word = matches(simd, chunk, members);
        }
    }
}

#[inline(always)]
fn test_chunks<S: Simd>(
    simd: S,
    chunks: &[[u8; 64]],
    is_member: impl Fn(u8) -> bool,
    words: &mut [u64],
) {
    for (word, chunk) in words.iter_mut().zip(chunks) {
        let mut verdicts = [0; 64];
        for (verdict, &byte) in verdicts.iter_mut().zip(chunk) {
            *verdict = if is_member(byte) { u8::MAX } else { 0 };
        }
        *word = u8x64::from_slice(simd, &verdicts).simd_eq(u8::MAX).to_bitmask();
    }
}

/// A bit for each of 64 bytes: whether it is one of `members`.
#[inline(always)]
fn matches<S: Simd>(simd: S, bytes: &[u8], members: &[u8]) -> u64 {
    let bytes = u8x64::from_slice(simd, bytes);
    let mut bits = 0;
    for &member in members {
        bits |= bytes.simd_eq(member).to_bitmask();
    }
    bits
}

/// A line for each row, with `#` for a member and `.` for any other cell.
impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self.shape(), |cell| if self.contains(cell) { '#' } else { '.' })
    }
}

/// Writes a character for each cell, with no line break after the last row.
pub(crate) fn draw(
    f: &mut fmt::Formatter<'_>,
    (rows, columns): (usize, usize),
    symbol: impl Fn(crate::Cell) -> char,
) -> fmt::Result {
    for row in 0..rows {
        f.write_str(if row == 0 { "" } else { "\n" })?;
        (0..columns).try_for_each(|column| f.write_char(symbol((row, column))))?;
    }
    Ok(())
}

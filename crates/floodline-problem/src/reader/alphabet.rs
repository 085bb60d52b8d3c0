//! The values of a map, where each is written as one character, or as `-1`.
//!
//! A digit's value is that digit, and any other character's is its code. So `0` and `"0"` are one
//! value, and no letter's is a digit's.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use itertools::Itertools;

pub fn symbol_value(character: char) -> i64 {
    character.to_digit(10).unwrap_or(character.into()).into()
}

pub fn symbol_text(value: i64) -> String {
    match u8::try_from(value) {
        Ok(code @ b' '..=b'~') => char::from(code).to_string(),
        _ => value.to_string(),
    }
}

/// For a list of symbols, in which a bare space would not show.
pub fn listed_symbol(value: i64) -> String {
    if value == i64::from(b' ') { "\" \"".to_owned() } else { symbol_text(value) }
}

/// How a map holds -1.
const MINUS_ONE: u8 = (-1i8).cast_unsigned();

#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    /// A bit for each ASCII character.
    characters: u128,
    has_minus_one: bool,
    /// The first few characters, repeated if there are fewer.
    usual: [u8; 5],
}

/// The symbols that a map holds at most once, and of those the ones that it must hold.
#[derive(Default)]
pub struct Singles {
    pub unique: Vec<u8>,
    pub required: Vec<u8>,
}

impl Alphabet {
    /// `values` are digits, -1 and the codes of printable ASCII characters.
    pub fn new(values: &[i64]) -> Self {
        let written = |&value: &i64| if value < 10 { b'0' + value as u8 } else { value as u8 };
        let characters = values.iter().filter(|&&value| value >= 0).map(written).collect_vec();
        let mut in_turn = characters.iter().copied().cycle();
        Self {
            characters: characters.iter().fold(0, |bits, code| bits | 1 << code),
            has_minus_one: values.contains(&-1),
            // A line never holds a line feed.
            usual: std::array::from_fn(|_| in_turn.next().unwrap_or(b'\n')),
        }
    }

    fn has(&self, code: u8) -> bool {
        code < 128 && self.characters >> code & 1 == 1
    }

    /// The symbol that `text` starts with, and its length in bytes. Where the alphabet has no small
    /// letters, one stands for its capital.
    pub fn first_symbol(&self, text: &[u8]) -> Option<(u8, usize)> {
        const SMALL_LETTERS: u128 = ((1 << 26) - 1) << b'a';
        let code = match *text {
            [b'-', b'1', ..] if self.has_minus_one => return Some((MINUS_ONE, 2)),
            [code, ..] if self.characters & SMALL_LETTERS == 0 => code.to_ascii_uppercase(),
            _ => *text.first()?,
        };
        self.has(code).then_some((held(code), 1))
    }

    /// The symbol that all of `token` is.
    pub fn symbol(&self, token: &[u8]) -> Option<u8> {
        self.first_symbol(token).filter(|&(_, length)| length == token.len()).map(|(it, _)| it)
    }

    pub fn has_digits(&self) -> bool {
        self.characters >> b'0' & 0x3ff != 0
    }

    pub fn listed(&self) -> String {
        let characters =
            (0..128).filter(|&code| self.has(code)).map(|code| listed_symbol(code.into()));
        self.has_minus_one.then(|| "-1".to_owned()).into_iter().chain(characters).join(" ")
    }

    /// Adds a row of the usual characters with no spaces. Any other adds nothing.
    pub(super) fn take_unspaced(&self, line: &[u8], columns: usize, cells: &mut Vec<u8>) -> bool {
        let is_taken =
            line.len() == columns && dispatch!(Level::new(), simd => self.is_all_usual(simd, line));
        if is_taken && self.has_digits() {
            cells.extend(line.iter().map(|&code| held(code)));
        } else if is_taken {
            cells.extend_from_slice(line);
        }
        is_taken
    }

    #[inline(always)]
    fn is_all_usual<S: Simd>(&self, simd: S, line: &[u8]) -> bool {
        let Some(last) = line.last_chunk::<64>() else {
            return line.iter().all(|byte| self.usual.contains(byte));
        };
        // A byte is usual if it differs by nothing from one of the codes.
        let mut worst = u8x64::splat(simd, 0);
        for chunk in line.as_chunks().0.iter().chain([last]) {
            let (bytes, mut difference) = (u8x64::from_slice(simd, chunk), u8x64::splat(simd, 1));
            for code in self.usual {
                difference = difference.min(bytes ^ code);
            }
            worst |= difference;
        }
        worst.simd_eq(0).all_true()
    }

    /// Adds a row that has exactly one space between its symbols. Any other adds nothing.
    pub(super) fn take_spaced(&self, line: &[u8], columns: usize, cells: &mut Vec<u8>) -> bool {
        let start = cells.len();
        let mut symbols = line.trim_ascii_end().split(|&byte| byte == b' ');
        let is_clean = symbols.all(|token| self.symbol(token).map(|it| cells.push(it)).is_some());
        let is_taken = is_clean && cells.len() == start + columns;
        cells.truncate(if is_taken { start + columns } else { start });
        is_taken
    }
}

/// A character's value, as a map holds it.
fn held(code: u8) -> u8 {
    if code.is_ascii_digit() { code - b'0' } else { code }
}

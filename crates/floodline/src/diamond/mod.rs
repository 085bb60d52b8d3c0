//! Diamonds: the bit-parallel wave.
//!
//! A front is a diamond, so it cuts a row of bits at only a cell or two. Turned by 45 degrees it is
//! a square, and runs along the words. Colour the cells like a chessboard, and give each colour its
//! own bitmap, with a cell in word `(row + column) / 2` at bit `word - row` (plus a constant). A
//! cell's four neighbours are then a 2 by 2 block of the other colour, and one step of the search
//! is a shift and an OR in each direction:
//!
//! ```text
//!     . U .                     bit b-1  b
//!     L x R      ->      word a-1     L  U        x is even, in word a at bit b
//!     . D .              word a       D  R
//! ```
//!
//! Eight steps, a *round*, reach four words and four bits each way. So a [`Window`] of 32 words by
//! 32 bits can run a round in registers, and be right in its middle 24 by 24, the *tile*. A round
//! visits only the tiles near the front, which the [`Worklist`] holds, and stores their results
//! after all of them have run.
//!
//! ```text
//!     +----------------+
//!     |      halo      |     Tiles above one another form a strip: one run of words in memory.
//!     |   +--------+   |     The halo comes from the eight tiles around.
//!     |   |  tile  |   |
//!     |   +--------+   |
//!     +----------------+
//! ```
//!
//! A diagonal step keeps its colour, and goes one word or one bit. That is twice as far as a
//! straight step gets, so a round with diagonals has four steps. [`Ways`] has the rules.

mod convert;
mod depths;
mod layout;
mod map;
mod ways;
mod window;
mod worklist;

pub(crate) use depths::Depths;
pub(crate) use layout::{Layout, Strips, tile_of};
pub(crate) use map::Map;
pub(crate) use ways::{Ways, rules};
pub(crate) use window::{Tile, Window};
pub(crate) use worklist::{Outlook, Worklist};

/// The most steps in a round.
pub(crate) const ROUND: u32 = 8;

pub(crate) const fn steps_in_round(has_diagonals: bool) -> u32 {
    if has_diagonals { ROUND / 2 } else { ROUND }
}

/// The side of a tile, in words and in bits.
const TILE: usize = 24;
/// How far a window reaches past its tile.
const HALO: usize = 4;
/// The bits of a word that belong to its own tile.
const TILE_BITS: u32 = ((1 << TILE) - 1) << HALO;

//! Searches that cost only what they touch.
//!
//! They need no form of the map of their own, and wipe only what they wrote. The [`Walker`] and the
//! [`Guide`] take one cell at a time, and read its steps from the grid's table of moves.

mod compass;
mod fields;
mod guided;
mod walker;

pub(crate) use self::guided::{Guide, Tired, Trip};
pub(crate) use self::walker::{SOURCE, Walker};

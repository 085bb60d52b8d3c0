//! Exact breadth-first search on grids and state spaces.
//!
//! ```
//! use floodline::{Grid, Wave};
//!
//! let map = [b"....", b"###.", b"...."];
//! let grid = Grid::from_fn(3, 4, |(row, column)| map[row][column] == b'.')?;
//! let mut wave = Wave::new();
//! let distances = wave.distances(&grid, [(0, 0)])?;
//! assert_eq!(distances.get((2, 0)), Some(8));
//! # Ok::<(), floodline::Error>(())
//! ```
//!
//! | To find | Use |
//! |---|---|
//! | Distances, a path, the nearest source, all in reach, or one layer at a time | [`Wave`] |
//! | Connected regions and their sizes | [`Regions`] |
//! | The way out ahead of a spreading hazard | [`Escape`] |
//! | The sources from which a spread covers its targets soonest | [`Placement`] |
//! | The fewest moves in a puzzle of your own | [`StateSearch`] |
//! | The fewest presses of switches, as in Lights Out | [`Presses`] |
//!
//! Every step costs 1: there are no weights. A [`Cell`] is always `(row, column)`. A bad argument
//! gives an [`Error`] and never a panic, and a search that stops at a limit says so in its
//! [`Outcome`].
//!
//! The vector instructions are chosen at run time, so no build flags are needed. The one feature,
//! `rayon`, runs the searches of a [`Placement`] on all cores.

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

mod bits;
mod cell;
mod cell_set;
mod error;
mod escape;
mod grid;
mod outcome;
mod path;
mod placement;
mod presses;
mod regions;
mod states;
mod strategy;
#[cfg(test)]
mod testing;
mod wave;

pub use cell::{Cell, Direction, Neighbours};
pub use cell_set::{CellSet, MAX_CELLS};
pub use error::Error;
pub use escape::{Escape, Exit};
pub use grid::Grid;
pub use outcome::Outcome;
pub use path::Path;
pub use placement::{Choice, Placement};
pub use presses::Presses;
pub use regions::Regions;
pub use states::{Route, StateSearch};
pub use wave::{Distances, Flood, Layers, Nearest, Wave};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct ReadmeExamples;

//! Exact shortest paths on grids and state spaces.
//!
//! ```
//! use floodline::{Grid, Wave};
//!
//! let grid = Grid::from_text("....\n###.\n....", |symbol| symbol == '.')?;
//! let mut wave = Wave::new();
//! let distances = wave.distances(&grid, [(0, 0)])?;
//! assert_eq!(distances.get((2, 0)), Some(8));
//! # Ok::<(), floodline::Error>(())
//! ```
//!
//! | To find | Use |
//! |---|---|
//! | Distances, a path, the nearest source, all in reach, or one layer at a time | [`Wave`] |
//! | Least costs and cheapest paths, with swamps, roads and true diagonals | [`CostSearch`] |
//! | Distances in three dimensions | [`Wave3`] |
//! | The distance to the nearest blocked cell | [`Grid::clearance`] |
//! | Connected regions, and their sizes, bounds and cells | [`Regions`] |
//! | The way out ahead of a spreading hazard | [`Escape`] |
//! | The sources from which a spread covers its targets soonest | [`Placement`] |
//! | The fewest moves in a puzzle of your own | [`StateSearch`] |
//! | The fewest presses of switches, as in Lights Out | [`Presses`] |
//!
//! Costs are whole numbers, and a step costs 1 except on a [`Terrain`]. A [`Cell`] is always
//! `(row, column)`. A bad argument gives an [`Error`] and never a panic, and a search that stops at
//! a limit says so in its [`Outcome`].
//!
//! The vector instructions are chosen at run time, so no build flags are needed. The one feature,
//! `rayon`, runs the searches of a [`Placement`] on all cores.

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

mod bits;
mod cell;
mod cell_set;
mod costs;
mod diamond;
mod engine;
mod error;
mod escape;
mod grid;
mod outcome;
mod patch;
mod path;
mod placement;
mod plane;
mod presses;
mod regions;
mod relax;
mod space;
mod states;
mod task;
#[cfg(test)]
mod testing;
mod walk;
mod wave;

pub use cell::{Cell, Cell3, Direction, Neighbours};
pub use cell_set::{CellSet, MAX_CELLS, Members};
pub use costs::{CostField, CostPath, CostSearch, MAX_COST, Terrain};
pub use error::Error;
pub use escape::{Escape, Exit};
pub use grid::Grid;
pub use outcome::Outcome;
pub use path::Path;
pub use placement::{Choice, Placement};
pub use presses::Presses;
pub use regions::Regions;
pub use space::{Distances3, Grid3, Wave3};
pub use states::{Route, StateSearch};
pub use wave::{Distances, Flood, Layers, Nearest, Wave};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct ReadmeExamples;

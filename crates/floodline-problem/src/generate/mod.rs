//! The generators' toolkit.

mod designs;
mod rng;
mod terrain;

pub use self::rng::Rng;
pub use self::terrain::{Terrain, scatter};

/// The size that a generator is asked for. A problem with one dimension takes `rows`.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub const fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }
}

//! A grid in diamond form.

use fearless_simd::Level;

use super::{Layout, Strips};
use crate::CellSet;
use crate::cell::Spot;

#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub(crate) layout: Layout,
    pub(super) open: Strips,
    /// The cells with a thin wall on their right, and those with one below.
    pub(super) walls: Option<[Strips; 2]>,
}

impl Map {
    pub(crate) fn new(level: Level, open: &CellSet, walls: Option<[&CellSet; 2]>) -> Self {
        let layout = Layout::new(open.rows(), open.columns());
        let convert = |cells| Strips::with_halo(level, &layout, cells);
        Self { layout, open: convert(open), walls: walls.map(|walls| walls.map(convert)) }
    }

    pub(crate) fn set_open(&mut self, spot: Spot, is_open: bool) {
        self.open.set_with_halo(&self.layout, spot, is_open);
    }

    pub(crate) fn set_wall(&mut self, spot: Spot, is_below: bool, is_present: bool) {
        let walls = self.walls.get_or_insert_with(|| {
            let mut none = Strips::default();
            none.clear(&self.layout);
            [none.clone(), none]
        });
        walls[usize::from(is_below)].set_with_halo(&self.layout, spot, is_present);
    }
}

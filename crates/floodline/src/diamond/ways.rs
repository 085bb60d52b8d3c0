//! Which cells of a window are one step apart.
//!
//! Where thin walls or corners bar some steps, each of the four lines through a cell has a mask,
//! and a step is recorded at its upper or left end.
//!
//! ```text
//!              x -- right
//!            / | \
//!   down_left down down_right
//! ```
//!
//! A mask is 0 where it would depend on cells outside the window. No round takes such a step on
//! its way into the tile.

use fearless_simd::Simd;

use super::{Map, Window};
use crate::plane::Plane;

/// The bits of `RULES`, a constant that a round is compiled for.
pub(crate) mod rules {
    pub(crate) const DIAGONALS: u8 = 1;
    /// Some diagonal steps are barred.
    pub(crate) const CORNERS: u8 = 2;
    pub(crate) const WALLS: u8 = 4;
    /// The front has cells of both colours.
    pub(crate) const MIXED: u8 = 8;
}

#[derive(Clone, Copy)]
pub(crate) struct Ways<S: Simd, const RULES: u8> {
    pub(crate) open: Window<S>,
    right: Window<S>,
    down: Window<S>,
    down_right: Window<S>,
    down_left: Window<S>,
}

impl<S: Simd, const RULES: u8> Ways<S, RULES> {
    const DIAGONALS: bool = RULES & rules::DIAGONALS != 0;
    const CORNERS: bool = RULES & rules::CORNERS != 0;
    const WALLS: bool = RULES & rules::WALLS != 0;

    #[inline(always)]
    pub(crate) fn read(simd: S, map: &Map, tile: usize, cuts_corners: bool) -> Self {
        let (open, all) = (Window::read(simd, &map.open, tile), Window::full(simd));
        let mut ways = Self { open, right: all, down: all, down_right: all, down_left: all };
        if Self::WALLS
            && let Some([right, below]) = &map.walls
        {
            ways.right = all.without(Window::read(simd, right, tile));
            ways.down = all.without(Window::read(simd, below, tile));
        }
        if Self::CORNERS {
            let Self { right, down, .. } = ways;
            // Without thin walls, only the rule against cutting bars a diagonal step.
            let cuts_corners = Self::WALLS && cuts_corners;
            let corners = if cuts_corners { all } else { open };
            let by_right = right & (down & corners).shown_from_right();
            let by_left = (right & down & corners).shown_from_left();
            let down_then_right = down & (right & corners).shown_from_below();
            let down_then_left = down & corners.shown_from_below() & right.shown_from_below_left();
            (ways.down_right, ways.down_left) = if cuts_corners {
                (by_right | down_then_right, by_left | down_then_left)
            } else {
                (by_right & down_then_right, by_left & down_then_left)
            };
        }
        ways
    }

    /// The odd cells, open or not, that are a straight step from these even ones.
    #[inline(always)]
    pub(crate) fn odd_neighbours(self, even: Plane<S>) -> Plane<S> {
        if Self::WALLS {
            let onward = even.next_word();
            let same_bit = even & self.right.even | onward & self.down.odd;
            same_bit | (even & self.down.even).next_bit() | onward.next_bit() & self.right.odd
        } else {
            let pairs = even | even.next_word();
            pairs | pairs.next_bit()
        }
    }

    /// The even cells, open or not, that are a straight step from these odd ones.
    #[inline(always)]
    pub(crate) fn even_neighbours(self, odd: Plane<S>) -> Plane<S> {
        if Self::WALLS {
            let onward = odd & self.down.odd | (odd & self.right.odd).previous_bit();
            odd & self.right.even | odd.previous_bit() & self.down.even | onward.previous_word()
        } else {
            let pairs = odd | odd.previous_word();
            pairs | pairs.previous_bit()
        }
    }

    /// The open cells one step from these.
    #[inline(always)]
    pub(crate) fn neighbours(self, cells: Window<S>) -> Window<S> {
        let (mut even, mut odd) =
            (self.even_neighbours(cells.odd), self.odd_neighbours(cells.even));
        if Self::DIAGONALS {
            even = even | Self::diagonal(cells.even, self.down_right.even, self.down_left.even);
            odd = odd | Self::diagonal(cells.odd, self.down_right.odd, self.down_left.odd);
        }
        Window { even, odd } & self.open
    }

    #[inline(always)]
    fn diagonal(cells: Plane<S>, down_right: Plane<S>, down_left: Plane<S>) -> Plane<S> {
        if Self::CORNERS {
            let upward = cells.next_word() & down_right | cells.previous_bit() & down_left;
            upward | (cells & down_right).previous_word() | (cells & down_left).next_bit()
        } else {
            cells.next_word() | cells.previous_word() | cells.next_bit() | cells.previous_bit()
        }
    }
}

/// Moves a set by one cell, so that each cell shows what holds for a neighbour.
impl<S: Simd> Window<S> {
    #[inline(always)]
    fn shown_from_right(self) -> Self {
        Self { even: self.odd, odd: self.even.next_word().next_bit() }
    }

    #[inline(always)]
    fn shown_from_left(self) -> Self {
        Self { even: self.odd.previous_word().previous_bit(), odd: self.even }
    }

    #[inline(always)]
    fn shown_from_below(self) -> Self {
        Self { even: self.odd.previous_bit(), odd: self.even.next_word() }
    }

    #[inline(always)]
    fn shown_from_below_left(self) -> Self {
        Self { even: self.even.previous_bit(), odd: self.odd.previous_bit() }
    }
}

//! Relaxes 16 by 16 cells, a row in each vector.
//!
//! A *sweep* goes down the rows, or up them. Each row takes its steps from the row before, which the
//! sweep has just finished, and from its own cells on either side. So a value travels any distance
//! along the sweep, and two cells across it. Each row waits for the one before, so a sweep down and a
//! sweep up run side by side.
//!
//! A step that may not be taken costs [`BARRED`], so there are no branches.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u8x16, u32x16};

use super::Ground;
use crate::bits::low_bits;
use crate::cell::UNREACHED;
use crate::plane::{kernel, read, write};
use crate::{Cell, CellSet, Neighbours};

pub(super) const SIDE: usize = 16;
/// Also the value of an unreached cell. Two of them add up without overflow, and to OR it into a
/// cost bars that step.
pub(super) const BARRED: u32 = u32::MAX / 2;

type Rows<S> = [u32x16<S>; SIDE];

pub(super) struct Visit {
    /// A bit for each of the window's 3 by 3 parts that is in the ring and has changed.
    pub(super) changed_parts: u16,
    /// The least changed value in each of those, and the greatest of all.
    pub(super) least: [u32; 9],
    pub(super) greatest: u32,
}

/// The cost of each step, at the cell that it enters.
struct Steps<S: Simd> {
    side: Rows<S>,
    /// With thin walls, in place of that: from above, from below, from the left and from the right.
    walled: [Rows<S>; 4],
    /// From above and from below, each from the left and from the right.
    diagonal: [[Rows<S>; 2]; 2],
}

#[inline(always)]
pub(super) fn visit<S: Simd, const DIAGONALS: bool, const WALLS: bool>(
    simd: S,
    ground: Ground<'_>,
    field: &mut [u32],
    corner @ (top, left): Cell,
) -> Visit {
    let (rows, columns) = ground.grid.open_cells().shape();
    let (barred, unreached) = (u32x16::splat(simd, BARRED), u32x16::splat(simd, UNREACHED));
    let (height, start) = (SIDE.min(rows - top), top * columns + left);
    let blocked = bars(simd, ground.grid.open_cells(), corner, false);
    let steps = Steps::read::<DIAGONALS, WALLS>(simd, ground, corner, &blocked);

    // Lanes that are off the map hold other rows' cells, so they count as blocked.
    let (mut old, mut new) = ([barred; SIDE], [barred; SIDE]);
    for row in 0..height {
        old[row] = read(simd, &field[start + row * columns..]);
        new[row] = old[row].min(barred) | blocked[row];
    }
    while steps.sweep::<DIAGONALS, WALLS>(simd, &mut new) {}

    let (mut lower, mut greatest) = ([unreached; SIDE], u32x16::splat(simd, 0));
    for row in 0..height {
        let is_lower = new[row].simd_lt(old[row].min(barred));
        // On a narrow map this runs on into the next row, before that has its own turn.
        write(is_lower.select(new[row], old[row]), &mut field[start + row * columns..]);
        lower[row] = is_lower.select(new[row], unreached);
        greatest = is_lower.select(greatest.max(new[row]), greatest);
    }
    Visit::of(&lower, greatest.reduce_max())
}

impl Visit {
    /// `lower` has the changed values, and is unreached elsewhere.
    #[inline(always)]
    fn of<S: Simd>(lower: &Rows<S>, greatest: u32) -> Self {
        let (first, mut middle, last) = (lower[0], lower[1], lower[SIDE - 1]);
        for &row in &lower[2..SIDE - 1] {
            middle = middle.min(row);
        }
        let is_end = mask32x16::from_bitmask(first.simd, 1 | 1 << (SIDE - 1));
        let (mut least, unreached) = ([UNREACHED; 9], u32x16::splat(first.simd, UNREACHED));
        for (part, values) in [(0, first), (3, middle), (6, last)] {
            (least[part], least[part + 2]) = (values[0], values[SIDE - 1]);
        }
        least[1] = is_end.select(unreached, first).reduce_min();
        least[7] = is_end.select(unreached, last).reduce_min();
        let changed_parts =
            least.iter().rfold(0, |parts, &it| 2 * parts + u16::from(it != UNREACHED));
        Self { changed_parts, least, greatest }
    }
}

impl<S: Simd> Steps<S> {
    #[inline(always)]
    fn read<const DIAGONALS: bool, const WALLS: bool>(
        simd: S,
        ground: Ground<'_>,
        corner @ (top, left): Cell,
        blocked: &Rows<S>,
    ) -> Self {
        let (rows, columns) = ground.grid.open_cells().shape();
        let none = [u32x16::splat(simd, 0); SIDE];
        let (right, below) = match ground.grid.thin_walls().filter(|_| WALLS) {
            Some(walls) => {
                (bars(simd, &walls.right, corner, true), bars(simd, &walls.below, corner, true))
            }
            None => (none, none),
        };
        let cuts_corners = ground.neighbours == Neighbours::Eight;
        // With zeros here the compiler would call `memset`, even for the parts that are not used.
        let barred = [u32x16::splat(simd, BARRED); SIDE];
        let mut steps = Self { side: barred, walled: [barred; 4], diagonal: [[barred; 2]; 2] };
        for row in 0..SIDE {
            let costs = match ground.costs.filter(|_| top + row < rows) {
                Some(costs) => widened(read(simd, &costs[(top + row) * columns + left..])),
                None => u32x16::splat(simd, 1),
            };
            let side = (costs * ground.side) | blocked[row];
            steps.side[row] = side;
            // No step comes from outside the window, so any row will do for one that is.
            let others = [(row + SIDE - 1) % SIDE, (row + 1) % SIDE];
            let upright_walls = [below[others[0]], below[row]];
            if WALLS {
                let [up, down] = upright_walls;
                for (way, walls) in
                    [up, down, beside(right[row], 0), right[row]].into_iter().enumerate()
                {
                    steps.walled[way][row] = side | walls;
                }
            }
            let diagonal = (costs * ground.diagonal) | blocked[row];
            for turn in 0..4 * usize::from(DIAGONALS) {
                let (upright, other, hand) = (turn / 2, others[turn / 2], turn % 2);
                // What bars the two ways around the corner.
                let (mut first, mut second) = (none[0], none[0]);
                if WALLS {
                    first = upright_walls[upright] | walls_at(right[other], hand);
                    second = walls_at(right[row], hand) | beside(upright_walls[upright], hand);
                }
                let corner = match cuts_corners {
                    true => first & second,
                    false => first | second | blocked[other] | beside(blocked[row], hand),
                };
                steps.diagonal[upright][hand][row] = diagonal | corner;
            }
        }
        steps
    }

    /// Sweeps down and up, and tells whether a value has changed.
    #[inline(always)]
    fn sweep<const DIAGONALS: bool, const WALLS: bool>(
        &self,
        simd: S,
        values: &mut Rows<S>,
    ) -> bool {
        let (mut before, mut changes) = ([u32x16::splat(simd, BARRED); 2], u32x16::splat(simd, 0));
        for row in 0..SIDE {
            for (upright, row) in [(0, row), (1, SIDE - 1 - row)] {
                let new =
                    self.relaxed::<DIAGONALS, WALLS>(values[row], before[upright], row, upright);
                changes |= new ^ values[row];
                (values[row], before[upright]) = (new, new);
            }
        }
        changes.simd_ne(0).any_true()
    }

    /// `before` is the row above if `upright` is 0, and the row below if it is 1.
    #[inline(always)]
    fn relaxed<const DIAGONALS: bool, const WALLS: bool>(
        &self,
        cells: u32x16<S>,
        before: u32x16<S>,
        row: usize,
        upright: usize,
    ) -> u32x16<S> {
        // The steps sideways do not wait for the row before, so there is time for two.
        let mut least = cells;
        for _ in 0..2 {
            let (left, right) = (beside(least, 0), beside(least, 1));
            least = least.min(match WALLS {
                true => (left + self.walled[2][row]).min(right + self.walled[3][row]),
                false => left.min(right) + self.side[row],
            });
        }
        least = least.min(before + if WALLS { self.walled[upright][row] } else { self.side[row] });
        if DIAGONALS {
            let [from_left, from_right] = &self.diagonal[upright];
            least = least
                .min((beside(before, 0) + from_left[row]).min(beside(before, 1) + from_right[row]));
        }
        least
    }
}

/// Each cell shows its neighbour on the left if `hand` is 0, and on the right if it is 1.
#[inline(always)]
fn beside<S: Simd>(cells: u32x16<S>, hand: usize) -> u32x16<S> {
    kernel!(cells.simd, {
        let barred = u32x16::splat(cells.simd, BARRED);
        if hand == 0 { barred.slide::<15>(cells) } else { cells.slide::<1>(barred) }
    })
}

/// The walls on that hand of each cell, given those on the right.
#[inline(always)]
fn walls_at<S: Simd>(right: u32x16<S>, hand: usize) -> u32x16<S> {
    if hand == 0 { beside(right, 0) } else { right }
}

/// [`BARRED`] for the cells that are members of the set, or for those that are not, and for those
/// off the map. 0 for the rest.
#[inline(always)]
fn bars<S: Simd>(simd: S, set: &CellSet, (top, left): Cell, of_members: bool) -> Rows<S> {
    let (rows, columns) = set.shape();
    let (barred, on_map) = (u32x16::splat(simd, BARRED), low_bits(columns - left));
    let mut bars = [barred; SIDE];
    for (row, bars) in (top..rows).zip(&mut bars) {
        let members = set.bits_from(row * columns + left);
        let free = on_map & if of_members { !members } else { members };
        *bars = mask32x16::from_bitmask(simd, free).select(u32x16::splat(simd, 0), barred);
    }
    bars
}

#[inline(always)]
fn widened<S: Simd>(bytes: u8x16<S>) -> u32x16<S> {
    let (first, second) = bytes.widen();
    let (first, second) = first.combine(second).widen();
    first.combine(second)
}

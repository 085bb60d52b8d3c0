//! An array while it is painted. A list is a canvas of one row, and layers lie one under the other.

use std::cmp::Reverse;

use floodline::Cell;
use itertools::Itertools;

use super::StyleKind;
use crate::description::array::{Array, Shape};
use crate::description::evaluate::pieces;
use crate::description::set::Set;
use crate::generate::Rng;
use crate::{Board, Times};

pub struct Canvas {
    shape: Shape,
    cells: Board<i64>,
    /// The cells that a rule has settled.
    pinned: Board<bool>,
    floor: i64,
    wall: i64,
    /// Where the last symbol went.
    last: Option<Cell>,
}

/// Where a symbol goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    Anywhere,
    /// As far along the floor as can be from the last one, which gives the longest ways.
    Far,
    /// Beside the last one.
    Near,
    /// At the start or the end of the reading order.
    First,
    Last,
}

impl Placing {
    pub fn of(kind: StyleKind, style: &mut Rng) -> Self {
        use Placing::{Anywhere, Far, First, Last, Near};
        let any =
            style.pick(&[Anywhere, Anywhere, Anywhere, Anywhere, Far, Far, Near, First, Last]);
        if kind == StyleKind::Any { any } else { Far }
    }
}

impl Canvas {
    pub fn new(shape: Shape, ground: Vec<i64>, floor: i64, wall: i64) -> Self {
        let (rows, columns) = (shape[0] * shape[1], shape[2]);
        let (cells, pinned) =
            (Board::from_cells(rows, columns, ground), Board::filled(rows, columns, false));
        Self { shape, cells, pinned, floor, wall, last: None }
    }

    pub fn into_values(self) -> Vec<i64> {
        self.cells.into_cells()
    }

    pub fn area(&self) -> usize {
        self.cells.area()
    }

    pub fn count(&self, set: &Set) -> usize {
        self.cells.cells().filter(|&cell| set.contains(self.cells[cell].into())).count()
    }

    pub fn pin(&mut self, element: usize, value: i64) {
        let cell = self.cells.numbered(element);
        (self.cells[cell], self.pinned[cell]) = (value, true);
    }

    pub fn pin_rim(&mut self, value: i64) {
        let outline = Array::new(self.shape, true, []);
        (0..self.area())
            .filter(|&element| outline.on_border(element))
            .for_each(|element| self.pin(element, value));
    }

    /// Brings the cells that hold one of `set` to this number, by adding `members` or by putting
    /// `other` in their place.
    pub fn recount(
        &mut self,
        rng: &mut Rng,
        set: &Set,
        members: &[i64],
        other: Option<i64>,
        wanted: usize,
        how: Placing,
    ) {
        let (is_member, floor) = (|value: i64| set.contains(value.into()), self.floor);
        if let Some(surplus) = self.count(set).checked_sub(wanted) {
            self.place(rng, other.as_slice(), surplus, Placing::Anywhere, is_member);
        } else {
            self.place(rng, members, wanted - self.count(set), how, |it| {
                it == floor && !is_member(it)
            });
            self.place(
                rng,
                members,
                wanted.saturating_sub(self.count(set)),
                Placing::Anywhere,
                |it| !is_member(it),
            );
        }
        // A later symbol must not take the place of one of a few.
        if wanted <= self.area() / 2 {
            self.cells.cells().for_each(|cell| self.pinned[cell] |= is_member(self.cells[cell]));
        }
    }

    /// Puts symbols on up to `count` of the cells whose value `may_go`.
    pub fn place(
        &mut self,
        rng: &mut Rng,
        symbols: &[i64],
        count: usize,
        how: Placing,
        may_go: impl Fn(i64) -> bool,
    ) {
        if count == 0 || symbols.is_empty() {
            return;
        }
        let mut free = self
            .cells
            .cells()
            .filter(|&cell| !self.pinned[cell] && may_go(self.cells[cell]))
            .collect_vec();
        let Some(&first) = free.first() else { return };
        match how {
            Placing::Anywhere => free = rng.sample(free, count),
            Placing::Far => {
                let times = self.times_from(self.last.unwrap_or(first));
                free.sort_by_key(|&cell| Reverse(times[cell]));
            }
            Placing::Near => {
                let times = self.times_from(self.last.unwrap_or_else(|| rng.pick(&free)));
                free.sort_by_key(|&cell| times[cell].unwrap_or(u32::MAX));
            }
            Placing::First => {}
            Placing::Last => free.reverse(),
        }
        for cell in free.into_iter().take(count) {
            (self.cells[cell], self.last) = (rng.pick(symbols), Some(cell));
        }
    }

    /// Turns cells of the rim into floor: anywhere, or as far as can be from the last symbol.
    pub fn open_doors(&mut self, rng: &mut Rng, count: usize, are_far: bool) {
        let (cells, inside) =
            (&self.cells, (1.min(self.cells.rows() - 1), 1.min(self.cells.columns() - 1)));
        let times = self.times_from(self.last.unwrap_or(inside));
        let time_to = |door: Cell| cells.neighbours(door).filter_map(|cell| times[cell]).min();
        let rim = cells
            .cells()
            .filter(|&cell| cells.on_border(cell) && !self.pinned[cell] && time_to(cell).is_some());
        let doors = match are_far {
            true => rim.k_largest_by_key(count, |&door| (time_to(door), door)).collect(),
            false => rng.sample(rim.collect(), count),
        };
        doors.into_iter().for_each(|door| self.cells[door] = self.floor);
    }

    /// Extends the region of one element to another, from its cell that is nearest.
    pub fn dig(&mut self, rng: &mut Rng, from: usize, to: usize) {
        let (from, to) = (self.cells.numbered(from), self.cells.numbered(to));
        let (value, away) =
            (self.cells[from], |cell: Cell| cell.0.abs_diff(to.0) + cell.1.abs_diff(to.1));
        let times = self.cells.spread(&[from], |_, next| self.cells[next] == value);
        let mut cell = self
            .cells
            .cells()
            .filter(|&cell| times[cell].is_some())
            .min_by_key(|&cell| away(cell))
            .unwrap_or(from);
        while cell != to {
            cell = rng.pick(
                &self.cells.neighbours(cell).filter(|&next| away(next) < away(cell)).collect_vec(),
            );
            self.cells[cell] = value;
        }
    }

    /// Paints all but the `most` largest regions of `set` over with `other`.
    pub fn keep_pieces(&mut self, set: &Set, most: i128, other: Option<i64>) {
        let array = Array::new(self.shape, false, self.cells.cells().map(|cell| self.cells[cell]));
        let Some((regions, other)) = pieces(&array, |it| set.contains(it.into())).zip(other) else {
            return;
        };
        let mut is_kept = vec![false; regions.count()];
        let largest =
            (0..regions.count()).sorted_by_key(|&region| Reverse(regions.sizes()[region]));
        largest
            .take(most.try_into().unwrap_or(usize::MAX))
            .for_each(|region| is_kept[region] = true);
        for cell in
            self.cells.cells().filter(|&cell| regions.label(cell).is_some_and(|it| !is_kept[it]))
        {
            self.cells[cell] = other;
        }
    }

    fn times_from(&self, start: Cell) -> Times {
        self.cells.spread(&[start], |_, to| self.cells[to] != self.wall || self.wall == self.floor)
    }
}

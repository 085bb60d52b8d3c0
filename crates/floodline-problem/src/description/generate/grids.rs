//! The values of one array, painted in layers:
//!
//! ```text
//! ground     a shape of floor and wall, a mix of all symbols, or a run of numbers
//! pins       single cells and the rim, which nothing may change afterwards
//! sprinkles  the other symbols, and those that a rule counts, each placed in its own way
//! regions    a way between two cells, and no more pieces than are allowed
//! ```
//!
//! Nothing says which symbol is the floor. Each style takes its own guess, and the answers show
//! which guesses are worth keeping.

use itertools::Itertools;

use super::arrays::pinned_cell;
use super::canvas::{Canvas, Placing};
use super::{Drawn, Maker, StyleKind, shapes};
use crate::description::array::Shape;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{Expression, Level, TotalKind, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::rule::{Relation, Test};
use crate::description::set::Set;
use crate::generate::{Rng, Size};

/// With more values than this, an array holds numbers or text, and no map.
const MOST_SYMBOLS: u128 = 12;
/// A symbol that may occur no more often than this is neither floor nor wall.
const SCARCE: i128 = 100;

impl<'a> Maker<'a> {
    pub(super) fn painted(
        &mut self,
        id: VariableId,
        place: Place,
        shape: Shape,
        room: Interval,
    ) -> Drawn<Vec<i64>> {
        let (size, mut style) =
            (Size { rows: shape[0] * shape[1], columns: shape[2] }, self.style_of(id));
        let (counts, pieces) = (self.totals_of(id, false), self.totals_of(id, true));
        let kind = StyleKind::of(self.style);
        let is_grid = self.layout[id].dimensions.len() > 1;
        if self.claim_on(id, Test::Walls).or(self.claim_on(id, Test::Closed)).is_some()
            && room.contains(0)
            && room.contains(15)
        {
            return Ok(self.wall_bits(id, room, size, &mut style));
        }
        let is_scarce = |value: i64| {
            counts.iter().any(|(total, set)| {
                set.contains(value.into()) && self.description.ranges.of(total).most <= SCARCE
            })
        };
        let symbols = self.symbols(id, room);
        let plentiful =
            symbols.iter().flatten().copied().filter(|&it| !is_scarce(it)).collect_vec();
        let is_plain = counts.is_empty() && pieces.is_empty() && !self.has_pins(id);
        let is_map = style.percent(if symbols.is_some() { 92 } else { 40 }) && is_grid;
        if !is_map && is_plain {
            return Ok(self.run_of_values(id, room, size.rows * size.columns));
        }

        let palette = match plentiful.is_empty() {
            true => self.run_of_values(id, room, 3),
            false => self.in_likely_roles(id, style.shuffled(plentiful), &mut style),
        };
        let (floor, wall) = (palette[0], palette[1 % palette.len()]);
        let has_rim = self.needs[id.0].all.iter().any(|(_, claim)| claim.on_border);
        let is_enclosed = (style.percent(if self.layout[id].has_letters() { 55 } else { 15 })
            || has_rim)
            && is_map
            && shape[0] == 1;
        let ground = match (is_map, is_enclosed) {
            (false, _) if symbols.is_none() => {
                self.run_of_values(id, room, size.rows * size.columns)
            }
            (false, _) => (0..size.rows * size.columns).map(|_| self.rng.pick(&palette)).collect(),
            (true, _) => {
                let map = if is_enclosed { shapes::enclosed } else { shapes::any }(
                    kind,
                    &mut style,
                    &mut self.rng,
                    size,
                );
                map.cells()
                    .map(|cell| if map[cell] == shapes::FLOOR { floor } else { wall })
                    .collect()
            }
        };
        let mut canvas = Canvas::new(shape, ground, floor, wall);
        self.pin(id, place, &mut canvas);

        let outside = |set: &Set| {
            let known = palette.iter().chain(symbols.iter().flatten()).copied();
            known.chain([room.least as i64, room.most as i64]).find(|&it| !set.contains(it.into()))
        };
        for &(total, set) in &counts {
            let allowed = self.room(id, total, place)?;
            let members = symbols.as_ref().map_or_else(
                || {
                    set.values()
                        .filter(|&it| room.contains(it.into()))
                        .take(SCARCE as usize)
                        .collect_vec()
                },
                |all| all.iter().copied().filter(|&it| set.contains(it.into())).collect(),
            );
            let (how, share) = (Placing::of(kind, &mut style), style.below(4));
            let wanted = match members.iter().any(|it| palette.contains(it)) {
                true => canvas.count(set) as i128,
                false => self.amount(allowed, share, canvas.area()),
            };
            let wanted = self.steered((id, total), place, allowed, wanted, 0);
            let wanted = wanted.clamp(allowed.least, allowed.most).clamp(0, canvas.area() as i128);
            canvas.recount(&mut self.rng, set, &members, outside(set), wanted as usize, how);
        }
        if is_enclosed && !has_rim {
            let (doors, are_far) = (style.pick(&[0, 1, 1, 1, 2, 4]), style.percent(50));
            canvas.open_doors(
                &mut self.rng,
                if kind == StyleKind::Any { doors } else { 1 },
                are_far || kind != StyleKind::Any,
            );
        }
        for &symbol in palette.iter().skip(2).filter(|_| is_map) {
            self.sprinkle(&mut canvas, symbol, floor, &mut style);
        }

        self.join_cells(id, place, &mut canvas);
        for (total, set) in pieces {
            canvas.keep_pieces(set, self.room(id, total, place)?.most, outside(set));
        }
        Ok(canvas.into_values())
    }

    /// For cells whose bits are the walls around them.
    fn wall_bits(
        &mut self,
        id: VariableId,
        room: Interval,
        size: Size,
        style: &mut Rng,
    ) -> Vec<i64> {
        let walls = shapes::thin_walls(StyleKind::of(self.style), style, &mut self.rng, size);
        let is_allowed =
            |&it: &i64| self.layout[id].set.as_ref().is_none_or(|set| set.contains(it.into()));
        let bits = |cell| Some(walls[cell].into()).filter(is_allowed).unwrap_or(room.least as i64);
        walls.cells().map(bits).collect()
    }

    /// How often a symbol that a rule counts is to occur. `share` is the style's choice, below 4.
    fn amount(&mut self, allowed: Interval, share: usize, area: usize) -> i128 {
        match share {
            0 => allowed.least,
            _ if StyleKind::of(self.style) == StyleKind::Winding => allowed.least,
            1 if self.scale.is_exact() => allowed.most,
            _ => {
                let spread = (allowed.most - allowed.least).min(area as i128 / 3) as usize;
                allowed.least + self.rng.below(1 + spread) as i128
            }
        }
    }

    /// Puts a symbol that no rule counts on some of the floor.
    fn sprinkle(&mut self, canvas: &mut Canvas, symbol: i64, floor: i64, style: &mut Rng) {
        let (kind, area) = (StyleKind::of(self.style), canvas.area());
        let amounts = [0, 1, 1, 1, 2, 3, 3, 1 + area / 20, 1 + area / 3];
        let most = style.pick(&amounts[..if kind == StyleKind::Any { amounts.len() } else { 2 }]);
        let count = self.rng.within(most.div_ceil(2)..=most);
        canvas.place(&mut self.rng, &[symbol], count, Placing::of(kind, style), |it| it == floor);
    }

    /// Floor first, then wall. Most styles go by what is usual, and by the cells that a rule pins.
    fn in_likely_roles(&self, id: VariableId, mut symbols: Vec<i64>, style: &mut Rng) -> Vec<i64> {
        let pinned =
            self.needs[id.0].all.iter().find_map(|(_, claim)| pinned_cell(claim)?.2.constant());
        let (trusts_floor, trusts_wall) = (
            style.percent(if pinned.is_some() || symbols.len() > 2 { 80 } else { 0 }),
            style.percent(80),
        );
        let floors = [pinned.map_or(b'.'.into(), |it| it as i64), b'.'.into(), 0];
        let walls = [b'#'.into(), b'X'.into(), -1];
        for (role, usual) in [(0, &floors), (1, &walls)]
            .into_iter()
            .filter(|&(role, _)| [trusts_floor, trusts_wall][role])
        {
            if let Some(at) = usual
                .iter()
                .find_map(|it| symbols.iter().skip(role).position(|symbol| symbol == it))
            {
                symbols.swap(role, role + at);
            }
        }
        symbols
    }

    /// All of its values, if they are few.
    fn symbols(&self, id: VariableId, room: Interval) -> Option<Vec<i64>> {
        match &self.layout[id].set {
            Some(set) => (set.len() <= MOST_SYMBOLS).then(|| set.values().collect()),
            None => (room.most - room.least < MOST_SYMBOLS as i128)
                .then(|| (room.least as i64..=room.most as i64).collect()),
        }
    }

    /// Each `count(A, …)` in the rules, or each `pieces(A, …)`, with its set.
    fn totals_of(&self, id: VariableId, of_pieces: bool) -> Vec<(&'a Expression, &'a Set)> {
        let mut totals = Vec::new();
        for expression in self.needs[id.0].all.iter().flat_map(|(_, claim)| claim.expressions()) {
            expression.walk(&mut |part| {
                let Expression::Total(total) = part else { return };
                match (&total.kind, of_pieces) {
                    (TotalKind::Count(set), false) | (TotalKind::Pieces(set), true)
                        if total.of.variable() == Some(id) && !totals.contains(&(part, set)) =>
                    {
                        totals.push((part, set));
                    }
                    _ => {}
                }
            });
        }
        totals
    }

    fn has_pins(&self, id: VariableId) -> bool {
        self.needs[id.0].all.iter().any(|(_, claim)| {
            claim.on_border || claim.test == Test::Joined || pinned_cell(claim).is_some()
        })
    }

    fn pin(&self, id: VariableId, place: Place, canvas: &mut Canvas) {
        let (layout, home) = (self.layout, self.layout[id].block);
        for (_, claim) in self.needs[id.0]
            .all
            .iter()
            .filter(|(_, claim)| claim.variables().iter().all(|it| it.0 <= id.0))
        {
            if pinned_cell(claim).is_some_and(|(array, ..)| array == id)
                && layout.encloses(Level::rows_of(home), claim.level)
            {
                let places = self.input.places_in(layout, claim.level, home, place);
                places
                    .into_iter()
                    .filter_map(|at| self.pin_of(claim, at))
                    .for_each(|(element, value)| canvas.pin(element, value));
            }
            if let Some((_, Relation::Equal, _)) = claim.comparison().filter(|_| claim.on_border) {
                let value = claim.expressions().find_map(Expression::constant);
                let value = value.filter(|&it| {
                    layout[id].range.contains(it)
                        && layout[id].set.as_ref().is_none_or(|set| set.contains(it))
                });
                value.into_iter().for_each(|value| canvas.pin_rim(value as i64));
            }
        }
    }

    fn join_cells(&mut self, id: VariableId, place: Place, canvas: &mut Canvas) {
        let evaluator = Evaluator::new(self.layout, &self.input);
        for (_, claim) in
            self.needs[id.0].all.iter().filter(|(_, claim)| claim.test == Test::Joined)
        {
            let element = |cell: &Expression| match cell {
                Expression::Cell(array, indices) if *array == id => {
                    evaluator.element(id, indices, place)
                }
                _ => None,
            };
            if let Some([from, to]) = claim.expressions().filter_map(element).collect_array() {
                canvas.dig(&mut self.rng, from, to);
            }
        }
    }
}

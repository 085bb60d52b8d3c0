//! Single numbers: sizes, and plain values.

use super::picker::{Picker, at_fraction};
use super::{Drawn, Maker, Scale, Snag, StyleKind};
use crate::description::evaluate::Evaluator;
use crate::description::expression::{Expression, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::layout::Notation;
use crate::generate::Rng;

/// How often one value is drawn before its row is given up.
const MOST_DRAWS: usize = 40;

impl Maker<'_> {
    pub(super) fn number(&mut self, id: VariableId, place: Place) -> Drawn {
        self.spend(1)?;
        let wanted = self
            .wanted
            .iter()
            .flatten()
            .find(|(variable, _)| *variable == id)
            .map(|(_, value)| *value);
        self.settle(id, place, wanted)?;
        // Half of a planned edge is of no use.
        let is_as_planned = wanted
            .is_none_or(|it| self.input.get(self.layout, id, place).map(i128::from) == Some(it));
        if is_as_planned { Ok(()) } else { Err(Snag::NoValue(id.0)) }
    }

    /// Gives a number or an element a value that keeps its rules: `wanted`, or the nearest to it,
    /// if that does.
    pub(super) fn settle(&mut self, id: VariableId, place: Place, wanted: Option<i128>) -> Drawn {
        let room = self.room_of(id, place)?;
        let mut snag = Snag::NoValue(id.0);
        for draw in 0..MOST_DRAWS {
            let mut value = match wanted {
                Some(wanted) if draw == 0 => wanted.clamp(room.least, room.most),
                _ => self.draw(id, place, room, draw),
            };
            // A planned edge stays as it is, and an array has had its first value steered.
            let is_free = wanted.is_none()
                || (self.layout[id].is_array() && self.aim.is_some_and(|aim| aim.steers_all));
            if is_free && draw < MOST_DRAWS / 2 {
                value = self.steered((id, &Expression::Variable(id)), place, room, value, draw);
            }
            if !room.contains(value)
                || self.layout[id].set.as_ref().is_some_and(|set| !set.contains(value))
            {
                continue;
            }
            self.input.set(self.layout, id, place, value as i64);
            match self.broken_by(id, place) {
                Some(rule) => snag = Snag::Rule(rule),
                None => return Ok(()),
            }
            self.work += 1;
            if room.least == room.most {
                break;
            }
        }
        Err(snag)
    }

    pub(super) fn room_of(&mut self, id: VariableId, place: Place) -> Drawn<Interval> {
        let room = self.room(id, &Expression::Variable(id), place)?.within(Interval::OF_64_BITS);
        if room.is_empty() { Err(Snag::NoValue(id.0)) } else { Ok(room) }
    }

    /// The rule that the value now at `place` breaks.
    pub(super) fn broken_by(&self, id: VariableId, place: Place) -> Option<usize> {
        let evaluator = Evaluator::new(self.layout, &self.input);
        let (group, at) = place.parted(self.layout, self.layout.level_of(id));
        let mut tested = self.needs[id.0].tested.iter();
        tested
            .find(|(_, claim)| evaluator.faults(claim, group, at..at + 1).next().is_some())
            .map(|(rule, _)| *rule)
    }

    pub(super) fn picker(&self, id: VariableId) -> Picker {
        let mut style = self.style_of(id);
        let anchor = style.bits() ^ self.plan.seed;
        let picker = Picker::new(
            &mut style,
            anchor,
            self.reach,
            matches!(self.scale, Scale::Largest(_) | Scale::Thin(_)),
        );
        match (self.description.index_of(id), StyleKind::of(self.style)) {
            (Some(_), _) => picker.over_all(&mut style),
            (None, StyleKind::Open) => Picker::TOP,
            (None, _) => picker,
        }
    }

    /// A value by a picker. For a variable with a set, the picker chooses among its ranks.
    pub(super) fn picked(
        &mut self,
        id: VariableId,
        picker: Picker,
        room: Interval,
        (at, count): (usize, usize),
    ) -> i128 {
        let Some(set) = &self.layout[id].set else {
            let (grain, room) = self.coarse(id, room).unwrap_or((1, room));
            return grain * picker.pick(&mut self.rng, room, at, count);
        };
        let rank = picker.pick(&mut self.rng, Interval::new(0, set.len() as i128 - 1), at, count);
        set.nth(rank as u128).map_or(room.least, i128::from)
    }

    /// Some styles keep a decimal to whole numbers, halves or tenths, where ties are. This gives
    /// that step, and the room in such steps.
    fn coarse(&self, id: VariableId, room: Interval) -> Option<(i128, Interval)> {
        let one = 10i128.pow(Some(self.layout[id].places()).filter(|&it| it > 0)?);
        let mut style = Rng::new(self.style_of(id).bits());
        let grain = style.pick(&[1, 1, 1, one / 10, one / 2, one]);
        let steps = Interval::new(-(-room.least).div_euclid(grain), room.most.div_euclid(grain));
        (steps.most - steps.least > 1).then_some((grain, steps))
    }

    /// A size, or the length of a word.
    pub(super) fn size(&mut self, id: VariableId, room: Interval, cap: i128) -> i128 {
        let cap = self.cap(id, cap).min(room.most).max(room.least);
        if self.scale.is_exact() || self.rng.percent(30) {
            return cap;
        }
        // The greater of two draws: the least sizes have few inputs, and are soon used up.
        at_fraction(Interval::new(room.least, cap), self.rng.bits().max(self.rng.bits()))
    }

    fn draw(&mut self, id: VariableId, place: Place, room: Interval, draw: usize) -> i128 {
        let (layout, level) = (self.layout, self.layout.run_of(self.layout.level_of(id)));
        if let Some(size) = self.description.size_of(id) {
            // On later draws it moves a little, as it must where it has to be odd.
            let step =
                if draw == 0 { 0 } else { self.rng.within(0..=2 * draw) as i128 - draw as i128 };
            return self.size_or_count(size, place, room) + step;
        }
        let (group, at) = place.parted(layout, level);
        // A case has a style of its own, and so is no item of a run.
        let run = if Some(level.block) == layout.cases() && level.array.is_none() {
            (0, 1)
        } else {
            (at, self.input.width(layout, level, group))
        };
        match self.scale {
            _ if draw >= MOST_DRAWS / 2 => self.picked(id, Picker::ANY, room, run),
            _ if draw < 4 && layout[id].notation == Notation::Selector => self.selected(id, run),
            Scale::Size(size)
                if self.description.growing().next().is_none() && layout[id].set.is_none() =>
            {
                let most = (size as i128).saturating_mul(10i128.pow(layout[id].places()));
                let near = Interval::new(-most, most).within(room);
                self.picked(id, Picker::ANY, if near.is_empty() { room } else { near }, run)
            }
            _ => self.echo(id, place).filter(|&it| room.contains(it)).unwrap_or_else(|| {
                self.picked(id, if draw < 4 { self.picker(id) } else { Picker::ANY }, room, run)
            }),
        }
    }

    /// Now and then, a number follows the one before it: equal, beside it, its double or its half.
    fn echo(&mut self, id: VariableId, place: Place) -> Option<i128> {
        let (variable, before) = (&self.layout[id], VariableId(id.0.checked_sub(1)?));
        let is_alike = self.layout[before].moment == variable.moment
            && !variable.is_array()
            && self.layout[before].notation == variable.notation
            && variable.set.is_none();
        let before = i128::from(
            self.input
                .get(self.layout, before, place)
                .filter(|_| is_alike && self.rng.percent(15))?,
        );
        Some(self.rng.pick(&[
            before,
            before,
            before - 1,
            before + 1,
            2 * before,
            2 * before - 1,
            before / 2,
        ]))
    }
}

//! Repeats: how many rows each gets, and the rules that hold between its rows.

use std::collections::HashSet;

use itertools::Itertools;

use super::picker::at_fraction;
use super::{Drawn, Maker, Scale, Snag};
use crate::description::check;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{BlockId, Expression, Level, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::layout::{Count, Extent};
use crate::description::rule::{Claim, Test, numbered_claims};
use crate::description::sizes::Size;

/// A repeat that runs up to a closing line has no stated bound, so it stays modest as a rule.
pub const USUAL_OPEN_ROWS: i128 = 30;
const MOST_ROW_DRAWS: usize = 200;

/// A claim that rows differ, with its rule's number, and the rows so far.
type Unique<'a> = ((usize, &'a Claim), HashSet<Vec<i128>>);

impl<'a> Maker<'a> {
    pub(super) fn size_or_count(&mut self, size: &Size, place: Place, room: Interval) -> i128 {
        let id = size.variable;
        if let Some(cases) =
            self.layout.cases().filter(|&it| self.layout.case_count(it) == Some(id))
        {
            let most = self.description.most_items(Level::rows_of(cases));
            return (self.plan.cases.len() as i128).min(most).clamp(room.least, room.most);
        }
        let list = size.extents.iter().find_map(|&extent| match extent {
            Extent::Rows(block) => self.list_lengths(block, id, place),
            Extent::Axis(..) => None,
        });
        if let Some(lengths) = list.map(|lengths| lengths.within(room)).filter(|it| !it.is_empty())
        {
            return self.list_length(id, lengths);
        }
        // What a list points into is often kept to the root of that list's length, so that it is
        // dense.
        let is_pointed_into = size.extents.is_empty()
            && !size.indices.is_empty()
            && self.description.growing().count() > 1;
        let is_dense = self.style_of(id).percent(75) && matches!(self.scale, Scale::UpTo(_));
        let cap =
            if is_pointed_into && is_dense { (3 * self.reach).isqrt() + 1 } else { self.reach };
        self.size(id, room, cap)
    }

    /// For a list of edges or cells: any density from none to full.
    fn list_length(&mut self, id: VariableId, lengths: Interval) -> i128 {
        let cap = self.cap(id, if self.scale.is_exact() { self.reach } else { 3 * self.reach });
        let cap = cap.clamp(lengths.least, lengths.most);
        match self.style_of(id).below(10) {
            0 if !matches!(self.scale, Scale::Size(_)) => lengths.least,
            1 => cap,
            _ if self.scale.is_exact() => cap,
            _ => at_fraction(Interval::new(lengths.least, cap), self.rng.bits()),
        }
    }

    pub(super) fn repeat(&mut self, block: BlockId, outer: Place) -> Drawn {
        let (layout, level) = (self.layout, Level::rows_of(block));
        let first =
            layout.variable_ids().find(|&id| layout[id].block >= block).unwrap_or(VariableId(0));
        let count = match &layout[block].count {
            Count::Times(count) => self.length(count, first, outer)?,
            _ => self.open_rows(block, first, outer).try_into().map_err(|_| Snag::TooLarge)?,
        };
        let pairs = self.pairs(block, outer, count);
        let count = pairs.as_ref().map_or(count, |pairs| pairs.values.len());
        // An empty row still takes room.
        self.spend(count)?;
        self.values -= count;
        self.resize(block, outer, 0);
        self.resize(block, outer, count);

        let mut unique = self
            .claims_between_rows(block, &[Test::Distinct, Test::Simple])
            .into_iter()
            .map(|it| (it, HashSet::new()))
            .collect_vec();
        for row in 0..count {
            let place = outer.item(layout, level, row);
            let wanted = pairs.as_ref().map(|pairs| (pairs.variables, pairs.values[row]));
            let drawn = self.distinct_row(block, place, wanted, &mut unique);
            // The rows that there are may be enough.
            if drawn.is_err()
                && row > 0
                && (self.is_long(block, outer) || self.free_count(block).is_some())
            {
                self.resize(block, outer, row);
                break;
            }
            drawn?;
        }
        if let Some((id, shift)) = self.free_count(block) {
            let rows = self.input.width(layout, level, outer) as i128;
            self.input.set(layout, id, outer, (rows - shift) as i64);
        }
        self.sort_rows(block, outer);
        Ok(())
    }

    /// For a repeat that runs until a closing line or the end. `first` is its first variable.
    fn open_rows(&mut self, block: BlockId, first: VariableId, outer: Place) -> i128 {
        let most = self.description.most_rows(block);
        let rows = match self.layout.cases() == Some(block) {
            true => most.min(self.plan.cases.len() as i128),
            false => self.size(first, Interval::new(1, self.most_open_rows(block)), self.reach),
        };
        self.steered((first, &Expression::rows_of(block)), outer, Interval::new(1, most), rows, 0)
    }

    /// Whether an open repeat has so many rows here that drawing them all again would not help.
    fn is_long(&self, block: BlockId, place: Place) -> bool {
        let rows = self.input.width(self.layout, Level::rows_of(block), place);
        self.layout[block].is_open() && rows as i128 > USUAL_OPEN_ROWS
    }

    /// The value of a count or a dimension. `id` is what it is for.
    pub(super) fn length(&self, length: &Expression, id: VariableId, place: Place) -> Drawn<usize> {
        match Evaluator::new(self.layout, &self.input).value(length, place) {
            Some(length @ 0..) => length.try_into().map_err(|_| Snag::TooLarge),
            _ => Err(Snag::NoValue(id.0)),
        }
    }

    pub(super) fn claims_between_rows(
        &self,
        block: BlockId,
        tests: &[Test],
    ) -> Vec<(usize, &'a Claim)> {
        let is_wanted = |(_, claim): &(usize, &Claim)| {
            claim.level == Level::rows_of(block) && tests.contains(&claim.test)
        };
        numbered_claims(&self.description.rules).filter(is_wanted).collect()
    }

    /// The variable that counts this repeat and nothing else, and what is added to it.
    pub(super) fn free_count(&self, block: BlockId) -> Option<(VariableId, i128)> {
        let Count::Times(count) = &self.layout[block].count else { return None };
        count.shifted_variable().filter(|&(id, _)| {
            let uses = self
                .layout
                .extents()
                .filter(|(_, length)| length.variables().contains(&id))
                .count();
            uses == 1
                && Some(self.layout[id].block) == self.layout[block].parent
                && self.description.size_of(id).is_some_and(|size| size.indices.is_empty())
        })
    }

    fn resize(&mut self, block: BlockId, outer: Place, rows: usize) {
        if let Some(table) = self.input.table_mut(&self.layout[block], outer) {
            table.resize(self.layout, block, rows);
        }
    }

    /// Draws a row until it is unlike those before it. `wanted` has values for two of its
    /// variables, which are tried both ways round.
    fn distinct_row(
        &mut self,
        block: BlockId,
        place: Place,
        wanted: Option<([VariableId; 2], [i128; 2])>,
        unique: &mut [Unique<'_>],
    ) -> Drawn {
        let (values, style, mut snag) = (self.values, self.style, Snag::TooLarge);
        for draw in 0..MOST_ROW_DRAWS {
            self.values = values;
            // A style of equal values can give no new row.
            self.style = style.wrapping_add(if draw < 3 { 0 } else { self.rng.bits() });
            self.wanted = wanted
                .filter(|_| draw < 2)
                .map(|(ids, pair)| [(ids[0], pair[draw]), (ids[1], pair[1 - draw])]);
            let drawn = self.row(block, place).and_then(|()| self.record(place, unique));
            (self.style, self.wanted) = (style, None);
            match drawn {
                Ok(()) => return Ok(()),
                Err(Snag::TooLarge) => return Err(Snag::TooLarge),
                Err(other) => snag = other,
            }
            if self.work > super::MOST_WORK {
                break;
            }
        }
        Err(snag)
    }

    fn row(&mut self, block: BlockId, place: Place) -> Drawn {
        if self.layout.cases() != Some(block) {
            self.lines(block, place)?;
            // Among thousands of rows, one would always be the closing line.
            let is_kept = !self.is_long(block, place)
                || check::is_well_formed(self.layout, &self.input, (block, place));
            return is_kept.then_some(()).ok_or(Snag::NoValue(0));
        }
        // The rules or the aim may ask for more cases than were planned.
        let row = place.rows[1];
        let scale = if self.aim.is_some() { self.plan.cases[0].1 } else { Scale::UpTo(20) };
        let extra = (self.plan.seed.wrapping_add(row as u64), scale);
        self.case(block, place, self.plan.cases.get(row).copied().unwrap_or(extra))
    }

    fn record(&self, place: Place, unique: &mut [Unique<'_>]) -> Drawn {
        let (evaluator, mut keys) = (Evaluator::new(self.layout, &self.input), Vec::new());
        for ((rule, claim), seen) in unique.iter() {
            let needed =
                claim.expressions().find_map(|it| self.layout.alternative_in(claim.level, it));
            if needed.is_some_and(|block| !self.input.occurs(self.layout, block, place)) {
                keys.push(None);
                continue;
            }
            let mut key = evaluator.key(claim, place).unwrap_or_default();
            if claim.test == Test::Simple {
                key.sort_unstable();
            }
            if seen.contains(&key) || (claim.test == Test::Simple && key.iter().all_equal()) {
                return Err(Snag::Rule(*rule));
            }
            keys.push(Some(key));
        }
        for ((_, seen), key) in unique.iter_mut().zip(keys) {
            seen.extend(key);
        }
        Ok(())
    }

    fn sort_rows(&mut self, block: BlockId, outer: Place) {
        let (layout, level) = (self.layout, Level::rows_of(block));
        for (_, claim) in self.claims_between_rows(block, &[Test::Sorted]) {
            let evaluator = Evaluator::new(layout, &self.input);
            let key = |&row: &usize| evaluator.key(claim, outer.item(layout, level, row));
            // The rows of other alternatives stay where they are.
            let rows = evaluator.items_with(claim.expressions(), level, outer).collect_vec();
            let mut order = (0..self.input.width(layout, level, outer)).collect_vec();
            for (&at, row) in rows.iter().zip(rows.iter().copied().sorted_by_cached_key(key)) {
                order[at] = row;
            }
            if let Some(table) = self.input.table_mut(&layout[block], outer) {
                table.reorder(&order);
            }
        }
    }
}

//! Random edits of a parsed input. As in shrinking, an edit may break a rule: what mending cannot put
//! right is thrown away.

use itertools::Itertools;

use super::Editor;
use super::cut::Orphans;
use super::spans::Gaps;
use crate::description::array::Array;
use crate::description::expression::{Level, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::layout::{Dimension, Extent};
use crate::description::sizes::Size;
use crate::description::{Description, Plan, Scale, StyleKind, check};
use crate::generate::Rng;
use crate::mutating::{Mutator, constant_to_plant, near, number_of_edits};

const MOST_ATTEMPTS: usize = 12;

impl Mutator for Description {
    fn mutate(&self, input: &str, constants: &[i64], rng: &mut Rng) -> Option<String> {
        let (Self { layout, rules, sizes, .. }, original) = (self, self.read_text(input).ok()?);
        (0..MOST_ATTEMPTS).find_map(|_| {
            let mut editor = Editor { layout, rules, sizes, input: original.clone() };
            (0..number_of_edits(rng)).try_for_each(|_| {
                match constant_to_plant(constants, rng) {
                    Some(constant) => editor.plant(constant, rng),
                    None => editor.edit_at_random(rng),
                }
            })?;
            editor.mend()?;
            let input = editor.input;
            let is_legal = input != original && check::is_legal(layout, rules, &input);
            (is_legal && self.broken_promise(&input).is_none()).then(|| self.write(&input))
        })
    }

    fn draw(&self, rng: &mut Rng) -> Option<String> {
        let kind = rng.pick(&[StyleKind::Winding, StyleKind::Any, StyleKind::Any]);
        let case = (kind.style(rng.bits()), Scale::UpTo(rng.pick(&[10, 30, 80, 200])));
        let input = self.generate(&Plan { seed: rng.bits(), cases: vec![case] }).ok()?;
        Some(self.write(&input))
    }
}

impl Editor<'_> {
    fn edit_at_random(&mut self, rng: &mut Rng) -> Option<()> {
        let layout = self.layout;
        let is_free = |&id: &VariableId| {
            layout[id].literal().is_none() && self.size_of(id).is_none_or(|size| !size.is_count)
        };
        // What has many values gets more of the edits.
        let weighted = layout.variable_ids().filter(is_free).flat_map(|id| {
            let is_repeated = layout[id].block.0 > usize::from(layout.cases().is_some());
            std::iter::repeat_n(id, 1 + 2 * layout[id].dimensions.len() + usize::from(is_repeated))
        });
        let id = *one_of(&weighted.collect_vec(), rng)?;
        let place = self.any_place(layout.level_of(id), rng);
        match (rng.below(20), layout[id].dimensions.len()) {
            (0..=2, _) => self.grow(rng),
            (3, _) => self.take_out(rng),
            (4, dimensions) if dimensions < 2 || rng.percent(30) => self.narrow(id, rng),
            (5 | 6, 0) => self.swap_rows(Level::rows_of(layout[id].block), place?, rng),
            (5 | 6, 1) => self.reorder(id, place?, rng),
            (7..=13, 1) if self.copy_array(id, place?, rng).is_some() => Some(()),
            (_, 0 | 1) => self.change(id, place?, rng),
            (choice, _) => self.redraw_cells(id, place?, choice, rng),
        }
    }

    fn plant(&mut self, value: i64, rng: &mut Rng) -> Option<()> {
        let layout = self.layout;
        let may_have_it = |&id: &VariableId| {
            layout[id].set.is_none()
                && layout[id].range.contains(value.into())
                && self.size_of(id).is_none_or(|size| !size.is_count)
        };
        let id = *one_of(&layout.variable_ids().filter(may_have_it).collect_vec(), rng)?;
        self.input.set(layout, id, self.any_place(layout.level_of(id), rng)?, value)
    }

    fn any_place(&self, level: Level, rng: &mut Rng) -> Option<Place> {
        one_of(&self.input.places(self.layout, level), rng).copied()
    }

    fn any_value(&self, id: VariableId, rng: &mut Rng) -> Option<i64> {
        self.input.get(self.layout, id, self.any_place(self.layout.level_of(id), rng)?)
    }

    /// One that the variable may have, other than `old` as a rule.
    fn other_value(&self, id: VariableId, old: i64, rng: &mut Rng) -> Option<i64> {
        let variable = &self.layout[id];
        let any = VariableId(rng.below(self.layout.variables.len()));
        let other = self.any_value(if rng.percent(60) { id } else { any }, rng).unwrap_or(old);
        if let Some(set) = variable.set.as_ref().filter(|set| set.has_letters || set.len() <= 16) {
            let rank =
                (set.rank(old)? + 1 + u128::from(rng.bits()) % (set.len() - 1).max(1)) % set.len();
            let is_reused = other != old && set.contains(other.into()) && rng.percent(70);
            return if is_reused { Some(other) } else { set.nth(rank) };
        }
        let Interval { least, most } = variable.range.within(Interval::OF_64_BITS);
        let value = match rng.below(12) {
            0 => rng.pick(&[least, most]),
            1 => least + i128::from(rng.bits()) % (most - least + 1).max(1),
            _ => i128::from(near(old, other, rng)).max(least).min(most),
        };
        variable.set.as_ref().is_none_or(|set| set.contains(value)).then_some(value as i64)
    }

    fn change(&mut self, id: VariableId, place: Place, rng: &mut Rng) -> Option<()> {
        let value = self.other_value(id, self.input.get(self.layout, id, place)?, rng)?;
        self.input.set(self.layout, id, place, value)
    }

    /// Puts a list or a word in the place of another, often with a small change. That is how words
    /// come to be alike.
    fn copy_array(&mut self, id: VariableId, place: Place, rng: &mut Rng) -> Option<()> {
        let (layout, own) = (self.layout, &self.layout[id]);
        let is_alike = |&other: &VariableId| {
            layout[other].dimensions == own.dimensions
                && layout[other].set == own.set
                && layout[other].notation == own.notation
        };
        let from = *one_of(&layout.variable_ids().filter(is_alike).collect_vec(), rng)?;
        let copy =
            self.input.array(layout, from, self.any_place(layout.level_of(from), rng)?)?.clone();
        let array = self.input.array_mut(layout, id, place)?;
        let fits = own.dimensions == [Dimension::Free] || array.shape == copy.shape;
        let element = rng.below(copy.len());
        *array = Some(copy).filter(|copy| fits && copy != array)?;
        if rng.percent(50) { self.change(id, place.with_element(element), rng) } else { Some(()) }
    }

    /// Brings all that have this variable's values down to a few, so that many become equal or near.
    fn narrow(&mut self, id: VariableId, rng: &mut Rng) -> Option<()> {
        let (layout, count) = (self.layout, rng.pick(&[2, 2, 3, 4]));
        let is_alike = |&other: &VariableId| {
            (layout[other].range, &layout[other].set) == (layout[id].range, &layout[id].set)
                && self.size_of(other).is_none()
        };
        for id in layout.variable_ids().filter(is_alike).collect_vec() {
            for place in self.input.places(layout, layout.level_of(id)) {
                let old = self.input.get(layout, id, place)?;
                self.input.set(
                    layout,
                    id,
                    place,
                    layout[id].with_rank(old, layout[id].rank(old) % count)?,
                )?;
            }
        }
        Some(())
    }

    fn swap_rows(&mut self, level: Level, place: Place, rng: &mut Rng) -> Option<()> {
        let level = self.layout.run_of(level);
        let row = place.parted(self.layout, level).1;
        let table = self.input.table_mut(&self.layout[level.block], place)?;
        let mut order = (0..table.rows).collect_vec();
        order.swap(row, rng.below(table.rows));
        table.reorder(&order);
        Some(())
    }

    /// Sorts, turns or fills a part of a list.
    fn reorder(&mut self, id: VariableId, place: Place, rng: &mut Rng) -> Option<()> {
        let array = self.input.array_mut(self.layout, id, place)?;
        let (mut values, other) = (array.values().collect_vec(), rng.below(array.len()));
        let part = &mut values[other.min(place.element)..=other.max(place.element)];
        match rng.below(5) {
            0 => part.sort_unstable(),
            1 => part.reverse(),
            2 => part.fill(part[0]),
            3 => part.rotate_left(1),
            _ => part.swap(0, part.len() - 1),
        }
        *array = Array::new(array.shape, self.layout[id].is_narrow(), values);
        Some(())
    }

    /// In a grid: paints a few cells that are close together, or moves some.
    fn redraw_cells(
        &mut self,
        id: VariableId,
        place: Place,
        choice: usize,
        rng: &mut Rng,
    ) -> Option<()> {
        let array = self.input.array(self.layout, id, place)?;
        let ((rows, columns), start) = (array.flat_shape(), place.element);
        let step = |at: usize, [down, right]: [isize; 2]| {
            let row = (at / columns).checked_add_signed(down).filter(|row| *row < rows)?;
            Some(
                row * columns
                    + (at % columns).checked_add_signed(right).filter(|it| *it < columns)?,
            )
        };
        let way = |rng: &mut Rng| {
            rng.pick(&[[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]])
        };
        let (ahead, length) = (way(rng), rng.within(2..=rows.max(columns).max(2)));
        let line = std::iter::successors(Some(start), |&at| step(at, ahead)).take(length);
        let swaps = match choice {
            // A rare symbol is the likelier to matter, and chance would seldom hit it.
            4..=6 => {
                let counts = array.values().counts();
                let from = rng.below(array.len());
                let cells = (from..array.len()).chain(0..from);
                vec![[start, cells.min_by_key(|&at| array.get(at).map(|it| counts[&it]))?]]
            }
            7..=9 => vec![[start, step(start, ahead)?]],
            // A line changes places with the one beside it, which bends a corridor or a wall.
            10..=12 => {
                let aside = way(rng);
                line.filter_map(|at| Some([at, step(at, aside)?])).collect()
            }
            13 | 14 => {
                let value = self.other_value(id, array.get(start)?, rng)?;
                return line.into_iter().try_for_each(|at| {
                    self.input.set(self.layout, id, place.with_element(at), value)
                });
            }
            _ => {
                let count = rng.within(1..=3);
                let cells = std::iter::successors(Some(start), |&at| step(at, way(rng)))
                    .take(count)
                    .collect_vec();
                return cells
                    .into_iter()
                    .try_for_each(|at| self.change(id, place.with_element(at), rng));
            }
        };
        let array = self.input.array_mut(self.layout, id, place)?;
        for [one, other] in swaps {
            let values = [array.get(one)?, array.get(other)?];
            array.set(one, values[1]);
            array.set(other, values[0]);
        }
        Some(())
    }

    /// Something whose length can change: a size, or else a repeat or a word with no count.
    fn any_list(&self, rng: &mut Rng) -> Option<(Option<&Size>, Vec<Extent>, Place)> {
        let layout = self.layout;
        let open = layout.block_ids().filter(|&it| layout[it].is_open()).map(Extent::Rows);
        let words = layout.variable_ids().filter(|&id| layout[id].dimensions == [Dimension::Free]);
        let loose = open.chain(words.map(|id| Extent::Axis(id, 2))).collect_vec();
        let at = rng.below(loose.len() + self.sizes.len());
        Some(match self.sizes.get(at) {
            Some(size) => (
                Some(size),
                size.extents.clone(),
                self.any_place(layout.level_of(size.variable), rng)?,
            ),
            None => {
                let extent = *loose.get(at - self.sizes.len())?;
                (None, vec![extent], self.any_place(layout.home(extent), rng)?)
            }
        })
    }

    fn take_out(&mut self, rng: &mut Rng) -> Option<()> {
        let (size, extents, place) = self.any_list(rng)?;
        let Some(size) = size.and_then(|it| self.size_of(it.variable)) else {
            let gone =
                rng.below(self.input.length(self.layout, extents[0], place).filter(|it| *it > 1)?);
            return self.input.retain(self.layout, extents[0], place, |at| at != gone);
        };
        let count = u32::try_from(self.input.get(self.layout, size.variable, place)?)
            .ok()
            .filter(|it| *it > 0)?;
        let gaps = Gaps::at(vec![rng.below(count as usize) as i128]);
        self.cut(size, place, [&gaps; 2], rng.pick(&[Orphans::Dropped, Orphans::Moved]))
    }

    /// Repeats a row, a column or an item, and often changes the copy. A new vertex is the last.
    fn grow(&mut self, rng: &mut Rng) -> Option<()> {
        let (layout, (size, extents, place)) = (self.layout, self.any_list(rng)?);
        let size = size.and_then(|it| self.size_of(it.variable));
        let (mut count, fraction) = (0, rng.below(1 << 16));
        if let Some(size) = size {
            count = self.input.get(layout, size.variable, place)?;
            self.input.set(layout, size.variable, place, count.checked_add(1)?)?;
        }
        for extent in extents {
            let home = size.map_or(layout.home(extent).block, |size| layout[size.variable].block);
            for at in self.input.places_in(layout, layout.home(extent), home, place) {
                let length = self.input.length(layout, extent, at).filter(|it| *it > 0)?;
                let copied = (fraction * length) >> 16;
                let order = (0..=copied).chain(copied..length).collect_vec();
                let copied = copied + fraction % 2;
                let (ids, copy) = match extent {
                    Extent::Rows(block) => {
                        let table = self.input.table_mut(&layout[block], at)?;
                        table.reorder(&order);
                        table.rows += 1;
                        let own = layout
                            .variable_ids()
                            .filter(|&id| layout[id].block == block && self.size_of(id).is_none());
                        (own.collect_vec(), at.item(layout, Level::rows_of(block), copied))
                    }
                    Extent::Axis(id, axis) => {
                        let array = self.input.array_mut(layout, id, at)?;
                        *array = with_order(array, axis, &order, layout[id].is_narrow());
                        (
                            Vec::from_iter((layout[id].dimensions.len() == 1).then_some(id)),
                            at.with_element(copied),
                        )
                    }
                };
                let Some(&id) = one_of(&ids, rng) else { continue };
                match size.and_then(|size| size.indices.iter().find(|index| index.variable == id)) {
                    Some(index) => {
                        self.input.set(layout, id, copy, count.checked_add(index.base as i64)?)?
                    }
                    None if rng.percent(25) => {}
                    None if matches!(extent, Extent::Rows(_)) && layout[id].is_array() => {
                        let element = rng.below(self.input.array(layout, id, copy)?.len());
                        self.change(id, copy.with_element(element), rng)?;
                    }
                    None => self.change(id, copy, rng)?,
                }
            }
        }
        Some(())
    }
}

fn one_of<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    items.get(rng.below(items.len()))
}

/// With these of its layers, rows or columns.
fn with_order(array: &Array, axis: usize, order: &[usize], is_narrow: bool) -> Array {
    let sides: [Vec<usize>; 3] = std::array::from_fn(|each| match each == axis {
        true => order.to_vec(),
        false => (0..array.shape[each]).collect(),
    });
    let [_, rows, columns] = array.shape;
    let cells = itertools::iproduct!(&sides[0], &sides[1], &sides[2]);
    let values =
        cells.filter_map(|(layer, row, column)| array.get((layer * rows + row) * columns + column));
    Array::new(sides.each_ref().map(Vec::len), is_narrow, values)
}

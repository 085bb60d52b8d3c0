//! The edits that are worth trying on an input. One need not give a legal input, or a simpler one.

use itertools::{Itertools, iproduct};

use super::Editor;
use super::cut::Orphans;
use super::simplify::{Lowering, Patch};
use super::spans::{Gaps, MOST_PLACES, Span, halvings, some_of, spans, square_spans};
use crate::description::expression::{Level, VariableId};
use crate::description::input::Place;
use crate::description::layout::{Dimension, Line};
use crate::description::sizes::{Index, Size};

/// At each scale, a grid is repainted in at most this many patches.
const MOST_PATCHES: usize = 2500;
/// With no more symbols than this, repainting does all that lowering a cell could.
const FEW_SYMBOLS: u128 = 5;
/// In a list up to this long, each pair of values is tried.
const SHORT_LIST: i128 = 16;
/// In a grid with no more cells than this, each is tried along with each number.
const SMALL_GRID: usize = 64;

pub struct Edit {
    place: Place,
    kind: Kind,
}

/// A size is named by its variable.
enum Kind {
    /// Of what no count goes with: cases up to a closing line, or the letters of a word.
    Drop(Level, Span),
    /// Two values of a short list, which may only go together, as a pair of brackets does.
    DropTwo(Level, [i128; 2]),
    Cut(VariableId, [Span; 2], Orphans),
    Contract(VariableId, [Index; 2], Span),
    Compact(VariableId),
    Repaint(VariableId, Patch),
    /// And lowers a number by one. A cell may be there only to use up one of M viruses, or K jumps.
    RepaintAndLower(VariableId, Patch, VariableId),
    Advance(VariableId, [usize; 2]),
    Lower(Vec<VariableId>, Span, Lowering),
}

impl Editor<'_> {
    /// What takes values away comes before what only simplifies them.
    pub(super) fn edits(&self) -> Vec<Edit> {
        let (layout, mut edits) = (self.layout, Vec::new());
        let mut offer = |places: Vec<Place>, kinds: &dyn Fn(Place) -> Vec<Kind>| {
            for place in some_of(places.len() as i128).map(|at| places[at as usize]) {
                edits.extend(kinds(place).into_iter().map(|kind| Edit { place, kind }));
            }
        };
        let groups = |level| self.input.groups(layout, level);
        let runs = |id| groups(layout.run_of(layout.level_of(id)));
        let open_repeats = layout.block_ids().filter(|&it| layout[it].is_open());
        let words = layout.variable_ids().filter(|&id| layout[id].dimensions == [Dimension::Free]);
        for level in open_repeats.map(Level::rows_of).chain(words.map(|id| layout.level_of(id))) {
            offer(groups(level), &|group| {
                let width = self.width(level, group);
                spans(width).skip(1).map(|span| Kind::Drop(level, span)).collect()
            });
        }
        for size in self.sizes {
            offer(self.input.places(layout, layout.level_of(size.variable)), &|it| {
                self.cuts(size, it)
            });
            for ends in self.edges_of(size) {
                let level = layout.level_of(ends[0].variable);
                let contract = |span| Kind::Contract(size.variable, ends, span);
                offer(groups(level), &|group| {
                    spans(self.width(level, group)).map(contract).collect()
                });
            }
        }
        let is_free = |&id: &VariableId| !self.is_count(id) && layout[id].literal().is_none();
        for id in layout.variable_ids().filter(is_free) {
            let variable = &layout[id];
            let has_few_symbols = variable.set.as_ref().is_some_and(|set| set.len() <= FEW_SYMBOLS);
            if variable.dimensions.len() > 1 {
                offer(groups(layout.level_of(id)), &|place| self.repaintings(id, place));
            }
            if variable.dimensions.len() > 1 && has_few_symbols {
                offer(groups(layout.level_of(id)), &|place| self.advances(id, place));
            } else {
                offer(runs(id), &|group| self.lowerings(&[id], group));
            }
        }
        // Numbers that stand side by side may matter only by their difference or their ratio.
        for line in layout.blocks.iter().flat_map(|block| &block.lines) {
            let Line::Values { variables, .. } = line else { continue };
            let is_plain = |&id: &VariableId| !layout[id].is_array() && is_free(&id);
            if let numbers @ [first, _, ..] =
                &variables.iter().copied().filter(is_plain).collect_vec()[..]
            {
                offer(runs(*first), &|group| self.lowerings(numbers, group));
            }
        }
        for id in layout.variable_ids().filter(|&id| layout[id].dimensions.len() == 1) {
            let level = layout.level_of(id);
            offer(groups(level), &|group| {
                let width =
                    Some(self.width(level, group)).filter(|&it| it <= SHORT_LIST).unwrap_or(0);
                (0..width).array_combinations().map(|two| Kind::DropTwo(level, two)).collect()
            });
        }
        for id in layout.variable_ids().filter(|&id| layout[id].dimensions.len() > 1) {
            offer(groups(layout.level_of(id)), &|place| self.repaintings_with_numbers(id, place));
        }
        edits
    }

    /// `None` if it changes nothing, or cannot be done.
    pub(super) fn apply(&mut self, &Edit { place, ref kind }: &Edit) -> Option<()> {
        match kind {
            Kind::Drop(level, span) => self.drop_items(*level, place, &Gaps::new([span.clone()])),
            Kind::DropTwo(level, two) => self.drop_items(*level, place, &Gaps::at(two.to_vec())),
            Kind::Cut(size, spans, orphans) => {
                let gaps = spans.clone().map(|span| Gaps::new([span]));
                self.cut(self.size_of(*size)?, place, gaps.each_ref(), *orphans)
            }
            Kind::Contract(size, ends, edges) => {
                self.contract(self.size_of(*size)?, *ends, place, edges)
            }
            Kind::Compact(size) => self.compact(self.size_of(*size)?, place),
            Kind::Repaint(id, patch) => self.repaint(*id, place, patch),
            Kind::RepaintAndLower(id, patch, number) => {
                self.repaint(*id, place, patch)?;
                self.lower_by_one(*number, place)
            }
            Kind::Advance(id, step) => self.advance(*id, place, *step),
            Kind::Lower(ids, items, how) => self.lower(ids, place, items, *how),
        }
    }

    fn width(&self, level: Level, group: Place) -> i128 {
        self.input.width(self.layout, level, group) as i128
    }

    fn is_count(&self, id: VariableId) -> bool {
        self.size_of(id).is_some_and(|size| size.is_count)
    }

    fn cuts(&self, size: &Size, place: Place) -> Vec<Kind> {
        let value = self.input.get(self.layout, size.variable, place).map_or(0, i128::from);
        let spare = value.saturating_sub(self.layout[size.variable].range.least);
        let mut all = match size.is_square {
            true => square_spans(value),
            false => spans(value).map(|span| [span.clone(), span]).collect(),
        };
        all.retain(|[span, _]| span.end - span.start <= spare);
        let fates =
            &[Orphans::Dropped, Orphans::Moved][..if size.indices.is_empty() { 1 } else { 2 }];
        let cuts =
            iproduct!(all, fates).map(|(spans, &fate)| Kind::Cut(size.variable, spans, fate));
        (!size.indices.is_empty())
            .then_some(Kind::Compact(size.variable))
            .into_iter()
            .chain(cuts)
            .collect()
    }

    /// The two ends of the edges in each repeat that has just two indices into the size.
    fn edges_of(&self, size: &Size) -> Vec<[Index; 2]> {
        let level = |index: &Index| self.layout.level_of(index.variable);
        let is_in_a_repeat = |ends: &[Index; 2]| {
            level(&ends[0]).array.is_none()
                && !self.layout[level(&ends[0]).block].is_alternative()
                && level(&ends[0]) != self.layout.level_of(size.variable)
        };
        let together = size.indices.chunk_by(|one, other| level(one) == level(other));
        together.filter_map(|ends| ends.try_into().ok()).filter(is_in_a_repeat).collect()
    }

    /// Everything to the simplest symbol; only the second simplest, which is usually the floor; and
    /// all the rest to that second.
    fn repaintings(&self, id: VariableId, place: Place) -> Vec<Kind> {
        let (rows, columns) =
            self.input.array(self.layout, id, place).map_or((0, 0), |it| it.flat_shape());
        let has_two = self.layout[id].set.as_ref().is_some_and(|set| set.len() <= 2);
        let changes = [(1..=u128::MAX, 0), (1..=1, 0), (2..=u128::MAX, 1)];
        let sides = halvings(rows.max(columns) as i128).map(|side| side as usize);
        let sides = sides
            .take_while(|&side| rows.div_ceil(side) * columns.div_ceil(side) <= MOST_PATCHES)
            .collect_vec();
        let mut patches = Vec::new();
        for ((from_ranks, to_rank), &side) in
            iproduct!(&changes[..if has_two { 1 } else { 3 }], &sides)
        {
            patches.extend(iproduct!((0..rows).step_by(side), (0..columns).step_by(side)).map(
                |corner| {
                    Kind::Repaint(
                        id,
                        Patch { corner, side, from_ranks: from_ranks.clone(), to_rank: *to_rank },
                    )
                },
            ));
        }
        patches
    }

    fn repaintings_with_numbers(&self, id: VariableId, place: Place) -> Vec<Kind> {
        let layout = self.layout;
        let small = self.input.array(layout, id, place).filter(|it| it.len() <= SMALL_GRID);
        let (rows, columns) = small.map_or((0, 0), |it| it.flat_shape());
        let is_beside = |&other: &VariableId| {
            layout[other].block == layout[id].block
                && !layout[other].is_array()
                && self.size_of(other).is_none()
        };
        let numbers = layout.variable_ids().filter(is_beside).collect_vec();
        let cell = |corner| Patch { corner, side: 1, from_ranks: 1..=u128::MAX, to_rank: 0 };
        iproduct!(numbers, 0..rows, 0..columns)
            .map(|(number, row, column)| Kind::RepaintAndLower(id, cell((row, column)), number))
            .collect()
    }

    /// The rarest symbols first, each onto a neighbour of the second simplest.
    fn advances(&self, id: VariableId, place: Place) -> Vec<Kind> {
        let Some(array) = self.input.array(self.layout, id, place) else { return Vec::new() };
        let rank = |at: usize| array.get(at).map_or(0, |value| self.layout[id].rank(value));
        let cells_of =
            |wanted| (0..array.len()).filter(move |&at| rank(at) == wanted).take(MOST_PLACES);
        let symbols = self.layout[id].set.as_ref().map_or(0, |set| set.len());
        let steps = (2..symbols).rev().flat_map(cells_of).flat_map(|from| {
            array
                .around(from)
                .into_iter()
                .flatten()
                .filter(|&to| rank(to) == 1)
                .map(move |to| [from, to])
        });
        steps.map(|step| Kind::Advance(id, step)).collect()
    }

    fn lowerings(&self, ids: &[VariableId], group: Place) -> Vec<Kind> {
        let (layout, level) = (self.layout, self.layout.run_of(self.layout.level_of(ids[0])));
        let width = self.width(level, group);
        let mut all = vec![(0..width, Lowering::Packed)];
        for span in spans(width) {
            all.extend([Lowering::ToSimplest, Lowering::Halved].map(|how| (span.clone(), how)));
            if span.end - span.start == 1 {
                let place = group.item(layout, level, span.start as usize);
                let ranks = ids
                    .iter()
                    .filter_map(|&id| Some(layout[id].rank(self.input.get(layout, id, place)?)));
                let steps = halvings(ranks.min().unwrap_or(0) as i128);
                all.extend(steps.map(|step| (span.clone(), Lowering::By(step as u128))));
            }
        }
        all.into_iter().map(|(span, how)| Kind::Lower(ids.to_vec(), span, how)).collect()
    }
}

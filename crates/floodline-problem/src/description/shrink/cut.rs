//! Lowers a size, and takes out what went with it: rows, columns, repetitions, vertices.

use itertools::Itertools;

use super::Editor;
use super::spans::{Gaps, Span};
use crate::description::expression::{Level, VariableId};
use crate::description::forest::Forest;
use crate::description::input::Place;
use crate::description::layout::Extent;
use crate::description::rule::{Test, claims};
use crate::description::sizes::{Index, Size};

/// An index whose thing is gone. It breaks its upper bound, and mending then drops its row.
const LOST: i64 = i64::MAX;

/// What becomes of an index into a part that is cut out.
#[derive(Clone, Copy, PartialEq)]
pub enum Orphans {
    Dropped,
    /// It points at the thing before the gap.
    Moved,
}

impl<'a> Editor<'a> {
    pub(super) fn size_of(&self, variable: VariableId) -> Option<&'a Size> {
        self.sizes.iter().find(|size| size.variable == variable)
    }

    /// `gaps` are those of the rows and of the columns. They differ only for a square.
    pub(super) fn cut(
        &mut self,
        size: &Size,
        place: Place,
        gaps: [&Gaps; 2],
        orphans: Orphans,
    ) -> Option<()> {
        let (layout, home) = (self.layout, self.layout[size.variable].block);
        let lowered = i128::from(self.input.get(layout, size.variable, place)?) - gaps[0].total();
        self.input.set(layout, size.variable, place, lowered.try_into().ok()?)?;
        for (&index, gaps) in size.indices.iter().zip(gaps.iter().cycle()) {
            let level = layout.level_of(index.variable);
            for group in self.input.groups_in(layout, level, home, place) {
                let items = match level == Level::rows_of(home) {
                    true => vec![place],
                    false => self.items(level, group),
                };
                let own = self.gaps_in_permutation(size, index, &items, gaps);
                self.renumber(index, &items, own.as_ref().unwrap_or(gaps), orphans)?;
            }
        }
        for &extent in &size.extents {
            for at in self.input.places_in(layout, layout.home(extent), home, place) {
                let is_column =
                    matches!(extent, Extent::Axis(id, 2) if layout[id].dimensions.len() > 1);
                let gaps = self
                    .lost_edges(size, extent, at)
                    .unwrap_or_else(|| gaps[usize::from(is_column)].clone());
                self.input.retain(layout, extent, at, |index| gaps.keeps(index))?;
            }
        }
        Some(())
    }

    /// Takes items out of a repeat or a list, together with all that shares its count.
    pub(super) fn drop_items(&mut self, level: Level, group: Place, gaps: &Gaps) -> Option<()> {
        let extent = level.array.map_or(Extent::Rows(level.block), |array| Extent::Axis(array, 2));
        match self.sizes.iter().find(|size| size.extents.contains(&extent)) {
            Some(size) if !self.is_edge_list(size, extent) => {
                self.cut(size, group, [gaps; 2], Orphans::Dropped)
            }
            _ => self.input.retain(self.layout, extent, group, |index| gaps.keeps(index)),
        }
    }

    /// Makes one vertex of the two ends of each of these edges.
    pub(super) fn contract(
        &mut self,
        size: &Size,
        ends: [Index; 2],
        group: Place,
        edges: &Span,
    ) -> Option<()> {
        let (layout, level) = (self.layout, self.layout.level_of(ends[0].variable));
        let mut forest = Forest::default();
        for edge in edges.clone().map(|edge| group.item(layout, level, edge as usize)) {
            forest.join(self.position(ends[0], edge)?, self.position(ends[1], edge)?);
        }
        self.drop_items(level, group, &Gaps::new([edges.clone()]))?;

        for (index, at) in self.index_places(size, group) {
            let root = forest.root(self.position(index, at)?) + index.base;
            self.input.set(layout, index.variable, at, root.try_into().ok()?)?;
        }
        self.cut(size, group, [&Gaps::at(forest.merged().collect()); 2], Orphans::Moved)
    }

    /// Cuts out all that no index points at.
    pub(super) fn compact(&mut self, size: &Size, place: Place) -> Option<()> {
        let count = i128::from(self.input.get(self.layout, size.variable, place)?);
        let used = self
            .index_places(size, place)
            .into_iter()
            .filter_map(|(index, at)| self.position(index, at));
        let used =
            used.filter(|at| (0..count).contains(at)).chain([-1, count]).sorted_unstable().dedup();
        let gaps = Gaps::new(used.tuple_windows().map(|(before, after)| before + 1..after));
        self.cut(size, place, [&gaps; 2], Orphans::Moved)
    }

    pub(super) fn items(&self, level: Level, group: Place) -> Vec<Place> {
        let width = self.input.width(self.layout, level, group);
        (0..width).map(|at| group.item(self.layout, level, at)).collect()
    }

    fn index_places(&self, size: &Size, place: Place) -> Vec<(Index, Place)> {
        let (layout, home) = (self.layout, self.layout[size.variable].block);
        let places = |&index: &Index| {
            let all = self.input.places_in(layout, layout.level_of(index.variable), home, place);
            all.into_iter().map(move |at| (index, at))
        };
        size.indices.iter().flat_map(places).collect()
    }

    /// What an index points at, counted from 0.
    fn position(&self, index: Index, place: Place) -> Option<i128> {
        Some(i128::from(self.input.get(self.layout, index.variable, place)?) - index.base)
    }

    fn renumber(
        &mut self,
        index: Index,
        places: &[Place],
        gaps: &Gaps,
        orphans: Orphans,
    ) -> Option<()> {
        for &place in places {
            if self.input.get(self.layout, index.variable, place)? == LOST {
                continue;
            }
            let value = match gaps.moved(self.position(index, place)?) {
                Ok(moved) => (moved + index.base).try_into().ok()?,
                Err(_) if orphans == Orphans::Dropped => LOST,
                Err(before) => (before.max(0) + index.base).try_into().ok()?,
            };
            self.input.set(self.layout, index.variable, place, value)?;
        }
        Some(())
    }

    /// A permutation stays one only if the values that go are those at the places that go.
    fn gaps_in_permutation(
        &self,
        size: &Size,
        index: Index,
        items: &[Place],
        gaps: &Gaps,
    ) -> Option<Gaps> {
        let is_permutation = size.extents.contains(&Extent::Axis(index.variable, 2))
            && claims(self.rules).any(|claim| claim.is_within(&Test::Distinct, index.variable));
        let gone = items.iter().filter(|item| !gaps.keeps(item.element));
        is_permutation
            .then(|| Gaps::at(gone.filter_map(|&item| self.position(index, item)).collect()))
    }

    /// Whether the extent's rows point into the size that counts them, as a tree's edges do.
    fn is_edge_list(&self, size: &Size, extent: Extent) -> bool {
        size.indices.iter().any(|index| extent == Extent::Rows(self.layout[index.variable].block))
    }

    /// Of a tree's edges, those go that have lost an end, whatever their place in the list.
    fn lost_edges(&self, size: &Size, extent: Extent, group: Place) -> Option<Gaps> {
        let Extent::Rows(block) = extent else { return None };
        let is_lost = |&edge: &Place| {
            let mut ends =
                size.indices.iter().filter(|index| self.layout[index.variable].block == block);
            ends.any(|index| self.input.get(self.layout, index.variable, edge) == Some(LOST))
        };
        self.is_edge_list(size, extent).then(|| {
            let edges = self.items(Level::rows_of(block), group);
            Gaps::at(edges.iter().positions(is_lost).map(|edge| edge as i128).collect())
        })
    }
}

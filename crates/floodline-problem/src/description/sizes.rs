//! Which numbers are sizes, and what goes with each. In
//!
//! ```text
//! N M          N is a size: A has that many values, and u and v are indices into it.
//! A[N]         M is a size: the repeat has that many rows.
//! repeat M:
//!   u v        1 <= u, v <= N
//! ```

use itertools::Itertools;

use crate::description::expression::{Expression, VariableId};
use crate::description::layout::{Extent, Layout, Notation};
use crate::description::rule::{Relation, Rule, Test, claims};

pub struct Size {
    pub variable: VariableId,
    /// Whether the length of something depends on it, so that it cannot simply be lowered.
    pub is_count: bool,
    /// Those whose length is this size, give or take a constant.
    pub extents: Vec<Extent>,
    pub indices: Vec<Index>,
    /// Whether it is both sides of a square, whose rows and columns can be cut at different places.
    /// Its indices are then a row and a column by turns.
    pub is_square: bool,
}

#[derive(Clone, Copy)]
pub struct Index {
    pub variable: VariableId,
    /// The value that stands for the first thing: usually 0 or 1.
    pub base: i128,
}

pub fn find(layout: &Layout, rules: &[Rule]) -> Vec<Size> {
    let mut counts = Vec::new();
    for (_, length) in layout.extents() {
        length
            .walk(&mut |part| counts.extend(part.variable().filter(|&id| !layout[id].is_array())));
    }
    let bounds = upper_bounds(layout, rules, &counts);
    let size = |variable: VariableId| {
        let is_own =
            |length: &Expression| length.shifted_variable().is_some_and(|(id, _)| id == variable);
        let extents = layout
            .extents()
            .filter(|(_, length)| is_own(length))
            .map(|(extent, _)| extent)
            .collect_vec();
        let indices =
            layout.variable_ids().filter_map(|id| index_into(variable, id, &bounds)).collect_vec();
        let has_two_axes = extents.iter().tuple_windows().any(
            |pair| matches!(pair, (Extent::Axis(one, _), Extent::Axis(other, _)) if one == other),
        );
        let is_graph = claims(rules).any(|claim| {
            matches!(claim.test, Test::Simple | Test::Connected | Test::Tree)
                && indices.iter().any(|index| {
                    claim.expressions().any(|it| it.variable() == Some(index.variable))
                })
        });
        let is_square = has_two_axes || (indices.len() > 1 && !is_graph);
        Size { variable, is_count: counts.contains(&variable), extents, indices, is_square }
    };
    let sizes = layout.variable_ids().map(size);
    sizes.filter(|size| size.is_count || !size.indices.is_empty()).collect()
}

/// `(u, N, c)` for each rule that comes to `u <= N + c`, where u may be an index.
fn upper_bounds(
    layout: &Layout,
    rules: &[Rule],
    counts: &[VariableId],
) -> Vec<(VariableId, VariableId, i128)> {
    let bound = |(left, relation, right): (&Expression, Relation, &Expression)| {
        let ((index, own), (size, other)) = (left.shifted_variable()?, right.shifted_variable()?);
        let gap = [Relation::AtMost, Relation::Less].iter().position(|&it| it == relation)?;
        let shift = i8::try_from(other.checked_sub(own)?).ok()?;
        let is_index = !counts.contains(&index)
            && layout[index].set.is_none()
            && [index, size].iter().all(|&id| layout[id].notation == Notation::Plain)
            && !layout[size].is_array()
            && layout.encloses(layout.level_of(size), layout.level_of(index));
        is_index.then_some((index, size, i128::from(shift) - gap as i128))
    };
    claims(rules)
        .filter(|claim| !claim.on_border)
        .filter_map(|it| bound(it.comparison()?))
        .collect()
}

/// In `i <= j <= N`, both are indices into N, and j is no size.
fn index_into(
    size: VariableId,
    variable: VariableId,
    bounds: &[(VariableId, VariableId, i128)],
) -> Option<Index> {
    let bound_of = |id: VariableId| bounds.iter().find(|(index, ..)| *index == id);
    let chain = std::iter::successors(bound_of(variable), |(_, next, _)| bound_of(*next));
    let &(_, last, shift) = chain.take(bounds.len()).last()?;
    (last == size && size != variable).then_some(Index { variable, base: shift + 1 })
}

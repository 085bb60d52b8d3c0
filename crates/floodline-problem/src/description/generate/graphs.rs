//! Repeats whose rows have two indices: the edges of a graph, or the cells of a board. Drawn one by
//! one they would never make a path, a star or a tree, so they are planned together.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Maker, StyleKind, shapes};
use crate::description::expression::{BlockId, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::rule::Test;
use crate::generate::{Rng, Size};
use crate::limits::GENERATED_VALUES;

/// The values to try for two variables, in each row.
pub struct Pairs {
    pub variables: [VariableId; 2],
    pub values: Vec<[i128; 2]>,
}

/// An index of a repeat, and the values that it can have.
struct End {
    variable: VariableId,
    size: VariableId,
    base: i128,
    count: i128,
}

impl Maker<'_> {
    /// How many rows a list of indices can usefully have, if its sizes come before its count.
    pub(super) fn list_lengths(
        &self,
        block: BlockId,
        count: VariableId,
        place: Place,
    ) -> Option<Interval> {
        let ends = self
            .ends(block, place)
            .filter(|ends| ends.len() > 1 && ends.iter().all(|end| end.size.0 < count.0))?;
        let (vertices, has) = (ends[0].count, |test| self.has_claim(block, test));
        let all = ends.iter().fold(1i128, |all, end| all.saturating_mul(end.count));
        if has(Test::Tree) {
            return Some(Interval::new(vertices - 1, vertices - 1));
        }
        let most = match (has(Test::Simple), has(Test::Distinct)) {
            (true, _) => vertices.saturating_mul(vertices - 1) / 2,
            (false, true) => all,
            (false, false) => all.saturating_add(2),
        };
        Some(Interval::new(if has(Test::Connected) { vertices - 1 } else { 0 }, most))
    }

    pub(super) fn pairs(&mut self, block: BlockId, place: Place, rows: usize) -> Option<Pairs> {
        let [one, other] = <[End; 2]>::try_from(self.ends(block, place)?).ok()?;
        let mut style = self.style_of(other.variable);
        let is_spanning =
            self.has_claim(block, Test::Tree) || self.has_claim(block, Test::Connected);
        let is_simple = self.has_claim(block, Test::Simple);
        let is_cell_list = self.has_claim(block, Test::Distinct) && !is_spanning && !is_simple;
        let pairs = if rows > GENERATED_VALUES || one.count < 1 || other.count < 1 {
            return None;
        } else if is_cell_list
            && one.count.checked_mul(other.count)? <= GENERATED_VALUES as i128 / 4
        {
            let size = Size { rows: one.count as usize, columns: other.count as usize };
            let lengths = self.free_count(block).map(|(id, _)| self.layout[id].range);
            cells(StyleKind::of(self.style), &mut style, &mut self.rng, size, rows, lengths)
        } else if one.size == other.size
            && (is_spanning
                || is_simple
                || style.percent(50)
                || StyleKind::of(self.style) == StyleKind::Winding)
        {
            let graph = Graph {
                vertices: one.count.min(u32::MAX.into()) as usize,
                is_spanning,
                is_simple,
                kind: StyleKind::of(self.style),
            };
            graph.edges(&mut style, &mut self.rng, rows)?
        } else {
            return None;
        };
        let values = pairs
            .into_iter()
            .map(|(u, v)| [one.base + u as i128, other.base + v as i128])
            .collect();
        Some(Pairs { variables: [one.variable, other.variable], values })
    }

    fn has_claim(&self, block: BlockId, test: Test) -> bool {
        !self.claims_between_rows(block, &[test]).is_empty()
    }

    fn ends(&self, block: BlockId, place: Place) -> Option<Vec<End>> {
        let layout = self.layout;
        let numbers =
            layout.variable_ids().filter(|&id| layout[id].block == block && !layout[id].is_array());
        let indices = numbers
            .filter_map(|id| self.description.index_of(id))
            .filter(|(size, _)| layout[size.variable].block < block);
        indices
            .map(|(size, index)| {
                let count = self.input.get(layout, size.variable, place)?.into();
                Some(End { variable: index.variable, size: size.variable, base: index.base, count })
            })
            .collect()
    }
}

/// The floor of a shape, if the count may follow it; and otherwise as many cells as were asked for.
fn cells(
    kind: StyleKind,
    style: &mut Rng,
    rng: &mut Rng,
    size: Size,
    wanted: usize,
    lengths: Option<Interval>,
) -> Vec<(usize, usize)> {
    let map = shapes::any(kind, style, rng, size);
    let (floor, walls): (Vec<_>, Vec<_>) =
        map.cells().partition(|&cell| map[cell] == shapes::FLOOR);
    let follows = (style.percent(70) || kind != StyleKind::Any)
        && lengths.is_some_and(|it| it.contains(floor.len() as i128));
    let count = if follows { floor.len() } else { wanted.min(map.area()) };
    let mut cells = rng.sample(floor, count);
    cells.extend(rng.sample(walls, count - cells.len()));
    if style.percent(30) {
        cells.sort_unstable();
    }
    cells
}

struct Graph {
    vertices: usize,
    is_spanning: bool,
    is_simple: bool,
    kind: StyleKind,
}

impl Graph {
    /// A tree first, where the style or the rules want one, and then further edges. `None` if a
    /// simple graph cannot have so many.
    fn edges(&self, style: &mut Rng, rng: &mut Rng, count: usize) -> Option<Vec<(usize, usize)>> {
        let (tree, further, has_tree) =
            (style.below(7), style.below(6), style.percent(50) || self.is_spanning);
        let (tree, further, has_tree) = match self.kind {
            StyleKind::Winding => (0, 1, true),
            StyleKind::Open => (2, 0, true),
            StyleKind::Any => (tree, further, has_tree),
        };
        let (is_renamed, is_shuffled, is_flipped) =
            (style.percent(60), style.percent(60), style.percent(60));
        // With far more vertices than edges, the edges would never meet.
        let used = if self.is_spanning { self.vertices } else { self.vertices.min(2 * count + 2) };
        let parent = |rng: &mut Rng, vertex: usize| match tree {
            0 | 1 => vertex - 1,
            2 => 0,
            3 => (vertex - 1) / 2,
            4 => vertex - 1 - rng.below(vertex.min(3)),
            _ => rng.below(vertex),
        };
        let children = (1..used).take(if has_tree { count } else { 0 });
        let mut edges = children.map(|vertex| (parent(rng, vertex), vertex)).collect_vec();
        let mut seen: HashSet<_> = edges.iter().copied().filter(|_| self.is_simple).collect();
        let mut clique = (1..used).flat_map(|v| (0..v).map(move |u| (u, v)));
        let mut misses = 0;
        while edges.len() < count {
            let u = rng.below(used);
            let edge = match further {
                _ if misses > 20 => clique.next()?,
                0 => clique.next().unwrap_or((u, rng.below(used))),
                1 => (u, (u + 1 + rng.below(3)) % used),
                // Only between the even and the odd vertices, or only within each.
                2 | 3 => (u, (rng.below(used) & !1 | (u + further) & 1) % used),
                _ => (u, rng.below(used)),
            };
            if !self.is_simple
                || (edge.0 != edge.1 && seen.insert((edge.0.min(edge.1), edge.0.max(edge.1))))
            {
                edges.push(edge);
                misses = 0;
            } else {
                misses += 1;
            }
        }
        let names = self.names(rng, used.min(2 * count + 2), is_renamed);
        let named = |(u, v): (usize, usize)| {
            let edge = (*names.get(u)?, *names.get(v)?);
            Some(if is_flipped && rng.percent(50) { (edge.1, edge.0) } else { edge })
        };
        let edges = edges.into_iter().map(named).collect::<Option<_>>()?;
        Some(if is_shuffled { rng.shuffled(edges) } else { edges })
    }

    /// The last vertex is always among them, since it is the one that programs miss.
    fn names(&self, rng: &mut Rng, count: usize, is_renamed: bool) -> Vec<usize> {
        let spread = |at: usize| {
            (at as u64 * (self.vertices as u64 - 1) / (count as u64 - 1).max(1)) as usize
        };
        let names = (0..count).map(spread).collect();
        if is_renamed { rng.shuffled(names) } else { names }
    }
}

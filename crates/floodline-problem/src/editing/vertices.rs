//! Removes vertices from what may be a graph: a count, and a list of lines that name numbers up to
//! it. The vertices above are renumbered, and both counts are lowered.

use std::collections::HashSet;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::cuts::Cut;
use super::lists::{Count, Span, is_count, ranges};
use super::sheet::{Place, Sheet};
use super::{Edits, Stage};

const MOST_GRAPHS: usize = 4;

#[derive(Clone)]
struct Graph {
    vertex_count: Place,
    /// `None` in a tree, whose edges the vertices count.
    edge_count: Option<Place>,
    lines: Range<usize>,
    /// Two, or one in a list of points on a grid.
    columns: Range<usize>,
    /// The first vertex.
    base: usize,
    /// The counts that must not be taken for vertices.
    counts: Vec<Place>,
}

pub fn offer(sheet: &Sheet<'_>, counts: &[Count], edits: &mut Edits) {
    let lists = counts.iter().flat_map(|count| count.spans.iter().map(move |span| (count, span)));
    let graphs = iproduct!(counts, lists).filter_map(|(vertices, (edges, list))| {
        Some((vertices, list, Graph::guess(sheet, counts, vertices, edges, list)?))
    });
    for (vertices, list, graph) in graphs.take(MOST_GRAPHS) {
        // Such as a weight for each vertex.
        let beside = vertices.spans.iter().find(|span| !span.meets(list));
        let choices = beside.map(|span| vec![span.clone()]).into_iter().chain([Vec::new()]);
        for (spans, (fineness, items)) in iproduct!(choices, ranges(vertices.value)) {
            let cut = Cut { spans, length: vertices.value, items };
            for merges in [true, false].into_iter().skip(2 - graph.columns.len()) {
                let (graph, cut) = (graph.clone(), cut.clone());
                edits.add(Stage::Cut(fineness + 1), move |sheet| graph.remove(sheet, &cut, merges));
            }
        }
    }
}

impl Graph {
    fn guess(
        sheet: &Sheet<'_>,
        counts: &[Count],
        vertices: &Count,
        edges: &Count,
        list: &Span,
    ) -> Option<Self> {
        let (lines, is_tree) = (list.lines(), vertices.place == edges.place);
        let is_list = matches!(list, Span::Lines(_))
            && lines.len() == list.items()
            && lines.len() + usize::from(is_tree) == edges.value;
        // A large number that few lines name is a bound on values, or is lowered on its own.
        let is_dense = (2..=8 * lines.len() + 8).contains(&vertices.value);
        if !is_list || !is_dense || lines.start <= vertices.place.0 {
            return None;
        }
        [0..2, 1..3, 0..1, 1..2].into_iter().find_map(|columns| {
            let named = iproduct!(lines.clone(), columns.clone()).map(|place| sheet.natural(place));
            let (least, most) = named.minmax().into_option()?;
            let base = least?.min(1);
            (most? < base + vertices.value).then(|| Self {
                vertex_count: vertices.place,
                edge_count: (!is_tree).then_some(edges.place),
                lines: lines.clone(),
                columns,
                base,
                counts: counts
                    .iter()
                    .map(|it| it.place)
                    .filter(|&it| is_count(counts, it))
                    .collect(),
            })
        })
    }

    fn ends(&self, sheet: &Sheet<'_>, line: usize) -> Option<[usize; 2]> {
        let end = |column| sheet.natural((line, column)).map(|vertex| vertex - self.base);
        Some([end(self.columns.start)?, end(self.columns.end - 1)?])
    }

    /// A removed vertex takes its edges with it, or `merges` into a neighbour, which keeps a tree
    /// a tree.
    fn remove(&self, sheet: &mut Sheet<'_>, cut: &Cut, merges: bool) -> Option<()> {
        let edges: Vec<_> =
            self.lines.clone().map(|line| self.ends(sheet, line)).collect::<Option<_>>()?;
        let heirs = heirs(if merges { &edges } else { &[] }, cut);
        let (mut dropped, mut seen) = (HashSet::new(), HashSet::new());
        for (line, edge) in self.lines.clone().zip(edges) {
            let [from, to] = edge.map(|vertex| heirs[vertex]);
            let is_spare = from == to || !seen.insert((from.min(to), from.max(to)));
            if cut.items.contains(&from) || cut.items.contains(&to) || (merges && is_spare) {
                dropped.insert(line);
                continue;
            }
            for (column, vertex) in self.columns.clone().zip([from, to]) {
                sheet.set((line, column), cut.moved(vertex + self.base, self.base))?;
            }
        }
        // Such as a start, a goal or queries.
        let may_name_one = |place: &Place| {
            let is_listed = self.lines.contains(&place.0) || cut.holds(place.0);
            !is_listed && *place > self.vertex_count && !self.counts.contains(place)
        };
        let others = sheet.all_places().filter(may_name_one).collect_vec();
        cut.move_positions(sheet, &others, self.base);
        sheet.lower(self.vertex_count, cut.items.len())?;
        match self.edge_count {
            Some(place) => sheet.lower(place, dropped.len())?,
            None if dropped.len() != cut.items.len() => return None,
            None => {}
        }
        cut.apply(sheet, |line| dropped.contains(&line))
    }
}

/// For each vertex, one that stays and is joined to it by removed ones; or itself, if none is.
fn heirs(edges: &[[usize; 2]], cut: &Cut) -> Vec<usize> {
    let mut heirs = (0..cut.length).collect_vec();
    let neighbours = edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).into_group_map();
    let mut reached = (0..cut.length).filter(|vertex| !cut.items.contains(vertex)).collect_vec();
    while let Some(vertex) = reached.pop() {
        for &next in neighbours.get(&vertex).into_iter().flatten() {
            if cut.items.contains(&heirs[next]) {
                heirs[next] = heirs[vertex];
                reached.push(next);
            }
        }
    }
    heirs
}

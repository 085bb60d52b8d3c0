//! A graph on a board: each vertex gets a cell, and each edge is a line.
//!
//! A vertex stands as many levels down as it is edges from the first vertex of its component. So an
//! edge joins two levels that follow each other, or stays in one, where the renderers bend it.
//!
//! ```text
//!     1       5   6
//!    / \          |
//!   2 - 3         7
//!   |
//!   4
//! ```

use floodline::Cell;
use floodline_base::words::{Text, say, words};
use itertools::Itertools;

use super::{ALWAYS, Form, Ink, Key, Steps, Story};
use crate::plain::PlainSearch;

const EDGE: Key = Key::new(words("edge", "간선"), Ink::Wall, Form::Edge, '-');
/// More edges than this would hide the vertices.
const MOST_EDGES: usize = 1500;
/// A graph with more levels, or a wider one, is folded into a square.
const MOST_SIDE: usize = 20;
const MOST_IN_LEVELS: usize = 128;
/// Cells from one vertex to the next.
const PITCH: usize = 2;

pub struct Diagram {
    pub rows: usize,
    pub columns: usize,
    /// Of each vertex, counted from 0.
    cells: Vec<Cell>,
    edges: Vec<(usize, usize)>,
}

/// A component's vertices, level by level.
type Levels = Vec<Vec<usize>>;

impl Diagram {
    /// `neighbours` has each edge from both ends. The component of `top` comes first.
    pub fn new(neighbours: &[Vec<usize>], top: usize) -> Self {
        let components = components(neighbours, top);
        let fits = |levels: &Levels| levels.len().max(width(levels)) <= MOST_SIDE;
        let mut cells = vec![(0, 0); neighbours.len()];
        if neighbours.len() <= MOST_IN_LEVELS && components.iter().all(fits) {
            shelve(&components, &mut cells);
        } else {
            fold(components.into_iter().flatten().flatten(), &mut cells);
        }
        let ends = neighbours.iter().enumerate().flat_map(|(one, others)| {
            others.iter().filter(move |&&other| one < other).map(move |&other| (one, other))
        });
        let edges = ends.unique().take(MOST_EDGES + 1).collect();
        let extent = |side: fn(&Cell) -> usize| cells.iter().map(side).max().unwrap_or(0) + 1;
        Self { rows: extent(|cell| cell.0), columns: extent(|cell| cell.1), cells, edges }
    }

    /// Moved to the middle of a wider panel.
    pub fn centred_in(mut self, columns: usize) -> Self {
        self.cells.iter_mut().for_each(|cell| cell.1 += (columns - self.columns) / 2);
        Self { columns, ..self }
    }

    pub fn shows_edges(&self) -> bool {
        self.edges.len() <= MOST_EDGES
    }

    /// Draws the edges in a panel, and names its vertices.
    pub fn draw(&self, story: &mut Story, panel: usize) {
        for &edge in self.edges.iter().filter(|_| self.shows_edges()) {
            self.join(story, panel, EDGE, edge, ALWAYS);
        }
        for (number, &cell) in (1..).zip(&self.cells) {
            let own = say!("vertex {number}", "정점 {number}");
            let name = story.panels[panel].heading.iter().chain([&own]).collect_vec();
            story.names.insert(story.in_panel(panel, cell), Text::join(&name, ", "));
        }
    }

    pub fn show(&self, story: &mut Story, panel: usize, key: Key, vertex: usize, steps: Steps) {
        if !steps.is_empty() {
            story.label(key, story.in_panel(panel, self.cells[vertex]), vertex + 1, steps);
        }
    }

    pub fn join(
        &self,
        story: &mut Story,
        panel: usize,
        key: Key,
        (from, to): (usize, usize),
        steps: Steps,
    ) {
        story.line(key, [from, to].map(|end| story.in_panel(panel, self.cells[end])), steps);
    }
}

fn components(neighbours: &[Vec<usize>], top: usize) -> Vec<Levels> {
    let (mut search, mut all) = (PlainSearch::over(neighbours.len()), Vec::new());
    for first in [top].into_iter().chain(0..neighbours.len()) {
        if search.times[first].is_none() {
            let mut order = Vec::new();
            search = search.run([first], |vertex| {
                order.push(vertex);
                neighbours[vertex].iter().copied()
            });
            let levels = order.chunk_by(|&one, &other| search.times[one] == search.times[other]);
            all.push(levels.map(<[usize]>::to_vec).collect());
        }
    }
    all
}

fn width(levels: &Levels) -> usize {
    levels.iter().map(Vec::len).max().unwrap_or(0)
}

/// Sets the components side by side, with each level centred, and starts a new shelf when one is
/// full.
fn shelve(components: &[Levels], cells: &mut [Cell]) {
    let room = components.iter().map(width).fold(2 * cells.len().isqrt() + 1, usize::max);
    let (mut top, mut left, mut bottom) = (0, 0, 0);
    for levels in components {
        if left + width(levels) > room {
            (top, left) = (bottom, 0);
        }
        for (row, level) in (top..).zip(levels) {
            let indent = left * PITCH + (width(levels) - level.len()) * PITCH / 2;
            for (place, &vertex) in level.iter().enumerate() {
                cells[vertex] = (row * PITCH, indent + place * PITCH);
            }
        }
        (left, bottom) = (left + width(levels), bottom.max(top + levels.len()));
    }
}

/// Row by row, there and back, so that a long path has only short edges. The first row is left
/// for the edges that bend.
fn fold(order: impl Iterator<Item = usize>, cells: &mut [Cell]) {
    let side = cells.len().isqrt() + 1;
    for (index, vertex) in order.enumerate() {
        let (row, place) = (index / side, index % side);
        cells[vertex] =
            (1 + row * PITCH, if row % 2 == 0 { place } else { side - 1 - place } * PITCH);
    }
}

#[test]
fn each_vertex_has_a_cell_of_its_own() {
    let mut rng = crate::generate::Rng::new(1);
    for count in (1..120).chain([1000]) {
        let mut neighbours = vec![Vec::new(); count];
        for _ in 0..rng.below(2 * count) {
            let (one, other) = (rng.below(count), rng.below(count));
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        let top = rng.below(count);
        let diagram = Diagram::new(&neighbours, top);
        assert!(diagram.cells.iter().all_unique() && diagram.cells[top].0 <= 1, "{count}");
    }
}

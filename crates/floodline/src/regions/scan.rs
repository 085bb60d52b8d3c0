//! Finds the runs of each row, and where they touch those above.
//!
//! A row that repeats the one above shares its runs, so vertical stripes and rooms cost next to
//! nothing. Everything here is inlined, to be compiled with the instructions that the caller has
//! detected.

use super::forest::Forest;
use super::{Regions, Span};
use crate::bits::ones;
use crate::{Grid, Neighbours};

/// The thin walls of 64 cells of a row.
#[derive(Clone, Copy, Default)]
struct Walls {
    right: u64,
    above: u64,
}

/// 64 columns of two rows.
#[derive(Clone, Copy, Default)]
struct Pair {
    upper: Span,
    lower: Span,
    upper_walls: Walls,
    lower_walls: Walls,
}

impl Pair {
    /// The columns in which a step leads from one row to the other.
    #[inline(always)]
    fn contacts(&self) -> u64 {
        self.upper.open & self.lower.open & !self.lower_walls.above
    }
}

#[inline(always)]
pub(super) fn regions(grid: &Grid, neighbours: Neighbours) -> Regions {
    let width = grid.columns().div_ceil(64);
    let mut spans = Vec::with_capacity(grid.rows() * width);
    let mut forest = Forest::new();
    let mut pairs = vec![Pair::default(); width];
    for row in 0..grid.rows() {
        let last_run = read_row(grid, row, forest.last_run(), &mut pairs);
        if pairs.iter().all(repeats) {
            pairs.iter_mut().for_each(|pair| pair.lower = pair.upper);
        } else {
            forest.grow_to(last_run);
            let mut left = &Pair::default();
            for pair in &pairs {
                join_straight(left, pair, &mut forest);
                // A diagonal that cuts no corner joins only what straight steps do.
                if neighbours == Neighbours::Eight {
                    join_diagonal(left, pair, &mut forest);
                }
                left = pair;
            }
        }
        spans.extend(pairs.iter().map(|pair| pair.lower));
    }
    let (run_labels, count) = forest.into_labels();
    let sizes = measure(&spans, width, &run_labels, count);
    Regions { columns: grid.columns(), spans, run_labels, sizes }
}

/// Moves the pairs down to `row`, numbers its runs after `last_run`, and gives the new last run.
#[inline(always)]
fn read_row(grid: &Grid, row: usize, mut last_run: u32, pairs: &mut [Pair]) -> u32 {
    let mut left_passable = 0;
    for (word, pair) in pairs.iter_mut().enumerate() {
        let open = grid.open_cells().row_word(row, word);
        let walls = grid.thin_walls().map_or(Walls::default(), |walls| Walls {
            right: walls.right.row_word(row, word),
            above: if row == 0 { 0 } else { walls.below.row_word(row - 1, word) },
        });
        let passable = open & !walls.right;
        let starts = open & !shift_in(left_passable, passable);
        let lower = Span { open, starts, run_before: last_run };
        *pair =
            Pair { upper: pair.lower, lower, upper_walls: pair.lower_walls, lower_walls: walls };
        last_run += starts.count_ones();
        left_passable = passable;
    }
    last_run
}

/// Moves each bit one column right, so that a column shows what holds to its left.
#[inline(always)]
fn shift_in(left: u64, word: u64) -> u64 {
    word << 1 | left >> 63
}

#[inline(always)]
fn repeats(pair: &Pair) -> bool {
    let Pair { upper, lower, lower_walls, .. } = pair;
    (upper.open ^ lower.open) | (upper.starts ^ lower.starts) | (lower.open & lower_walls.above)
        == 0
}

/// Whether two rows were given the same runs.
#[inline(always)]
pub(super) fn shares_runs(a: &[Span], b: &[Span]) -> bool {
    let last_run = |row: &[Span]| row[row.len() - 1].run_within(64);
    a[0].run_before == b[0].run_before && last_run(a) == last_run(b)
}

#[inline(always)]
fn join_straight(left: &Pair, pair: &Pair, forest: &mut Forest) {
    let Pair { upper, lower, .. } = *pair;
    let all = pair.contacts();
    // One contact for each two runs is enough.
    let contacts = all & (!shift_in(left.contacts(), all) | upper.starts | lower.starts);
    // A carry from each start stops at that run's first contact, which needs no search of the
    // forest.
    let firsts = (lower.continuations() >> 1 & !contacts).wrapping_add(lower.starts) & contacts;
    for bit in ones(firsts) {
        forest.attach(lower.run_within(bit + 1), upper.run_within(bit + 1));
    }
    for bit in ones(contacts & !firsts) {
        forest.join(lower.run_within(bit + 1), upper.run_within(bit + 1));
    }
}

/// Each bit here stands for the 2×2 square of its column and the one to its left.
#[inline(always)]
fn join_diagonal(left: &Pair, pair: &Pair, forest: &mut Forest) {
    let Pair { upper, lower, upper_walls, lower_walls } = *pair;
    let (wall_top, wall_bottom) = (
        shift_in(left.upper_walls.right, upper_walls.right),
        shift_in(left.lower_walls.right, lower_walls.right),
    );
    let (wall_left, wall_right) =
        (shift_in(left.lower_walls.above, lower_walls.above), lower_walls.above);
    let (contact_left, contact_right) =
        (shift_in(left.contacts(), pair.contacts()), pair.contacts());

    let cut = (wall_left | wall_bottom) & (wall_top | wall_right);
    let joined = contact_left & lower.continuations() | contact_right & upper.continuations();
    for bit in ones(shift_in(left.upper.open, upper.open) & lower.open & !cut & !joined) {
        forest.join(lower.run_within(bit + 1), upper.run_within(bit));
    }
    let cut = (wall_left | wall_top) & (wall_bottom | wall_right);
    let joined = contact_left & upper.continuations() | contact_right & lower.continuations();
    for bit in ones(shift_in(left.lower.open, lower.open) & upper.open & !cut & !joined) {
        forest.join(lower.run_within(bit), upper.run_within(bit + 1));
    }
}

/// The cells in each region.
#[inline(always)]
fn measure(spans: &[Span], width: usize, run_labels: &[u32], count: usize) -> Vec<usize> {
    let mut sizes = vec![0; count];
    let mut rows = spans.chunks_exact(width).peekable();
    while let Some(row) = rows.next() {
        let mut height = 1;
        while rows.next_if(|next| shares_runs(row, next)).is_some() {
            height += 1;
        }
        for span in row.iter().filter(|span| span.open != 0) {
            let (firsts, lasts) = span.ends();
            let first_run = span.run_within(span.open.trailing_zeros() as usize + 1);
            let labels = &run_labels[first_run as usize..=span.run_within(64) as usize];
            if labels.iter().fold(0, |differences, label| differences | label ^ labels[0]) == 0 {
                sizes[labels[0] as usize] += span.open.count_ones() as usize * height;
                continue;
            }
            for ((first, last), &label) in ones(firsts).zip(ones(lasts)).zip(labels) {
                sizes[label as usize] += (last + 1 - first) * height;
            }
        }
    }
    sizes
}

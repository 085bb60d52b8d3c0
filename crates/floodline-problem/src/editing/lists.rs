//! The lists in an input, the numbers that count them, and the pieces in which they are cut.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::sheet::Place;

/// A long list is cut in no more pieces than this. It gets shorter, and the pieces with it.
const MOST_PIECES: usize = 64;

#[derive(Clone)]
pub struct Count {
    pub place: Place,
    pub value: usize,
    /// Some of these may match by chance.
    pub spans: Vec<Span>,
}

/// A list in the input.
#[derive(Clone, PartialEq, Eq)]
pub enum Span {
    /// The line at which each item starts, and then the end.
    Lines(Arc<[usize]>),
    /// In each of the lines, from the token `first` on, `each` tokens to an item.
    Tokens { lines: Range<usize>, first: usize, each: usize, items: usize },
    /// In the first token of each of the lines.
    Characters { lines: Range<usize>, items: usize },
}

impl Span {
    pub fn items(&self) -> usize {
        match self {
            Self::Lines(bounds) => bounds.len() - 1,
            Self::Tokens { items, .. } | Self::Characters { items, .. } => *items,
        }
    }

    pub fn lines(&self) -> Range<usize> {
        match self {
            Self::Lines(bounds) => bounds[0]..bounds[bounds.len() - 1],
            Self::Tokens { lines, .. } | Self::Characters { lines, .. } => lines.clone(),
        }
    }

    pub fn meets(&self, other: &Self) -> bool {
        let (own, other) = (self.lines(), other.lines());
        own.start < other.end && other.start < own.end
    }

    /// Rows and columns can both be cut from a square, but rows cannot be cut twice.
    pub fn clashes_with(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other) && self.meets(other)
    }
}

pub fn is_count(counts: &[Count], place: Place) -> bool {
    counts.iter().any(|count| count.place == place && !count.spans.is_empty())
}

/// A row of digits looks like a number, but has a count for its length.
pub fn is_in_map(counts: &[Count], (line, _): Place) -> bool {
    counts.iter().any(|count| {
        count.spans.iter().any(|span| {
            matches!(span, Span::Characters { lines, items }
                if lines.contains(&line) && *items == count.value && lines.len() > 1 && *items > 2)
        })
    })
}

/// What to remove from a list of this length, each with how fine a cut it is.
pub fn ranges(length: usize) -> Vec<(usize, Range<usize>)> {
    let few = [1, 2, 4, length / 16].into_iter().filter(|kept| (1..length / 2).contains(kept));
    let mut all = few.flat_map(|kept| [(0, kept..length), (0, 0..length - kept)]).collect_vec();
    let halved = |size: &usize| (*size > 1).then(|| size.div_ceil(2));
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), halved);
    for (fineness, size) in (1..).zip(sizes.take_while(|size| size * MOST_PIECES >= length)) {
        // From the end, where a cut moves nothing that others point to.
        let ends = (1..=length).rev().step_by(size);
        all.extend(ends.map(|end| (fineness, end.saturating_sub(size)..end)));
    }
    all
}

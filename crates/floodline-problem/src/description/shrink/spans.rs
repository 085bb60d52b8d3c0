//! Where to cut: large pieces before small ones.

use std::ops::Range;

/// At each scale, at most this many places are tried. Finer scales come within reach as the input
/// shrinks.
pub const MOST_PLACES: usize = 128;

/// Of up to 2^64 things, since a size may be any number.
pub type Span = Range<i128>;

/// `value`, half of it, and so on down to 1.
pub fn halvings(value: i128) -> impl Iterator<Item = i128> {
    std::iter::successors((value > 0).then_some(value), |&value| {
        (value > 1).then(|| (value + 1) / 2)
    })
}

/// All of `0..count`, or of too many only those near the ends. The last comes first.
pub fn some_of(count: i128) -> impl Iterator<Item = i128> {
    let at_each_end = if count <= MOST_PLACES as i128 { count } else { 2 };
    (0..at_each_end).chain(at_each_end.max(count - at_each_end)..count).rev()
}

/// The whole of `0..count`, its halves, its quarters and so on.
pub fn spans(count: i128) -> impl Iterator<Item = Span> {
    halvings(count).flat_map(move |length| {
        let starts = some_of((count + length - 1) / length).map(move |piece| piece * length);
        starts.map(move |start| start.min(count - length)).map(move |start| start..start + length)
    })
}

/// Pairs of equally long spans of a square's rows and columns.
pub fn square_spans(side: i128) -> Vec<[Span; 2]> {
    let all: Vec<_> = spans(side).collect();
    let at_end = |span: &Span| span.start == 0 || span.end == side;
    let mut pairs = Vec::new();
    for alike in all.chunk_by(|one, other| one.end - one.start == other.end - other.start) {
        for (rows, columns) in itertools::iproduct!(alike, alike) {
            if side <= 8 || rows == columns || at_end(rows) || at_end(columns) {
                pairs.push([rows.clone(), columns.clone()]);
            }
        }
    }
    pairs
}

/// The places that go from a row of things, and where the others then are.
#[derive(Clone, Debug, Default)]
pub struct Gaps {
    /// In order, each with the number of places in it and before it.
    gaps: Vec<(Span, i128)>,
}

impl Gaps {
    /// The spans are in order, and do not overlap.
    pub fn new(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut gone = 0;
        let counted = |span: Span| {
            gone += span.end - span.start;
            (span, gone)
        };
        Self { gaps: spans.into_iter().filter(|span| !span.is_empty()).map(counted).collect() }
    }

    pub fn at(mut places: Vec<i128>) -> Self {
        places.sort_unstable();
        places.dedup();
        Self::new(places.into_iter().map(|place| place..place + 1))
    }

    pub fn total(&self) -> i128 {
        self.gaps.last().map_or(0, |(_, gone)| *gone)
    }

    /// Where a place is afterwards. For one that goes, that is the place before its gap, as an
    /// error.
    pub fn moved(&self, place: i128) -> Result<i128, i128> {
        match self.gaps[..self.gaps.partition_point(|(gap, _)| gap.start <= place)].last() {
            None => Ok(place),
            Some((gap, gone)) if place >= gap.end => Ok(place - gone),
            Some((gap, gone)) => Err(gap.end - gone - 1),
        }
    }

    pub fn keeps(&self, place: usize) -> bool {
        self.moved(place as i128).is_ok()
    }
}

#[test]
fn places_close_up_over_their_gaps() {
    let gaps = Gaps::new([0..1, 2..4, 6..6]);
    assert_eq!(
        [0, 1, 2, 3, 4, 6].map(|at| gaps.moved(at)),
        [Err(-1), Ok(0), Err(0), Err(0), Ok(1), Ok(3)]
    );
}

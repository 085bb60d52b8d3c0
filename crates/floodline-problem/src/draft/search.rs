//! Looks for the simplest form that all the samples have.
//!
//! Each part has a cost, and so has each coincidence that it would rest on. The numbers are set so
//! that the usual reading of a statement's sample comes out cheapest.

use itertools::{Itertools, iproduct};

use super::Sample;
use super::fitting::{Cursor, Form, Frame, Kind, Length, Part, number};

const MOST_PARTS: usize = 10;
const MOST_STEPS: usize = 30_000;
const MOST_ON_A_LINE: usize = 8;

const PART: usize = 10;
const VALUE: usize = 3;

struct Search<'a> {
    samples: &'a [Sample],
    form: Form,
    best: Option<(usize, Form)>,
    steps: usize,
}

pub fn simplest(samples: &[Sample]) -> Option<Form> {
    let longest = samples.iter().max_by_key(|sample| sample.lines.len())?;
    let last = longest.lines.last()?;
    let is_closing =
        last.iter().all_equal() && ["0", "-1", "#", ".", "END"].contains(&last[0].as_str());
    let frames = [(0, Frame::One), (6, Frame::Counted), (24, Frame::UntilEnd)];
    let mut search = Search {
        samples,
        form: Form { frame: Frame::One, parts: Vec::new() },
        best: None,
        steps: 0,
    };
    for (cost, frame) in
        frames.into_iter().chain(is_closing.then(|| (2, Frame::Until(last.clone()))))
    {
        if let Some((cursor, _)) = frame.start(longest) {
            (search.form.frame, search.steps) = (frame, 0);
            search.extend(&cursor, cost);
        }
    }
    search.best.map(|(_, form)| form)
}

impl Search<'_> {
    fn extend(&mut self, cursor: &Cursor<'_>, cost: usize) {
        self.steps += 1;
        let is_beaten = self.best.as_ref().is_some_and(|(best, _)| *best <= cost);
        if is_beaten || self.steps > MOST_STEPS || self.form.parts.len() > MOST_PARTS {
            return;
        }
        self.consider(cost);
        for (own, part) in self.next_parts(cursor).into_iter().sorted_by_key(|(cost, _)| *cost) {
            let mut after = cursor.clone();
            let fits =
                after.take_all(std::slice::from_ref(&part), 0, true, &mut |_, _, _| ()).is_some();
            if fits && (after.lines.len() < cursor.lines.len() || self.may_be_empty(&part)) {
                self.form.parts.push(part);
                self.extend(&after, cost + own);
                self.form.parts.pop();
            }
        }
    }

    /// An empty part fits anywhere, so it takes a count that says 0 outright, on the line before.
    fn may_be_empty(&self, part: &Part) -> bool {
        matches!(part, Part::Repeat(Length::Of { factor: 1, shift: 0, .. }, _))
            && matches!(self.form.parts.last(), Some(Part::Line(_)))
    }

    fn consider(&mut self, mut cost: usize) {
        let cases: Option<Vec<_>> =
            self.samples.iter().map(|it| self.form.fit(it, &mut |_, _, _| ())).collect();
        let Some(cases) = cases.filter(|_| self.form.parts.iter().any(|part| part.names() > 0))
        else {
            return;
        };
        // `N` and N lines may be cases or a list, and only the output tells.
        let has_a_line_each =
            self.samples.iter().zip(cases).all(|(it, cases)| it.output_lines == Some(cases));
        if self.form.frame == Frame::Counted && self.form.parts.len() == 1 && !has_a_line_each {
            cost += 2 * PART;
        }
        if self.best.as_ref().is_none_or(|(best, _)| cost < *best) {
            self.best = Some((
                cost,
                Form { frame: self.form.frame.clone(), parts: self.form.parts.clone() },
            ));
        }
    }

    /// What could come next, by the look of the line there.
    fn next_parts(&self, cursor: &Cursor<'_>) -> Vec<(usize, Part)> {
        let Some(line) = cursor.lines.first() else { return Vec::new() };
        if line.is_empty() {
            return vec![(1, Part::Blank)];
        }
        let lengths = self.lengths(cursor);
        let mut parts = lines_like(line).collect_vec();
        for ((count_cost, count), (line_cost, line)) in iproduct!(&lengths, parts.clone()) {
            // That every row starts with its own length is no coincidence.
            let cost = if line == Part::Counted { PART - 1 } else { line_cost };
            parts.push((count_cost + cost, Part::Repeat(*count, vec![line])));
        }
        for (is_spaced, width) in [(true, line.len()), (false, line[0].len())]
            .into_iter()
            .filter(|it| it.0 || line.len() == 1)
        {
            let array = |lengths: &[Length]| Part::Array { lengths: lengths.to_vec(), is_spaced };
            let fixed_rows = cursor
                .lines
                .iter()
                .take_while(|it| it.len() == line.len() && (is_spaced || it[0].len() == width));
            let fixed = [Length::Fixed(fixed_rows.count()), Length::Fixed(width)];
            parts.extend(
                (width > 2 && fixed[0] != Length::Fixed(1)).then(|| (3 * PART, array(&fixed))),
            );
            parts.extend(
                (width > MOST_ON_A_LINE && is_spaced).then(|| (3 * PART, array(&fixed[1..]))),
            );
            // One value is more often a number than a list of one.
            let odd = if width == 1 { 2 * VALUE } else { 0 };
            for &(cost, columns) in
                lengths.iter().filter(|(_, it)| cursor.length(*it) == Some(width))
            {
                // Rows of two or three numbers are seldom `N - 1` or `2 * N` wide.
                let is_narrow_by_chance = is_spaced
                    && width <= 3
                    && !matches!(columns, Length::Of { factor: 1, shift: 0, .. });
                let cost = PART + cost + odd;
                parts.push((cost, array(&[columns])));
                for &(rows_cost, rows) in &lengths {
                    let like_edges =
                        is_spaced && rows != columns && looks_like_edges(cursor, rows, width);
                    let cost = cost
                        + if rows == columns { 0 } else { rows_cost }
                        + if like_edges || is_narrow_by_chance { 2 * PART } else { 0 };
                    parts.push((cost + 1, array(&[rows, columns])));
                    for &(layers_cost, layers) in
                        lengths.iter().filter(|(_, it)| ![rows, columns].contains(it))
                    {
                        let cost = cost
                            + layers_cost
                            + if are_in_order([layers, rows, columns]) { 3 } else { 5 };
                        parts.push((cost, array(&[layers, rows, columns])));
                        parts.push((
                            cost,
                            Part::Repeat(layers, vec![array(&[rows, columns]), Part::Blank]),
                        ));
                    }
                }
            }
        }
        parts
    }

    /// The later of two equal numbers comes first: the earlier is more often a board's size.
    fn lengths(&self, cursor: &Cursor<'_>) -> Vec<(usize, Length)> {
        let used = self.form.parts.iter().flat_map(|part| match part {
            Part::Array { lengths, .. } => &lengths[..],
            Part::Repeat(count, _) => std::slice::from_ref(count),
            _ => &[],
        });
        let used = used.filter_map(number_in).collect_vec();
        let forms = [(0, 1, 0), (4, 1, -1), (9, 1, 1), (9, 2, 0)];
        let lengths = iproduct!((0..cursor.numbers.len()).rev(), forms).map(
            |(number, (cost, factor, shift))| {
                (
                    cost + if used.contains(&number) { 4 } else { 0 },
                    Length::Of { number, factor, shift },
                )
            },
        );
        lengths.collect()
    }
}

fn lines_like(line: &[String]) -> impl Iterator<Item = (usize, Part)> {
    let kinds = line.iter().map(|token| Kind::of(token)).collect_vec();
    // Another line may have a word where this has a letter or a number.
    let wider = |from: &[Kind]| {
        kinds.iter().map(|kind| if from.contains(kind) { Kind::Word } else { *kind }).collect()
    };
    let lines = [kinds.clone(), wider(&[Kind::Letter]), wider(&[Kind::Letter, Kind::Number])];
    let cost = |kinds: &[Kind]| {
        PART + kinds
            .iter()
            .map(|&kind| if kind == Kind::Word { 2 * VALUE } else { VALUE })
            .sum::<usize>()
    };
    let lines = lines.into_iter().dedup().filter(|kinds| kinds.len() <= MOST_ON_A_LINE);
    lines.map(move |kinds| (cost(&kinds), Part::Line(kinds))).chain([(2 * PART, Part::Counted)])
}

/// A few numbers to a row, all from 1 to the very number that would be the grid's width.
fn looks_like_edges(cursor: &Cursor<'_>, rows: Length, width: usize) -> bool {
    let rows = cursor.lines.iter().take(cursor.length(rows).unwrap_or(0));
    let values: Option<Vec<_>> = rows.flatten().map(|token| number(token)).collect();
    width <= 4
        && values.is_some_and(|all| {
            all.iter().min() >= Some(&1) && all.iter().max() == Some(&(width as i64))
        })
}

fn number_in(length: &Length) -> Option<usize> {
    if let Length::Of { number, .. } = *length { Some(number) } else { None }
}

/// As in `L R C`, or in `M N H`.
fn are_in_order(lengths: [Length; 3]) -> bool {
    let numbers = lengths.each_ref().map(number_in);
    numbers.is_sorted() || numbers.iter().rev().is_sorted()
}

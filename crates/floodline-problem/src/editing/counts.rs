//! Guesses which numbers count what.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::cases;
use super::lists::{Count, Span};
use super::sheet::{Place, Sheet};

/// A longer line holds data, though its first number may count the rest.
const MOST_IN_HEADER: usize = 6;
const MOST_HEADERS: usize = 24;
/// What a count counts is near it, as a rule.
const MOST_RUNS: usize = 8;
const MOST_SPANS: usize = 5;

pub fn guess(sheet: &Sheet<'_>) -> Vec<Count> {
    let end = sheet.lines.len();
    let partitions = cases::counted(sheet);
    let mut breaks: BTreeSet<usize> =
        sheet.runs(0, |line| sheet.shape(line)).iter().map(|run| run.start).collect();
    breaks.extend(partitions.first().into_iter().flat_map(|bounds| bounds.iter()));
    breaks.extend([1.min(end), end]);
    let headers = breaks.iter().copied().filter(|&line| line < end).take(MOST_HEADERS);

    let mut counts = Vec::new();
    for line in headers {
        let width = sheet.lines[line].len();
        let places = (0..if width > MOST_IN_HEADER { 1 } else { width }).map(|at| (line, at));
        let numbers = places.filter_map(|it| Some((it, sheet.natural(it)?))).collect_vec();
        let values = numbers.iter().map(|&(_, value)| value).collect_vec();
        let across = lists_across(sheet, line + 1);
        for &(place, value) in numbers.iter().filter(|(_, value)| *value > 0) {
            let cases = partitions.iter().filter(|_| line == 0).cloned().map(Span::Lines);
            let spans = cases
                .chain(rest_of_line(sheet, place, value))
                .chain(lines_below(&breaks, line, value, &values))
                .chain(across.iter().filter_map(|span| fitted(span, value)));
            let mut spans = spans.collect_vec();
            spans.dedup();
            spans.sort_by_key(|span| span.items() != value);
            spans.truncate(MOST_SPANS);
            counts.push(Count { place, value, spans });
        }
    }
    counts
}

/// `3 a b c`, or `2 x y x y`.
fn rest_of_line(sheet: &Sheet<'_>, (line, column): Place, value: usize) -> Option<Span> {
    let rest = sheet.lines[line].len() - column - 1;
    let each = [1, 2].into_iter().find(|each| rest == each * value)?;
    Some(Span::Tokens { lines: line..line + 1, first: column + 1, each, items: value })
}

/// Runs of about `value` lines. Each end is at a break in the lines' shape, or as far from one as
/// another number of the header says. Trees have one line fewer.
fn lines_below(
    breaks: &BTreeSet<usize>,
    header: usize,
    value: usize,
    header_values: &[usize],
) -> Vec<Span> {
    let (first, end) = (header + 1, breaks.last().copied().unwrap_or(0));
    let skips = header_values.iter().flat_map(|&it| [it, it.saturating_sub(1)]).collect_vec();
    let is_an_end = |line: usize| {
        let is_before_break = |skip: &usize| breaks.contains(&(line + skip));
        line + 1 == end || breaks.contains(&line) || skips.iter().any(is_before_break)
    };
    let starts = [first, first + 1]
        .into_iter()
        .chain(breaks.range(first..).take(3).copied())
        .chain(skips.iter().map(|skip| first + skip));
    let mut spans = Vec::new();
    for (start, (items, each)) in
        iproduct!(starts.unique(), [(value, 1), (value - 1, 1), (value, 2), (value, 3)])
    {
        let stop = start + items * each;
        let is_whole_rest = start == first && stop == end;
        let is_uniform = || breaks.range(start + 1..stop).next().is_none();
        let fits = items > 0 && stop <= end && is_an_end(stop);
        let is_plain = each == 1 && fits && (is_uniform() || stop == end || start == first);
        if is_plain || (fits && is_whole_rest) {
            spans.push(Span::Lines((start..=stop).step_by(each).collect()));
        }
    }
    spans
}

/// The tokens, and the characters, of each run of equally long lines from `first` on.
pub fn lists_across(sheet: &Sheet<'_>, first: usize) -> Vec<Span> {
    let width = |line: usize| sheet.lines[line].len();
    let length = |line: usize| match &sheet.lines[line][..] {
        [word] => word.chars().count(),
        _ => 0,
    };
    let tokens = sheet.runs(first, width).into_iter().take(MOST_RUNS).map(|lines| Span::Tokens {
        items: width(lines.start),
        lines,
        first: 0,
        each: 1,
    });
    let characters = sheet.runs(first, length).into_iter().take(MOST_RUNS);
    tokens
        .chain(characters.map(|lines| Span::Characters { items: length(lines.start), lines }))
        .collect()
}

/// The span as `value` would count it, if it can.
fn fitted(span: &Span, value: usize) -> Option<Span> {
    match *span {
        _ if span.items() == 0 => None,
        // Or a column of numbers would be a list for each 1 and 2 above it.
        _ if span.items() == 1 && span.lines().len() > 1 => None,
        _ if span.items().abs_diff(value) <= 1 => Some(span.clone()),
        Span::Tokens { ref lines, items, .. } if items == 2 * value && lines.len() == 1 => {
            Some(Span::Tokens { lines: lines.clone(), first: 0, each: 2, items: value })
        }
        _ => None,
    }
}

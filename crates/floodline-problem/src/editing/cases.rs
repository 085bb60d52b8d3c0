//! Guesses where the cases of a file start. A *model* says how many lines follow a case's first,
//! and is believed if walking by it ends exactly at the end of the file.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::lists::Count;
use super::sheet::Sheet;
use super::{Edits, Stage};

const MOST_PARTITIONS: usize = 2;
const MOST_PEELS: usize = 40;

/// A header line and the lines that it counts.
#[derive(Clone, Copy)]
struct Part {
    /// Bit k: the header's number k counts lines.
    counting: u8,
    more: isize,
}

impl Part {
    fn end(self, sheet: &Sheet<'_>, header: usize) -> Option<usize> {
        let columns = (0..3).filter(|column| self.counting >> column & 1 == 1);
        let counted: Option<usize> = columns.map(|column| sheet.natural((header, column))).sum();
        Some(header + 1 + counted?.checked_add_signed(self.more)?)
    }
}

fn models() -> impl Iterator<Item = Vec<Part>> {
    let parts = |counting: std::ops::Range<u8>| {
        iproduct!(counting, [0, 1, -1, 2, 3]).map(|(counting, more)| Part { counting, more })
    };
    let pairs = iproduct!(parts(0..8), parts(1..3)).map(|(one, other)| vec![one, other]);
    parts(0..8).map(|part| vec![part]).chain(pairs)
}

fn walk(sheet: &Sheet<'_>, model: &[Part], first: usize, end: usize) -> Option<Arc<[usize]>> {
    let (mut bounds, mut line) = (vec![first], first);
    while line < end && sheet.lines[line].len() == sheet.lines[first].len() {
        line = model.iter().try_fold(line, |header, part| part.end(sheet, header))?;
        bounds.push(line);
    }
    (line == end && bounds.len() > 2).then(|| bounds.into())
}

fn stated_cases(sheet: &Sheet<'_>) -> Option<usize> {
    let cases = sheet.natural((0, 0)).filter(|_| sheet.lines[0].len() == 1)?;
    (2..sheet.lines.len() - 1).contains(&cases).then_some(cases)
}

/// The lines that look like the first case's first.
fn like_first(sheet: &Sheet<'_>) -> impl Iterator<Item = usize> {
    (1..sheet.lines.len()).filter(|&line| sheet.shape(line) == sheet.shape(1))
}

/// For a file that starts with its number of cases, unless each is one line.
pub fn counted(sheet: &Sheet<'_>) -> Vec<Arc<[usize]>> {
    let Some(cases) = stated_cases(sheet) else { return Vec::new() };
    let end = sheet.lines.len();
    let all = models()
        .filter_map(|model| walk(sheet, &model, 1, end))
        .chain([like_first(sheet).chain([end]).collect()]);
    all.filter(|bounds| bounds.len() == cases + 1).unique().take(MOST_PARTITIONS).collect()
}

/// For a file whose cases go on to a closing line, or to its end.
pub fn uncounted(sheet: &Sheet<'_>) -> Vec<Arc<[usize]>> {
    let end = sheet.lines.len();
    let mut all = iproduct!(models(), [end.saturating_sub(1), end])
        .filter_map(|(model, end)| walk(sheet, &model, 0, end))
        .unique()
        .collect_vec();
    // A long walk seldom ends at the right line by chance.
    all.sort_by_key(|bounds| std::cmp::Reverse(bounds.len()));
    all.truncate(2 * MOST_PARTITIONS);
    all
}

/// Where no model fits, the validator finds the end of the first case, or the start of the last.
pub fn offer_peeling(sheet: &Sheet<'_>, counts: &[Count], edits: &mut Edits) {
    let is_explained = |count: &Count| {
        let rest = 1..sheet.lines.len();
        count.spans.iter().any(|span| span.lines() == rest && span.items() == count.value)
    };
    if stated_cases(sheet).is_none() || counts.first().is_some_and(is_explained) {
        return;
    }
    let starts = like_first(sheet).skip(1).collect_vec();
    let mut offer = |lines: std::ops::Range<usize>, leaves_one: bool| {
        edits.add(Stage::Cut(2), move |sheet| {
            if leaves_one {
                sheet.set((0, 0), 1)?
            } else {
                sheet.lower((0, 0), 1)?
            }
            sheet.remove_lines(|line| lines.contains(&line));
            Some(())
        });
    };
    for &second in starts.iter().take(MOST_PEELS) {
        offer(second..usize::MAX, true);
        offer(1..second, false);
    }
    for &last in starts.iter().rev().take(MOST_PEELS) {
        offer(last..usize::MAX, false);
    }
}

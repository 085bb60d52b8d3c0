//! The cuts, turned round: repeats the items of a list, and raises their count.

use std::ops::Range;

use itertools::Itertools;

use super::counts;
use super::cuts::choices;
use super::lists::{Count, Span};
use super::sheet::Sheet;

/// The first counts of an input are its sizes. Later ones belong to single cases or lines.
const MOST_COUNTS: usize = 6;
const MOST_CHOICES: usize = 4;

/// A guess at a count and its lists.
pub struct Growth {
    count: Count,
    /// Each copy's numbers lie past those before it, so that they stay distinct or sorted.
    is_shifted: bool,
}

/// For each count of the input, the guesses at how to raise it.
pub fn growths(input: &str) -> Vec<Vec<Growth>> {
    let guesses = |count: Count| {
        let all = choices(&count.spans).take(MOST_CHOICES).cartesian_product([false, true]);
        all.map(|(spans, is_shifted)| Growth {
            count: Count { spans, ..count.clone() },
            is_shifted,
        })
        .collect()
    };
    counts::guess(&Sheet::of(input)).into_iter().take(MOST_COUNTS).map(guesses).collect()
}

impl Growth {
    pub fn count(&self) -> usize {
        self.count.value
    }

    /// The input that this was guessed for, with the count at `wanted`.
    pub fn apply(&self, input: &str, wanted: usize) -> Option<String> {
        let mut sheet = Sheet::of(input);
        repeat_items(
            &mut sheet,
            &self.count,
            0..self.count.value,
            wanted.checked_sub(self.count.value)?,
            self.is_shifted,
        )?;
        Some(sheet.text())
    }
}

/// Puts `more` items after `items`, which are copies of those in turn.
pub fn repeat_items(
    sheet: &mut Sheet<'_>,
    count: &Count,
    items: Range<usize>,
    more: usize,
    is_shifted: bool,
) -> Option<()> {
    sheet.set(count.place, count.value + more)?;
    // Lines come last and from the bottom up, since adding them moves all that is below.
    let order = |span: &&Span| (matches!(span, Span::Lines(_)), !span.lines().start);
    for span in count.spans.iter().sorted_by_key(order) {
        let end = items.end.min(span.items());
        let items = Some(items.start.min(end.checked_sub(1)?)..end)?;
        let numbers = sheet.places(span.lines()).filter_map(|place| sheet.number(place));
        let spread =
            numbers.minmax().into_option().and_then(|(least, most)| most.checked_sub(least));
        let step = spread.filter(|_| is_shifted).map_or(0, |spread| spread.saturating_add(1));
        let copies = (0..more).map(|at| {
            (items.start + at % items.len(), step.saturating_mul((at / items.len() + 1) as i64))
        });
        let shifted = |token: &str, by: i64| match token.parse::<i64>() {
            Ok(number) if by != 0 => number.saturating_add(by).to_string().into(),
            _ => token.to_owned().into(),
        };
        match span {
            Span::Lines(bounds) => {
                let lines = copies.flat_map(|(item, by)| {
                    let lines = sheet.lines[bounds[item]..bounds[item + 1]].iter();
                    lines.map(move |line| line.iter().map(|token| shifted(token, by)).collect())
                });
                let lines = lines.collect_vec();
                sheet.lines.splice(bounds[end]..bounds[end], lines);
            }
            &Span::Tokens { ref lines, first, each, .. } => {
                for line in &mut sheet.lines[lines.clone()] {
                    let tokens = copies.clone().flat_map(|(item, by)| {
                        line.iter()
                            .skip(first + each * item)
                            .take(each)
                            .map(move |token| shifted(token, by))
                    });
                    let (tokens, at) = (tokens.collect_vec(), line.len().min(first + each * end));
                    line.splice(at..at, tokens);
                }
            }
            Span::Characters { lines, .. } => {
                for line in lines.clone() {
                    let letters = sheet.token((line, 0))?.chars().collect_vec();
                    let (before, after) = letters.split_at_checked(end)?;
                    let added = copies.clone().map(|(item, _)| &letters[item]);
                    sheet.set(
                        (line, 0),
                        before.iter().chain(added).chain(after).collect::<String>(),
                    )?;
                }
            }
        }
    }
    Some(())
}

//! Random edits of a text. New values are near those that it has, since only the validator knows
//! the bounds.

use itertools::Itertools;

use super::cuts::{Cut, choices};
use super::growing::repeat_items;
use super::lists::{Count, is_count, is_in_map};
use super::sheet::{Place, Sheet};
use super::{TextEditor, counts};
use crate::generate::Rng;
use crate::mutating::{Mutator, constant_to_plant, near, number_of_edits};

impl Mutator for TextEditor {
    fn mutate(&self, input: &str, constants: &[i64], rng: &mut Rng) -> Option<String> {
        let mut sheet = Sheet::of(input);
        for _ in 0..number_of_edits(rng) {
            let counts = counts::guess(&sheet);
            let is_done = rng.percent(25) && resize(&mut sheet, &counts, rng).is_some();
            (!is_done).then(|| change(&mut sheet, &counts, constants, rng));
        }
        Some(sheet.text())
    }
}

/// Repeats an item of a list, or takes one out.
fn resize(sheet: &mut Sheet<'_>, counts: &[Count], rng: &mut Rng) -> Option<()> {
    let counts = counts.iter().filter(|count| !count.spans.is_empty()).collect_vec();
    let count = *counts.get(rng.below(counts.len()))?;
    let spans = choices(&count.spans).take(rng.pick(&[1, 1, 2, 4])).last()?;
    let item = rng.below(count.value);
    if rng.percent(65) {
        return repeat_items(
            sheet,
            &Count { spans, ..count.clone() },
            item..item + 1,
            1,
            rng.percent(20),
        );
    }
    sheet.lower(count.place, 1)?;
    Cut { spans, length: count.value, items: item..item + 1 }.apply(sheet, |_| false)
}

fn change(sheet: &mut Sheet<'_>, counts: &[Count], constants: &[i64], rng: &mut Rng) -> Option<()> {
    let places = sheet.all_places().filter(|&place| !is_count(counts, place)).collect_vec();
    let place = *places.get(rng.below(places.len()))?;
    // One in a line of the same shape is likely to be of the same kind.
    let is_alike = |other: &Place| sheet.shape(other.0) == sheet.shape(place.0);
    let alike = places.iter().copied().filter(is_alike).collect_vec();
    let other = rng.pick(&alike);
    let [own, theirs] = [sheet.token(place)?, sheet.token(other)?].map(str::to_owned);
    match (rng.below(10), sheet.number(place).filter(|_| !is_in_map(counts, place))) {
        (0, _) => sheet.lines.swap(place.0, other.0),
        (1 | 2, _) => sheet.set(place, theirs).and_then(|()| sheet.set(other, own))?,
        (_, Some(number)) => {
            let other = sheet.number(other).unwrap_or(0);
            sheet.set(
                place,
                constant_to_plant(constants, rng).unwrap_or_else(|| near(number, other, rng)),
            )?
        }
        (choice, None) => {
            let mut letters = if choice == 3 { &theirs } else { &own }.chars().collect_vec();
            let (at, to) = (rng.below(letters.len()), rng.below(letters.len()));
            let known = theirs.chars().nth(rng.below(theirs.len()))?;
            // A decimal such as `05.` or `.5` may get past a validator, and not past every language.
            let is_decimal = own.contains('.') && own.parse::<f64>().is_ok();
            match choice {
                _ if letters.is_empty() => return None,
                _ if is_decimal => letters = theirs.chars().collect(),
                4 => letters.swap(at, to),
                5 if letters.len() > 1 && !is_in_map(counts, place) => drop(letters.remove(at)),
                6 if !is_in_map(counts, place) => letters.insert(at, known),
                _ => letters[at] = known,
            }
            sheet.set(place, letters.into_iter().collect::<String>())?;
        }
    }
    Some(())
}

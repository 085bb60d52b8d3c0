//! Lowers numbers: whole lists at once, then those that are equal, then pairs, then each.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::lists::{Count, is_count, is_in_map, ranges};
use super::sheet::{Place, Sheet};
use super::{Edits, Stage};

const MOST_GROUPS: usize = 8;
const MOST_SINGLES: usize = 300;
/// An input of a few numbers is tried with about this many of the smallest values.
const MOST_TUPLES: usize = 125;

pub fn offer(sheet: &Sheet<'_>, counts: &[Count], edits: &mut Edits) {
    let is_number = |&place: &Place| sheet.number(place).is_some() && !is_in_map(counts, place);
    let all = sheet.all_places().filter(is_number).collect_vec();
    let free = all.iter().copied().filter(|&place| !is_count(counts, place)).collect_vec();
    for group in groups(sheet, &free) {
        offer_group(&group, edits);
    }
    offer_smallest_tuples(sheet, &free, edits);
    offer_equals(sheet, &free, edits);
    offer_pairs(&all, edits);
    for &place in all.iter().take(MOST_SINGLES) {
        offer_lower(sheet, &[place].into(), edits);
    }
}

/// The numbers that may be of one kind: all, those of a run of lines, of its columns, of a line.
fn groups(sheet: &Sheet<'_>, free: &[Place]) -> Vec<Arc<[Place]>> {
    let within = |keep: &dyn Fn(Place) -> bool| -> Arc<[Place]> {
        free.iter().copied().filter(|&place| keep(place)).collect()
    };
    let mut all = vec![within(&|_| true), within(&|(line, _)| line > 0)];
    for lines in sheet.runs(1, |line| sheet.lines[line].len()).into_iter().take(MOST_GROUPS) {
        all.push(within(&|(line, _)| lines.contains(&line)));
        if sheet.lines[lines.start].len() <= 5 {
            for columns in [0..1, 1..2, 2..3, 3..4, 0..2, 1..5] {
                all.push(within(&|(line, at)| lines.contains(&line) && columns.contains(&at)));
            }
        }
    }
    all.extend((0..MOST_GROUPS).map(|own| within(&|(line, _)| line == own)));
    all.into_iter().filter(|group| group.len() > 1).unique().collect()
}

fn offer_group(group: &Arc<[Place]>, edits: &mut Edits) {
    for base in [1, 0] {
        let places = Arc::clone(group);
        edits.add(Stage::ManyValues(0), move |sheet| {
            to_ranks(sheet, &places, base);
            Some(())
        });
        offer_map(edits, Stage::ManyValues(0), group, move |_, _| base);
        offer_map(edits, Stage::ManyValues(1), group, move |it, least| {
            it.saturating_sub(least).saturating_add(base)
        });
        // The halves and quarters of a long list, which one by one would take too long.
        let parts = ranges(group.len()).into_iter();
        for (fineness, part) in parts.filter(|(it, part)| (1..=3).contains(it) && part.len() > 4) {
            offer_map(edits, Stage::ManyValues(1 + fineness), &group[part].into(), move |_, _| {
                base
            });
        }
    }
    for divisor in [1000, 10, 2] {
        let divided = move |it: i64, _| if it / divisor == 0 { it.signum() } else { it / divisor };
        offer_map(edits, Stage::ManyValues(1), group, divided);
    }
    offer_map(edits, Stage::ManyValues(1), group, |it, _| it.saturating_abs());
}

/// `map` gets each number, and the least of them.
fn offer_map(
    edits: &mut Edits,
    stage: Stage,
    places: &Arc<[Place]>,
    map: impl Fn(i64, i64) -> i64 + Sync + 'static,
) {
    let places = Arc::clone(places);
    edits.add(stage, move |sheet| {
        let least = places.iter().filter_map(|&place| sheet.number(place)).min()?;
        places.iter().try_for_each(|&place| sheet.set(place, map(sheet.number(place)?, least)))
    });
}

/// Renumbers from `base`, keeping which numbers are equal and which are less.
pub fn to_ranks(sheet: &mut Sheet<'_>, places: &[Place], base: i64) {
    let numbered = places.iter().filter_map(|&it| Some((sheet.number(it)?, it))).sorted();
    for (rank, (_, equals)) in (base..).zip(&numbered.chunk_by(|(number, _)| *number)) {
        equals.for_each(|(_, place)| _ = sheet.set(place, rank));
    }
}

/// A fault in arithmetic shows on scattered values, between which no path of small steps leads.
fn offer_smallest_tuples(sheet: &Sheet<'_>, free: &[Place], edits: &mut Edits) {
    let is_long = |&place: &Place| sheet.number(place).is_some_and(|it| !(0..10).contains(&it));
    if free.len() > 3 || !free.iter().any(is_long) {
        return;
    }
    let values = 0..(MOST_TUPLES as f64).powf(1.0 / free.len() as f64).round() as i64;
    let tuples = free.iter().map(|_| values.clone()).multi_cartesian_product();
    for tuple in tuples.sorted_by_key(|tuple| tuple.iter().sum::<i64>()) {
        let places = free.to_vec();
        edits.add(Stage::Shorten, move |sheet| {
            places.iter().zip(&tuple).try_for_each(|(&place, value)| sheet.set(place, value))
        });
    }
}

/// A name that is used several times must change everywhere.
fn offer_equals(sheet: &Sheet<'_>, free: &[Place], edits: &mut Edits) {
    let by_value = free.iter().copied().into_group_map_by(|&place| sheet.number(place));
    let repeated = by_value.into_iter().filter(|(_, places)| places.len() > 1).sorted();
    for (_, places) in repeated.rev().take(2 * MOST_GROUPS) {
        offer_lower(sheet, &places.into(), edits);
    }
}

/// Two numbers that must keep their difference or their order, such as `K <= N`.
fn offer_pairs(all: &[Place], edits: &mut Edits) {
    for (&one, &other) in all.iter().take(6).tuple_combinations() {
        let pair = [one, other].into();
        offer_map(edits, Stage::Polish, &pair, |it, _| it / 2);
        offer_map(edits, Stage::Polish, &pair, |it, _| it - it.signum());
    }
}

/// The places hold one number.
fn offer_lower(sheet: &Sheet<'_>, places: &Arc<[Place]>, edits: &mut Edits) {
    let Some(number) = sheet.number(places[0]) else { return };
    let length = |it: i64| it.to_string().len();
    for lower in lower_than(number) {
        let stage = if length(lower) < length(number) { Stage::Shorten } else { Stage::Polish };
        offer_map(edits, stage, places, move |_, _| lower);
    }
}

/// Nearest to 0 first. The number of digits falls fast, and then each digit in turn.
fn lower_than(number: i64) -> Vec<i64> {
    let size = number.saturating_abs();
    let digits = size.checked_ilog10().unwrap_or(0);
    let [top, middle] = [digits, digits.div_ceil(2)].map(|power| 10_i64.pow(power));
    let mut sizes = BTreeSet::from([0, 1, 2, 9, size / middle, size % middle, size / 10]);
    sizes.extend([size % top, top - 1, top, size / 2, size - size / 4, size - 1, size]);
    for (power, step) in iproduct!(0..=digits, [9, 1]) {
        let unit = 10_i64.pow(power);
        sizes.insert(size - unit * (size / unit % 10).min(step));
    }
    let signs = if number < 0 { &[1, -1][..] } else { &[1] };
    let all = iproduct!(sizes.range(0..=size), signs).map(|(size, sign)| size * sign);
    all.filter(|&lower| lower != number).dedup().collect()
}

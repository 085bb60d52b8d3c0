//! A list of values, such as `0..6, 9` or `".*$", "A".."Z"`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::interval::Interval;
use crate::reader::listed_symbol;

/// The order counts: the first value is the simplest, and shrinking moves towards it.
#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    /// None is empty, and no two overlap.
    ranges: Vec<RangeInclusive<i64>>,
    pub has_letters: bool,
}

impl Set {
    /// `None` if a value is there twice.
    pub fn new(ranges: Vec<RangeInclusive<i64>>, has_letters: bool) -> Option<Self> {
        let mut in_order = ranges.iter().sorted_by_key(|range| range.start()).tuple_windows();
        if !in_order.all(|(one, next)| one.end() < next.start()) {
            return None;
        }
        let joined = ranges.into_iter().coalesce(|one, next| {
            match one.end().checked_add(1) == Some(*next.start()) {
                true => Ok(*one.start()..=*next.end()),
                false => Err((one, next)),
            }
        });
        Some(Self { ranges: joined.collect(), has_letters })
    }

    pub fn len(&self) -> u128 {
        self.ranges.iter().map(length).sum()
    }

    pub fn values(&self) -> impl Iterator<Item = i64> {
        self.ranges.iter().cloned().flatten()
    }

    pub fn hull(&self) -> RangeInclusive<i64> {
        let least = self.ranges.iter().map(|range| *range.start()).min();
        least.unwrap_or(0)..=self.ranges.iter().map(|range| *range.end()).max().unwrap_or(0)
    }

    pub fn contains(&self, value: i128) -> bool {
        i64::try_from(value).is_ok_and(|value| self.ranges.iter().any(|it| it.contains(&value)))
    }

    pub fn covers(&self, all: Interval) -> bool {
        let holds = |it: &RangeInclusive<i64>| {
            i128::from(*it.start()) <= all.least && all.most <= i128::from(*it.end())
        };
        self.ranges.iter().any(holds)
    }

    /// A value's place in the list, from 0.
    pub fn rank(&self, value: i64) -> Option<u128> {
        let at = self.ranges.iter().position(|range| range.contains(&value))?;
        let before: u128 = self.ranges[..at].iter().map(length).sum();
        Some(before + u128::from(value.abs_diff(*self.ranges[at].start())))
    }

    pub fn nth(&self, mut rank: u128) -> Option<i64> {
        for range in &self.ranges {
            match rank.checked_sub(length(range)) {
                Some(rest) => rank = rest,
                None => return range.start().checked_add_unsigned(rank as u64),
            }
        }
        None
    }

    /// Whether each value fits an `i8`.
    pub fn is_narrow(&self) -> bool {
        let hull = self.hull();
        i8::try_from(*hull.start()).is_ok() && i8::try_from(*hull.end()).is_ok()
    }

    /// Whether each value is written as one character, or as -1.
    pub fn is_alphabet(&self) -> bool {
        self.has_letters || (*self.hull().start() >= -1 && *self.hull().end() <= 9)
    }

    pub fn listed(&self) -> String {
        let value = |&it: &i64| if self.has_letters { listed_symbol(it) } else { it.to_string() };
        let range = |range: &RangeInclusive<i64>| {
            [range.start(), range.end()].into_iter().dedup().map(value).join("..")
        };
        self.ranges.iter().map(range).join(", ")
    }
}

fn length(range: &RangeInclusive<i64>) -> u128 {
    u128::from(range.end().abs_diff(*range.start())) + 1
}

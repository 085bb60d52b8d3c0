//! The values of flags. A refusal says what would be valid.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::words::localised;

pub fn whole<T: Clone + Display + FromStr + PartialOrd>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let (least, most) = (range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            localised!(
                "give a whole number from {least} to {most}",
                "{least} 이상 {most} 이하의 정수를 적으세요"
            )
        })
    }
}

/// For a number whose upper bound depends on the problem or the input.
pub fn at_least(least: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        text.parse().ok().filter(|&number| number >= least).ok_or_else(|| {
            localised!("give a whole number, {least} or more", "{least} 이상의 정수를 적으세요")
        })
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        localised!(
            "give seconds from 0.001 to 86400, with no unit, such as 2 or 0.5",
            "0.001 이상 86400 이하의 초를 단위 없이 적으세요. 예: 2, 0.5"
        )
    })
}

pub fn seconds_or_zero(text: &str) -> Result<Duration, String> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(text) }
}

//! Random edits of an input, for the hunt. A problem only offers them, and the judge keeps those
//! that bring something new.

use crate::generate::Rng;

pub trait Mutator: Send + Sync {
    /// An input that is a little unlike this legal one, and as legal as the mutator can tell.
    /// `constants` are the numbers in the program's source.
    fn mutate(&self, input: &str, constants: &[i64], rng: &mut Rng) -> Option<String>;

    /// A small input that owes nothing to any other, if the mutator knows the layout.
    fn draw(&self, _rng: &mut Rng) -> Option<String> {
        None
    }
}

/// Most changes are one edit. Some inputs are only reached by two or three at once.
pub(crate) fn number_of_edits(rng: &mut Rng) -> usize {
    rng.pick(&[1, 1, 1, 2, 2, 3])
}

/// Now and then, one of the constants or a number beside it. A wrong comparison shows only there.
pub(crate) fn constant_to_plant(constants: &[i64], rng: &mut Rng) -> Option<i64> {
    let constant = constants.get(rng.below(constants.len())).filter(|_| rng.percent(15))?;
    constant.checked_add(rng.pick(&[-1, 0, 0, 0, 1]))
}

/// A number that programs may treat unlike `number`. `other` is any from the same input.
pub(crate) fn near(number: i64, other: i64, rng: &mut Rng) -> i64 {
    let step = rng.pick(&[-1, 1]);
    let power = rng.pick(&[2i64, 10]).checked_pow(rng.below(32) as u32).unwrap_or(0);
    match rng.below(12) {
        0..=2 => number.saturating_add(step),
        3 => number.saturating_add(step * rng.within(2..=9) as i64),
        4 | 5 => other,
        6 => other.saturating_add(step),
        7 => rng.pick(&[number.saturating_mul(2), number / 2, number.saturating_neg()]),
        8 => rng.pick(&[number.saturating_add(other), number.saturating_mul(other)]),
        9 => power + rng.pick(&[-1, 0, 0, 1]),
        _ => rng.below(10) as i64,
    }
}

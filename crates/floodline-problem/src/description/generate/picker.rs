//! The ways to choose a run of values. A pattern gives each place a fraction, and a window turns
//! that into a value, so that any pattern goes with any window.

use crate::description::interval::Interval;
use crate::generate::Rng;

#[derive(Clone, Copy)]
pub struct Picker {
    pattern: Pattern,
    window: Window,
    /// What the patterns that repeat themselves start from.
    anchor: u64,
}

#[derive(Clone, Copy)]
enum Pattern {
    Random,
    /// At random, from this many values.
    Few(usize),
    /// All equal, but for a rare other value.
    Outliers,
    Periodic(usize),
    Rising,
    Falling,
    Palindrome,
}

#[derive(Clone, Copy)]
enum Window {
    Whole,
    /// Within this distance of 0, or of the bound that is nearest to it.
    Small(i128),
    Top(i128),
    Bottom(i128),
    /// Each number of digits is as likely as the next.
    AnyLength,
    /// The bounds and what is beside them, and 0.
    Ends,
    /// At and beside the powers of 2 and of 10.
    Round,
}

impl Picker {
    /// For when a style's own choices keep breaking a rule.
    pub const ANY: Self = Self { pattern: Pattern::Random, window: Window::Whole, anchor: 0 };

    /// The greatest value each time.
    pub const TOP: Self = Self { window: Window::Top(0), ..Self::ANY };

    /// `reach` is the size of the case. Small values collide, which is what finds most bugs; large
    /// ones find the overflows.
    pub fn new(style: &mut Rng, anchor: u64, reach: i128, is_large: bool) -> Self {
        let pattern = match style.below(16) {
            0 => Pattern::Few(1),
            1 | 2 => Pattern::Few(2 + (anchor % 3) as usize),
            3 => Pattern::Outliers,
            4 => Pattern::Periodic(2 + (anchor % 3) as usize),
            5 => Pattern::Rising,
            6 => Pattern::Falling,
            7 => Pattern::Palindrome,
            _ => Pattern::Random,
        };
        let near = style.pick(&[1, 2, 4, 9, reach.clamp(3, 1 << 62)]);
        let window = match style.below(16) {
            0..=1 => Window::Top(near - 1),
            2 => Window::Bottom(near - 1),
            3 => Window::Ends,
            4 => Window::Round,
            5 => Window::AnyLength,
            6..=8 => Window::Whole,
            9..=11 if is_large => Window::Top(0),
            12..=13 if is_large => Window::Whole,
            _ => Window::Small(near),
        };
        Self { pattern, window, anchor }
    }

    /// For an index, which should point anywhere.
    pub fn over_all(self, style: &mut Rng) -> Self {
        if style.percent(75) { Self { window: Window::Whole, ..self } } else { self }
    }

    /// For place `at` of `count`. `room` is not empty.
    pub fn pick(self, rng: &mut Rng, room: Interval, at: usize, count: usize) -> i128 {
        let fixed = |key: usize| Rng::new(self.anchor.wrapping_add(key as u64)).bits();
        let rising = (((at as u128) << 64) / count.max(at + 1) as u128) as u64
            + u64::MAX / 2 / count.max(1) as u64;
        let fraction = match self.pattern {
            _ if count == 1 => rng.bits(),
            Pattern::Random => rng.bits(),
            Pattern::Few(values) => fixed(rng.below(values)),
            Pattern::Outliers if rng.below(count) == 0 => rng.bits(),
            Pattern::Outliers => fixed(0),
            Pattern::Periodic(period) => fixed(at % period),
            Pattern::Rising => rising,
            Pattern::Falling => !rising,
            Pattern::Palindrome => fixed(at.min(count.saturating_sub(at + 1))),
        };
        self.window.value(room, fraction)
    }
}

impl Window {
    fn value(self, room: Interval, fraction: u64) -> i128 {
        let Interval { least, most } = room;
        let zero = 0.clamp(least, most);
        let among = |least: i128, most: i128| {
            at_fraction(Interval::new(least, most).within(room), fraction)
        };
        // The high bits have made the first choice, so the low ones make the second.
        let (side, low) = (
            if least < 0 && (most <= 0 || fraction & 1 == 1) { -1 } else { 1 },
            fraction.reverse_bits() << 1,
        );
        let far = if side < 0 { zero - least } else { most - zero };
        let power = |base: i128| {
            base.pow(at_fraction(Interval::new(0, far.max(1).ilog(base).into()), fraction) as u32)
        };
        let value = match self {
            Self::Whole => among(least, most),
            Self::Small(near) => among(zero - near, zero + near),
            Self::Top(near) => among(most - near, most),
            Self::Bottom(near) => among(least, least + near),
            Self::AnyLength => {
                zero + side * at_fraction(Interval::new(power(2) - 1, 2 * power(2)), low)
            }
            Self::Ends => [least, least, least + 1, zero, most - 1, most, most, most]
                [(fraction >> 61) as usize],
            Self::Round => {
                side * power(if fraction & 2 == 0 { 2 } else { 10 })
                    + at_fraction(Interval::new(-1, 1), low << 1)
            }
        };
        value.clamp(least, most)
    }
}

/// `room` is at most 2^64 wide.
pub fn at_fraction(room: Interval, fraction: u64) -> i128 {
    room.least + (((room.most - room.least + 1) as u128 * u128::from(fraction)) >> 64) as i128
}

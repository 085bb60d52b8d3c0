//! Sums on bounds.

use super::expression::Operator;

/// The values that something can have, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub least: i128,
    pub most: i128,
}

const FAR: i128 = Interval::FAR;

impl Interval {
    /// Stands for no bound. It is far past 64 bits, and leaves room to add.
    pub const FAR: i128 = 1 << 100;
    pub const ANY: Self = Self::new(-FAR, FAR);
    pub const OF_64_BITS: Self = Self::new(i64::MIN as i128, i64::MAX as i128);

    pub const fn new(least: i128, most: i128) -> Self {
        Self { least, most }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub fn contains(self, value: i128) -> bool {
        (self.least..=self.most).contains(&value)
    }

    pub fn within(self, other: Self) -> Self {
        Self::new(self.least.max(other.least), self.most.min(other.most))
    }

    pub fn absolute(self) -> Self {
        let negated = self.negated();
        Self::new(self.least.max(negated.least).max(0), self.most.max(negated.most))
    }

    /// The values whose absolute value may be in this.
    pub fn mirrored(self) -> Self {
        Self::new(self.negated().least, self.most)
    }

    fn negated(self) -> Self {
        Self::new(self.most.saturating_neg(), self.least.saturating_neg())
    }
}

impl Operator {
    pub fn of_intervals(self, left: Interval, right: Interval) -> Interval {
        // Each of these is at its least and at its most in a corner.
        let by_corners = |apply: &dyn Fn(i128, i128) -> i128| {
            let corners = [left.least, left.most]
                .map(|one| [right.least, right.most].map(|other| apply(one, other)));
            let corners = corners.as_flattened().iter().map(|corner| (*corner).clamp(-FAR, FAR));
            corners.fold(Interval::new(FAR, -FAR), |all, it| {
                Interval::new(all.least.min(it), all.most.max(it))
            })
        };
        match self {
            Self::Add => Interval::new(
                -bound_sum(left.negated().most, right.negated().most),
                bound_sum(left.most, right.most),
            ),
            Self::Subtract => Self::Add.of_intervals(left, right.negated()),
            Self::Multiply | Self::Rescale => by_corners(&i128::saturating_mul),
            Self::Min => by_corners(&i128::min),
            Self::Max => by_corners(&i128::max),
            Self::Divide if right.least > 0 && right.most > 0 => by_corners(&|one, other| {
                if one.unsigned_abs() >= FAR as u128 { one } else { one.div_euclid(other) }
            }),
            Self::Remainder if right.least > 0 => Interval::new(0, bound_sum(right.most, -1)),
            Self::Power if left.least >= 0 && right.least >= 0 => {
                by_corners(&|base, exponent| base.saturating_pow(exponent.clamp(0, 128) as u32))
            }
            _ => Interval::ANY,
        }
    }
}

/// Of two upper bounds. With no bound on one side, there is none on the sum.
fn bound_sum(one: i128, other: i128) -> i128 {
    if one.max(other) >= FAR { FAR } else { one.saturating_add(other).clamp(-FAR, FAR) }
}

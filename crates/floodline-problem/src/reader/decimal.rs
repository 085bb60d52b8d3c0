//! Numbers with a point. They are held as whole numbers, so that none is ever rounded.

use std::fmt;

/// `digits`, with a point before the last `places` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub digits: i128,
    pub places: u32,
}

impl Decimal {
    /// Takes `3`, `3.50` and `-0.5`.
    pub fn parse(text: &str) -> Option<Self> {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
        let mut parts = text.strip_prefix('-').unwrap_or(text).splitn(2, '.');
        let places = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let digits = text.replace('.', "").parse().ok().filter(|_| parts.all(is_digits))?;
        Some(Self { digits, places: places.try_into().ok()? })
    }

    /// Its digits when it is written with this many places, if it has no more.
    pub fn digits_at(self, places: u32) -> Option<i128> {
        self.digits.checked_mul(10i128.checked_pow(places.checked_sub(self.places)?)?)
    }

    /// With no zero at the end of its fraction.
    pub fn shortest(mut self) -> Self {
        while self.places > 0 && self.digits % 10 == 0 {
            self = Self { digits: self.digits / 10, places: self.places - 1 };
        }
        self
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let digits = format!("{:01$}", self.digits.unsigned_abs(), places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if self.digits < 0 { "-" } else { "" };
        write!(out, "{sign}{whole}{}{fraction}", if places > 0 { "." } else { "" })
    }
}

//! Arithmetic modulo a prime that fits a byte. The loops over slices have no branch or division, so
//! they vectorise.

use crate::Error;

#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    modulus: u8,
}

impl Field {
    pub(super) fn new(modulus: u8) -> Option<Self> {
        let is_prime =
            modulus >= 2 && (2..=modulus.isqrt()).all(|divisor| !modulus.is_multiple_of(divisor));
        is_prime.then_some(Self { modulus })
    }

    #[inline]
    pub(super) fn modulus(self) -> u8 {
        self.modulus
    }

    pub(super) fn check_values(self, values: &[u8]) -> Result<(), Error> {
        match values.iter().find(|&&value| value >= self.modulus) {
            Some(&value) => Err(Error::BadIndex {
                what: "value",
                index: value.into(),
                count: self.modulus.into(),
            }),
            None => Ok(()),
        }
    }

    #[inline]
    pub(super) fn subtract(self, a: u8, b: u8) -> u8 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }

    #[inline]
    pub(super) fn add(self, a: u8, b: u8) -> u8 {
        self.subtract(a, self.modulus - b)
    }

    #[inline]
    pub(super) fn subtract_from(self, values: &mut [u8], amounts: &[u8]) {
        for (value, &amount) in values.iter_mut().zip(amounts) {
            *value = self.subtract(*value, amount);
        }
    }

    /// Takes `times` times `amounts` from `values`.
    pub(super) fn subtract_multiple(self, values: &mut [u8], amounts: &[u8], times: u8) {
        let (modulus, factor) = (u16::from(self.modulus), u16::from(self.modulus - times));
        let reciprocal = (0x1_0000 / u32::from(modulus)) as u16;
        for (value, &amount) in values.iter_mut().zip(amounts) {
            let sum = u16::from(*value) + factor * u16::from(amount);
            // Barrett's reduction: this quotient is right, or one too small.
            let rest = sum - ((u32::from(sum) * u32::from(reciprocal)) >> 16) as u16 * modulus;
            *value = rest.min(rest.wrapping_sub(modulus)) as u8;
        }
    }

    /// Divides `values` by something other than 0.
    pub(super) fn divide(self, values: &mut [u8], divisor: u8) {
        let multiply = |a: u8, b: u8| (u16::from(a) * u16::from(b) % u16::from(self.modulus)) as u8;
        if let Some(inverse) = (2..self.modulus).find(|&inverse| multiply(inverse, divisor) == 1) {
            values.iter_mut().for_each(|value| *value = multiply(*value, inverse));
        }
    }
}

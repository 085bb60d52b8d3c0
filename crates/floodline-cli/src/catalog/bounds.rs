//! A contest's bounds, written once for `show`, `validate` and the generators.

use std::fmt;

use crate::words::{Words, say};

#[derive(Clone, Copy, Debug)]
pub struct Bound {
    pub name: Words,
    pub least: usize,
    pub most: usize,
}

impl Bound {
    /// A bound on a variable of the statement, such as `N`.
    pub const fn on(variable: &'static str, least: usize, most: usize) -> Self {
        Self { name: Words { en: variable, ko: variable }, least, most }
    }

    pub const fn at_least(name: Words, least: usize) -> Self {
        Self { name, least, most: usize::MAX }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ≤ {}", self.least, self.name)?;
        if self.most < usize::MAX { write!(formatter, " ≤ {}", self.most) } else { Ok(()) }
    }
}

/// Collects the bounds that an input breaks.
#[derive(Debug, Default)]
pub struct Audit {
    breaches: Vec<String>,
}

impl Audit {
    pub fn within(&mut self, bound: Bound, value: usize) {
        if !(bound.least..=bound.most).contains(&value) {
            let name = bound.name;
            self.breach(say!(
                "{name} = {value} breaks {bound}",
                "{name} = {value}: {bound} 조건을 어깁니다"
            ));
        }
    }

    pub fn breach(&mut self, description: String) {
        self.breaches.push(description);
    }

    pub fn into_breaches(self) -> Vec<String> {
        self.breaches
    }
}

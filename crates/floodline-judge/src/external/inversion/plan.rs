//! What the inverted validator is to make. `testlib/floodline_plan.hpp` reads it.

use std::collections::BTreeMap;
use std::fmt::Display;

use itertools::Itertools;

/// Names one `read…` call in the validator's source: a *site*.
pub type Key = i64;

/// More than any bound.
pub const ALL: i64 = 1 << 62;

#[derive(Clone, Default)]
pub struct Plan {
    pub seed: u32,
    pub recipes: BTreeMap<Key, Recipe>,
    /// For a line of the input, how often it has been drawn in vain.
    pub redraws: BTreeMap<i64, i64>,
}

/// How a site's values are chosen. Those of one case are a *run*.
#[derive(Clone, Default, PartialEq)]
pub struct Recipe {
    pub way: Way,
    pub relation: Relation,
    /// Edges go from child to parent, or a list of parents starts with its root.
    pub is_turned: bool,
    pub link: Option<Link>,
    /// A divisor, and the remainder that each value leaves.
    pub step: Option<(i64, i64)>,
    /// Set for a size, and for the length of a word.
    pub size: Option<Size>,
    /// How often a loop goes round before the end of the file, or before its `closing`.
    pub rounds: i64,
    /// The numbers or letters to choose from, in place of all that the call allows.
    pub symbols: Vec<i64>,
    /// The length of each run, as the last pass found it.
    pub runs: Vec<i64>,
    pub pins: Vec<Pin>,
    /// Whole words to choose from.
    pub words: Vec<String>,
    /// The tokens that end a loop, from this site to the end of its line.
    pub closing: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Way {
    #[default]
    Random,
    Least,
    Most,
    /// From 0 to 9, or as near to that as the bounds allow.
    Small,
    /// In the upper half.
    High,
    Rising,
    Falling,
    /// Each value in its turn.
    Counting,
    Distinct,
    /// With the next number on its line, an edge: first those of a tree, and then new ones.
    Tree,
    Path,
    Star,
    Cycle,
    /// The parent of each vertex in turn.
    Earlier,
    Symmetric,
    /// Several of the `words` make one.
    Joined,
    /// A word that the linked site has had.
    Echo,
}

/// A word's length, or a number's upper bound, is `times` the last value of a site, and `plus`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Link {
    pub key: Key,
    pub times: i64,
    pub plus: i64,
}

impl Link {
    pub fn to(key: Key) -> Self {
        Self { key, times: 1, plus: 0 }
    }
}

/// To the number that was read before.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Relation {
    #[default]
    None,
    Differs,
    Above,
    AtLeast,
    Below,
    AtMost,
    /// The line up to here is unlike all others in the run.
    NewLine,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub first: i64,
    /// The later values are any up to this; or all the same, if it equals `first`.
    pub rest: i64,
    /// Of the upper bound, which no value then passes.
    pub percent: i64,
}

impl Size {
    pub const fn of(first: i64, rest: i64) -> Self {
        Self { first, rest, percent: 100 }
    }

    pub const fn exactly(size: i64) -> Self {
        Self::of(size, size)
    }
}

/// A symbol with a place of its own in a map.
#[derive(Clone, Copy, PartialEq)]
pub struct Pin {
    /// One of the constants, or else thousandths of the way through the run, in rising order.
    pub place: i64,
    pub symbol: i64,
}

impl Pin {
    pub const RIM: i64 = -1;
    pub const DIAGONAL: i64 = -2;
    pub const FIRST: i64 = -3;
    pub const LAST: i64 = -4;
}

/// A pass stops when it has gone past one of these.
#[derive(Clone, Copy)]
pub struct Room {
    pub values: usize,
    pub bytes: usize,
    pub failures: usize,
}

impl Plan {
    pub fn recipe(&mut self, key: Key) -> &mut Recipe {
        self.recipes.entry(key).or_default()
    }

    pub fn reseeded(self, seed: u64) -> Self {
        Self { seed: self.seed.wrapping_add(seed as u32), ..self }
    }

    pub fn with(&self, key: Key, recipe: Recipe) -> Self {
        let mut plan = self.clone();
        plan.recipes.insert(key, recipe);
        plan
    }

    pub fn text(&self, Room { values, bytes, failures }: Room) -> String {
        let redraws = list(self.redraws.iter().map(|(line, times)| format!("{line} {times}")));
        let recipes = list(self.recipes.iter().map(|(key, it)| format!("{key} {}", it.text())));
        format!("{} {values} {bytes} {failures} {redraws} {recipes}\n", self.seed)
    }
}

impl Recipe {
    /// Whether its values depend on how long its runs are.
    pub fn needs_its_runs(&self) -> bool {
        matches!(self.way, Way::Rising | Way::Falling) || !self.pins.is_empty()
    }

    fn text(&self) -> String {
        let Size { first, rest, percent } = self.size.unwrap_or(Size::exactly(-1));
        let (step, remainder) = self.step.unwrap_or((1, 0));
        let Link { key, times, plus } = self.link.unwrap_or_default();
        let choices = [self.way as i64, self.relation as i64, self.is_turned.into()];
        let numbers = [key, times, plus, step, remainder, first, rest, percent, self.rounds];
        let words = |all: &[String]| list(all.iter().map(|it| format!("{} {it}", it.len())));
        let lists = [
            list(self.symbols.iter()),
            list(self.runs.iter()),
            list(self.pins.iter().map(|pin| format!("{} {}", pin.place, pin.symbol))),
            words(&self.words),
            words(&self.closing),
        ];
        format!("{} {}", choices.iter().chain(&numbers).join(" "), lists.join(" "))
    }
}

fn list(mut items: impl ExactSizeIterator<Item = impl Display>) -> String {
    format!("{} {}", items.len(), items.join(" "))
}

//! Smaller, larger and other inputs for a problem that has no description. The layout is guessed from the text, and
//! most guesses are wrong: the problem's validator must veto each candidate.
//!
//! The one idea is to keep a count in step with what it counts:
//!
//! ```text
//! 3 4        2 4        3 3
//! a..b       a..b       a.b
//! .##.   ->  c..d   or  .#.
//! c..d                  c.d
//! ```

mod cases;
mod counts;
mod cuts;
mod growing;
mod lists;
mod mutate;
mod numbers;
mod sheet;
#[cfg(test)]
mod tests;
mod vertices;
mod words;

use floodline_base::Result;

pub use self::growing::{Growth, growths};
use self::sheet::Sheet;
use crate::shrinking::{Candidates, Shrinker};

pub struct TextEditor;

impl Shrinker for TextEditor {
    fn candidates<'a>(&'a self, input: &str) -> Result<Box<dyn Candidates + 'a>> {
        let (sheet, mut edits) = (Sheet::of(input), Edits::default());
        let counts = counts::guess(&sheet);
        cuts::offer(&sheet, &counts, &mut edits);
        cases::offer_peeling(&sheet, &counts, &mut edits);
        vertices::offer(&sheet, &counts, &mut edits);
        numbers::offer(&sheet, &counts, &mut edits);
        words::offer(&sheet, &counts, &mut edits);
        edits.0.sort_by_key(|(stage, _)| *stage);
        Ok(Box::new(Edited { input: input.to_owned(), edits }))
    }
}

/// The order in which edits are tried. Each number says how fine the edit is, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Cut(usize),
    ManyValues(usize),
    /// A cut that no count explains.
    LooseCut(usize),
    Shorten,
    /// It saves no byte, but is easier to read, and may let another cut through.
    Polish,
}

/// Gives `None` if it does not apply after all.
type Edit = Box<dyn Fn(&mut Sheet<'_>) -> Option<()> + Sync>;

#[derive(Default)]
struct Edits(Vec<(Stage, Edit)>);

impl Edits {
    fn add(&mut self, stage: Stage, edit: impl Fn(&mut Sheet<'_>) -> Option<()> + Sync + 'static) {
        self.0.push((stage, Box::new(edit)));
    }
}

struct Edited {
    input: String,
    edits: Edits,
}

impl Candidates for Edited {
    fn count(&self) -> usize {
        self.edits.0.len()
    }

    fn build(&self, index: usize) -> Option<String> {
        let mut sheet = Sheet::of(&self.input);
        self.edits.0[index].1(&mut sheet)?;
        Some(sheet.text()).filter(|text| is_simpler(text, &self.input))
    }
}

/// Shorter; or as long, and plainer at the first difference.
fn is_simpler(text: &str, than: &str) -> bool {
    let by_characters = || text.chars().map(words::rank).cmp(than.chars().map(words::rank));
    text.len().cmp(&than.len()).then_with(by_characters).is_lt()
}

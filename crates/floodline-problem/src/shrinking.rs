//! One greedy search for a smaller failing input. A problem only offers candidates.

use std::collections::HashSet;
use std::sync::Mutex;

use floodline_base::text::hash;
use floodline_base::words::Text;
use floodline_base::{Host, Result, lock};

pub trait Shrinker: Send + Sync {
    /// Edits of a legal input, large steps before small ones.
    fn candidates<'a>(&'a self, input: &str) -> Result<Box<dyn Candidates + 'a>>;

    /// Why this input cannot be shrunk safely, if it cannot.
    fn obstacle(&self, _input: &str) -> Result<Option<Text>> {
        Ok(None)
    }
}

/// Each is built only when its turn comes: it may be a megabyte, and most never get a turn.
pub trait Candidates: Sync {
    fn count(&self) -> usize;

    /// `None` unless the result is simpler, by a measure that cannot fall for ever, and legal as far
    /// as the shrinker knows.
    fn build(&self, index: usize) -> Option<String>;
}

/// What became of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    FailsAlike,
    Discarded,
    OutOfBudget,
}

#[derive(Debug)]
pub struct Smallest {
    pub input: String,
    /// No candidate is left that fails alike.
    pub finished: bool,
}

/// A legal input, as simple as can be found, on which `attempt` still fails alike.
pub fn shrink(
    shrinker: &dyn Shrinker,
    input: &str,
    attempt: &(dyn Fn(&str) -> Attempt + Sync),
    host: &dyn Host,
) -> Result<Smallest> {
    let mut best = input.to_owned();
    let discarded = Mutex::new(HashSet::new());
    // What follows a kept edit in the list is likelier to work than what was just refused, so go on
    // from there.
    let mut resume_at = 0;
    loop {
        let candidates = shrinker.candidates(&best)?;
        let count = candidates.count();
        let found = host.first_match(count, |turn| {
            let text = candidates.build((resume_at + turn) % count)?;
            let hash = hash(&text);
            if lock(&discarded).contains(&hash) {
                return None;
            }
            let outcome = attempt(&text);
            if outcome == Attempt::Discarded {
                lock(&discarded).insert(hash);
                return None;
            }
            Some((outcome, text))
        });
        match found {
            Some((turn, (Attempt::FailsAlike, text))) => {
                (best, resume_at) = (text, (resume_at + turn) % count);
            }
            ending => return Ok(Smallest { input: best, finished: ending.is_none() }),
        }
    }
}

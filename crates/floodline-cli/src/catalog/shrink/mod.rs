//! One greedy shrinker for all problems. A problem only offers smaller candidates.

mod edits;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

pub use self::edits::{Candidates, after_crop, board_weight, spans, square_spans};
use super::erased::{read_text, write_file};
use super::reader::Reader;
use super::{AnyProblem, Cases, Problem};
use crate::failure::Result;
use crate::parallel::first_match;

/// How complicated a case is, the most telling measure first. Each kept candidate weighs less, so
/// shrinking ends.
pub type Weight = [usize; 4];

/// What became of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    FailsAlike,
    Discarded,
    OutOfBudget,
}

#[derive(Debug)]
pub struct Shrunk {
    pub input: String,
    /// No candidate is left that fails alike.
    pub finished: bool,
}

pub(super) fn shrink<P: Problem>(
    problem: &P,
    input: &str,
    attempt: &(dyn Fn(&str) -> Attempt + Sync),
) -> Result<Shrunk> {
    let mut best = read_text::<P>(input)?;
    let mut edges =
        P::EDGES.iter().map(|(_, text)| read_text::<P>(text)).collect::<Result<Vec<_>>>()?;
    edges.sort_by_key(|cases| file_weight::<P>(cases));
    let (hasher, tried) = (RandomState::new(), Mutex::new(HashSet::new()));
    // What follows a kept edit in the list is likelier to work than what was just refused, so go on
    // from there.
    let mut resume_at = 0;
    loop {
        let candidates = file_candidates::<P>(&best, &edges);
        let (count, weight) = (candidates.len(), file_weight::<P>(&best));
        let found = first_match(count, |turn| {
            let cases = candidates.build((resume_at + turn) % count);
            let text = (file_weight::<P>(&cases) < weight).then(|| write_file::<P>(&cases))?;
            let hash = hasher.hash_one(&text);
            if tried.lock().is_ok_and(|tried| tried.contains(&hash)) || !is_legal(problem, &text) {
                return None;
            }
            let outcome = attempt(&text);
            if outcome == Attempt::Discarded {
                tried.lock().ok()?.insert(hash);
                return None;
            }
            Some((outcome, cases))
        });
        drop(candidates);
        match found {
            Some((turn, (Attempt::FailsAlike, cases))) => {
                (best, resume_at) = (cases, (resume_at + turn) % count)
            }
            ending => {
                return Ok(Shrunk { input: write_file::<P>(&best), finished: ending.is_none() });
            }
        }
    }
}

/// The whole file shrinks, and not one case of it: state left over from a case shows only in the
/// next.
fn file_candidates<'a, P: Problem>(
    cases: &'a [P::Case],
    edges: &'a [Vec<P::Case>],
) -> Candidates<'a, Vec<P::Case>> {
    let mut candidates = Candidates::default();
    // A greedy walk can end in a local best. The designed edge cases are a shortcut to the usual
    // global ones.
    edges.iter().for_each(|edge| candidates.offer(|| edge.clone()));
    if let Cases::Counted(_) = P::FACTS.cases {
        candidates.drop_items(cases, |fewer| fewer);
    }
    for (index, case) in cases.iter().enumerate() {
        let mut smaller = Candidates::default();
        P::smaller(case, &mut smaller);
        candidates
            .include(smaller, move |case| [&cases[..index], &[case], &cases[index + 1..]].concat());
    }
    candidates
}

fn file_weight<P: Problem>(cases: &[P::Case]) -> (usize, Weight) {
    let add = |sum: Weight, weight: Weight| std::array::from_fn(|index| sum[index] + weight[index]);
    (cases.len(), cases.iter().map(P::weight).fold(Weight::default(), add))
}

/// Goes through the text, so that the check is the very one that `validate` makes.
fn is_legal(problem: &dyn AnyProblem, text: &str) -> bool {
    Reader::of_text(text)
        .and_then(|mut reader| problem.breaches(&mut reader))
        .is_ok_and(|breaches| breaches.is_empty())
}

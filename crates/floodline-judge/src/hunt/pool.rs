//! The inputs that are worth editing further. Each holds a *record*: it is the best so far in some
//! respect, among the inputs of about its size.

use std::collections::BTreeMap;
use std::sync::Arc;

use floodline_base::text::fingerprint;
use floodline_problem::Origin;
use floodline_problem::generate::Rng;
use itertools::Itertools;

use crate::grader::Graded;

/// Of each kind. With inputs of a bounded length, this bounds the pool's memory.
const MOST_RECORDS: usize = 2000;
/// Where nearly every answer is new, a new one means nothing.
const MOST_ANSWERS: usize = 60;
/// In Python, this many branches take about as long as the start of a run does.
const BRANCHES_TO_A_START: u64 = 6000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The greatest answer. In a search that is the longest way, with the most turns.
    Greatest,
    Least,
    /// The shortest input with some answer.
    Answer,
    /// The shortest input on which some branch is taken about so many times.
    Branch,
    /// The most branches in all. This finds the slow inputs.
    Work,
}

/// How the effort is shared out.
const SHARES: [(Kind, u64); 5] =
    [(Kind::Greatest, 10), (Kind::Branch, 5), (Kind::Answer, 3), (Kind::Least, 1), (Kind::Work, 1)];

struct Record {
    input: Arc<str>,
    score: i128,
    cost: u64,
    answer: u32,
    /// The edits that have been tried since it was last broken.
    tries: u64,
}

#[derive(Default)]
pub struct Pool {
    records: BTreeMap<Kind, BTreeMap<u64, Record>>,
    spent: BTreeMap<Kind, u64>,
    /// How often each of the first answers has come up, and how many inputs there have been.
    answers: BTreeMap<u32, u64>,
    offered: u64,
}

impl Pool {
    /// The kind that is furthest behind its share, and of a few of its records the least tried.
    pub fn choose(&mut self, rng: &mut Rng) -> Option<Arc<str>> {
        let kinds = SHARES.iter().filter(|(kind, _)| self.records.contains_key(kind));
        let &(kind, _) =
            kinds.min_by_key(|(kind, share)| self.spent.get(kind).unwrap_or(&0) / share)?;
        let records = self.records.get_mut(&kind)?;
        let few = (0..4).filter_map(|_| records.iter().nth(rng.below(records.len())));
        // An answer that most inputs have, such as "impossible", is seldom near anything new.
        let dullness =
            |it: &Record| 1 + 12 * self.answers.get(&it.answer).unwrap_or(&0) / self.offered;
        let (&key, _) = few.min_by_key(|(_, it)| (it.tries + 1) * it.cost * dullness(it))?;
        let record = records.get_mut(&key)?;
        record.tries += 1;
        *self.spent.entry(kind).or_default() += record.cost;
        Some(Arc::clone(&record.input))
    }

    /// An input that only equals a record takes its place too, so that the search can cross a plain.
    pub fn offer(&mut self, Graded { input, answer, run, .. }: &Graded) {
        let of_reference = match &answer.origin {
            Origin::Reference { counts, .. } => &counts[..],
            _ => &[],
        };
        let work =
            |counts: &[(u32, u32)]| counts.iter().map(|(_, times)| u64::from(*times)).sum::<u64>();
        let cost = 1 + (work(&run.counts) + work(of_reference)) / BRANCHES_TO_A_START;
        // Two classes for each doubling of the length.
        let (size, shortness) =
            ((input.len() as u64).pow(2).max(1).ilog2().into(), -(input.len() as i128));

        let print = fingerprint(&answer.output);
        if self.answers.len() < MOST_ANSWERS || self.answers.contains_key(&print) {
            *self.answers.entry(print).or_default() += 1;
        }
        self.offered += 1;
        let tokens = answer.output.split(|it: char| !it.is_ascii_digit() && it != '-');
        let numbers = tokens.filter_map(|token| token.parse::<i128>().ok()).minmax().into_option();
        let (least, greatest) = numbers.unwrap_or((0, answer.output.len() as i128));
        let branches =
            [&run.counts[..], of_reference].into_iter().zip([0, 1]).flat_map(|(counts, whose)| {
                let key = move |&(branch, times): &(u32, u32)| {
                    u64::from(branch) << 8 | u64::from(times.max(1).ilog2()) << 1 | whose
                };
                counts.iter().map(move |count| (Kind::Branch, key(count), shortness))
            });
        let scores = [
            (Kind::Greatest, size, greatest),
            (Kind::Least, size, least.saturating_neg()),
            (Kind::Answer, print.into(), shortness),
        ];
        let work = (!run.counts.is_empty()).then(|| (Kind::Work, size, work(&run.counts).into()));
        for (kind, key, score) in scores.into_iter().chain(work).chain(branches) {
            let records = self.records.entry(kind).or_default();
            let has_room =
                records.len() < if kind == Kind::Answer { MOST_ANSWERS } else { MOST_RECORDS };
            let tries = match records.get(&key) {
                Some(old) if old.score == score => old.tries,
                Some(old) if old.score < score => 0,
                None if has_room => 0,
                _ => continue,
            };
            records.insert(
                key,
                Record { input: Arc::clone(input), score, cost, answer: print, tries },
            );
        }
    }
}

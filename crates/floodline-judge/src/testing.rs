//! Runs the tests in order until one fails for certain.

use std::sync::OnceLock;
use std::time::Instant;

use floodline_problem::parallel::first_match;
use floodline_problem::words::{Text, say};
use floodline_problem::{Result, Test};

use super::Verdict;
use super::examiner::{Examiner, Trial};

pub struct Tested {
    /// All the tests before the failure.
    pub passed: Vec<Trial>,
    pub failure: Option<Confirmed>,
}

pub struct Confirmed {
    pub trial: Trial,
    /// A second run went the same way.
    pub repeats: bool,
}

enum Stop {
    Suspect(Result<Trial>),
    OutOfBudget,
}

pub fn run(examiner: &Examiner<'_>, tests: &[Test], deadline: Option<Instant>) -> Result<Tested> {
    examiner.monitor.begin(say!("Testing", "채점 중"), Some(tests.len()));
    let mut passed = Vec::new();
    while passed.len() < tests.len() {
        let is_first = passed.is_empty();
        let batch = next_batch(&tests[passed.len()..], is_first);
        let passes: Vec<_> = batch.iter().map(|_| OnceLock::new()).collect();
        let stop = first_match(batch.len(), |index| {
            if !is_first && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Some(Stop::OutOfBudget);
            }
            examiner.monitor.detail(Text::same(&batch[index].name));
            match examiner.examine(&batch[index].input) {
                Ok(trial) if trial.verdict == Verdict::Accepted => {
                    passes[index].get_or_init(|| trial);
                    examiner.monitor.advance();
                    None
                }
                suspect => Some(Stop::Suspect(suspect)),
            }
        });
        passed.extend(passes.into_iter().map_while(OnceLock::into_inner));
        let trial = match stop {
            None => continue,
            Some((_, Stop::OutOfBudget)) => break,
            Some((_, Stop::Suspect(trial))) => trial?,
        };
        // This run is alone on the machine. A limit that it keeps was passed through no fault of
        // the program's.
        let again = examiner.examine(&trial.input)?;
        let repeats = trial.is_repeated_by(&again);
        match (trial.verdict, again.verdict) {
            (Verdict::TimeLimit | Verdict::MemoryLimit, Verdict::Accepted) => passed.push(again),
            (Verdict::TimeLimit | Verdict::MemoryLimit, _) => {
                return Ok(Tested {
                    passed,
                    failure: Some(Confirmed { trial: again, repeats: true }),
                });
            }
            _ => return Ok(Tested { passed, failure: Some(Confirmed { trial, repeats }) }),
        }
    }
    Ok(Tested { passed, failure: None })
}

/// Light tests share the cores. A timed one runs alone, and so does the first: a program that
/// hoards memory on every input should not do so on every core.
fn next_batch(tests: &[Test], is_first: bool) -> &[Test] {
    let light = if is_first { 0 } else { tests.iter().take_while(|test| !test.timed).count() };
    &tests[..light.max(1)]
}

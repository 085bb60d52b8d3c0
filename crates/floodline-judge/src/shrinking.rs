//! Looks for the smallest input on which the program fails as it first did.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Instant;

use floodline_problem::shrinking::{Attempt, shrink};
use floodline_problem::words::say;
use floodline_problem::{Answer, Result};

use super::examiner::{Examiner, Trial};
use super::{Shrinking, Verdict};

pub struct Shrunk {
    pub smallest: Trial,
    pub state: Shrinking,
    /// A second run on a new input went the same way.
    pub repeats: bool,
}

pub fn run(examiner: &Examiner<'_>, first: Trial, deadline: Instant) -> Result<Shrunk> {
    // An input shrunk to where it just passes a limit on this machine would show nothing on
    // another.
    if !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(Shrunk { smallest: first, state: Shrinking::NotTried, repeats: true });
    }
    examiner.monitor.begin(say!("Shrinking the failure", "반례를 줄이는 중"), None);
    let (failures, trouble) = (Mutex::new(HashMap::new()), OnceLock::new());
    let attempt = |input: &str| {
        if Instant::now() >= deadline {
            return Attempt::OutOfBudget;
        }
        if let Ok(Answer::Dropped(_)) = examiner.problem.answers.of(input) {
            return Attempt::Discarded;
        }
        match examiner.examine(input) {
            Ok(trial) if trial.fails_like(&first) => {
                let bytes = input.len();
                examiner.monitor.detail(say!("{bytes} bytes", "{bytes}바이트"));
                failures
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert(input.to_owned(), trial);
                Attempt::FailsAlike
            }
            Ok(_) => Attempt::Discarded,
            Err(failure) => {
                trouble.get_or_init(|| failure);
                Attempt::OutOfBudget
            }
        }
    };
    let shrunk = shrink(&*examiner.problem.shrinker, &first.input, &attempt)?;
    if let Some(failure) = trouble.into_inner() {
        return Err(failure);
    }
    let state = if shrunk.finished { Shrinking::Finished } else { Shrinking::OutOfBudget };
    let Some(smallest) =
        failures.into_inner().unwrap_or_else(PoisonError::into_inner).remove(&shrunk.input)
    else {
        return Ok(Shrunk { smallest: first, state, repeats: true });
    };
    let repeats = smallest.is_repeated_by(&examiner.examine(&smallest.input)?);
    Ok(Shrunk { smallest, state, repeats })
}

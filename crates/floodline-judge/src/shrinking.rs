//! Looks for the smallest input on which the program fails as it first did.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::Answer;
use floodline_problem::shrinking::{Attempt, shrink};
use itertools::Itertools;

use super::examiner::{Examiner, Trial};
use super::{Shrinking, Verdict};

pub struct Shrunk {
    pub smallest: Trial,
    pub state: Shrinking,
    /// A second run on a new input went the same way.
    pub repeats: bool,
    /// Why it could not be shrunk.
    pub obstacle: Option<Text>,
}

impl Shrunk {
    pub fn unchanged(smallest: Trial) -> Self {
        Self { smallest, state: Shrinking::NotTried, repeats: true, obstacle: None }
    }
}

/// Fails if the problem's own programs are not sure of the answer, since nobody can then be blamed.
pub fn run(examiner: &Examiner<'_>, first: Trial, time: Duration) -> Result<Shrunk> {
    if !first.is_wrong_or_crashed() {
        return cut_to_one_case(examiner, first, Instant::now() + time);
    }
    examiner.monitor.begin(say!("Shrinking the failure", "반례를 줄이는 중"), None);
    let confirm =
        |trial: &Trial| examiner.problem.answers.solver.confirm(&trial.input, &trial.expected);

    if let Some(obstacle) = examiner.problem.shrinker.obstacle(&first.input)? {
        confirm(&first)?;
        return Ok(Shrunk { obstacle: Some(obstacle), ..Shrunk::unchanged(first) });
    }
    let mut found = search(examiner, &first, Instant::now() + time, &|_| true)?;
    if let Err(doubt) = confirm(found.0.as_ref().unwrap_or(&first)) {
        // Shrinking may have strayed to an input that the statement rules out and no program does.
        // Asking at each step is slow, so it is done only now.
        found.0.as_ref().map_or(Err(doubt), |_| confirm(&first))?;
        found = search(examiner, &first, Instant::now() + time, &|it| confirm(it).is_ok())?;
    }
    let (smaller, state) = found;
    let repeats = match &smaller {
        Some(trial) => trial.is_repeated_by(&examiner.examine(&trial.input)?),
        None => true,
    };
    Ok(Shrunk { smallest: smaller.unwrap_or(first), state, repeats, obstacle: None })
}

/// A failure at a limit goes no further: an input shrunk to where it just passes the limit on this
/// machine would show nothing on another.
fn cut_to_one_case(examiner: &Examiner<'_>, first: Trial, deadline: Instant) -> Result<Shrunk> {
    let mut cases = examiner.problem.format.cases_alone(&first.input)?;
    if cases.len() < 2 {
        return Ok(Shrunk::unchanged(first));
    }
    examiner
        .monitor
        .begin(say!("Trying each case", "케이스를 하나씩 실행하는 중"), Some(cases.len()));
    cases.sort_by_key(|case| Reverse(case.len()));
    let mut each_passes = true;
    for case in cases.iter().unique() {
        if Instant::now() >= deadline {
            return Ok(Shrunk::unchanged(first));
        }
        match examiner.examine_if_fair(case)? {
            Some(trial) if trial.fails_like(&first) => {
                return Ok(Shrunk { state: Shrinking::OneCase, ..Shrunk::unchanged(trial) });
            }
            trial => each_passes &= trial.is_some_and(|it| it.verdict == Verdict::Accepted),
        }
        examiner.monitor.advance();
    }
    let state = if each_passes { Shrinking::NoCaseAlone } else { Shrinking::NotTried };
    Ok(Shrunk { state, ..Shrunk::unchanged(first) })
}

/// The smallest failure that `is_sure`, if any is smaller than the first.
fn search(
    examiner: &Examiner<'_>,
    first: &Trial,
    deadline: Instant,
    is_sure: &(dyn Fn(&Trial) -> bool + Sync),
) -> Result<(Option<Trial>, Shrinking)> {
    let shrinker = &*examiner.problem.shrinker;
    let (failures, trouble) = (Mutex::new(HashMap::new()), OnceLock::new());
    let attempt = |input: &str| {
        if Instant::now() >= deadline {
            return Attempt::OutOfBudget;
        }
        if let Ok(Answer::Dropped(_)) = examiner.problem.answers.of(input) {
            return Attempt::Discarded;
        }
        match examiner.examine(input) {
            Ok(trial) if trial.fails_like(first) && is_sure(&trial) => {
                let bytes = input.len();
                examiner.monitor.detail(say!("{bytes} bytes", "{bytes}바이트"));
                failures
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert(input.to_owned(), trial);
                Attempt::FailsAlike
            }
            Err(failure) if !shrinker.is_guessing() => {
                trouble.get_or_init(|| failure);
                Attempt::OutOfBudget
            }
            _ => Attempt::Discarded,
        }
    };
    let shrunk = shrink(shrinker, &first.input, &attempt)?;
    if let Some(failure) = trouble.into_inner() {
        return Err(failure);
    }
    let state = if shrunk.finished { Shrinking::Finished } else { Shrinking::OutOfBudget };
    Ok((failures.into_inner().unwrap_or_else(PoisonError::into_inner).remove(&shrunk.input), state))
}

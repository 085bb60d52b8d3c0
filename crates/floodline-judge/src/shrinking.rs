//! Looks for the smallest input on which the program fails as it first did.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use floodline_base::words::{Text, say};
use floodline_base::{Result, lock};
use floodline_problem::Care;
use floodline_problem::shrinking::{Attempt, shrink};
use itertools::Itertools;

use crate::grader::{Graded, Grader};
use crate::{Shrinking, Verdict};

/// A smaller input is given up after this long, or after ten times what the first failure took. The
/// program may never end on it, and each such input would otherwise cost the whole time limit.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// Which inputs may be tried.
pub type Wanted<'a> = &'a (dyn Fn(&str) -> bool + Sync);

pub struct Shrunk {
    /// From exact runs.
    pub smallest: Graded,
    pub state: Shrinking,
    /// A second run on a new input went the same way.
    pub repeats: bool,
    /// Why it could not be shrunk.
    pub obstacle: Option<Text>,
}

impl Shrunk {
    pub fn unchanged(smallest: Graded) -> Self {
        Self { smallest, state: Shrinking::NotTried, repeats: true, obstacle: None }
    }

    pub fn is_finished(&self) -> bool {
        self.state == Shrinking::Finished
    }
}

/// Fails if the problem's own programs are not sure of the answer, since nobody can then be blamed.
pub fn run(
    grader: &Grader<'_>,
    first: Graded,
    time: Duration,
    is_wanted: Wanted<'_>,
) -> Result<Shrunk> {
    if !first.is_wrong_or_crashed() {
        return cut_to_one_case(grader, first, time);
    }
    grader.monitor.begin(say!("Shrinking the failure", "반례를 줄이는 중"), None);
    let solver = &grader.problem.answers.solver;
    let confirm = |graded: &Graded| solver.confirm(&graded.input, &graded.answer, grader.host);
    // What the search found, once it has been run exactly and its answer is beyond doubt.
    let proven = |found: &Graded| {
        let again = grader.grade(&found.input, Care::Exact)?.ok();
        Result::Ok(again.filter(|again| again.fails_like(&first) && confirm(again).is_ok()))
    };

    // With no reference, no smaller input has an answer to be wrong about.
    let needs_answers = first.verdict == Verdict::WrongAnswer;
    if first.input.is_empty() || (needs_answers && !grader.problem.facts.has_answers()) {
        return confirm(&first).map(|()| Shrunk::unchanged(first));
    }
    if let Some(obstacle) = grader.problem.shrinker.obstacle(&first.input)? {
        confirm(&first)?;
        return Ok(Shrunk { obstacle: Some(obstacle), ..Shrunk::unchanged(first) });
    }
    let (found, state) = search(grader, &first, time, is_wanted, &Some)?;
    if let Some(found) = &found
        && let Some(smallest) = proven(found)?
    {
        let repeats = !found.is_exact || found.is_repeated_by(&smallest);
        return Ok(Shrunk { smallest, state, repeats, obstacle: None });
    }
    confirm(&first)?;
    // Quick runs may have misled the search. Or it strayed to an input that the statement rules out
    // and no program does. Proving each step is slow, so it is done only now.
    let (found, state) = match found {
        Some(_) => search(grader, &first, time, is_wanted, &|found| proven(&found).ok().flatten())?,
        None => (None, state),
    };
    Ok(Shrunk { state, ..Shrunk::unchanged(found.unwrap_or(first)) })
}

/// A failure at a limit goes no further: an input shrunk to where it just passes the limit on this
/// machine would show nothing on another.
fn cut_to_one_case(grader: &Grader<'_>, first: Graded, time: Duration) -> Result<Shrunk> {
    let deadline = grader.host.now() + time;
    let mut cases = grader.problem.format.cases_alone(&first.input)?;
    if cases.len() < 2 {
        return Ok(Shrunk::unchanged(first));
    }
    let stage = say!("Trying each case", "케이스를 하나씩 실행하는 중");
    grader.monitor.begin(stage, Some(cases.len()));
    cases.sort_by_key(|case| Reverse(case.len()));
    let mut each_passes = true;
    for case in cases.iter().unique() {
        if grader.host.now() >= deadline {
            return Ok(Shrunk::unchanged(first));
        }
        match grader.grade_if_fair(case, Care::Exact)? {
            Some(graded) if graded.fails_like(&first) => {
                return Ok(Shrunk { state: Shrinking::OneCase, ..Shrunk::unchanged(graded) });
            }
            graded => each_passes &= graded.is_some_and(|it| it.has_passed()),
        }
        grader.monitor.advance();
    }
    let state = if each_passes { Shrinking::NoCaseAlone } else { Shrinking::NotTried };
    Ok(Shrunk { state, ..Shrunk::unchanged(first) })
}

/// The smallest failure that `accept` gives back, if any is smaller than the first.
fn search(
    grader: &Grader<'_>,
    first: &Graded,
    time: Duration,
    is_wanted: Wanted<'_>,
    accept: &(dyn Fn(Graded) -> Option<Graded> + Sync),
) -> Result<(Option<Graded>, Shrinking)> {
    let (shrinker, deadline) = (&*grader.problem.shrinker, grader.host.now() + time);
    let patience = LEAST_PATIENCE.max(10 * first.run.cpu);
    // Each worker may find one in a round, and the search goes on from one of those.
    let latest = Mutex::new(VecDeque::new());
    let failure_on = |input: &str| {
        let ask = || grader.problem.answers.of(input, Care::Quick);
        let graded = grader.grade_by(&input.into(), Care::Quick, patience, ask)?.ok();
        Result::Ok(graded.filter(|graded| graded.fails_like(first)).and_then(accept))
    };
    let attempt = |input: &str| {
        if grader.host.now() >= deadline {
            return Attempt::OutOfBudget;
        }
        match is_wanted(input).then(|| failure_on(input)) {
            Some(Ok(Some(graded))) => {
                let bytes = input.len();
                grader.monitor.detail(say!("{bytes} bytes", "{bytes}바이트"));
                let mut latest = lock(&latest);
                latest.push_front(graded);
                latest.truncate(2 * grader.host.workers());
                Attempt::FailsAlike
            }
            // A checker or a validator may not cope with an edited input. The failure so far stands.
            _ => Attempt::Discarded,
        }
    };
    let shrunk = shrink(shrinker, &first.input, &attempt, grader.host)?;
    let state = if shrunk.finished { Shrinking::Finished } else { Shrinking::OutOfBudget };
    let found = lock(&latest).drain(..).find(|graded| *graded.input == shrunk.input);
    Ok((found, state))
}

//! Runs the tests in order until one fails for certain.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::parallel::first_match;
use floodline_problem::{Answer, Dropped, Test};

use super::Verdict;
use super::examiner::{Examiner, Trial};

/// After this long, a suite of no fixed length goes on to its largest inputs.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Tested {
    /// All the tests before the failure.
    pub passed: Vec<Trial>,
    pub failure: Option<Confirmed>,
    /// Why some inputs had no answer.
    pub dropped: Vec<Dropped>,
    /// About how many tests the budget left no time for.
    pub skipped: usize,
    /// The problem's own tests, as far as they were made.
    pub suite: Vec<Test>,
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

/// `saved` come before the problem's own tests.
pub fn run(
    examiner: &Examiner<'_>,
    saved: &[Test],
    seed: u64,
    budget: Option<Duration>,
) -> Result<(Tested, Option<Instant>)> {
    let (problem, mut tested) = (examiner.problem, Tested::default());
    let mut batches = problem.tests.suite(seed, &problem.answers)?;
    let mut next = batches.next_batch(false)?;
    let start = Instant::now();
    let deadline = budget.map(|budget| start + budget);
    let planned = saved.len() + next.as_ref().map_or(0, Vec::len) + batches.left();
    examiner.monitor.begin(say!("Testing", "채점 중"), Some(planned));

    let mut waiting = saved.to_vec();
    while let Some(batch) = next {
        waiting.extend(
            batch.iter().filter(|test| saved.iter().all(|it| it.input != test.input)).cloned(),
        );
        tested.suite.extend(batch);
        tested.skipped = tested.run_all(examiner, &std::mem::take(&mut waiting), deadline)?;
        if tested.failure.is_some() || tested.skipped > 0 || tested.is_over(deadline) {
            tested.skipped += batches.left();
            break;
        }
        next = batches.next_batch(start.elapsed() > PATIENCE)?;
    }
    tested.dropped.extend_from_slice(batches.unmade());
    Ok((tested, deadline))
}

/// Just these inputs, each alone.
pub fn run_only(examiner: &Examiner<'_>, inputs: &[String]) -> Result<Tested> {
    let test = |input: &String| Test { name: String::new(), input: input.clone(), timed: true };
    examiner.monitor.begin(say!("Testing", "채점 중"), Some(inputs.len()));
    let mut tested = Tested::default();
    tested.run_all(examiner, &inputs.iter().map(test).collect::<Vec<_>>(), None)?;
    Ok(tested)
}

impl Tested {
    /// One test runs, whatever the budget.
    fn is_over(&self, deadline: Option<Instant>) -> bool {
        !self.passed.is_empty() && deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Returns how many were not reached.
    fn run_all(
        &mut self,
        examiner: &Examiner<'_>,
        mut tests: &[Test],
        deadline: Option<Instant>,
    ) -> Result<usize> {
        while !tests.is_empty() && self.failure.is_none() {
            let together = side_by_side(tests, self.passed.is_empty());
            let outcomes: Vec<_> = together.iter().map(|_| OnceLock::new()).collect();
            let stop = first_match(together.len(), |index| {
                if self.is_over(deadline) {
                    return Some(Stop::OutOfBudget);
                }
                examiner.monitor.detail(Text::same(&together[index].name));
                let outcome = match examiner.problem.answers.of(&together[index].input) {
                    Ok(Answer::Dropped(dropped)) => Err(dropped),
                    _ => match examiner.examine(&together[index].input) {
                        Ok(trial) if trial.verdict == Verdict::Accepted => Ok(trial),
                        suspect => return Some(Stop::Suspect(suspect)),
                    },
                };
                outcomes[index].get_or_init(|| outcome);
                examiner.monitor.advance();
                None
            });
            for outcome in outcomes.into_iter().map_while(OnceLock::into_inner) {
                tests = &tests[1..];
                outcome.map_or_else(
                    |dropped| self.dropped.push(dropped),
                    |trial| self.passed.push(trial),
                );
            }
            match stop {
                None => {}
                Some((_, Stop::OutOfBudget)) => break,
                Some((_, Stop::Suspect(trial))) => {
                    tests = &tests[1..];
                    self.try_again(examiner, trial?)?;
                }
            }
        }
        Ok(tests.len())
    }

    /// This run is alone on the machine. A limit that it keeps was passed through no fault of the
    /// program's.
    fn try_again(&mut self, examiner: &Examiner<'_>, trial: Trial) -> Result<()> {
        let again = examiner.examine(&trial.input)?;
        let repeats = trial.is_repeated_by(&again);
        match (trial.verdict, again.verdict) {
            (Verdict::TimeLimit | Verdict::MemoryLimit, Verdict::Accepted) => {
                self.passed.push(again)
            }
            (Verdict::TimeLimit | Verdict::MemoryLimit, _) => {
                self.failure = Some(Confirmed { trial: again, repeats: true });
            }
            _ => self.failure = Some(Confirmed { trial, repeats }),
        }
        Ok(())
    }
}

/// Light tests share the cores. A timed one runs alone, and so does the first: a program that
/// hoards memory on every input should not do so on every core.
fn side_by_side(tests: &[Test], is_first: bool) -> &[Test] {
    let light = if is_first { 0 } else { tests.iter().take_while(|test| !test.timed).count() };
    &tests[..light.max(1)]
}

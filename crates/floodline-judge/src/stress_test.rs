//! Runs the tests in order until one fails for certain.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::planning::{Kind, Planner, Test};
use floodline_problem::{Answered, Care, Dropped, Gap};
use itertools::Itertools;

use crate::Verdict;
use crate::grader::{Graded, Grader};
use crate::passed::Passed;

/// Each large test may take all of the memory limit, and they slow each other down.
const LARGE_AT_ONCE: usize = 2;

#[derive(Default)]
pub struct Tested {
    /// All the tests before the failure.
    pub passed: Passed,
    pub failure: Option<Confirmed>,
    /// Why some inputs had no answer.
    pub dropped: Vec<Dropped>,
    /// The bytes of the longest of those inputs.
    pub longest_dropped: usize,
    /// What the planner has left out.
    pub left_out: Vec<Gap>,
    /// About how many tests the budget left no time for.
    pub skipped: usize,
}

/// A failure in an exact run, by an answer from exact runs.
pub struct Confirmed {
    pub graded: Graded,
    /// A second run went the same way.
    pub repeats: bool,
    pub kind: Kind,
}

/// `saved` come before the problem's own tests. One test runs, whatever the deadline.
pub fn run(
    grader: &Grader<'_>,
    saved: &[Test],
    seed: u64,
    deadline: Option<Duration>,
) -> Result<Tested> {
    let mut stress = StressTest::new(grader, deadline);
    let mut planner = grader.problem.planner(seed, grader.host).until(deadline);
    grader.monitor.begin(say!("Testing", "채점 중"), Some(saved.len() + planner.left()));
    let known: HashSet<_> = saved.iter().map(|test| &test.input).collect();
    let (mut batch, mut is_at_extras) = (saved.to_vec(), false);
    loop {
        let unreached = stress.run_all(&batch, Some(&mut planner))?;
        if stress.is_over() {
            let needed = unreached.iter().filter(|test| test.kind != Kind::Extra);
            stress.tested.skipped = needed.count() + planner.left();
            break;
        }
        batch = planner.next_batch()?;
        let Some(first) = batch.first() else { break };
        if first.kind == Kind::Extra && !std::mem::replace(&mut is_at_extras, true) {
            grader
                .monitor
                .begin(say!("Trying more small inputs", "작은 입력을 더 넣어 보는 중"), None);
        }
        batch.retain(|test| !known.contains(&test.input));
    }
    stress.tested.dropped.extend_from_slice(planner.unmade());
    stress.tested.left_out = planner.gaps();
    if stress.tested.failure.is_none() {
        stress.check_quick_passes()?;
    }
    Ok(stress.tested)
}

/// Just these inputs, each alone. Also gives all the runs that passed.
pub fn run_only(grader: &Grader<'_>, inputs: &[String]) -> Result<(Tested, Vec<Graded>)> {
    grader.monitor.begin(say!("Testing", "채점 중"), Some(inputs.len()));
    let (mut stress, mut passed) = (StressTest::new(grader, None), Vec::new());
    for input in inputs {
        let before = stress.tested.passed.count;
        stress.run_all(&[Test::new("", &**input, Kind::Given)], None)?;
        let Passed { count, kept, .. } = &stress.tested.passed;
        passed.extend(kept.last().filter(|_| *count > before).cloned());
    }
    Ok((stress.tested, passed))
}

struct StressTest<'a> {
    grader: &'a Grader<'a>,
    deadline: Option<Duration>,
    tested: Tested,
    /// Some test has taken over half of the time limit, so each large one now runs alone.
    is_slow: bool,
}

/// Why tests that ran side by side went no further.
enum Stop {
    /// It may have failed, or its time is in doubt.
    Suspect(Result<Box<Graded>>),
    OutOfBudget,
}

impl<'a> StressTest<'a> {
    fn new(grader: &'a Grader<'a>, deadline: Option<Duration>) -> Self {
        Self { grader, deadline, tested: Tested::default(), is_slow: false }
    }

    fn is_over(&self) -> bool {
        let is_late = self.deadline.is_some_and(|deadline| self.grader.host.now() >= deadline);
        self.tested.failure.is_some() || (is_late && self.tested.passed.count > 0)
    }

    /// Gives those that were not reached.
    fn run_all<'t>(
        &mut self,
        mut tests: &'t [Test],
        mut planner: Option<&mut Planner<'_>>,
    ) -> Result<&'t [Test]> {
        let mut tell = |test: &Test, answer: &Answered, time| {
            planner.iter_mut().for_each(|planner| planner.hear(test, answer, time));
        };
        while !tests.is_empty() && !self.is_over() {
            let (together, workers) = self.side_by_side(tests);
            let outcomes = together.iter().map(|_| OnceLock::new()).collect_vec();
            let stop = self.grader.host.first_match_on(workers, together.len(), |index| {
                if self.is_over() {
                    return Some(Stop::OutOfBudget);
                }
                let started = self.grader.host.now();
                let outcome = match self.run_one(&together[index]) {
                    Ok(Ok(graded)) if !graded.has_passed() => {
                        return Some(Stop::Suspect(Ok(graded.into())));
                    }
                    Ok(Ok(graded))
                        if together.len() > 1 && workers > 1 && self.is_slow(&graded) =>
                    {
                        return Some(Stop::Suspect(Ok(graded.into())));
                    }
                    Ok(outcome) => outcome,
                    Err(failure) => return Some(Stop::Suspect(Err(failure))),
                };
                outcomes[index].get_or_init(|| (outcome, self.grader.host.now() - started));
                None
            });
            for (outcome, time) in outcomes.into_iter().map_while(OnceLock::into_inner) {
                let test = tests.split_off_first().expect("it has an outcome");
                tell(
                    test,
                    &outcome.as_ref().map(|it| it.answer.clone()).map_err(Clone::clone),
                    time,
                );
                self.record(&test.input, outcome);
            }
            if let Some((_, Stop::Suspect(suspect))) = stop {
                let (test, suspect) = (tests.split_off_first().expect("it is next"), suspect?);
                tell(test, &Ok(suspect.answer.clone()), suspect.run.cpu);
                self.confirm(*suspect, test.kind)?;
            }
        }
        Ok(tests)
    }

    fn run_one(&self, test: &Test) -> Result<std::result::Result<Graded, Dropped>> {
        let grader = self.grader;
        grader.monitor.detail(Text::same(&test.name));
        let outcome = match grader.problem.answers.of_test(test)? {
            Ok(answer) => {
                Ok(grader.grade_within(Duration::MAX, &test.input, answer, Care::of(test))?)
            }
            Err(dropped) => Err(dropped),
        };
        grader.monitor.advance();
        Ok(outcome)
    }

    /// The tests at the front that may share the machine, and how many may run at once. The first
    /// of all runs alone: a program that hoards memory on every input should not do so on every core.
    fn side_by_side<'t>(&self, tests: &'t [Test]) -> (&'t [Test], usize) {
        let is_large = |test: &Test| test.kind == Kind::Large;
        let alike = tests.iter().take_while(|test| is_large(test) == is_large(&tests[0])).count();
        match is_large(&tests[0]) {
            _ if self.tested.passed.count == 0 => (&tests[..1], 1),
            true if self.is_slow => (&tests[..1], 1),
            true => (&tests[..alike], LARGE_AT_ONCE.min(self.grader.host.workers())),
            false => (&tests[..alike], self.grader.host.workers()),
        }
    }

    /// Whether the time is near enough to the limit for another program's load to matter. Once that
    /// is known of the program, small tests are no longer timed again: that would double their cost.
    fn is_slow(&self, graded: &Graded) -> bool {
        let limit = Duration::from_secs_f64(self.grader.allowance.seconds);
        graded.run.cpu > if self.is_slow { limit } else { limit / 2 }
    }

    fn record(&mut self, input: &str, outcome: std::result::Result<Graded, Dropped>) {
        match outcome {
            Ok(graded) => {
                self.is_slow |= self.is_slow(&graded);
                self.tested.passed.add(graded);
            }
            Err(dropped) => {
                self.tested.longest_dropped = self.tested.longest_dropped.max(input.len());
                self.tested.dropped.push(dropped);
            }
        }
    }

    /// Runs the suspect's input again, exactly and alone on the machine.
    fn confirm(&mut self, suspect: Graded, kind: Kind) -> Result<()> {
        self.is_slow |= self.is_slow(&suspect);
        let again = match self.grader.grade(&suspect.input, Care::Exact)? {
            Ok(again) => again,
            dropped => {
                self.record(&suspect.input, dropped);
                return Ok(());
            }
        };
        // The answer and the checker's word may have come from quick runs too.
        let first = self.grader.grade_like(&again, suspect.run, suspect.is_exact)?;
        let repeats = first.is_repeated_by(&again);
        let is_void = first.has_passed() || (!first.is_exact && !repeats);
        // A limit that it keeps when it is alone was passed through no fault of its own.
        let is_at_a_limit = matches!(first.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        match (is_void || is_at_a_limit, again.has_passed()) {
            (true, true) => self.record(&suspect.input, Ok(again)),
            (true, false) if is_void => self.confirm(again, kind)?,
            (true, false) => {
                self.tested.failure = Some(Confirmed { graded: again, repeats: true, kind });
            }
            (false, _) => {
                let graded = if repeats { again } else { first };
                self.tested.failure = Some(Confirmed { graded, repeats, kind });
            }
        }
        Ok(())
    }

    /// The slowest of them is run exactly, to measure it. If the two kinds of run have disagreed on
    /// anything, so are all the others.
    fn check_quick_passes(&mut self) -> Result<()> {
        let quick = self.tested.passed.kept.iter().filter(|graded| !graded.is_exact);
        let test = |graded: &Graded| Test::new("", Arc::clone(&graded.input), Kind::Given);
        let tests = quick.sorted_by_key(|graded| graded.run.cpu).map(test).collect_vec();
        let Some((slowest, others)) = tests.split_last() else { return Ok(()) };
        let mut run_again = |tests: &[Test]| {
            self.tested.passed.count -= tests.len();
            let unreached = self.run_all(tests, None)?.len();
            if self.tested.failure.is_none() && self.grader.harness.quick_runs.has_disagreed() {
                self.tested.skipped += unreached;
            } else {
                self.tested.passed.count += unreached;
            }
            Result::Ok(self.grader.harness.quick_runs.has_disagreed())
        };
        if run_again(std::slice::from_ref(slowest))? {
            run_again(others)?;
        }
        Ok(())
    }
}

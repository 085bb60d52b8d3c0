//! Runs the tests in order until one fails for certain.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::planning::{Kind, Test};
use floodline_problem::{Care, Dropped, Gap, Trouble};
use itertools::Itertools;

use crate::Verdict;
use crate::grader::{Graded, Grader, Outcome};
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
    /// What the planner has left out, and the limits that were passed with an excuse.
    pub gaps: Vec<Gap>,
    /// What all the tests that passed were [short of](Test::short_of).
    pub short_of: u64,
    /// About how many tests the budget left no time for.
    pub skipped: usize,
}

/// A failure in an exact run, by an answer from exact runs.
pub struct Confirmed {
    pub graded: Graded,
    /// A second run went the same way.
    pub repeats: bool,
    pub test: Test,
}

/// `saved` come before the problem's own tests. One test runs, whatever the deadline.
pub fn run<'a>(
    grader: &'a Grader<'a>,
    saved: &[Test],
    seed: u64,
    deadline: Option<Duration>,
) -> Result<StressTest<'a>> {
    let mut stress = StressTest::new(grader, deadline);
    let mut planner = grader.problem.planner(seed, grader.host).until(deadline);
    grader.monitor.begin(say!("Testing", "채점 중"), Some(saved.len() + planner.left()));
    let known: HashSet<_> = saved.iter().map(|test| &test.input).collect();
    let mut batch = saved.to_vec();
    loop {
        let unreached = stress.run_all(&batch, &mut |test, outcome| {
            planner.hear(test, &outcome.as_ref().map(|it| it.answer.clone()).map_err(Clone::clone));
        })?;
        if stress.is_over() {
            stress.tested.skipped = unreached.len() + planner.left();
            break;
        }
        batch = planner.next_batch()?;
        if batch.is_empty() {
            // The budget may have ended while the last tests were being made.
            stress.tested.skipped = usize::from(stress.is_over());
            break;
        }
        batch.retain(|test| !known.contains(&test.input) || test.knows_its_sizes());
    }
    stress.tested.dropped.extend_from_slice(planner.unmade());
    stress.tested.gaps.extend(planner.gaps());
    if stress.tested.failure.is_none() {
        stress.check_quick_passes()?;
    }
    Ok(stress)
}

/// Just these inputs, each alone. Also gives all the runs that passed.
pub fn run_only(grader: &Grader<'_>, inputs: &[String]) -> Result<(Tested, Vec<Graded>)> {
    grader.monitor.begin(say!("Testing", "채점 중"), Some(inputs.len()));
    let (mut stress, mut passed) = (StressTest::new(grader, None), Vec::new());
    for input in inputs {
        let before = stress.tested.passed.count;
        stress.run_all(&[Test::new("", &**input, Kind::Given)], &mut |_, _| ())?;
        let Passed { count, kept, .. } = &stress.tested.passed;
        passed.extend(kept.last().filter(|_| *count > before).cloned());
    }
    Ok((stress.tested, passed))
}

pub struct StressTest<'a> {
    grader: &'a Grader<'a>,
    deadline: Option<Duration>,
    pub tested: Tested,
    /// Some test has taken over half of the time limit, so each large one now runs alone.
    is_slow: bool,
    /// Some test has passed, or one from the hunt has run.
    has_begun: bool,
}

/// Why tests that ran side by side went no further.
enum Stop {
    /// It may have failed, or its time is in doubt.
    Suspect(Result<Box<Graded>>),
    OutOfBudget,
}

impl<'a> StressTest<'a> {
    pub fn new(grader: &'a Grader<'a>, deadline: Option<Duration>) -> Self {
        let tested = Tested { short_of: u64::MAX, ..Tested::default() };
        Self { grader, deadline, tested, is_slow: false, has_begun: false }
    }

    pub fn end_by(&mut self, deadline: Duration) {
        self.deadline = Some(self.deadline.map_or(deadline, |old| old.min(deadline)));
    }

    pub fn is_over(&self) -> bool {
        let is_late = self.deadline.is_some_and(|deadline| self.grader.host.now() >= deadline);
        self.tested.failure.is_some() || (is_late && self.has_begun)
    }

    /// Gives those that were not reached. `tell` hears of each that has not failed, in their order.
    pub fn run_all<'t>(
        &mut self,
        mut tests: &'t [Test],
        tell: &mut dyn FnMut(&Test, &Outcome),
    ) -> Result<&'t [Test]> {
        while !tests.is_empty() && !self.is_over() {
            let (together, workers) = self.side_by_side(tests);
            let outcomes = together.iter().map(|_| OnceLock::new()).collect_vec();
            let stop = self.grader.host.first_match_on(workers, together.len(), |index| {
                if self.is_over() {
                    return Some(Stop::OutOfBudget);
                }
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
                outcomes[index].get_or_init(|| outcome);
                None
            });
            for outcome in outcomes.into_iter().map_while(OnceLock::into_inner) {
                let test = tests.split_off_first().expect("it has an outcome");
                tell(test, &outcome);
                self.record(test, outcome);
            }
            if let Some((_, Stop::Suspect(suspect))) = stop {
                let test = tests.split_off_first().expect("it is next");
                if let Some(outcome) = self.confirm(*suspect?, test)? {
                    tell(test, &outcome);
                    self.record(test, outcome);
                }
            }
        }
        Ok(tests)
    }

    fn run_one(&self, test: &Test) -> Result<Outcome> {
        let monitor = self.grader.monitor;
        if test.kind == Kind::Hunted {
            // A checker or a validator may not cope with an edited input.
            let failed =
                |it: Failure| Dropped { cause: it.message().clone(), trouble: Trouble::Failed };
            return Ok(self.grader.grade_test(test).unwrap_or_else(|it| Err(failed(it))));
        }
        monitor.detail(Text::same(&test.name));
        self.grader.grade_test(test).inspect(|_| monitor.advance())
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

    fn record(&mut self, test: &Test, outcome: Outcome) {
        self.has_begun |= outcome.is_ok() || test.kind == Kind::Hunted;
        match outcome {
            Ok(graded) => {
                self.is_slow |= self.is_slow(&graded);
                self.tested.short_of &= test.short_of;
                self.tested.passed.add(graded, test.kind != Kind::Hunted);
            }
            Err(_) if test.is_made_up => {}
            Err(dropped) => {
                self.tested.longest_dropped = self.tested.longest_dropped.max(test.input.len());
                self.tested.dropped.push(dropped);
            }
        }
    }

    /// Runs the suspect's input again, exactly and alone on the machine. Gives what came of it,
    /// unless the program has failed.
    fn confirm(&mut self, suspect: Graded, test: &Test) -> Result<Option<Outcome>> {
        self.is_slow |= self.is_slow(&suspect);
        if self.excuses(&suspect, test)? {
            return Ok(None);
        }
        let again = match self.grader.grade(&suspect.input, Care::Exact)? {
            Ok(again) => again,
            dropped => return Ok(Some(dropped)),
        };
        // The answer and the checker's word may have come from quick runs too.
        let first = self.grader.grade_like(&again, suspect.run, suspect.is_exact)?;
        let repeats = first.is_repeated_by(&again);
        let is_void = first.has_passed() || (!first.is_exact && !repeats);
        // A limit that it keeps when it is alone was passed through no fault of its own.
        let is_at_a_limit = matches!(first.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let (graded, repeats) = match (is_void || is_at_a_limit, again.has_passed()) {
            (true, true) => return Ok(Some(Ok(again))),
            (true, false) if is_void => return self.confirm(again, test),
            (true, false) => (again, true),
            (false, _) => (if repeats { again } else { first }, repeats),
        };
        // On an input of our own making, the references may not even agree.
        let (solver, host) = (&self.grader.problem.answers.solver, self.grader.host);
        let is_unfair =
            || test.is_made_up && solver.confirm(&graded.input, &graded.answer, host).is_err();
        if !self.excuses(&graded, test)? && !is_unfair() {
            self.tested.failure = Some(Confirmed { graded, repeats, test: test.clone() });
        }
        Ok(None)
    }

    fn excuses(&mut self, graded: &Graded, test: &Test) -> Result<bool> {
        let (is_excused, name) = (self.grader.is_excused(graded, test.timing)?, &test.name);
        if is_excused && self.tested.gaps.is_empty() {
            let verdict = graded.verdict.title();
            let (english, korean) = (verdict.en.to_lowercase(), verdict.ko);
            self.tested.gaps.push(Gap::Doubt(say!(
                "{english} on the test {name}; that does not count, since the site's tests may \
                 not be so heavy",
                "{name} 테스트에서 {korean}입니다. 실제 테스트는 이만큼 무겁지 않을 수 있어 \
                 판정에는 넣지 않았습니다"
            )));
        }
        Ok(is_excused)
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
            let unreached = self.run_all(tests, &mut |_, _| ())?.len();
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

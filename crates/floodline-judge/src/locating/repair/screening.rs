//! Runs edits on the samples.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;

use floodline_base::building::Purpose;
use floodline_base::lock;
use floodline_base::program::{Ending, Run};
use floodline_base::text::hash;
use floodline_problem::Care;
use floodline_syntax::experiments::OUT_OF_ROUNDS;
use floodline_syntax::{Code, Edit};
use itertools::Itertools;

use super::score::Score;
use crate::grader::Graded;
use crate::locating::Case;
use crate::locating::experiment::Experiment;
use crate::locating::samples::Samples;

/// An edit that breaks more passing samples than this is dropped.
const MOST_BROKEN: usize = 3;
const LEAST_ROUNDS: u64 = 400;
/// A mended program may do this many times the work of the broken one.
const MORE_WORK: u64 = 4;
/// For what the rounds do not count, such as one call that never ends.
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// A broken program may do next to no work. So an edit that has failed no sample yet gets this much.
const GENEROUS: (u64, Duration) = (1_000_000, Duration::from_secs(1));
const HEAVY_PATIENCE: Duration = Duration::from_millis(2500);

/// One build, in which any of some edits can be switched on.
pub struct Batch<'a> {
    experiment: Experiment<'a>,
    /// Its one edit is always on.
    is_lone: bool,
}

impl<'a> Batch<'a> {
    pub fn build(
        case: &'a Case<'a>,
        code: &Code,
        edits: &[Edit],
        purpose: Purpose,
    ) -> Option<Self> {
        let is_lone = edits.len() == 1;
        let source = |refused: &[usize]| match is_lone {
            true => code.alone(&edits[0]),
            false => code.switched(
                &(1..).zip(edits).filter(|(number, _)| !refused.contains(number)).collect_vec(),
            ),
        };
        Some(Self {
            experiment: Experiment::build(case, &*case.grader.harness.program, purpose, source)?,
            is_lone,
        })
    }

    fn number(&self, index: usize) -> usize {
        if self.is_lone { 0 } else { index + 1 }
    }
}

pub struct Screen<'a> {
    case: &'a Case<'a>,
    code: &'a Code,
    /// The counterexample is the first.
    samples: Mutex<Shared>,
    /// Those that only an edit gets which is right on all the others.
    reserve: LazyLock<Shared, Box<dyn FnOnce() -> Shared + Send + 'a>>,
    /// The counterexample is so much work that it comes last.
    is_heavy: bool,
}

type Shared = Vec<Arc<Sample>>;

struct Sample {
    /// The unedited program's run.
    graded: Graded,
    /// The rounds and the time that an edit gets.
    allowance: OnceLock<(u64, Duration)>,
    /// How many edits it has caught. The sharpest samples run first.
    catches: AtomicUsize,
    /// Whether an output is right, by its hash. A checker may be slow.
    outputs: Mutex<HashMap<u64, bool>>,
}

impl From<Graded> for Sample {
    fn from(graded: Graded) -> Self {
        Self { graded, allowance: OnceLock::new(), catches: 0.into(), outputs: Mutex::default() }
    }
}

impl<'a> Screen<'a> {
    pub fn new(case: &'a Case<'a>, code: &'a Code, samples: &'a Samples, is_heavy: bool) -> Self {
        let all =
            samples.failing.iter().chain(&samples.passing).map(|it| Arc::new(it.clone().into()));
        let more = move || samples.more(case).into_iter().map(|it| Arc::new(it.into())).collect();
        Self {
            case,
            code,
            samples: Mutex::new(all.collect()),
            reserve: LazyLock::new(Box::new(more)),
            is_heavy,
        }
    }

    /// But for the counterexample.
    pub fn samples(&self) -> Vec<Graded> {
        lock(&self.samples).iter().skip(1).map(|it| it.graded.clone()).collect()
    }

    pub fn has_grown_since(&self, score: &Score) -> bool {
        lock(&self.samples).len() > score.failing + score.passing
    }

    /// `failure` is that of an edit.
    pub fn add(&self, failure: &Graded) {
        let own = failure
            .is_wrong_or_crashed()
            .then(|| self.case.grader.grade(&failure.input, Care::Quick));
        if let Some(Ok(Ok(graded))) = own {
            lock(&self.samples)
                .push(Arc::new(Sample { catches: (usize::MAX / 2).into(), ..graded.into() }));
        }
    }

    /// Whether the unedited program passes the counterexample in this build, as one that does something
    /// undefined may. Any edit would then seem to mend it.
    pub fn hides_the_failure(&self, batch: &Batch<'_>) -> bool {
        let counterexample = lock(&self.samples).first().cloned();
        !batch.is_lone
            && !self.is_heavy
            && counterexample.is_some_and(|it| self.passes(batch, None, &it, false))
    }

    /// The first of the reserve that the edit fails becomes a sample.
    pub fn passes_the_reserve(&self, batch: &Batch<'_>, index: usize, edit: &Edit) -> bool {
        let (edit, reserve) = (Some((batch.number(index), edit)), &*self.reserve);
        let fails = |at: usize| (!self.passes(batch, edit, &reserve[at], true)).then_some(());
        let failed = self.case.grader.host.first_match(reserve.len(), fails);
        lock(&self.samples).extend(failed.map(|(at, ())| Arc::clone(&reserve[at])));
        failed.is_none()
    }

    /// `None` if the edit does not mend the counterexample, or breaks too much.
    pub fn score(&self, batch: &Batch<'_>, index: usize, edit: &Edit) -> Option<Score> {
        let number = batch.number(index);
        (!batch.experiment.refused.contains(&number)).then_some(())?;
        let is_promising = Cell::new(false);
        let passes = |sample: &Sample| {
            let has_passed = self.passes(batch, Some((number, edit)), sample, is_promising.get());
            is_promising.set(is_promising.get() && has_passed);
            has_passed
        };
        let samples = lock(&self.samples).clone();
        let (passing, failing): (Vec<_>, Vec<_>) =
            samples.iter().partition(|it| it.graded.has_passed());
        (self.is_heavy || passes(failing.first()?)).then_some(())?;
        is_promising.set(true);
        let mut broken = 0;
        for sample in
            passing.iter().sorted_by_cached_key(|it| Reverse(it.catches.load(Ordering::Relaxed)))
        {
            if !passes(sample) {
                sample.catches.fetch_add(1, Ordering::Relaxed);
                broken += 1;
                (broken <= MOST_BROKEN.min(passing.len() / 4) && !self.is_heavy).then_some(())?;
            }
        }
        (!self.is_heavy || passes(failing.first()?)).then_some(())?;
        let mended = 1 + failing[1..].iter().filter(|it| passes(it)).count();
        Some(Score {
            mended,
            failing: failing.len(),
            broken,
            passing: passing.len(),
            fails_later: false,
        })
    }

    fn passes(
        &self,
        batch: &Batch<'_>,
        edit: Option<(usize, &Edit)>,
        sample: &Sample,
        is_generous: bool,
    ) -> bool {
        let (rounds, time) = self.allowance(batch, sample);
        let (rounds, time) = if is_generous {
            (rounds.max(GENEROUS.0), time.max(GENEROUS.1))
        } else {
            (rounds, time)
        };
        let run = self
            .code
            .files_to_try(edit, rounds)
            .and_then(|files| batch.experiment.run(&sample.graded, &files, time));
        run.is_some_and(|(run, _)| run.ending == Ending::Finished && self.is_right(sample, run))
    }

    fn is_right(&self, Sample { graded, outputs, .. }: &Sample, run: Run) -> bool {
        let key = hash(&run.output);
        let known = lock(outputs).get(&key).copied();
        let is_right = known.unwrap_or_else(|| {
            let graded = self.case.grader.grade_run(
                &graded.input,
                graded.answer.clone(),
                run,
                false,
                Care::Quick,
            );
            graded.is_ok_and(|it| it.has_passed() && it.answer.is_known())
        });
        lock(outputs).insert(key, is_right);
        is_right
    }

    /// By what the unedited program needs. Where that never ends, by what it needs on a passing input.
    fn allowance(&self, batch: &Batch<'_>, sample: &Sample) -> (u64, Duration) {
        *sample.allowance.get_or_init(|| {
            if !sample.graded.has_passed() && !sample.graded.is_wrong_or_crashed() {
                let passing = lock(&self.samples)
                    .iter()
                    .filter(|it| it.graded.has_passed())
                    .take(4)
                    .cloned()
                    .collect_vec();
                let most = passing.iter().map(|it| self.allowance(batch, it)).max();
                let usual = most.unwrap_or((500 * LEAST_ROUNDS, LEAST_PATIENCE));
                return if self.is_heavy { (u64::MAX / 4, HEAVY_PATIENCE) } else { usual };
            }
            let needs = |rounds: u64| {
                let run = batch.experiment.run(
                    &sample.graded,
                    &self.code.files_to_try(None, rounds)?,
                    HEAVY_PATIENCE,
                );
                let run = run.map_or_else(Run::default, |(run, _)| run);
                let is_enough = run.ending != Ending::of_exit_code(OUT_OF_ROUNDS);
                is_enough
                    .then_some((MORE_WORK * rounds, LEAST_PATIENCE + MORE_WORK as u32 * run.cpu))
            };
            (0..9)
                .find_map(|step| needs(LEAST_ROUNDS << (2 * step)))
                .unwrap_or((LEAST_ROUNDS, LEAST_PATIENCE))
        })
    }
}

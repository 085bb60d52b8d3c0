//! Runs the program on one input, and gives that run its verdict.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use floodline_base::program::{Caps, Crash, Ending, Program, Run};
use floodline_base::words::Text;
use floodline_base::{Host, Result, lock};
use floodline_problem::planning::{MOST_DROPS, SMALL_FILE_BYTES, Test, Timing};
use floodline_problem::{
    Answer, Answered, Authority, Care, Check, Dropped, Fault, Origin, Problem, Reader, Trouble,
};

use crate::crash_report::Finding;
use crate::harness::Harness;
use crate::{Allowance, Monitor, Silent, Verdict, crash_report};

/// Past this many bytes of inputs, the outputs for more of them are not remembered.
const REMEMBERED_BYTES: usize = 32 << 20;
/// With no answer to go by, an output may be as long as a reference's.
const UNKNOWN_OUTPUT_BYTES: usize = 20 << 20;

/// What a run gets that starts at the deadline.
const LAST_MOMENT: Duration = Duration::from_millis(100);

pub type Outcome = std::result::Result<Graded, Dropped>;

/// One run on one input.
#[derive(Clone)]
pub struct Graded {
    pub input: Arc<str>,
    pub answer: Answer,
    pub run: Run,
    /// Whether the run itself was exact.
    pub is_exact: bool,
    pub verdict: Verdict,
    /// What makes it a wrong answer.
    pub fault: Option<Fault>,
    /// Why the site may still refuse an output that passed.
    pub doubt: Option<Text>,
}

impl Graded {
    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// As against a failure at one of the limits.
    pub fn is_wrong_or_crashed(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.run.ending == other.run.ending
    }

    /// Whether another run on the same input went just as this one did.
    pub fn is_repeated_by(&self, again: &Self) -> bool {
        self.fails_like(again)
            && (self.verdict != Verdict::WrongAnswer || self.run.output == again.run.output)
    }
}

pub struct Grader<'a> {
    pub problem: &'a Problem,
    pub harness: Harness,
    pub allowance: Allowance,
    pub host: &'a dyn Host,
    pub monitor: &'a dyn Monitor,
    deadline: Duration,
    /// The evidence for a known mistake, and the bytes of its inputs.
    printed: Mutex<(HashMap<Arc<str>, Printed>, usize)>,
    /// The length of each input that the user's own reference was too slow for, and the cause.
    too_heavy: Mutex<Vec<(usize, Dropped)>>,
}

struct Printed {
    output: Arc<[u8]>,
    is_exact: bool,
}

impl<'a> Grader<'a> {
    pub fn new(
        problem: &'a Problem,
        harness: Harness,
        allowance: Allowance,
        host: &'a dyn Host,
        monitor: &'a dyn Monitor,
    ) -> Self {
        let (printed, too_heavy) = Default::default();
        Self {
            problem,
            harness,
            allowance,
            host,
            monitor,
            deadline: Duration::MAX,
            printed,
            too_heavy,
        }
    }

    /// `input` is in the contest's exact format, and as legal as its maker can tell.
    pub fn grade(&self, input: &Arc<str>, care: Care) -> Result<Outcome> {
        self.grade_by(input, care, Duration::MAX, || self.problem.answers.of(input, care))
    }

    pub fn grade_test(&self, test: &Test) -> Result<Outcome> {
        self.grade_by(&test.input, Care::of(test), Duration::MAX, || {
            self.problem.answers.of_test(test)
        })
    }

    /// `ask` gets the right answer. If the user's own reference is too slow for that, the program
    /// is still run, and only an input on which it ends well is dropped.
    pub fn grade_by(
        &self,
        input: &Arc<str>,
        care: Care,
        time: Duration,
        ask: impl FnOnce() -> Result<Answered>,
    ) -> Result<Outcome> {
        let may_be_slow = self.problem.facts.authority == Authority::User;
        let known = lock(&self.too_heavy)
            .iter()
            .filter(|(bytes, _)| *bytes <= input.len())
            .nth(MOST_DROPS - 1)
            .cloned();
        // Each try would cost the reference's whole time limit.
        let answer = match known {
            Some((_, dropped)) if self.problem.first_breach(input)?.is_none() => Err(dropped),
            _ => ask()?,
        };
        match answer {
            Ok(answer) => self.grade_within(time, input, answer, care).map(Ok),
            Err(dropped)
                if dropped.trouble == Trouble::TooHeavy && may_be_slow && care > Care::Counted =>
            {
                let mut too_heavy = lock(&self.too_heavy);
                // The length of a few numbers says nothing of their work.
                if input.len() > SMALL_FILE_BYTES
                    && too_heavy.iter().all(|(bytes, _)| *bytes != input.len())
                {
                    too_heavy.push((input.len(), dropped.clone()));
                }
                drop(too_heavy);
                let graded = self.grade_within(time, input, Answer::unknown(), care)?;
                Ok(if graded.has_passed() { Err(dropped) } else { Ok(graded) })
            }
            Err(dropped) => Ok(Err(dropped)),
        }
    }

    /// With the answer at hand. The program gets `time`, if that is less than its limit.
    pub fn grade_within(
        &self,
        time: Duration,
        input: &Arc<str>,
        answer: Answer,
        care: Care,
    ) -> Result<Graded> {
        let left = self.deadline.saturating_sub(self.host.now()).max(LAST_MOMENT);
        let (caps, time) = (self.caps_for(&answer), time.min(left));
        let (run, kind) =
            self.harness.solve(input, Caps { cpu: caps.cpu.min(time), ..caps }, care)?;
        let graded = self.grade_run(input, answer, run, kind == Care::Exact, care)?;
        self.remember(&graded);
        Ok(graded)
    }

    /// The output is not checked, since a problem's own checker need not cope with such an input.
    /// The answer is there to be shown, if the solver gives one.
    pub fn grade_out_of_bounds(&self, input: &str) -> Result<Graded> {
        let graded =
            self.grade_within(Duration::MAX, &input.into(), Answer::unknown(), Care::Exact)?;
        Ok(match self.problem.answers.solver.output(&mut Reader::of_text(input)?) {
            Ok(output) => Graded {
                answer: Answer { output: output.into(), origin: Origin::BuiltIn },
                ..graded
            },
            Err(_) => graded,
        })
    }

    /// `None` if nobody may be judged on the input, as on a part of another it may be.
    pub fn grade_if_fair(&self, input: &str, care: Care) -> Result<Option<Graded>> {
        match self.problem.first_breach(input)? {
            Some(_) => Ok(None),
            None => Ok(self.grade(&input.into(), care)?.ok()),
        }
    }

    /// Grades a run that was made in another way, on the input and the answer of `like`.
    pub fn grade_like(&self, like: &Graded, run: Run, is_exact: bool) -> Result<Graded> {
        self.grade_run(&like.input, like.answer.clone(), run, is_exact, Care::Exact)
    }

    /// `care` is for the checker.
    pub fn grade_run(
        &self,
        input: &Arc<str>,
        answer: Answer,
        mut run: Run,
        is_exact: bool,
        care: Care,
    ) -> Result<Graded> {
        let check = || self.problem.checker.check(input, &answer.output, &run.output, care);
        let is_checked = run.ending == Ending::Finished && answer.is_known();
        let check = if is_checked { check()? } else { Check::Right };
        let doubt = if let Check::Doubtful(doubt) = &check { Some(doubt.clone()) } else { None };
        let fault = check.fault();
        if fault.is_some() && crash_report::lost_a_thread(&run) {
            run.ending = Ending::Crashed(Crash::InThread);
        }
        let verdict = match run.ending {
            Ending::Finished if fault.is_none() => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok(Graded { input: Arc::clone(input), answer, run, is_exact, verdict, fault, doubt })
    }

    pub fn caps(&self, graded: &Graded) -> Caps {
        self.caps_for(&graded.answer)
    }

    fn caps_for(&self, Answer { output, origin }: &Answer) -> Caps {
        self.allowance.caps(if *origin == Origin::Nobody {
            UNKNOWN_OUTPUT_BYTES
        } else {
            output.len()
        })
    }

    /// Whether it has passed a limit on an input that the site's tests may not be as heavy as.
    pub fn is_excused(&self, graded: &Graded, timing: Timing) -> Result<bool> {
        let limits = [Verdict::TimeLimit, Verdict::MemoryLimit];
        let Some(limit) = limits.iter().position(|it| *it == graded.verdict) else {
            return Ok(false);
        };
        let format = &self.problem.format;
        Ok(match (timing, &graded.answer.origin) {
            (Timing::Never, _) => true,
            (Timing::IfTheReferenceHasRoom, Origin::Reference { has_room, .. }) => !has_room[limit],
            // A large test has a tiny second case.
            (_, Origin::Nobody) if format.description().is_some() => {
                format.cases_alone(&graded.input)?.len() > 2
                    && !format.description().is_some_and(|it| it.bounds_its_total())
            }
            _ => false,
        })
    }

    pub fn sanitizer_findings(&self, graded: &Graded) -> Vec<Finding> {
        self.harness.sanitizer_findings(&graded.input, &graded.run, self.caps(graded))
    }

    /// `finding` is a sanitizer's.
    pub fn crash_cause(&self, graded: &Graded, finding: Option<&Finding>) -> Option<Text> {
        let Ending::Crashed(crash) = &graded.run.ending else { return None };
        let cause = self.harness.crash_cause(&graded.run, finding);
        let lines = [Some(crash.meaning()), cause.map(Text::same)];
        Some(Text::join(&lines.into_iter().flatten().collect::<Vec<_>>(), "\n"))
    }

    /// For an edit of this program. None of its runs goes on long after the `deadline`.
    pub fn for_edit(&self, program: Box<dyn Program>, deadline: Duration) -> Self {
        let harness = self.harness.for_edit(program);
        Self { deadline, ..Self::new(self.problem, harness, self.allowance, self.host, &Silent) }
    }

    /// Each input on which the program ran to its end, and what it printed there.
    pub fn printed(&self) -> HashMap<Arc<str>, Arc<[u8]>> {
        let has_disagreed = self.harness.quick_runs.has_disagreed();
        let (all, _) = &*lock(&self.printed);
        let believed = all.iter().filter(|(_, printed)| printed.is_exact || !has_disagreed);
        believed.map(|(input, printed)| (Arc::clone(input), Arc::clone(&printed.output))).collect()
    }

    fn remember(&self, Graded { input, answer, run, is_exact, .. }: &Graded) {
        let (all, bytes) = &mut *lock(&self.printed);
        let is_wanted = self.problem.teaching.is_some() && run.ending == Ending::Finished;
        if is_wanted && input.len() <= REMEMBERED_BYTES.saturating_sub(*bytes) / 4 {
            // The start of a long output is enough to tell it from that of any rule.
            let output = run.output[..run.output.len().min(16 * answer.output.len() + 4096)].into();
            all.insert(Arc::clone(input), Printed { output, is_exact: *is_exact });
            *bytes += input.len();
        }
    }
}

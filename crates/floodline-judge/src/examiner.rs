//! Runs the program on one input and gives the verdict. Remembers what it printed, as evidence for
//! the diagnosis.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use floodline_base::Result;
use floodline_base::words::Text;
use floodline_problem::{Answer, Fault, Problem};

use super::program::{Program, lost_a_thread};
use super::runner::{Caps, Crash, Ending, Run};
use super::{Allowance, Monitor, Verdict};

/// One run on one input.
#[derive(Clone)]
pub struct Trial {
    pub input: String,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
    /// What makes it a wrong answer.
    pub fault: Option<Fault>,
}

impl Trial {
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

pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub allowance: Allowance,
    pub monitor: &'a dyn Monitor,
    pub program: &'a Program,
    /// The output for each input on which the program ran to its end.
    printed: Mutex<HashMap<String, Vec<u8>>>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a Program,
        allowance: Allowance,
        monitor: &'a dyn Monitor,
    ) -> Self {
        Self { problem, allowance, monitor, program, printed: Mutex::default() }
    }

    /// `input` is legal and in the contest's exact format.
    pub fn examine(&self, input: &str) -> Result<Trial> {
        let expected = self.problem.answers.expected(input)?;
        let mut run = self.program.run_with(&[], input, self.allowance.caps(expected.len()))?;
        let fault = self.fault(input, &expected, &run)?;
        if fault.is_some() && lost_a_thread(&run) {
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
        if run.ending == Ending::Finished {
            // The start of a long output is enough to tell it from that of any rule.
            let kept = run.output.len().min(16 * expected.len() + 4096);
            self.printed().insert(input.to_owned(), run.output[..kept].to_vec());
        }
        Ok(Trial { input: input.to_owned(), expected, run, verdict, fault })
    }

    fn fault(&self, input: &str, expected: &str, run: &Run) -> Result<Option<Fault>> {
        match run.ending {
            Ending::Finished => self.problem.checker.fault(input, expected, &run.output),
            _ => Ok(None),
        }
    }

    /// Whether a run that was made in another way has a right answer to the trial's input.
    pub fn is_right(&self, trial: &Trial, run: &Run) -> Result<bool> {
        let fault = self.fault(&trial.input, &trial.expected, run)?;
        Ok(run.ending == Ending::Finished && fault.is_none())
    }

    /// `None` if nobody may be judged on the input, as on a part of another it may be.
    pub fn examine_if_fair(&self, input: &str) -> Result<Option<Trial>> {
        let is_fair = self.problem.first_breach(input)?.is_none()
            && matches!(self.problem.answers.of(input)?, Answer::Known(_));
        is_fair.then(|| self.examine(input)).transpose()
    }

    pub fn caps(&self, trial: &Trial) -> Caps {
        self.allowance.caps(trial.expected.len())
    }

    pub fn printed(&self) -> MutexGuard<'_, HashMap<String, Vec<u8>>> {
        self.printed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn crash_cause(&self, trial: &Trial) -> Option<Text> {
        let Ending::Crashed(crash) = trial.run.ending else { return None };
        let cause = self.program.crash_cause(&trial.input, &trial.run, self.caps(trial));
        let lines = [Some(crash.meaning()), cause.map(Text::same)];
        Some(Text::join(&lines.into_iter().flatten().collect::<Vec<_>>(), "\n"))
    }
}

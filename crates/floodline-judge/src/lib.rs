//! Tests a learner's program, shrinks its first failure, and says what is likely wrong. It sees
//! only a problem's parts, and knows none by name.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

mod allowance;
mod archive;
pub mod collections;
mod compare;
mod coverage;
pub mod described;
mod diagnosis;
mod examiner;
pub mod files;
pub mod folder;
mod helper;
mod hints;
mod monitor;
mod naming;
mod package;
mod places;
pub mod program;
mod report;
pub mod runner;
mod shrinking;
mod testing;

use std::path::Path;
use std::time::{Duration, Instant};

use floodline_problem::words::{Text, say};
use floodline_problem::{Failure, Problem, Result};

pub use self::allowance::Allowance;
use self::archive::Archive;
use self::examiner::{Examiner, Trial};
pub use self::monitor::Monitor;
use self::program::Program;
pub use self::report::{Counterexample, Report, Shrinking, Verdict};

/// How long shrinking may take when no budget is given.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

pub struct Settings<'a> {
    pub allowance: Allowance,
    pub seed: u64,
    /// For testing and shrinking together.
    pub budget: Option<Duration>,
    pub save_dir: &'a Path,
    pub monitor: &'a dyn Monitor,
}

pub fn judge(problem: &Problem, program: &Program, settings: &Settings<'_>) -> Result<Report> {
    let mut report = Report::new(Verdict::Accepted);
    report.warnings.extend_from_slice(program.notes());
    problem.answers.solver.prepare(&|detail| settings.monitor.detail(detail))?;
    let archive = Archive::new(settings.save_dir, problem);
    let saved = archive.load(&mut report.warnings);

    let examiner = Examiner::new(problem, program, settings.allowance, settings.monitor);
    let (tested, deadline) = testing::run(&examiner, &saved, settings.seed, settings.budget)?;
    report.tests = tested.passed.len() + usize::from(tested.failure.is_some());
    if let (0, Some(dropped)) = (report.tests, tested.dropped.first()) {
        return Err(Failure::new(dropped.cause.clone())
            .within(&say!("no input got an answer", "정답을 구한 입력이 하나도 없습니다")));
    }
    report.measure(tested.passed.iter().chain(tested.failure.iter().map(|failure| &failure.trial)));
    report.warnings.extend(hints::warnings(&tested.passed, settings.allowance));
    report.warnings.extend(coverage::warnings(problem, &tested));
    report.warnings.extend_from_slice(&problem.facts.caveats);

    let Some(failure) = tested.failure else {
        report.warnings.extend(hints::latent_fault(&examiner, &tested.passed, deadline));
        return Ok(report);
    };

    let time = deadline.map_or(SHRINKING_TIME, |end| end.saturating_duration_since(Instant::now()));
    let shrunk = shrinking::run(&examiner, failure.trial, time)?;
    let trial = &shrunk.smallest;
    report.warnings.extend(shrunk.obstacle);
    if !failure.repeats || !shrunk.repeats {
        report.warnings.push(hints::not_deterministic());
    }
    report.verdict = trial.verdict;
    report.mistakes =
        diagnosis::consistent_mistakes(&examiner, trial, &tested.suite, settings.seed)?;
    report.hints = hints::for_failure(&examiner, trial)?;
    report.message = examiner.crash_cause(trial);
    let call = problem
        .function
        .as_ref()
        .map(|it| program::function::call_text(it, &trial.input))
        .transpose()?;
    report.counterexample = Some(Counterexample {
        call,
        ..counterexample(trial, shrunk.state, &archive, &mut report.warnings)
    });
    Ok(report)
}

fn counterexample(
    trial: &Trial,
    shrinking: Shrinking,
    archive: &Archive<'_>,
    warnings: &mut Vec<Text>,
) -> Counterexample {
    /// A flood of output is cut to this.
    const KEPT_BYTES: usize = 1 << 20;
    let output = &trial.run.output;
    let actual = String::from_utf8_lossy(&output[..output.len().min(KEPT_BYTES)]).into_owned();
    Counterexample {
        // A folder that cannot be written must not cost the verdict.
        file: archive
            .save(trial)
            .inspect_err(|failure| warnings.push(failure.message().clone()))
            .ok(),
        input: trial.input.clone(),
        call: None,
        expected: trial.expected.clone(),
        wrong_line: trial.fault.as_ref().and_then(|fault| fault.line),
        actual,
        shrinking,
    }
}

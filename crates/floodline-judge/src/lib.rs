//! Tests a learner's program, shrinks its first failure, and says what is likely wrong. It sees
//! only a problem's parts, and knows none by name.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

mod allowance;
mod archive;
mod compare;
mod diagnosis;
mod examiner;
pub mod files;
mod hints;
mod monitor;
pub mod program;
mod report;
pub mod runner;
mod shrinking;
mod testing;

use std::path::Path;
use std::time::{Duration, Instant};

use floodline_problem::words::{Text, say};
use floodline_problem::{Problem, Result, Test};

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
    let archive = Archive::new(settings.save_dir, problem);
    let mut tests = archive.load(&mut report.warnings);
    let suite = problem.tests.suite(settings.seed, &problem.answers)?;
    let is_new = |test: &&Test| tests.iter().all(|saved| saved.input != test.input);
    tests.extend(suite.iter().filter(is_new).cloned().collect::<Vec<_>>());

    let examiner = Examiner::new(problem, program, settings.allowance, settings.monitor);
    let deadline = settings.budget.map(|budget| Instant::now() + budget);
    let tested = testing::run(&examiner, &tests, deadline)?;
    report.tests = tested.passed.len() + usize::from(tested.failure.is_some());
    report.measure(tested.passed.iter().chain(tested.failure.iter().map(|failure| &failure.trial)));
    report.warnings.extend(hints::warnings(&tested.passed, settings.allowance));

    let Some(failure) = tested.failure else {
        report.warnings.extend(hints::latent_fault(&examiner, &tested.passed, deadline));
        let (ran, planned) = (report.tests, tests.len());
        if ran < planned {
            report.warnings.push(say!(
                "the budget ran out after {ran} of {planned} tests; the largest inputs come last",
                "시간 예산이 끝나 테스트 {planned}개 중 {ran}개만 실행했습니다. 큰 입력은 뒤쪽에 \
                 있습니다"
            ));
        }
        return Ok(report);
    };

    let deadline = deadline.unwrap_or_else(|| Instant::now() + SHRINKING_TIME);
    let shrunk = shrinking::run(&examiner, failure.trial, deadline)?;
    let trial = &shrunk.smallest;
    if !failure.repeats || !shrunk.repeats {
        report.warnings.push(hints::not_deterministic());
    }
    report.verdict = trial.verdict;
    report.mistakes = diagnosis::consistent_mistakes(&examiner, trial, &suite, settings.seed)?;
    report.hints = hints::for_failure(&examiner, trial)?;
    report.message = examiner.crash_cause(trial);
    report.counterexample =
        Some(counterexample(trial, shrunk.state, &archive, &mut report.warnings));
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
        expected: trial.expected.clone(),
        wrong_line: trial.fault.as_ref().and_then(|fault| fault.line),
        actual,
        shrinking,
    }
}

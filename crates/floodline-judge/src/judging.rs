//! One judgement: test, shrink the first failure, and look for its cause.

use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Problem, Test};

use crate::advice::Evidence;
use crate::archive::Archive;
use crate::examiner::{Examiner, Trial};
use crate::program::{self, Program};
use crate::shrinking::{self, Shrunk};
use crate::testing::{self, Tested};
use crate::{
    Allowance, Example, Monitor, Report, Shrinking, Verdict, coverage, diagnosis, runner, warnings,
};

/// How long shrinking may take when no budget is given, and then the search for a cause.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

pub struct Settings<'a> {
    pub allowance: Allowance,
    pub seed: u64,
    /// For testing and shrinking together.
    pub budget: Option<Duration>,
    pub save_dir: &'a Path,
    pub tests: &'a Selection,
    pub monitor: &'a dyn Monitor,
}

pub enum Selection {
    /// The saved failures, with the warnings on them, and then the problem's tests. They are read
    /// once, so that all the programs that share this get the same tests.
    All(OnceLock<(Vec<Test>, Vec<Text>)>),
    /// Legal inputs in the exact format. The program runs on no other, and nothing is saved.
    Only(Vec<String>),
}

pub fn judge(problem: &Problem, program: &Program, settings: &Settings<'_>) -> Result<Report> {
    let report = test_and_explain(problem, program, settings);
    if !report.as_ref().is_ok_and(|report| report.verdict == Verdict::Accepted) {
        runner::temporary::require_room()?;
    }
    report
}

fn test_and_explain(
    problem: &Problem,
    program: &Program,
    settings: &Settings<'_>,
) -> Result<Report> {
    let mut report = Report::new(Verdict::Accepted);
    report.warnings.extend_from_slice(program.notes());
    problem.answers.solver.prepare(&|detail| settings.monitor.detail(detail))?;
    let examiner = Examiner::new(problem, program, settings.allowance, settings.monitor);
    let (tested, deadline) = match settings.tests {
        Selection::All(saved) => {
            let (saved, skipped) =
                saved.get_or_init(|| Archive::new(settings.save_dir, problem).load());
            report.warnings.extend_from_slice(skipped);
            let (tested, deadline) =
                testing::run(&examiner, saved, settings.seed, settings.budget)?;
            report.warnings.extend(coverage::warnings(problem, &tested));
            (tested, deadline)
        }
        Selection::Only(inputs) => {
            let tested = testing::run_only(&examiner, inputs)?;
            let passed = tested.passed.iter().map(|trial| example(&examiner, trial));
            report.chosen = Some(passed.collect::<Result<_>>()?);
            (tested, Some(Instant::now()))
        }
    };
    report.tests = tested.passed.len() + usize::from(tested.failure.is_some());
    if let (0, Some(dropped)) = (report.tests, tested.dropped.first()) {
        return Err(Failure::new(dropped.cause.clone())
            .within(&say!("no input got an answer", "정답을 구한 입력이 하나도 없습니다")));
    }
    report.measure(tested.passed.iter().chain(tested.failure.iter().map(|failure| &failure.trial)));
    report.warnings.extend_from_slice(&problem.facts.caveats);
    if tested.failure.is_some() {
        explain_failure(&examiner, &tested, deadline, settings, &mut report)?;
    } else {
        report.skipped = tested.skipped;
        report.warnings.extend(warnings::after_a_pass(&examiner, &tested.passed, deadline)?);
    }
    Ok(report)
}

fn explain_failure(
    examiner: &Examiner<'_>,
    tested: &Tested,
    deadline: Option<Instant>,
    settings: &Settings<'_>,
    report: &mut Report,
) -> Result<()> {
    let (problem, is_chosen) = (examiner.problem, report.chosen.is_some());
    let failure = tested.failure.as_ref().expect("the caller has looked");
    let deadline = || deadline.unwrap_or_else(|| Instant::now() + SHRINKING_TIME);
    // Before anything is saved.
    runner::temporary::require_room()?;
    let shrunk = if is_chosen {
        problem.answers.solver.confirm(&failure.trial.input, &failure.trial.expected)?;
        Shrunk::unchanged(failure.trial.clone())
    } else {
        let time = deadline().saturating_duration_since(Instant::now());
        shrinking::run(examiner, failure.trial.clone(), time)?
    };
    let trial = &shrunk.smallest;
    report.warnings.extend(shrunk.obstacle.clone());
    if !failure.repeats || !shrunk.repeats {
        report.warnings.push(warnings::not_deterministic());
    }
    report.verdict = trial.verdict;
    report.message = examiner.crash_cause(trial);
    let diagnosis = diagnosis::diagnose(examiner, trial, &tested.suite, settings.seed)?;
    let evidence = Evidence {
        examiner,
        tested,
        first: &failure.trial,
        shrunk: &shrunk,
        crash: report.message.as_ref(),
        is_named: !diagnosis.named.is_empty(),
        deadline: deadline(),
    };
    let advice = evidence.advice()?;
    (report.hints, report.mistakes) = (advice.hints, diagnosis.named);
    if !advice.is_sure {
        report.possible_mistakes = diagnosis.possible;
    }

    let mut fitting = report.mistakes.iter().chain(&report.possible_mistakes);
    let keeps_output = fitting.any(|rule| problem.mistakes()[rule.mistake].variants > 1);
    let saved =
        (!is_chosen).then(|| Archive::new(settings.save_dir, problem).save(trial, keeps_output));
    // A folder that cannot be written must not cost the verdict.
    let file = saved.and_then(|saved| {
        saved.inspect_err(|failure| report.warnings.push(failure.message().clone())).ok()
    });
    report.counterexample =
        Some(Example { file, shrinking: shrunk.state, ..example(examiner, trial)? });
    Ok(())
}

fn example(examiner: &Examiner<'_>, trial: &Trial) -> Result<Example> {
    /// A flood of output is cut to this.
    const KEPT_BYTES: usize = 1 << 20;
    let (output, function) = (&trial.run.output, examiner.problem.function.as_ref());
    Ok(Example {
        file: None,
        input: trial.input.clone(),
        call: function.map(|it| program::function::call_text(it, &trial.input)).transpose()?,
        expected: trial.expected.clone(),
        wrong_line: trial.fault.as_ref().and_then(|fault| fault.line),
        actual: String::from_utf8_lossy(&output[..output.len().min(KEPT_BYTES)]).into_owned(),
        errors: examiner.program.in_users_terms(&String::from_utf8_lossy(&trial.run.errors)),
        shrinking: Shrinking::NotTried,
    })
}

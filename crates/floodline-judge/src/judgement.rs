//! One judgement, in two stages. The first gives the verdict and the smallest counterexample, which
//! can be shown at once. The second looks for the cause.

use std::sync::Arc;
use std::time::Duration;

use floodline_base::program::{Ending, Program};
use floodline_base::words::{Text, say};
use floodline_base::{Host, Result};
use floodline_problem::planning::{Kind, Test};
use floodline_problem::{Gap, Origin, Problem};

use crate::advice::Evidence;
use crate::coverage::Coverage;
use crate::grader::{Graded, Grader};
use crate::harness::Harness;
use crate::hunt::Hunt;
use crate::locating::{self, Case};
use crate::passed::Usage;
use crate::sanitizers::{self, Latent};
use crate::shrinking::{self, Shrunk};
use crate::stress_test::{self, Confirmed, Tested};
use crate::{
    Allowance, Example, Monitor, Report, Shrinking, Verdict, coverage, function, known_mistakes,
    ordinary,
};

/// How long shrinking may take when no budget is given, and then the search for a cause.
const SHRINKING_TIME: Duration = Duration::from_secs(15);
const HUNTING_TIME: Duration = Duration::from_secs(5);
/// A built-in problem's designed tests leave the hunt less to find.
const BUILT_IN_HUNTING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub allowance: Allowance,
    pub seed: u64,
    /// For testing, hunting and shrinking together.
    pub budget: Option<Duration>,
    /// How long to hunt, in place of the usual time or the rest of the budget.
    pub hunt: Option<Duration>,
    /// How long to look for the faulty line.
    pub locate: Duration,
    pub tests: &'a Selection,
    pub host: &'a dyn Host,
    pub monitor: &'a dyn Monitor,
}

#[derive(Clone)]
pub enum Selection {
    /// These inputs that failed before, and then the problem's tests.
    All(Vec<Test>),
    /// Legal inputs in the exact format. The program runs on no other.
    Only(Vec<String>),
    /// An input that breaks this bound. The program runs on it, and gets no verdict.
    OutOfBounds { input: String, breach: Text },
}

impl Selection {
    /// For one input of the user's own, in the exact format.
    pub fn of_input(problem: &Problem, input: String) -> Result<Self> {
        Ok(match problem.first_breach(&input)? {
            Some(breach) => Self::OutOfBounds { input, breach },
            None => Self::Only(vec![input]),
        })
    }
}

pub struct Judgement<'a> {
    pub report: Report,
    failed: Option<Failed<'a>>,
}

/// What the second stage works from.
struct Failed<'a> {
    grader: Grader<'a>,
    tested: Tested,
    first: Confirmed,
    shrunk: Shrunk,
    /// That of the tests. `None` if only chosen inputs may run.
    seed: Option<u64>,
    deadline: Option<Duration>,
    locate: Duration,
}

/// The first stage.
pub fn judge<'a>(
    problem: &'a Problem,
    program: Box<dyn Program>,
    Settings { allowance, seed, budget, hunt, locate, tests, host, monitor }: Settings<'a>,
) -> Result<Judgement<'a>> {
    let mut report = Report::new(Verdict::Accepted);
    report.warnings.extend_from_slice(program.notes());
    problem.answers.solver.prepare(host, &|detail| monitor.detail(detail))?;
    let contest_files = problem.facts.limits.contest_files.clone();
    let harness = Harness::new(program, problem.function.clone(), contest_files);
    let grader = Grader::new(problem, harness, allowance, host, monitor);
    let (mut tested, seed, deadline) = match tests {
        Selection::All(saved) => {
            let deadline = budget.map(|budget| host.now() + budget);
            let mut stress = stress_test::run(&grader, saved, seed, deadline)?;
            let time =
                hunting_time(problem, hunt, deadline.map(|it| it.saturating_sub(host.now())));
            if !stress.is_over() && !time.is_zero() && stress.tested.passed.count > 0 {
                monitor.begin(say!("Hunting for rare bugs", "드문 버그를 찾는 중"), None);
                let known = stress.tested.passed.kept.clone();
                Hunt { time, seed, is_wanted: &|_| true }.run(&grader, &mut stress, &known)?;
            }
            (stress.tested, Some(seed), deadline)
        }
        Selection::OutOfBounds { input, breach } => {
            return Ok(without_a_verdict(&grader, input, breach)?.into());
        }
        Selection::Only(inputs) => {
            let (tested, passed) = stress_test::run_only(&grader, inputs)?;
            report.chosen =
                Some(passed.iter().map(|it| example(problem, it)).collect::<Result<_>>()?);
            (tested, None, Some(host.now()))
        }
    };
    report.tests = tested.passed.count + usize::from(tested.failure.is_some());
    report.warnings.extend(problem.facts.rests_on.clone());
    let first = match tested.failure.take() {
        // A write outside an array may land in the library's locks, and so end in a wait.
        Some(first) if first.graded.run.ending == Ending::Idle && seed.is_some() => {
            match sanitizers::examine(&grader, std::slice::from_ref(&first.graded), deadline) {
                Some(Latent::Write(graded)) => Confirmed { graded: *graded, ..first },
                _ => first,
            }
        }
        Some(first) => first,
        None => {
            let mut coverage = Coverage::of_a_pass(&grader, &tested, seed.is_none())?;
            match sanitizers::examine(&grader, &tested.passed.kept, deadline) {
                Some(Latent::Write(graded)) => {
                    let test = Test::new("", Arc::clone(&graded.input), Kind::Small);
                    Confirmed { graded: *graded, repeats: true, test }
                }
                latent => {
                    if let Some(Latent::Warning(text)) = latent {
                        coverage.remarks.push(text);
                    }
                    report.measure(tested.passed.usage);
                    report.warnings.extend(coverage.warnings());
                    report.gaps = coverage.gaps;
                    return Ok(report.into());
                }
            }
        }
    };
    report.warnings.extend(Coverage::of_the_inputs(&grader, &tested).warnings());
    if first.graded.verdict == Verdict::TimeLimit && allowance.is_time_guessed {
        report.warnings.push(coverage::guessed_limit(allowance.seconds));
    }
    if first.test.is_made_up
        && !first.graded.answer.is_known()
        && !first.graded.is_wrong_or_crashed()
    {
        report.warnings.push(say!(
            "this input is within the validator's bounds, but no reference has shown that the limit \
             can be kept on it. The site's own tests may be lighter",
            "validator가 허용하는 입력이지만, 제한 안에 풀 수 있는지는 기준 풀이로 확인하지 \
             못했습니다. 실제 테스트는 이보다 가벼울 수 있습니다"
        ));
    }
    problem.answers.solver.focus_on(&first.graded.input);
    report.measure(tested.passed.usage.with(&first.graded.run));
    let shrunk = if let Some(seed) = seed {
        let time = || deadline.map_or(SHRINKING_TIME, |it| it.saturating_sub(host.now()));
        let shrunk = shrinking::run(&grader, first.graded.clone(), time(), &|_| true)?;
        let known = [&tested.passed.kept[..], std::slice::from_ref(&first.graded)].concat();
        ordinary::preferred(&grader, shrunk, &known, seed, time())?
    } else {
        problem.answers.solver.confirm(&first.graded.input, &first.graded.answer, host)?;
        Shrunk::unchanged(first.graded.clone())
    };
    report.warnings.extend(shrunk.obstacle.clone());
    if !shrunk.smallest.answer.is_known() && problem.facts.has_answers() {
        report.warnings.push(say!(
            "the reference is too slow for this input, so its right output is not known",
            "기준 풀이가 이 입력에는 너무 느려서 정답은 알 수 없습니다"
        ));
    }
    if !first.repeats || !shrunk.repeats {
        report.warnings.push(not_deterministic());
    }
    let doubt = coverage::open_promises(problem, &shrunk.smallest.input);
    report.may_be_illegal = doubt.is_some();
    report.warnings.extend(doubt);
    report.verdict = shrunk.smallest.verdict;
    report.counterexample =
        Some(Example { shrinking: shrunk.state, ..example(problem, &shrunk.smallest)? });
    Ok(Judgement {
        report,
        failed: Some(Failed { grader, tested, first, shrunk, seed, deadline, locate }),
    })
}

/// No program has to survive an input outside the bounds, but a learner may follow it by hand there.
fn without_a_verdict(grader: &Grader<'_>, input: &str, breach: &Text) -> Result<Report> {
    let (problem, mut report) = (grader.problem, Report::new(Verdict::Accepted));
    let run = grader.grade_out_of_bounds(input)?;
    let outside = crate::report::wording::outside_the_bounds(breach);
    report.warnings.push(outside.clone());
    report.gaps.push(Gap::OutOfBounds(outside));
    if !run.answer.is_known() {
        report
            .warnings
            .push(say!("its right output is not known", "이 입력의 정답은 구하지 못했습니다"));
    }
    if !run.has_passed() {
        report.message = grader.crash_cause(&run, None).or(Some(run.verdict.title().into()));
    }
    report.measure(Usage::default().with(&run.run));
    Ok(Report { tests: 1, chosen: Some(vec![example(problem, &run)?]), ..report })
}

/// `left` is the rest of the budget. A part of it is kept for shrinking what the hunt finds.
fn hunting_time(problem: &Problem, asked: Option<Duration>, left: Option<Duration>) -> Duration {
    let most = left.map(|left| left - SHRINKING_TIME.min(left / 4));
    let usual = if problem.teaching.is_some() { BUILT_IN_HUNTING_TIME } else { HUNTING_TIME };
    asked.or(most).unwrap_or(usual).min(most.unwrap_or(Duration::MAX))
}

impl From<Report> for Judgement<'_> {
    fn from(report: Report) -> Self {
        Self { report, failed: None }
    }
}

impl Judgement<'_> {
    /// The second stage. It adds the cause of a crash, the suspects, the mistakes and the hints.
    /// Trouble here costs only those: the verdict stands.
    pub fn find_cause(self) -> Report {
        let Self { mut report, failed } = self;
        if let Some(Err(trouble)) = failed.map(|failed| failed.explain(&mut report)) {
            let trouble = trouble.message();
            report.warnings.push(say!(
                "the search for the cause stopped early: {trouble}",
                "원인을 찾다가 멈췄습니다: {trouble}",
                trouble
            ));
        }
        report
    }
}

impl Failed<'_> {
    fn explain(&self, report: &mut Report) -> Result<()> {
        let Self { grader, tested, first, shrunk, seed, deadline, locate } = self;
        let (started, failure) = (grader.host.now(), &shrunk.smallest);
        let fitting = known_mistakes::find(grader, failure, *seed)?;
        let case = Case {
            grader,
            failure,
            first: &first.graded,
            passed: &tested.passed.kept,
            mistakes: &fitting,
            seed: *seed,
            deadline: deadline
                .filter(|_| seed.is_some())
                .unwrap_or(Duration::MAX)
                .min(started + *locate),
        };
        let located = locating::run(&case);
        let lacked_time = !locate.is_zero() && grader.host.now() >= started + *locate;
        report.message = grader.crash_cause(failure, located.finding.as_ref());
        (report.suspects, report.fix, report.own_run) =
            (located.suspects, located.fix, located.own_run);

        report.mistakes = fitting.named;
        let evidence = Evidence {
            grader,
            passed: &tested.passed,
            first,
            shrunk,
            seed: *seed,
            crash: report.message.as_ref(),
            finding: located.finding.as_ref(),
            is_named: !report.mistakes.is_empty(),
            deadline: deadline.unwrap_or_else(|| grader.host.now() + SHRINKING_TIME),
        };
        let advice = evidence.advice()?;
        report.hints = advice.hints;
        if lacked_time && report.suspects.is_empty() {
            report.hints.push(say!(
                "The search for the faulty line ran out of time. A larger --locate may find it.",
                "틀린 줄을 찾을 시간이 모자랐습니다. --locate를 늘리면 더 찾아봅니다."
            ));
        }
        if !advice.is_sure && report.fix.is_none() {
            report.possible_mistakes = fitting.possible;
            report.possible_mistakes.retain(|&rule| !known_mistakes::is_ruled_out(grader, rule));
        }
        report.cause_seconds = (grader.host.now() - started).as_millis() as f64 / 1000.0;
        Ok(())
    }
}

fn not_deterministic() -> Text {
    say!(
        "the program is not deterministic: two runs on one input went differently. Look for a \
         variable that is never set, or an index outside an array",
        "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수나 배열 범위를 벗어난 \
         접근이 있는지 보세요"
    )
}

fn example(
    problem: &Problem,
    Graded { input, answer, run, fault, .. }: &Graded,
) -> Result<Example> {
    /// A flood of output is cut to this.
    const KEPT_BYTES: usize = 1 << 20;
    let kept = |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(KEPT_BYTES)]).into();
    Ok(Example {
        file: None,
        input: input.to_string(),
        call: problem.function.as_ref().map(|it| function::call_text(it, input)).transpose()?,
        test_case: (problem.function.as_ref().filter(|_| problem.facts.site.has_a_test_box))
            .map(|it| function::test_case(it, input))
            .transpose()?,
        expected: answer.output.to_string(),
        has_an_answer: answer.is_known(),
        is_answer_on_file: answer.origin == Origin::File
            || problem.facts.samples.iter().any(|it| **it == **input),
        wrong_line: fault.as_ref().and_then(|fault| fault.line),
        actual: kept(&run.output),
        prints: kept(&run.prints),
        is_cut: run.output.len().max(run.prints.len()) > KEPT_BYTES,
        errors: run.errors.clone(),
        shrinking: Shrinking::NotTried,
    })
}

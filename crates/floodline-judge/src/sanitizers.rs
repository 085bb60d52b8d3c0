//! Runs the tests that passed again, with sanitizers. An index outside an array may do no harm in this
//! build, and still fail on the site. A read is warned of, and a write is a failure.

use std::cmp::Reverse;
use std::time::Duration;

use floodline_base::program::{Caps, Crash, Ending};
use floodline_base::words::{Text, say};
use floodline_problem::Care;
use itertools::Itertools;

use crate::grader::{Graded, Grader};

/// The designed cases at the start, and the largest inputs, are the likeliest to show a fault.
const FIRST_TESTS: usize = 12;
const LARGEST_TESTS: usize = 100;
/// For each of the two searches, after its build.
const PATIENCE: Duration = Duration::from_secs(3);
/// A sanitized program takes several times its memory.
const AT_ONCE: usize = 2;

pub enum Latent {
    Warning(Text),
    /// From now on the grader checks the program's writes, so this failure can be shrunk.
    Write(Box<Graded>),
}

pub fn examine(
    grader: &Grader<'_>,
    passed: &[Graded],
    deadline: Option<Duration>,
) -> Option<Latent> {
    grader.monitor.begin(say!("Checking the indices", "인덱스를 검사하는 중"), None);
    let (first, rest) = passed.split_at(passed.len().min(FIRST_TESTS));
    let largest_first = rest.iter().rev().sorted_by_key(|it| Reverse(it.input.len()));
    let order = first.iter().chain(largest_first.take(LARGEST_TESTS)).collect_vec();
    let (at, finding) = search(grader, &order, deadline, |graded, cpu| {
        let caps = Caps { cpu, ..grader.caps(graded) };
        let findings = grader.harness.sanitizer_findings(&graded.input, &graded.run, caps);
        findings.into_iter().find(|finding| !finding.is_an_overflow())
    })?;
    let finding = finding.text(grader.harness.program.source()?);

    grader.harness.check_writes(true);
    let write = search(grader, &order[at..], deadline, |Graded { input, answer, .. }, cpu| {
        let graded = grader.grade_within(cpu, input, answer.clone(), Care::Quick).ok()?;
        (graded.run.ending == Ending::Crashed(Crash::WroteOutside)).then_some(graded)
    });
    grader.harness.check_writes(write.is_some());
    let warning = say!(
        "the tests pass, but the program does something undefined, and may fail on the \
         site:\n{finding}",
        "테스트는 통과하지만 정의되지 않은 동작이 있어, 제출하면 틀릴 수 있습니다:\n{finding}"
    );
    Some(write.map_or(Latent::Warning(warning), |(_, graded)| Latent::Write(graded.into())))
}

/// `attempt` gets a test, and the time that a plain run of it may take.
fn search<T: Send>(
    grader: &Grader<'_>,
    tests: &[&Graded],
    deadline: Option<Duration>,
    attempt: impl Fn(&Graded, Duration) -> Option<T> + Sync,
) -> Option<(usize, T)> {
    let attempt_by = |deadline: Duration, graded: &Graded| {
        let left = deadline.checked_sub(grader.host.now()).filter(|left| !left.is_zero())?;
        // A sanitized run gets three times this.
        attempt(graded, grader.caps(graded).cpu.min(left.max(Duration::from_secs(1)) / 3))
    };
    // The first run waits for the build.
    let own_deadline = || deadline.unwrap_or_else(|| grader.host.now() + PATIENCE);
    if let Some(found) = attempt_by(own_deadline(), tests.first()?) {
        return Some((0, found));
    }
    let deadline = own_deadline();
    let found = grader
        .host
        .first_match_on(AT_ONCE, tests.len() - 1, |at| attempt_by(deadline, tests[at + 1]));
    found.map(|(at, found)| (at + 1, found))
}

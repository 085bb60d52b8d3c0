//! Finds the line that is to blame. Each kind of evidence gives *clues* against lines, and the lines
//! with the strongest clues are the suspects:
//!
//! ```text
//!   sanitizers, a crash, an endless loop ──┐
//!   a known mistake ─▶ where it is made ───┤
//!   traces ─▶ the first wrong value ───────┼─▶ which edits to try first ─▶ a fix, or edits that help
//!          └▶ lines that only failures run ┘
//! ```
//!
//! Nothing here can change the verdict. Whatever fails to build or to run just gives no clue.

mod endless;
mod experiment;
mod mistakes;
mod repair;
mod samples;
mod spectrum;
mod symptoms;
mod tracing;
mod values;

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::time::Duration;

use floodline_base::trace::OwnRun;
use floodline_base::words::say;
use floodline_syntax::Code;
use itertools::Itertools;

use self::repair::Repair;
use self::samples::Samples;
use self::tracing::Tracer;
pub use self::values::own_run;
use crate::crash_report::Finding;
use crate::grader::{Graded, Grader};
use crate::known_mistakes::Fitting;
use crate::report::{Clue, Fix, Suspect};

const MOST_SUSPECTS: usize = 3;
/// Beside a fix only a strong clue is worth a line of its own, and one of less than this says nothing
/// even of the fix's line.
const TELLING: u32 = 31;

pub struct Case<'a> {
    pub grader: &'a Grader<'a>,
    /// The counterexample.
    pub failure: &'a Graded,
    /// The failure as it was found, and the tests before it.
    pub first: &'a Graded,
    pub passed: &'a [Graded],
    pub mistakes: &'a Fitting,
    /// That of the tests. `None` if only chosen inputs may run.
    pub seed: Option<u64>,
    pub deadline: Duration,
}

#[derive(Default)]
pub struct Located {
    pub suspects: Vec<Suspect>,
    pub fix: Option<Fix>,
    pub finding: Option<Finding>,
    pub own_run: Option<OwnRun>,
}

impl Case<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.grader.host.now())
    }

    /// The end of a step that can do with what it has by then. More time in all gives it more too.
    fn end_of_a_short_step(&self) -> Duration {
        self.grader.host.now() + self.time_left() / 18
    }

    fn has_time(&self) -> bool {
        !self.time_left().is_zero()
    }

    /// Each on a worker of its own, as far as there are any.
    fn side_by_side(&self, jobs: &[&(dyn Fn() + Sync)]) {
        self.grader.host.map_all(jobs.len(), |at| jobs[at]());
    }
}

pub fn run(case: &Case<'_>) -> Located {
    let program = &*case.grader.harness.program;
    let Some(source) = program.source() else { return Located::default() };
    case.grader.monitor.begin(say!("Looking for the faulty line", "틀린 줄을 찾는 중"), None);
    let code =
        program.language().filter(|_| case.has_time()).and_then(|it| Code::parse(&source.text, it));
    let code = code.as_ref();

    let (findings, tracer, samples, endless) =
        (OnceLock::new(), OnceLock::new(), OnceLock::new(), OnceLock::new());
    let findings = || findings.get_or_init(|| symptoms::findings(case));
    let tracer = || tracer.get_or_init(|| Tracer::build(case, program, code?)).as_ref();
    let samples =
        || samples.get_or_init(|| code.map_or_else(Samples::default, |_| Samples::gather(case)));
    let endless = || endless.get_or_init(|| endless::clue(case, code?));
    case.side_by_side(&[&|| _ = findings(), &|| _ = tracer(), &|| _ = endless(), &|| {
        _ = samples()
    }]);

    let (finding, symptom) = symptoms::strongest(case, findings(), samples());
    let mut clues = symptom.iter().chain(endless()).cloned().collect_vec();
    let (mut fix, mut own_run) = (None, None);
    if let Some(code) = code {
        let spectrum = tracer().map(|it| spectrum::Spectrum::of(it, samples())).unwrap_or_default();
        clues.extend(spectrum.clues(code));
        clues.extend(mistakes::clues(case, code));
        clues.extend(symptom.iter().flat_map(|it| symptoms::origins(code, it)));
        clues.extend(symptoms::idle_statements(code, &spectrum));
        let is_undefined = finding.as_ref().is_some_and(|it| !it.is_an_overflow());
        let repair = Repair::new(case, code, samples(), &spectrum, &clues, is_undefined);
        let traced = OnceLock::new();
        let traced = || traced.get_or_init(|| values::compare(case, code, tracer()?, samples()));
        case.side_by_side(&[&|| repair.prepare(), &|| _ = traced()]);
        if let Some((run, more)) = traced().clone() {
            own_run = Some(run);
            clues.extend(more);
        }
        let (found, more) = repair.search(&clues);
        fix = found;
        clues.extend(more);
    }

    if let Some(fix) = &fix {
        clues.retain(|clue| {
            clue.weight >= if clue.line == fix.line { TELLING } else { Clue::STRONG }
        });
    }
    let suspect = |(line, clues): (usize, Vec<Clue>)| Suspect {
        line,
        code: source.line(line).to_owned(),
        clues,
    };
    let suspects = by_line(clues).into_iter().take(MOST_SUSPECTS).map(suspect).collect();
    Located { suspects, fix, finding, own_run }
}

/// The likeliest line first. A line's strongest clue counts in full, and the others add a little.
fn by_line(mut clues: Vec<Clue>) -> Vec<(usize, Vec<Clue>)> {
    clues.sort_by_key(|clue| Reverse(clue.weight));
    let lines = clues.iter().map(|clue| clue.line).unique();
    let own = |line| clues.iter().filter(|clue| clue.line == line).cloned().collect_vec();
    let rank = |(_, own): &(usize, Vec<Clue>)| {
        Reverse((
            own[0].weight == Clue::PROOF,
            3 * own[0].weight + own.iter().map(|it| it.weight).sum::<u32>(),
        ))
    };
    lines.map(|line| (line, own(line))).sorted_by_key(rank).collect()
}

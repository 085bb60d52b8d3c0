//! Tries small edits, the likeliest first. Nearly all of them fail on the counterexample, which costs
//! one quick run:
//!
//! ```text
//!   thousands ─▶ the counterexample ─▶ the other samples ─▶ all the tests, and a fresh hunt ─▶ a fix
//!                                             │
//!                                             └─▶ edits that mend some and break few ─▶ clues
//! ```

mod checking;
mod ingredients;
mod score;
mod screening;

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::time::Duration;

use floodline_base::building::Purpose;
use floodline_base::words::say;
use floodline_syntax::{Code, Edit, Odds};
use itertools::Itertools;

use self::checking::Checked;
use self::score::Score;
use self::screening::{Batch, Screen};
use super::Case;
use super::samples::{MOST_BYTES, Samples};
use super::spectrum::Spectrum;
use crate::report::{Clue, Fix};

/// A Java method may have 64 kB of bytecode, and its source is longer than that is.
const BATCH_BYTES: usize = 56_000;
/// Of the edits that need a build of their own, for each of the odds but the least.
const MOST_LONE_BUILDS: usize = 4;
/// The edits that are screened before the best of them is checked.
const ROUND: usize = 250;
/// For listing the edits, which only a very long source uses up.
const LISTING_TIME: Duration = Duration::from_secs(1);
/// The share of the time after which no more are screened, so that one can still be checked.
const SCREENING_SHARE: f64 = 0.7;

pub struct Repair<'a> {
    case: &'a Case<'a>,
    code: &'a Code,
    screen: Screen<'a>,
    /// The edits of each build, in the order to try them.
    groups: Vec<(Vec<Edit>, OnceLock<Option<Batch<'a>>>)>,
    purpose: Purpose,
    screening_ends: Duration,
}

impl<'a> Repair<'a> {
    pub fn new(
        case: &'a Case<'a>,
        code: &'a Code,
        samples: &'a Samples,
        spectrum: &Spectrum,
        clues: &[Clue],
        is_undefined: bool,
    ) -> Self {
        let (host, ingredients) = (case.grader.host, ingredients::of(case, clues));
        let deadline = host.now() + case.time_left().min(LISTING_TIME);
        // A change that only ends a crash, or fits the samples, is no fix.
        let can_be_checked = case.seed.is_some() && case.grader.problem.facts.has_answers();
        let may_matter =
            |lines| can_be_checked && host.now() < deadline && spectrum.may_have_run(lines);
        let mut edits = code.edits(&ingredients, &may_matter);
        // Each try on a large input may take the whole time limit.
        let is_heavy = !case.failure.is_wrong_or_crashed() && case.failure.input.len() > MOST_BYTES;
        edits.retain(|edit| edit.saves_work || !is_heavy);
        edits.sort_by_key(|edit| (edit.odds, Reverse(weight_against(edit.line, clues))));
        let groups = grouped(code, edits).into_iter().map(|it| (it, OnceLock::new())).collect();
        let screening_ends = host.now() + case.time_left().mul_f64(SCREENING_SHARE);
        Self {
            case,
            code,
            screen: Screen::new(case, code, samples, is_heavy),
            groups,
            // Without the checks, the failure would come and go with the layout of each build.
            purpose: if is_undefined { Purpose::CheckedExperiment } else { Purpose::Experiment },
            screening_ends,
        }
    }

    /// Makes the first build.
    pub fn prepare(&self) {
        self.batch(0);
    }

    fn batch(&self, at: usize) -> Option<&Batch<'a>> {
        let (edits, batch) = self.groups.get(at)?;
        batch.get_or_init(|| Batch::build(self.case, self.code, edits, self.purpose)).as_ref()
    }

    fn may_screen(&self) -> bool {
        self.case.grader.host.now() < self.screening_ends
    }

    /// `clues` settle which of two edits is checked first.
    pub fn search(&self, clues: &[Clue]) -> (Option<Fix>, Vec<Clue>) {
        let (host, monitor) = (self.case.grader.host, self.case.grader.monitor);
        let mut helpful = Vec::<(&Edit, Score)>::new();
        let mut is_hidden = false;
        for (at, (edits, built)) in self.groups.iter().enumerate().take_while(|_| self.may_screen())
        {
            if built.get().is_none() {
                host.map_all(host.workers(), |next| _ = self.batch(at + next));
            }
            let Some(batch) = self.batch(at) else { continue };
            is_hidden |= self.screen.hides_the_failure(batch);
            // Only the full check can then tell, and it has time for a few.
            let is_worth_it = |index: &usize| {
                !is_hidden
                    || edits.len() == 1
                    || weight_against(edits[*index].line, clues) >= Clue::STRONG
            };
            for round in &(0..edits.len()).filter(is_worth_it).chunks(ROUND) {
                monitor.begin(say!("Trying small edits", "조금씩 고쳐 보는 중"), None);
                let round = round.collect_vec();
                let score = |index: usize| {
                    self.may_screen().then(|| self.screen.score(batch, index, &edits[index]))?
                };
                let scores = host.map_all(round.len(), |next| score(round[next]));
                let scored = round
                    .into_iter()
                    .zip(scores)
                    .filter_map(|(index, score)| Some((index, score?)));
                let by_promise = |(index, _): &(usize, _)| {
                    (edits[*index].odds, Reverse(weight_against(edits[*index].line, clues)))
                };
                let mut scored = scored.sorted_by_key(by_promise).collect_vec();
                let fix = scored
                    .iter_mut()
                    .find_map(|(index, score)| self.check(batch, *index, &edits[*index], score));
                helpful.extend(
                    scored
                        .into_iter()
                        .filter(|_| !is_hidden)
                        .map(|(index, score)| (&edits[index], score)),
                );
                if let Some(fix) = fix {
                    helpful.retain(|(edit, score)| edit.line != fix.line && score.is_perfect());
                    let clues =
                        [proof(&fix)].into_iter().chain(score::clues(&helpful, true)).collect();
                    return (Some(fix), clues);
                }
            }
        }
        (None, score::clues(&helpful, false))
    }

    /// An edit that fails here gives one more sample, which may spare the next one this cost.
    fn check(
        &self,
        batch: &Batch<'a>,
        index: usize,
        edit: &Edit,
        score: &mut Score,
    ) -> Option<Fix> {
        (score.is_perfect() && self.case.has_time()).then_some(())?;
        if self.screen.has_grown_since(score) {
            *score = self.screen.score(batch, index, edit).unwrap_or_default();
            score.is_perfect().then_some(())?;
        }
        if !self.screen.passes_the_reserve(batch, index, edit) {
            *score = self.screen.score(batch, index, edit).unwrap_or_default();
            return None;
        }
        let (grader, after) = (self.case.grader, self.code.edited(edit));
        grader.monitor.begin(say!("Checking a fix", "고친 코드를 채점하는 중"), None);
        let checked = checking::run(self.case, &after, &self.screen.samples());
        match checked {
            Checked::Passed(tests) => {
                return Some(Fix {
                    line: edit.line,
                    before: grader.harness.program.source()?.clone(),
                    after,
                    tests,
                });
            }
            Checked::Failed(graded) => {
                score.fails_later = true;
                self.screen.add(&graded);
            }
            Checked::Unknown => {}
        }
        None
    }
}

fn weight_against(line: usize, clues: &[Clue]) -> u32 {
    clues.iter().filter(|clue| clue.line == line).map(|clue| clue.weight).sum()
}

/// Many edits to a build. Those that need a build each follow the others of their odds.
fn grouped(code: &Code, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
    let (mut groups, mut lone, mut bytes) = (vec![Vec::new()], Vec::new(), 0);
    for edit in edits {
        let Some(more) = code.bytes_to_switch(&edit).filter(|it| *it < BATCH_BYTES / 10) else {
            let earlier = lone.iter().filter(|it: &&Edit| it.odds == edit.odds).count();
            lone.extend((edit.odds < Odds::Slight && earlier < MOST_LONE_BUILDS).then_some(edit));
            continue;
        };
        bytes += more;
        if bytes > BATCH_BYTES {
            groups.push(Vec::new());
            bytes = more;
        }
        groups.last_mut().expect("there is a first").push(edit);
    }
    groups.retain(|group| !group.is_empty());
    groups.extend(lone.into_iter().map(|edit| vec![edit]));
    groups.sort_by_key(|group| group[0].odds);
    groups
}

fn proof(fix: &Fix) -> Clue {
    let tests = fix.tests;
    Clue {
        line: fix.line,
        weight: Clue::PROOF,
        title: say!(
            "one small change here makes every test pass",
            "여기를 조금 고치면 모든 테스트를 통과합니다"
        ),
        evidence: say!(
            "A copy with that change has passed {tests} tests, a fresh hunt among them.",
            "그렇게 고친 사본이 새로 찾아본 입력을 포함해 테스트 {tests}개를 통과했습니다."
        ),
    }
}

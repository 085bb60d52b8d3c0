//! Small inputs on which the program fails, and others on which it passes. Many are near the
//! counterexample, since two inputs that are almost alike say most about a bug.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use floodline_problem::Care;
use floodline_problem::generate::Rng;
use itertools::Itertools;

use super::Case;
use crate::grader::Graded;

pub const MOST_BYTES: usize = 1500;
const MOST_FAILING: usize = 10;
const MOST_PASSING: usize = 24;
/// New inputs come in rounds, each made from those before it.
const ROUNDS: usize = 5;
const ROUND: usize = 24;

#[derive(Default)]
pub struct Samples {
    /// The counterexample first.
    pub failing: Vec<Graded>,
    pub passing: Vec<Graded>,
}

impl Samples {
    pub fn gather(case: &Case<'_>) -> Self {
        let passed = case.passed.iter().filter(|it| it.answer.is_known());
        let known =
            [case.first].into_iter().chain(passed).filter(|it| it.input.len() <= MOST_BYTES);
        let mut all = [case.failure]
            .into_iter()
            .chain(known)
            .unique_by(|it| &it.input)
            .cloned()
            .collect_vec();
        add_new_ones(case, &mut all, 3, |all| {
            let passing = all.iter().filter(|it| it.has_passed()).count();
            passing >= MOST_PASSING && all.len() - passing >= MOST_FAILING
        });
        let (passing, failing) = all.into_iter().partition(Graded::has_passed);
        Self { failing: spread(failing, MOST_FAILING), passing: spread(passing, MOST_PASSING) }
    }

    /// Many more, for an edit that is right on these.
    pub fn more(&self, case: &Case<'_>) -> Vec<Graded> {
        let mut all = [&self.failing[..], &self.passing].concat();
        let known = all.len();
        add_new_ones(case, &mut all, 6, |_| false);
        all.split_off(known)
    }
}

/// They are up to about `growth` times as long as the counterexample, since a reference may take its
/// whole time limit on an input that is only a little longer.
fn add_new_ones(
    case: &Case<'_>,
    all: &mut Vec<Graded>,
    growth: usize,
    are_enough: fn(&[Graded]) -> bool,
) {
    let Some(seed) = case.seed.filter(|_| case.grader.problem.facts.has_answers()) else { return };
    let rng = &mut Rng::new(seed ^ growth as u64);
    let (grader, problem) = (case.grader, case.grader.problem);
    let deadline = case.end_of_a_short_step();
    let usual =
        if case.failure.is_wrong_or_crashed() { case.failure.run.cpu } else { Duration::ZERO };
    let patience = Duration::from_millis(400) + 4 * usual;
    let mut tried: HashSet<Arc<str>> = all.iter().map(|it| Arc::clone(&it.input)).collect();
    let families = problem.tests.sizes().map(|sizes| (problem.tests.families().len(), sizes.tiny));
    let least = if problem.teaching.is_some() { 60 } else { 10 };
    let most_bytes = MOST_BYTES.min(growth * (case.failure.input.len() + least));
    for round in 0..ROUNDS {
        if (round > 0 && are_enough(all)) || grader.host.now() >= deadline {
            break;
        }
        let small = all.iter().filter(|it| it.input.len() <= MOST_BYTES);
        let (passing, failing): (Vec<_>, Vec<_>) = small.partition(|it| it.has_passed());
        let new_input = |_| match rng.below(8) {
            0 => problem.mutator.draw(rng),
            1 | 2 if families.is_some() => {
                let (count, tiny) = families?;
                problem.tests.generate(rng.below(count), tiny, rng.below(1 << 30) as u64).ok()
            }
            kind => {
                let parents = if (kind < 4 && !passing.is_empty()) || failing.is_empty() {
                    &passing
                } else {
                    &failing
                };
                problem.mutator.mutate(&parents.get(rng.below(parents.len()))?.input, &[], rng)
            }
        };
        let inputs =
            (0..4 * ROUND).filter_map(new_input).filter(|it| it.len() <= most_bytes).map(Arc::from);
        let inputs = inputs.filter(|it| tried.insert(Arc::clone(it))).take(ROUND);
        let inputs = inputs.sorted_by_key(|it| it.len()).collect_vec();
        let graded = grader.host.map_all(inputs.len(), |at| {
            (grader.host.now() < deadline).then_some(())?;
            let answer = problem.answers.of(&inputs[at], Care::Quick).ok()?.ok()?;
            grader.grade_within(patience, &inputs[at], answer, Care::Quick).ok()
        });
        let is_clear =
            |it: &Graded| it.answer.is_known() && (it.has_passed() || it.is_wrong_or_crashed());
        all.extend(graded.into_iter().flatten().filter(is_clear));
    }
}

/// The first, and then others by turns from each answer, so that no one answer stands for all. Each
/// will run hundreds of times, so the slow ones come last.
fn spread(all: Vec<Graded>, most: usize) -> Vec<Graded> {
    let quickest = all.iter().map(|it| it.run.cpu).min().unwrap_or_default();
    let rank = |at: usize| {
        let Graded { input, answer, run, .. } = &all[at];
        let is_slow = input.len() > 2 * all[0].input.len() + 200
            || run.cpu > 5 * quickest + Duration::from_millis(3);
        (at > 0, is_slow, all[..at].iter().filter(|it| it.answer.output == answer.output).count())
    };
    (0..all.len())
        .sorted_by_cached_key(|&at| rank(at))
        .take(most)
        .map(|at| all[at].clone())
        .collect()
}

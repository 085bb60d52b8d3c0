//! Searches for a failing input, after the planned tests have passed. A rare bug needs a rare shape,
//! which blind draws seldom give, but which a few edits reach from a good input:
//!
//! ```text
//!   pool ──▶ choose ──▶ edit ──▶ run the reference and the program ──▶ a failure?
//!    ▲                                        │
//!    └── a greater answer, a new branch, more work ──┘
//! ```
//!
//! Nothing that steers it is a time, so one seed gives the same inputs in the same order.

mod pool;

use std::collections::HashSet;
use std::time::Duration;

use floodline_base::Result;
use floodline_base::text::hash;
use floodline_base::words::say;
use floodline_problem::generate::Rng;
use floodline_problem::planning::{Kind, Test, Timing};
use itertools::Itertools;

use self::pool::Pool;
use crate::grader::{Graded, Grader};
use crate::shrinking::Wanted;
use crate::stress_test::StressTest;

/// Bugs that need a larger input are for the large tests to find.
const MOST_BYTES: usize = 1200;
/// The inputs that are made from one state of the pool, and run side by side.
const ROUND: usize = 24;
/// One input in this many is drawn afresh.
const DRAWN_ONE_IN: usize = 12;
/// With nothing new after this many edits in a row, the problem has no more small inputs.
const MOST_IN_VAIN: usize = 400;
/// Past this, the inputs that have been tried are forgotten.
const MOST_REMEMBERED: usize = 1 << 18;
/// A fast machine, or a clock that stands still, stops at this many inputs for each second.
const MOST_IN_A_SECOND: f64 = 4000.0;

pub struct Hunt<'a> {
    pub time: Duration,
    pub seed: u64,
    pub is_wanted: Wanted<'a>,
}

impl Hunt<'_> {
    /// Goes on from the inputs of `known`. What it finds is then in `stress`.
    pub fn run(
        &self,
        grader: &Grader<'_>,
        stress: &mut StressTest<'_>,
        known: &[Graded],
    ) -> Result<()> {
        let (mut pool, mut tried, mut rng) =
            (Pool::default(), HashSet::new(), Rng::new(!self.seed));
        let (mutator, mut cases) = (&*grader.problem.mutator, Vec::new());
        let constants =
            grader.harness.program.source().map_or(Vec::new(), |it| constants(&it.text));
        for graded in known {
            tried.insert(hash(&*graded.input));
            if graded.input.len() <= MOST_BYTES {
                pool.offer(graded);
            }
            // The answer for a whole file says little of its cases, so each is tried alone.
            if cases.len() < 4 * ROUND && graded.input.len() <= 10 * MOST_BYTES {
                cases.extend(
                    grader.problem.format.cases_alone(&graded.input)?.into_iter().skip(1).take(8),
                );
            }
        }
        let (most, mut count) = ((self.time.as_secs_f64() * MOST_IN_A_SECOND) as usize, 0);
        while count < most && !stress.is_over() {
            let (mut round, mut in_vain) = (Vec::new(), 0);
            while round.len() < ROUND && in_vain < MOST_IN_VAIN {
                let drawn = cases
                    .pop()
                    .or_else(|| (rng.below(DRAWN_ONE_IN) == 0).then(|| mutator.draw(&mut rng))?);
                let input =
                    drawn.or_else(|| mutator.mutate(&pool.choose(&mut rng)?, &constants, &mut rng));
                let is_new = |it: &String| {
                    it.len() <= MOST_BYTES && (self.is_wanted)(it) && tried.insert(hash(&**it))
                };
                match input.filter(is_new) {
                    Some(input) => {
                        round.push(
                            Test::new("hunt", input, Kind::Hunted)
                                .made_up(Timing::IfTheReferenceHasRoom),
                        );
                        in_vain = 0;
                    }
                    None => in_vain += 1,
                }
            }
            count += round.len();
            grader.monitor.detail(say!("{count} inputs", "입력 {count}개"));
            stress
                .run_all(&round, &mut |_, outcome| outcome.iter().for_each(|it| pool.offer(it)))?;
            // The first round has waited for the builds that count branches.
            if count == round.len() {
                stress.end_by(grader.host.now() + self.time);
            }
            if in_vain == MOST_IN_VAIN {
                break;
            }
            if tried.len() > MOST_REMEMBERED {
                tried.clear();
            }
        }
        Ok(())
    }
}

/// The numbers in a source, but for the single digits, which edits give anyway.
fn constants(source: &str) -> Vec<i64> {
    let words = source.split(|it: char| !it.is_alphanumeric() && it != '_');
    let number = |word: &str| word.trim_end_matches(['l', 'L']).replace('_', "").parse().ok();
    words.filter_map(number).filter(|it| *it > 9).unique().collect()
}

#[test]
fn a_sources_constants_are_its_longer_numbers() {
    assert_eq!(constants("a25[100] <= 675LL || x > 1_000 + 7 - 100"), [100, 675, 1000]);
}

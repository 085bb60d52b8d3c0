//! Of two small counterexamples, the ordinary one teaches more. The very smallest is often a loop
//! such as `a a`, which looks like a trick of the test, and hides the bug that real inputs show.

use std::time::Duration;

use floodline_base::Result;
use floodline_base::words::say;
use itertools::Itertools;

use crate::grader::{Graded, Grader};
use crate::hunt::Hunt;
use crate::shrinking::{self, Shrunk};
use crate::stress_test::StressTest;

/// For the hunt, and again for shrinking what it finds.
const TIME: Duration = Duration::from_millis(1500);
/// The ordinary one may be this much longer than twice the other.
const SPARE_BYTES: usize = 20;

/// `shrunk`, or an input about as small that fails alike. `known` are other inputs to start from.
pub fn preferred(
    grader: &Grader<'_>,
    shrunk: Shrunk,
    known: &[Graded],
    seed: u64,
    time: Duration,
) -> Result<Shrunk> {
    let (problem, odd, time) = (grader.problem, &shrunk.smallest, TIME.min(time / 2));
    let is_ordinary = &|input: &str| loops(input).next().is_none();
    // A short list may look like an edge, but it has other lengths in other inputs.
    let is_an_edge = |(number, width): (usize, usize)| {
        let lines = known.iter().filter_map(|it| it.input.lines().nth(number));
        lines.map(|line| line.split(' ').count()).all(|other| other == width)
    };
    let is_usual_here =
        problem.teaching.is_some() || problem.facts.samples.iter().any(|it| !is_ordinary(it));
    if !loops(&odd.input).any(is_an_edge)
        || is_usual_here
        || !shrunk.is_finished()
        || time.is_zero()
    {
        return Ok(shrunk);
    }
    grader.monitor.begin(say!("Looking for a plainer failure", "더 평범한 반례를 찾는 중"), None);
    let mut stress = StressTest::new(grader, None);
    Hunt { time, seed, is_wanted: is_ordinary }.run(
        grader,
        &mut stress,
        &[known, std::slice::from_ref(odd)].concat(),
    )?;
    let Some(found) = stress.tested.failure.filter(|found| found.graded.fails_like(odd)) else {
        return Ok(shrunk);
    };
    let is_small = |it: &Shrunk| it.smallest.input.len() <= 2 * odd.input.len() + SPARE_BYTES;
    // The failure so far stands, whatever the references say of this one.
    Ok(shrinking::run(grader, found.graded, time, is_ordinary)
        .ok()
        .filter(is_small)
        .unwrap_or(shrunk))
}

/// The number and the width of each line that may be an edge, and has the same two ends.
fn loops(input: &str) -> impl Iterator<Item = (usize, usize)> {
    input.lines().enumerate().skip(1).filter_map(|(number, line)| {
        let tokens = line.split(' ').take(4).collect_vec();
        let is_a_loop = matches!(tokens[..], [one, other] | [one, other, _] if one == other);
        is_a_loop.then_some((number, tokens.len()))
    })
}

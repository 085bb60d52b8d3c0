//! How a program's time, or its memory, grows with the size of the input.
//!
//! The size doubles from the least to the bound. All families run until one stands out, and then
//! only that one.

use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::{Caps, Ending, Run};
use floodline_base::words::{Text, say};
use floodline_problem::{Care, Sizes};
use itertools::Itertools;

use super::Evidence;

/// No run of the experiment takes longer.
const MOST_TIME: Duration = Duration::from_secs(2);
/// Twice the side makes four times the cells, so even a search for each cell takes only 16 times
/// as much. A leap by more than this is no polynomial's.
const EXPLOSIVE: f64 = 40.0;

pub struct Growth {
    family: String,
    is_memory: bool,
    /// In seconds or in MB, as are the costs.
    cap: f64,
    /// Each size and its cost. `None` is past a cap, and comes last.
    costs: Vec<(usize, Option<f64>)>,
    bound: usize,
}

impl Growth {
    /// `None` where there is no size to choose, or no time to try.
    pub fn measure(evidence: &Evidence<'_>) -> Result<Option<Self>> {
        let (grader, graded) = (evidence.grader, &evidence.shrunk.smallest);
        let tests = &grader.problem.tests;
        let Some(Sizes { least, most, .. }) = tests.sizes() else { return Ok(None) };
        let halves = std::iter::successors(Some(most), |size| Some(size / 2));
        let sizes = halves.take_while(|&size| size >= least.max(2)).collect_vec();
        let caps = Caps { cpu: grader.caps(graded).cpu.min(MOST_TIME), ..grader.caps(graded) };
        let is_memory = graded.run.ending == Ending::OutOfMemory;
        let cap = if is_memory { megabytes(caps.memory_bytes) } else { caps.cpu.as_secs_f64() };
        let unmeasured = |family: &String| Self {
            family: family.clone(),
            is_memory,
            cap,
            costs: Vec::new(),
            bound: most,
        };
        let mut rivals = tests.families().iter().map(unmeasured).enumerate().collect_vec();
        rivals.retain(|(family, _)| tests.takes_a_size(*family));

        grader.monitor.begin(say!("Trying other sizes", "다른 크기로 실행하는 중"), None);
        for &size in sizes.iter().rev() {
            for (family, growth) in rivals.iter_mut().take_while(|_| evidence.has_time()) {
                // A description's rules may allow no input of this size.
                let Ok(input) = tests.generate(*family, size, 0) else { continue };
                growth.record(size, &grader.harness.solve(&input, caps, Care::Exact)?.0);
                if growth.is_over() {
                    break;
                }
            }
            rivals.sort_by(|one, other| other.1.load().total_cmp(&one.1.load()));
            if rivals.first().is_some_and(|(_, it)| it.load() > 0.1) {
                rivals.truncate(1);
            }
            if rivals.first().is_none_or(|(_, it)| it.is_over()) {
                break;
            }
        }
        Ok(rivals
            .into_iter()
            .next()
            .map(|(_, growth)| growth)
            .filter(|it| it.costs.len() > 1 || it.is_over()))
    }

    fn record(&mut self, size: usize, run: &Run) {
        let cost = if self.is_memory { megabytes(run.peak_bytes) } else { run.cpu.as_secs_f64() };
        match run.ending {
            Ending::Finished => self.costs.push((size, Some(cost))),
            Ending::OutOfTime | Ending::OutOfMemory => self.costs.push((size, None)),
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.costs.last(), Some((_, None)))
    }

    /// Each measured cost, less what merely starting the program takes.
    fn net_costs(&self) -> Vec<f64> {
        let costs = self.costs.iter().filter_map(|(_, cost)| *cost);
        let start = costs.clone().fold(f64::INFINITY, f64::min);
        costs.map(|cost| cost - start).collect()
    }

    /// How much of the cap the last size took.
    fn load(&self) -> f64 {
        if self.is_over() { 1.0 } else { self.net_costs().last().map_or(0.0, |it| it / self.cap) }
    }

    /// At the bound itself a leap shows little, since some problems' states do grow that fast.
    pub fn is_explosive(&self) -> bool {
        let before = self.costs.iter().rev().nth(1).map(|(size, _)| *size);
        let is_one_doubling = |size: usize| before.is_none_or(|before| size / 2 <= before);
        matches!(self.costs.last(), Some(&(size, None)) if size < self.bound && is_one_doubling(size))
            && self.net_costs().last().is_none_or(|before| before * EXPLOSIVE < self.cap)
    }

    pub fn text(&self) -> Text {
        let (what, unit) = match self.is_memory {
            true => (say!("memory", "메모리"), say!(" MB", " MB")),
            false => (say!("time", "시간"), say!(" s", "초")),
        };
        let digits = if self.is_memory { 0 } else { 2 };
        let entry = |&(size, cost): &(usize, Option<f64>)| match cost {
            Some(cost) => {
                say!("{size}: {cost:.digits$}{unit}", "{size}: {cost:.digits$}{unit}", unit)
            }
            None => say!("{size}: stopped", "{size}: 중단"),
        };
        let list = Text::join(&self.costs.iter().tail(4).map(entry).collect_vec(), ", ");
        let family = &self.family;
        let table = say!(
            "Its {what} by --size, on `gen --family {family}`: {list}.",
            "`gen --family {family}`의 --size별 {what}: {list}.",
            what,
            list
        );
        let remark = match self.net_costs()[..] {
            _ if self.is_explosive() => {
                Some(say!("That is an explosion.", "폭발적으로 늘어납니다."))
            }
            // Less than this is noise.
            [.., before, last] if before > self.cap / 100.0 && last > before => {
                let factor = last / before;
                Some(say!(
                    "Twice the size takes about {factor:.0} times as much.",
                    "크기가 두 배이면 약 {factor:.0}배가 됩니다."
                ))
            }
            _ => None,
        };
        Text::join(&[table].into_iter().chain(remark).collect_vec(), " ")
    }
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

#[test]
fn a_leap_is_told_from_steady_growth() {
    let growth = |costs: [Option<f64>; 4]| Growth {
        family: "open".into(),
        is_memory: false,
        cap: 2.0,
        costs: [10, 20, 40, 80].into_iter().zip(costs).collect(),
        bound: 1000,
    };
    let steady = growth([Some(0.02), Some(0.05), Some(0.5), None]);
    assert!(!steady.is_explosive());
    assert!(
        steady
            .text()
            .en
            .ends_with("40: 0.50 s, 80: stopped. Twice the size takes about 16 times as much.")
    );
    let leap = growth([Some(0.02), Some(0.02), Some(0.03), None]);
    assert!(leap.is_explosive() && !Growth { bound: 80, ..leap }.is_explosive());
}

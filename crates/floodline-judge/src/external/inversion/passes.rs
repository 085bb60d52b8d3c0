//! Runs the inverted validator. One run of it is a *pass*.

use std::cell::Cell;
use std::time::Duration;

use floodline_base::program::{Caps, Ending, Request};
use floodline_base::text::unescaped;
use floodline_problem::Care;
use itertools::Itertools;
use serde::Deserialize;

use super::plan::{Key, Plan, Room};
use crate::external::Helper;

/// No real test is much larger.
const FULL: Room = Room { values: 6_000_000, bytes: 30_000_000, failures: 50_000 };
/// For one stage of the search. A unit takes about 2 ms.
pub const FUEL: usize = 2500;
/// A pass costs one unit of fuel, and one more for each of this many values.
const VALUES_TO_A_UNIT: usize = 3000;
const MOST_UNITS: usize = 400;

/// What `testlib/floodline_recorder.hpp` writes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Pass {
    /// Empty unless the pass is clean.
    #[serde(skip)]
    pub text: String,
    /// It did not get to the end of the input.
    #[serde(skip)]
    pub is_stopped: bool,
    pub values: usize,
    pub is_too_large: bool,
    /// In the order of their first calls.
    pub sites: Vec<Site>,
    failures: Vec<i64>,
    reads: Vec<usize>,
}

#[derive(Clone, Deserialize)]
pub struct Site {
    pub key: Key,
    pub name: String,
    pub kind: Kind,
    /// Its pattern allows nearly any letter.
    pub is_open: bool,
    pub calls: usize,
    /// The bounds on a number, or on the length of a word.
    pub least: i64,
    pub most: i64,
    pub greatest: i64,
    pub runs: Vec<i64>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Number,
    Word,
    /// It asks whether the file has ended.
    End,
}

/// An `ensure` that did not hold.
pub struct Breach {
    pub source_line: i64,
    pub input_line: i64,
    pub last_read: Key,
}

impl Pass {
    pub fn is_clean(&self) -> bool {
        !self.is_stopped && self.failures.is_empty()
    }

    pub fn breaches(&self) -> impl Iterator<Item = Breach> {
        let breach =
            |(source_line, input_line, last_read)| Breach { source_line, input_line, last_read };
        self.failures.iter().copied().tuples().map(breach)
    }

    /// For an example: the index of each token's site, its start and its end.
    pub fn reads(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.reads.iter().copied().tuples()
    }

    pub fn site(&self, key: Key) -> Option<&Site> {
        self.sites.iter().find(|site| site.key == key)
    }
}

/// A search is bounded by fuel and not by the clock, so that it finds the same on every machine.
pub struct Passes<'a> {
    helper: &'a Helper,
    fuel: Cell<usize>,
    is_late: &'a dyn Fn() -> bool,
}

impl<'a> Passes<'a> {
    pub fn new(helper: &'a Helper, fuel: usize, is_late: &'a dyn Fn() -> bool) -> Self {
        Self { helper, fuel: fuel.into(), is_late }
    }

    pub fn is_spent(&self) -> bool {
        self.fuel.get() == 0 || (self.is_late)()
    }

    pub fn refuel(&self, fuel: usize) {
        self.fuel.set(fuel);
    }

    /// `None` if the input is not legal.
    pub fn read(&self, input: &str) -> Option<Pass> {
        self.run(&["example"], &unescaped(input), Duration::from_secs(10))
    }

    /// For a plan that should make little.
    pub fn make_small(&self, plan: &Plan) -> Pass {
        self.make_within(plan, Room { values: 30_000, ..FULL })
    }

    /// It stops at this many `failures`. The plan learns the lengths of its runs.
    pub fn make(&self, plan: &mut Plan, failures: usize) -> Pass {
        let room = Room { failures: failures.min(FULL.failures), ..FULL };
        let pass = self.make_within(plan, room);
        let mut has_learnt = false;
        for site in &pass.sites {
            let recipe = plan.recipe(site.key);
            // The last run of a pass that was stopped is cut short.
            let is_news = recipe.runs != site.runs && !pass.is_stopped;
            has_learnt |= is_news && recipe.needs_its_runs();
            if is_news && (recipe.needs_its_runs() || site.runs.len() < 100) {
                recipe.runs.clone_from(&site.runs);
            }
        }
        if has_learnt { self.make_within(plan, room) } else { pass }
    }

    /// A validator may crash or hang once it is past an `ensure` that failed. It is then stopped there.
    fn make_within(&self, plan: &Plan, room: Room) -> Pass {
        let time = Duration::from_millis(if room.values < FULL.values { 1000 } else { 5000 });
        let stopped_at = |failures| {
            let pass = self.run(&[], plan.text(Room { failures, ..room }).as_bytes(), time)?;
            let is_stopped = pass.is_too_large || pass.failures.len() >= 3 * failures;
            Some(Pass { is_stopped, ..pass })
        };
        let pass = [room.failures, 1].into_iter().dedup().find_map(stopped_at);
        pass.unwrap_or(Pass { is_stopped: true, ..Pass::default() })
    }

    fn run(&self, arguments: &[&str], input: &[u8], cpu: Duration) -> Option<Pass> {
        if self.is_spent() {
            return None;
        }
        let request = self.helper.request(input);
        let (caps, wanted_files) = (Caps { cpu, ..request.caps }, &["report.json"]);
        let run = self
            .helper
            .run(&Request { arguments, wanted_files, caps, ..request }, Care::Exact)
            .ok()?;
        let report = run.files.first().filter(|_| run.ending == Ending::Finished);
        let pass = report.and_then(|report| serde_json::from_slice::<Pass>(report).ok());
        let units = match (&pass, &run.ending) {
            (Some(pass), _) => MOST_UNITS.min(1 + pass.values / VALUES_TO_A_UNIT),
            (None, Ending::Finished | Ending::Crashed(_)) => 3,
            (None, _) => 4 * MOST_UNITS,
        };
        self.fuel.set(self.fuel.get().saturating_sub(units));
        Some(Pass { text: String::from_utf8(run.output).ok()?, ..pass? })
    }
}

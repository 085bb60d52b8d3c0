//! Decides when a quick run may stand in for an exact one.
//!
//! A quick run shares a runtime with the runs before it, so it can go differently. Three rules keep
//! that from changing a verdict:
//!
//! - One that comes near a limit counts for nothing, and an exact run is made.
//! - Some are made again exactly, since a false pass shows in no other way.
//! - Once the two kinds have disagreed on any request, there are no more quick runs.
//!
//! The fourth rule is the callers': nobody is blamed on a quick run.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use floodline_base::program::{Caps, Ending, Request, Run};
use floodline_base::text::hash;
use floodline_base::{Result, lock};
use floodline_problem::Care;

/// A run that takes longer gains little from a quick start.
const MOST_TIME: Duration = Duration::from_secs(1);
/// The quick runs whose number is a power of this are made again exactly: 1, 4, 16 and so on.
const CHECKED_EVERY: usize = 4;
/// The most requests that get no quick try after a miss.
const LONGEST_PAUSE: usize = 256;
/// A long hunt forgets the earlier ones.
const MOST_OUTCOMES: usize = 1 << 18;

#[derive(Default)]
pub struct QuickRuns(Mutex<State>);

#[derive(Default)]
struct State {
    has_disagreed: bool,
    /// The hash of each request that had a quick run, and of what came of it.
    outcomes: HashMap<u64, u64>,
    /// A miss may cost a new runtime, so each one in a row doubles the pause before the next try.
    last_pause: usize,
    pause_left: usize,
}

impl QuickRuns {
    pub fn has_disagreed(&self) -> bool {
        lock(&self.0).has_disagreed
    }

    /// Gives the run, and which kind it is. `quickly` gets the caps that it must keep.
    pub fn run(
        &self,
        request: &Request<'_>,
        care: Care,
        quickly: impl FnOnce(Caps) -> Result<Option<Run>>,
        exactly: impl FnOnce() -> Result<Run>,
    ) -> Result<(Run, Care)> {
        let key = hash(&(request.input, request.arguments, request.files));
        if care < Care::Exact && lock(&self.0).may_try() {
            let Caps { cpu, memory_bytes, .. } = request.caps;
            let cpu = MOST_TIME.min(cpu / 4);
            let run = quickly(Caps { cpu, memory_bytes: memory_bytes / 2, ..request.caps })?;
            let run = run.filter(|run| matches!(run.ending, Ending::Finished | Ending::Crashed(_)));
            if let Some(run) = lock(&self.0).record(key, run) {
                return Ok((run, Care::Quick));
            }
        }
        let run = exactly()?;
        let mut state = lock(&self.0);
        state.has_disagreed |= state.outcomes.get(&key).is_some_and(|it| *it != outcome(&run));
        Ok((run, Care::Exact))
    }
}

impl State {
    fn may_try(&mut self) -> bool {
        let is_paused = self.pause_left > 0;
        self.pause_left = self.pause_left.saturating_sub(1);
        !is_paused && !self.has_disagreed
    }

    /// Gives the run back, unless an exact one is due.
    fn record(&mut self, key: u64, run: Option<Run>) -> Option<Run> {
        let Some(run) = run else {
            self.last_pause = (2 * self.last_pause + 1).min(LONGEST_PAUSE);
            self.pause_left = self.last_pause;
            return None;
        };
        self.last_pause = 0;
        if self.outcomes.len() > MOST_OUTCOMES {
            self.outcomes.clear();
        }
        let earlier = self.outcomes.insert(key, outcome(&run));
        self.has_disagreed |= earlier.is_some_and(|earlier| earlier != outcome(&run));
        let count = self.outcomes.len();
        let is_due = earlier.is_none() && count == CHECKED_EVERY.pow(count.ilog(CHECKED_EVERY));
        (!is_due && !self.has_disagreed).then_some(run)
    }
}

fn outcome(run: &Run) -> u64 {
    hash(&(&run.ending, &run.output, &run.files))
}

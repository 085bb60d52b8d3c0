//! A browser is slower than a judge's machine, by a factor that nobody knows beforehand. So a slow run
//! is timed against a right program on the same input, in the same browser:
//!
//! ```text
//! the right program is taken to need a quarter of the limit on the site
//! it needs 3 s here, and the limit is 4 s  ─▶  this browser's clock is divided by 3
//! ```

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use floodline_base::building::Built;
use floodline_base::program::{Caps, Ending, Request, Run};
use floodline_base::text::hash;
use floodline_base::{Failure, Result, lock};

const SHARE_OF_THE_LIMIT: f64 = 0.25;
/// The right program is waited for until it shows a clock this slow.
const MOST_SLOWNESS: f64 = 16.0;

#[derive(Clone)]
pub enum Clock {
    /// Times are divided by this.
    Fixed(f64),
    Against(Arc<Yardstick>),
}

pub struct Yardstick {
    /// Most judgements never need it, and it may be in a language that has yet to be loaded.
    program: LazyLock<Result<Built>, Build>,
    limit: Duration,
    /// By the hash of the input.
    slowness: Mutex<HashMap<u64, f64>>,
}

type Build = Box<dyn FnOnce() -> Result<Built> + Send>;
type Runner<'a> = &'a dyn Fn(&Request<'_>) -> Result<Run>;

impl Clock {
    pub const PLAIN: Self = Self::Fixed(1.0);
    /// For a program that has none to be timed against.
    pub const UNCHECKED: Self = Self::Fixed(3.0);

    pub fn against(build: Build, limit: Duration) -> Self {
        Self::Against(Arc::new(Yardstick {
            program: LazyLock::new(build),
            limit,
            slowness: Mutex::default(),
        }))
    }

    pub fn timed(&self, request: &Request<'_>, run: Runner<'_>) -> Result<Run> {
        let within = |slowness: f64| {
            let caps = Caps { cpu: request.caps.cpu.mul_f64(slowness), ..request.caps };
            run(&Request { caps, ..*request })
        };
        let divided = |run: Run, slowness| Run { cpu: run.cpu.div_f64(slowness), ..run };
        let yardstick = match self {
            Self::Fixed(slowness) => return Ok(divided(within(*slowness)?, *slowness)),
            Self::Against(yardstick) => yardstick,
        };
        let known = lock(&yardstick.slowness).get(&hash(request.input)).copied();
        let first = within(known.unwrap_or(1.0))?;
        if known.is_some() || first.cpu < yardstick.limit / 2 {
            return Ok(divided(first, known.unwrap_or(1.0)));
        }
        let slowness = yardstick.slowness_on(request)?;
        let needs_longer = first.ending == Ending::OutOfTime && slowness > 1.0;
        Ok(divided(if needs_longer { within(slowness)? } else { first }, slowness))
    }
}

impl Yardstick {
    fn slowness_on(&self, request: &Request<'_>) -> Result<f64> {
        let usual = self.limit.mul_f64(SHARE_OF_THE_LIMIT);
        let caps = Caps { cpu: usual.mul_f64(MOST_SLOWNESS), ..request.caps };
        let Built::Ready(program) = self.program.as_ref().map_err(Failure::clone)? else {
            return Ok(1.0);
        };
        let run = program.run(&Request { caps, ..*request })?;
        let slowness = run.cpu.div_duration_f64(usual).max(1.0);
        lock(&self.slowness).insert(hash(request.input), slowness);
        Ok(slowness)
    }
}

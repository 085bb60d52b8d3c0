//! What a language makes of a source.

use floodline_base::words::Text;
use floodline_base::{Failure, Result};

use super::BuildFolder;
use crate::process::Launch;

pub type Recipe = fn(&mut BuildFolder) -> Result<Outcome>;

pub enum Outcome {
    Ready(Start),
    /// What the compiler said, and what to do about it.
    Refused {
        message: String,
        advice: Option<Text>,
    },
    /// This toolchain lacks something that the site's has. Another may have it.
    Unable(Failure),
}

impl Outcome {
    pub fn of(refusal: Option<String>, start: Start) -> Self {
        refusal.map_or(Self::Ready(start), |message| Self::Refused { message, advice: None })
    }
}

/// The ways to start a built program.
pub struct Start {
    pub launch: Launch,
    pub sampled: Option<Launch>,
    pub sanitized: Option<Deferred>,
    pub writes_checked: Option<Deferred>,
    /// Its [warm runner](crate::process::WarmRunners).
    pub warm: Option<Deferred>,
}

/// It may take a build of its own, which is made only when it is needed, and may fail.
pub type Deferred = Box<dyn Fn(&BuildFolder) -> Option<Launch> + Send + Sync>;

impl From<Launch> for Start {
    fn from(launch: Launch) -> Self {
        Self { launch, sampled: None, sanitized: None, writes_checked: None, warm: None }
    }
}

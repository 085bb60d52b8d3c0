//! What a language makes of a source.

use floodline_base::program::Mode;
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
    /// For runs of other kinds, as far as the language has them.
    pub others: Vec<Variant>,
}

pub struct Variant {
    pub mode: Mode,
    /// It starts a [warm runner](crate::process::WarmRunners), and not the program itself.
    pub is_warm: bool,
    pub launch: Deferred,
}

/// It may take a build of its own, which is made only when it is needed, and may fail.
type Deferred = Box<dyn Fn(&BuildFolder) -> Option<Launch> + Send + Sync>;

impl From<Launch> for Start {
    fn from(launch: Launch) -> Self {
        Self { launch, others: Vec::new() }
    }
}

impl Start {
    pub fn with(
        mut self,
        mode: Mode,
        launch: impl Fn(&BuildFolder) -> Option<Launch> + Send + Sync + 'static,
    ) -> Self {
        self.others.push(Variant { mode, is_warm: false, launch: Box::new(launch) });
        self
    }

    pub fn with_warm(
        mut self,
        mode: Mode,
        launch: impl Fn(&BuildFolder) -> Option<Launch> + Send + Sync + 'static,
    ) -> Self {
        self.others.push(Variant { mode, is_warm: true, launch: Box::new(launch) });
        self
    }
}

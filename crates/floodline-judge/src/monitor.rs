//! How the judge says what it is doing.

use floodline_base::words::Text;

pub trait Monitor: Sync {
    /// The next stage starts. `steps` is its length, where that is known.
    fn begin(&self, _stage: Text, _steps: Option<usize>) {}

    fn advance(&self) {}

    fn detail(&self, _detail: Text) {}
}

/// For when nobody is watching.
pub struct Silent;

impl Monitor for Silent {}

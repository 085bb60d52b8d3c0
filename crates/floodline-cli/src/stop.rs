//! Why a command ends early.

use std::io;

use floodline_base::Failure;
use floodline_base::words::say;

pub type Result<T> = std::result::Result<T, Stop>;

#[derive(Debug)]
pub enum Stop {
    Failed(Failure),
    /// Whoever read our output has gone, as `head` does.
    ClosedPipe,
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// A bare I/O error comes from standard output: every other one is given its path where it happens.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        let cause = floodline_base::words::system_error(&error);
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(Failure::new(say!(
                "cannot write the output: {cause}",
                "결과를 출력할 수 없습니다: {cause}",
                cause
            ))),
        }
    }
}

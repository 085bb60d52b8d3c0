//! What may be said of an output.

use floodline_base::Result;
use floodline_base::words::Text;

use crate::Care;

pub trait Checker: Send + Sync {
    /// For an output on a legal input. `expected` is a right one.
    fn check(&self, input: &str, expected: &str, actual: &[u8], care: Care) -> Result<Check>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    Right,
    /// Only the statement or the site can tell, for this reason. Nobody is blamed for such an output.
    Doubtful(Text),
    Wrong(Fault),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fault {
    /// Of the expected output, from 0. `None` if all of that is there, and more.
    pub line: Option<usize>,
    pub reason: Option<Text>,
}

impl Check {
    pub fn wrong(reason: Option<Text>) -> Self {
        Self::Wrong(Fault { line: None, reason })
    }

    pub fn fault(self) -> Option<Fault> {
        if let Self::Wrong(fault) = self { Some(fault) } else { None }
    }

    /// The first that is wrong, or else the first that is doubtful.
    pub fn worst(all: impl IntoIterator<Item = Self>) -> Self {
        let mut worst = Self::Right;
        for check in all {
            match check {
                Self::Wrong(_) => return check,
                Self::Doubtful(_) if worst == Self::Right => worst = check,
                _ => {}
            }
        }
        worst
    }
}

//! 17141: put M viruses where they infect a laboratory soonest.
//!
//! This is `lab`, but a place that is not chosen is an empty cell like any other, and must be
//! reached. `shared::lab` has both searches.

use crate::method::Code;
use crate::shared::lab::{self, Choosing, EMPTY, VIRUS};

pub fn code() -> Code<Choosing> {
    lab::code(&[EMPTY, VIRUS])
}

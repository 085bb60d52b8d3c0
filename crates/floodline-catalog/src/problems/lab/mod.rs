//! 17142: wake the M viruses that infect a laboratory soonest.
//!
//! ```text
//! V . d . d     V is woken, and d are dormant. The spread takes a second to cross the first d,
//! 0 1 2 3       and need not reach the second: the answer is 3.
//! ```
//!
//! So where the spread may go and what it must reach are two sets. `shared::lab` has both searches.

use crate::method::Code;
use crate::shared::lab::{self, Choosing, EMPTY};

pub fn code() -> Code<Choosing> {
    lab::code(&[EMPTY])
}

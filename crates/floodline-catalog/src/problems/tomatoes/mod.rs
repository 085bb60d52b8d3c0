//! 7576: how many days until all the tomatoes in a box are ripe.
//!
//! ```text
//! 1 0 0 0 0 1     the ripe ones start together,
//! 0 1 2 2 1 0     so a cell's day is its distance from the nearest of them
//! ```
//!
//! `shared::ripening` has both searches.

use floodline_problem::generate::Size;

use crate::method::{Code, Extreme};
use crate::shared::ripening::{
    self, Ripening, all_ripe_but_the_ends, chequered, from_the_last_corner, winding,
};

const FULL: Size = Size::square(1000);

pub fn code() -> Code<Ripening> {
    ripening::code::<false>(&[
        Extreme { name: "longest-wait", make: |_| vec![winding(FULL, 1)] },
        Extreme { name: "from-the-last-corner", make: |_| vec![from_the_last_corner(FULL, 1)] },
        Extreme { name: "chequered", make: |_| vec![chequered(FULL, 1)] },
        Extreme { name: "longest-queue", make: |_| vec![all_ripe_but_the_ends(FULL, 1)] },
    ])
}

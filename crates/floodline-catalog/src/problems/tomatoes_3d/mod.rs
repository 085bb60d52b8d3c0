//! 7569: how many days until all the tomatoes in a stack of boxes are ripe.
//!
//! This is `tomatoes` with six neighbours. The input has the layers one under the other, yet the
//! last row of one does not touch the first row of the next. `shared::ripening` has both searches.

use floodline_problem::generate::Size;

use crate::method::{Code, Extreme};
use crate::shared::ripening::{
    self, Ripening, all_ripe_but_the_ends, chequered, from_the_last_corner, winding,
};

const FULL: Size = Size::square(100);
const LAYERS: usize = 100;

pub fn code() -> Code<Ripening> {
    ripening::code::<true>(&[
        Extreme { name: "tower", make: |_| vec![from_the_last_corner(Size::square(2), LAYERS)] },
        Extreme { name: "longest-wait", make: |_| vec![winding(FULL, LAYERS)] },
        Extreme {
            name: "from-the-last-corner",
            make: |_| vec![from_the_last_corner(FULL, LAYERS)],
        },
        Extreme { name: "chequered", make: |_| vec![chequered(FULL, LAYERS)] },
        Extreme { name: "longest-queue", make: |_| vec![all_ripe_but_the_ends(FULL, LAYERS)] },
    ])
}

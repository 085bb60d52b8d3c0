//! Sheets on which a cell is left.

use floodline_problem::generate::{Rng, Size};

use super::Paper;
use crate::method::{Extreme, Family};

const FULL: usize = 100;
const MOST_RECTANGLES: usize = 100;

pub const FAMILIES: &[Family<Paper>] = &[
    Family { name: "bars", make: |rng, size| scattered(rng, size, 1) },
    Family {
        name: "blocks",
        make: |rng, size| scattered(rng, size, size.rows.max(size.columns) / 2),
    },
];

pub const EXTREMES: &[Extreme<Paper>] = &[
    Extreme {
        name: "most-regions",
        make: |_| {
            let lines = (0..FULL).step_by(2);
            vec![full(
                lines.flat_map(|at| [[at, 0, at + 1, FULL], [0, at, FULL, at + 1]]).collect(),
            )]
        },
    },
    Extreme {
        name: "longest-region",
        make: |_| {
            let bar = |y: usize| [y / 2 % 2, y, FULL - 1 + y / 2 % 2, y + 1];
            vec![full((1..FULL).step_by(2).map(bar).collect())]
        },
    },
    Extreme {
        name: "most-cover",
        make: |_| vec![full(vec![[0, 0, FULL, FULL - 1]; MOST_RECTANGLES])],
    },
];

fn full(rectangles: Vec<[usize; 4]>) -> Paper {
    Paper { rows: FULL, columns: FULL, rectangles }
}

/// Rectangles of any length, up to `thickness` thick. None covers one cell that is picked first.
fn scattered(rng: &mut Rng, Size { rows, columns }: Size, thickness: usize) -> Paper {
    // One cell would leave no room for a rectangle.
    let columns = columns.max(1 + usize::from(rows == 1));
    let (x, y) = (rng.below(columns), rng.below(rows));
    let count = rng.within(1..=(rows + columns).div_ceil(2).min(MOST_RECTANGLES));
    let draw = || {
        let is_upright = rng.percent(50);
        let mut span = |side: usize, is_long: bool| {
            let length = rng.within(1..=if is_long { side } else { thickness.clamp(1, side) });
            let start = rng.within(0..=side - length);
            (start, start + length)
        };
        let ((x1, x2), (y1, y2)) = (span(columns, !is_upright), span(rows, is_upright));
        [x1, y1, x2, y2]
    };
    let spares = |&[x1, y1, x2, y2]: &[usize; 4]| !((x1..x2).contains(&x) && (y1..y2).contains(&y));
    Paper {
        rows,
        columns,
        rectangles: std::iter::repeat_with(draw).filter(spares).take(count).collect(),
    }
}

/// One region of that area.
pub fn leaving(area: usize) -> Option<Paper> {
    let (whole_rows, rest) = (area / FULL, area % FULL);
    let paper =
        Paper { rows: whole_rows + 1, ..full(vec![[rest, whole_rows, FULL, whole_rows + 1]]) };
    (whole_rows < FULL).then_some(paper)
}

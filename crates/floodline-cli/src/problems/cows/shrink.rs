//! Smaller farms.

use std::ops::Range;

use floodline::Cell;

use super::Farm;
use crate::catalog::shrink::{Candidates, Weight, after_crop, square_spans};

pub fn weight(farm: &Farm) -> Weight {
    [
        farm.side,
        farm.cows.len(),
        farm.roads.len(),
        farm.cows.iter().map(|(row, column)| row + column).sum(),
    ]
}

pub fn smaller<'a>(farm: &'a Farm, candidates: &mut Candidates<'a, Farm>) {
    candidates.drop_items(&farm.cows, |cows| Farm { cows, ..farm.clone() });
    for (rows, columns) in square_spans(farm.side) {
        candidates.offer(move || without(farm, &rows, &columns));
    }
    candidates.drop_items(&farm.roads, |roads| Farm { roads, ..farm.clone() });
    // Cows that stand nearer to the first corner leave rows and columns free to drop.
    for (index, &(row, column)) in farm.cows.iter().enumerate() {
        let moved = move |field: Cell| {
            let mut farm = farm.clone();
            farm.cows[index] = field;
            farm
        };
        candidates.lower(row, move |row| moved((row, column)));
        candidates.lower(column, move |column| moved((row, column)));
    }
}

/// Takes out rows and columns, with the cows and roads on them.
fn without(farm: &Farm, rows: &Range<usize>, columns: &Range<usize>) -> Farm {
    let moved = |cell: Cell| after_crop(cell, rows, columns);
    Farm {
        side: farm.side - rows.len(),
        roads: farm.roads.iter().filter_map(|&(from, to)| moved(from).zip(moved(to))).collect(),
        cows: farm.cows.iter().copied().filter_map(moved).collect(),
    }
}

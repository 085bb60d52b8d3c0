//! A plain search in three dimensions.

use super::{EMPTY, RIPE, Store};
use crate::catalog::textbook::Search;

/// Each tomato's place, and the day on which it is ripe.
pub fn days(store: &Store) -> Vec<([usize; 3], Option<u32>)> {
    let [layers, rows, columns] = store.shape();
    let search = Search::over(store.map.area()).run(store.numbers_of(RIPE), |number| {
        let [z, y, x] = store.place(number);
        let back = |at: usize| at.wrapping_sub(1);
        let around = [
            [back(z), y, x],
            [z + 1, y, x],
            [z, back(y), x],
            [z, y + 1, x],
            [z, y, back(x)],
            [z, y, x + 1],
        ];
        let inside =
            around.into_iter().filter(move |&[z, y, x]| z < layers && y < rows && x < columns);
        inside
            .map(move |[z, y, x]| (z * rows + y) * columns + x)
            .filter(|&next| store.symbol(next) != EMPTY)
    });
    let tomatoes = (0..store.map.area()).filter(|&number| store.symbol(number) != EMPTY);
    tomatoes.map(|number| (store.place(number), search.times[number])).collect()
}

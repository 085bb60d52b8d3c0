//! Ripe tomatoes ripen their neighbours each day: `tomatoes` in one layer, and `tomatoes-3d` in a
//! stack of them.

pub mod generate;
pub mod mistakes;
#[cfg(test)]
mod oracle;
mod story;

use std::ops::Range;

use floodline::{Grid, StateSearch, Wave};

use self::generate::TERRAIN;
pub use self::story::Rule;
use crate::catalog::MINUS_ONE;
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::shrink::{board_weight, spans};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Board, Bound, Extreme, Facts, Family, Mistake, Problem, Solution, limits, number_or,
};
use crate::failure::Result;
use crate::words::joined;
use crate::words::words;

pub const UNRIPE: u8 = b'0';
pub const RIPE: u8 = b'1';
pub const EMPTY: u8 = MINUS_ONE;

pub const TOMATOES: Bound = Bound::at_least(words("tomatoes", "토마토 수"), 1);

pub trait Kind: Sync + 'static {
    const FACTS: &'static Facts;
    const FAMILIES: &'static [Family<Store>];
    const EDGES: &'static [(&'static str, &'static str)];
    const EXTREMES: &'static [Extreme<Store>];
    const MISTAKES: &'static [Mistake<Rule>];
    /// The bounds on the first line: the width, the height and, in a stack, the layers.
    const HEADER: &'static [Bound];
}

pub struct Ripening<K>(pub K);

#[derive(Clone, Debug, PartialEq)]
pub struct Store {
    /// The layers one under the other, as in the input.
    map: Board,
    /// Of one layer.
    rows: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// A tomato that is the last to ripen: its layer, if there are layers, and its row and column.
    last: Vec<usize>,
}

impl Store {
    /// Layers, rows and columns.
    fn shape(&self) -> [usize; 3] {
        [self.map.rows() / self.rows, self.rows, self.map.columns()]
    }

    fn place(&self, number: usize) -> [usize; 3] {
        let (row, column) = self.map.numbered(number);
        [row / self.rows, row % self.rows, column]
    }

    fn symbol(&self, number: usize) -> u8 {
        self.map[self.map.numbered(number)]
    }

    fn numbers_of(&self, symbol: u8) -> impl Iterator<Item = usize> {
        self.map.find(symbol).map(|cell| self.map.number(cell))
    }

    /// Back and on along each axis: the layer below and above, up and down, left and right.
    fn around(&self, number: usize) -> [Option<usize>; 6] {
        let (place, shape) = (self.place(number), self.shape());
        let strides = [shape[1] * shape[2], shape[2], 1];
        std::array::from_fn(|way| match (way / 2, way % 2) {
            (axis, 0) => (place[axis] > 0).then(|| number - strides[axis]),
            (axis, _) => (place[axis] + 1 < shape[axis]).then(|| number + strides[axis]),
        })
    }

    fn without(&self, axis: usize, gap: &Range<usize>) -> Self {
        let mut shape = self.shape();
        shape[axis] -= gap.len();
        let map = Board::from_fn(shape[0] * shape[1], shape[2], |(row, column)| {
            let mut place = [row / shape[1], row % shape[1], column];
            place[axis] += if place[axis] < gap.start { 0 } else { gap.len() };
            self.map[(place[0] * self.rows + place[1], place[2])]
        });
        Self { map, rows: shape[1] }
    }

    /// How many tomatoes ripen, the ripe ones included, and the day and the number of the last.
    fn ripen(&self) -> Result<(usize, usize, usize)> {
        if self.shape()[0] == 1 {
            let mut wave = Wave::default();
            let days =
                wave.distances(&Grid::new(self.map.bits(&[UNRIPE, RIPE])?), self.map.find(RIPE))?;
            let ripened = days.as_slice().iter().filter(|&&day| day <= days.depth()).count();
            let last = days.as_slice().iter().position(|&day| day == days.depth());
            return Ok((ripened, days.depth() as usize, last.unwrap_or(0)));
        }
        let onward = |number| {
            self.around(number)
                .into_iter()
                .flatten()
                .filter(|&next| self.symbol(next) == UNRIPE)
                .enumerate()
        };
        let mut last = (0, 0);
        let ripened = StateSearch::default().ranked_layers(
            self.map.area(),
            self.numbers_of(RIPE),
            onward,
            |day, number| last = (day, number),
        )?;
        Ok((limits::decided(ripened)?.unwrap_or(0), last.0, last.1))
    }

    fn tomatoes(&self) -> usize {
        self.map.area() - self.map.count(EMPTY)
    }
}

impl<K: Kind> Problem for Ripening<K> {
    type Case = Store;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = K::FACTS;
    const FAMILIES: &'static [Family<Store>] = K::FAMILIES;
    const EDGES: &'static [(&'static str, &'static str)] = K::EDGES;
    const EXTREMES: &'static [Extreme<Store>] = K::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = K::MISTAKES;

    fn read(reader: &mut Reader<'_>) -> Result<Store> {
        let [columns, rows, layers] = match K::HEADER.len() {
            2 => reader.numbers(["M", "N"]).map(|[columns, rows]| [columns, rows, 1])?,
            _ => reader.numbers(["M", "N", "H"])?,
        };
        Ok(Store {
            map: reader.board(
                rows.saturating_mul(layers),
                columns,
                Alphabet::of(&[RIPE, UNRIPE, EMPTY]),
            )?,
            rows,
        })
    }

    fn write(store: &Store, out: &mut String) {
        *out += &(joined(store.shape().iter().rev().take(K::HEADER.len()), " ") + "\n");
        store.map.write(" ", out);
    }

    fn audit(store: &Store, audit: &mut Audit) {
        K::HEADER
            .iter()
            .zip(store.shape().into_iter().rev())
            .for_each(|(&bound, side)| audit.within(bound, side));
        audit.within(TOMATOES, store.tomatoes());
    }

    fn solve(store: &Store) -> Result<Solution<Witness>> {
        let (ripened, days, last) = store.ripen()?;
        let witness = Witness { last: store.place(last)[3 - K::HEADER.len()..].to_vec() };
        let are_all_ripe = ripened == store.tomatoes();
        Ok(Solution {
            answer: number_or("-1", are_all_ripe.then_some(days)),
            witness: (are_all_ripe && ripened > 0).then_some(witness),
        })
    }

    fn story(store: &Store, _: &[Store], view: View<Rule>) -> Result<Story> {
        story::tell(store, view.followed())
    }

    fn weight(store: &Store) -> Weight {
        board_weight(&store.map, TERRAIN)
    }

    fn smaller<'a>(store: &'a Store, candidates: &mut Candidates<'a, Store>) {
        for (axis, side) in store.shape().into_iter().enumerate() {
            spans(side)
                .filter(|gap| gap.len() < side)
                .for_each(|gap| candidates.offer(move || store.without(axis, &gap)));
        }
        let stored = |map| Store { map, rows: store.rows };
        candidates.repaint(&store.map, &[UNRIPE, RIPE], EMPTY, stored);
        candidates.repaint(&store.map, &[RIPE], UNRIPE, stored);
        candidates.advance(&store.map, RIPE, TERRAIN, stored);
    }

    #[cfg(test)]
    fn oracle(store: &Store) -> String {
        number_or(
            "-1",
            oracle::days(store).into_iter().try_fold(0, |latest, (_, day)| Some(day?.max(latest))),
        )
    }

    #[cfg(test)]
    fn follow(store: &Store, Witness { last }: &Witness) -> Option<String> {
        oracle::days(store)
            .into_iter()
            .find(|(place, _)| place.ends_with(last))?
            .1
            .map(|day| day.to_string())
    }
}

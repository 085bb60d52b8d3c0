//! Ripe tomatoes ripen their neighbours each day: `tomatoes` in one layer, and `tomatoes-3d` in a
//! stack of them.
//!
//! All the ripe ones start together, so one search from many sources gives each cell its day. One
//! layer goes to the library's `Wave`, and a stack to its search over numbered states.

mod generate;
mod story;

use floodline::{Grid, StateSearch, Wave};
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, Result, limits};

pub use self::generate::{all_ripe_but_one, chequered, from_the_last_corner, winding};
use self::story::Rule;
use crate::method::{Case, Code, Extreme, Method, Solution, number_or};

const UNRIPE: u8 = 0;
const RIPE: u8 = 1;
const EMPTY: u8 = (-1i8).cast_unsigned();

pub struct Ripening {
    is_stack: bool,
}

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

pub fn code<const IS_STACK: bool>(extremes: &'static [Extreme<Store>]) -> Code<Ripening> {
    let families = const { &generate::families::<IS_STACK>() };
    Code { method: Ripening { is_stack: IS_STACK }, families, extremes }
}

impl Case for Store {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { map: values.take_board("A"), rows: values.number("N") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_layers("A", self.shape()[0], self.map);
    }
}

impl Method for Ripening {
    type Case = Store;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, store: &Store) -> Result<Solution<Witness>> {
        let (ripened, days, last) = store.ripen()?;
        let witness = Witness { last: store.place(last)[usize::from(!self.is_stack)..].to_vec() };
        let are_all_ripe = ripened == store.map.area() - store.map.count(EMPTY);
        Ok(Solution {
            answer: number_or("-1", are_all_ripe.then_some(days)),
            witness: (are_all_ripe && ripened > 0).then_some(witness),
        })
    }

    fn story(&self, store: &Store, _: &[Store], view: View<Rule>) -> Result<Story> {
        story::tell(store, view.followed())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::OneAtATime(_) => [false, true].map(Rule::OneAtATime).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, days: usize) -> Vec<Store> {
        vec![generate::ripe_after(days, self.is_stack)]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, store: &Store, Witness { last }: &Witness) -> Option<String> {
        let number = (0..store.map.area()).find(|&number| store.place(number).ends_with(last))?;
        story::search(store, None).times[number].map(|day| day.to_string())
    }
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
}

/// Both searches of a stack step by `around`, so neither would notice a fault in it.
#[test]
fn a_cell_touches_just_those_that_are_one_step_away() {
    let store = Store { map: Board::filled(3 * 4, 5, UNRIPE), rows: 4 };
    let place = |number: usize| [number / 20, number / 5 % 4, number % 5];
    for (one, other) in itertools::iproduct!(0..60, 0..60) {
        let steps: usize = place(one).iter().zip(place(other)).map(|(a, b)| a.abs_diff(b)).sum();
        assert_eq!(store.around(one).contains(&Some(other)), steps == 1);
    }
}

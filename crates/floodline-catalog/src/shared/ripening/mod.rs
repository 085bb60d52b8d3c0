//! Ripe tomatoes ripen their neighbours each day: `tomatoes` in one layer, and `tomatoes-3d` in a
//! stack of them.
//!
//! All the ripe ones start together, so one search from many sources gives each cell its day. One
//! layer goes to the library's `Wave`, and a stack to its `Wave3`.

mod generate;
mod story;

use floodline::{Grid, Wave, Wave3};
use floodline_base::Result;
use floodline_problem::story::{Story, View};

pub use self::generate::{all_ripe_but_the_ends, chequered, from_the_last_corner, winding};
use self::story::Rule;
use super::stack::Stack;
use crate::method::{Code, Extreme, Method, Solution, number_or};

const UNRIPE: u8 = 0;
const RIPE: u8 = 1;
const EMPTY: u8 = (-1i8).cast_unsigned();

pub struct Ripening {
    is_stack: bool,
}

pub type Store = Stack;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// A tomato that is the last to ripen: its layer, if there are layers, and its row and column.
    last: Vec<usize>,
}

pub fn code<const IS_STACK: bool>(extremes: &'static [Extreme<Store>]) -> Code<Ripening> {
    let families = const { &generate::families::<IS_STACK>() };
    Code { method: Ripening { is_stack: IS_STACK }, families, extremes }
}

impl Method for Ripening {
    type Case = Store;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, store: &Store) -> Result<Solution<Witness>> {
        let (ripened, days, last) = ripen(store)?;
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
    fn plain_fronts(&self, store: &Store, _: &Story) -> crate::method::Fronts {
        vec![store.times(RIPE, EMPTY)]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, store: &Store, Witness { last }: &Witness) -> Option<String> {
        let number = (0..store.map.area()).find(|&number| store.place(number).ends_with(last))?;
        story::search(store, None).times[number].map(|day| day.to_string())
    }
}

/// How many tomatoes ripen, the ripe ones included, and the day and the number of the last.
fn ripen(store: &Store) -> Result<(usize, usize, usize)> {
    let sum_up = |days: &[u32], last_day: u32| {
        let ripened = days.iter().filter(|&&day| day <= last_day).count();
        (ripened, last_day as usize, days.iter().position(|&day| day == last_day).unwrap_or(0))
    };
    let ([layers, rows, _], ripe) = (store.shape(), store.map.find(RIPE));
    if layers == 1 {
        let mut wave = Wave::new();
        let days = wave.distances(&Grid::new(store.map.bits(&[UNRIPE, RIPE])?), ripe)?;
        return Ok(sum_up(days.as_slice(), days.depth()));
    }
    let grid = store.grid(EMPTY)?;
    let mut wave = Wave3::new();
    let days = wave.distances(&grid, ripe.map(|(row, column)| (row / rows, row % rows, column)))?;
    Ok(sum_up(days.as_slice(), days.depth()))
}

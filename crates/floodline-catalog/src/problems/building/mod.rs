//! 6593: the quickest way out of a building, in three dimensions. A file holds many buildings.
//!
//! The library's `Wave3` measures from the exit, and the way then leads downhill from the start.

mod generate;
mod story;

use floodline::Wave3;
use floodline_base::Result;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Method, Solution};
use crate::shared::stack::Stack;

const FREE: u8 = b'.';
const SOLID: u8 = b'#';
const START: u8 = b'S';
const EXIT: u8 = b'E';

pub struct Building;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From the start to the exit: level, row and column.
    path: Vec<(usize, usize, usize)>,
}

pub fn code() -> Code<Building> {
    Code { method: Building, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for Building {
    type Case = Stack;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, building: &Stack) -> Result<Solution<Witness>> {
        let [start, exit] =
            [START, EXIT].map(|symbol| building.place(find(building, symbol)).into());
        let mut wave = Wave3::new();
        let field = wave.distances(&building.grid(SOLID)?, [exit])?;
        let path = || std::iter::successors(Some(start), |&cell| field.downhill(cell)).collect();
        let minutes = field.get(start);
        Ok(Solution {
            answer: sentence(minutes),
            witness: minutes.map(|_| Witness { path: path() }),
        })
    }

    fn story(&self, building: &Stack, _: &[Stack], view: View<Rule>) -> Result<Story> {
        story::tell(building, view.followed())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::Wording(_) => ["minutes.", "minute(s)"].map(Rule::Wording).into(),
            _ => vec![rule],
        }
    }

    fn cases_answering(&self, minutes: usize) -> Vec<Stack> {
        generate::out_after(minutes).into_iter().collect()
    }

    #[cfg(test)]
    fn plain_fronts(&self, building: &Stack, _: &Story) -> crate::method::Fronts {
        vec![building.times(START, SOLID)]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, building: &Stack, Witness { path }: &Witness) -> Option<String> {
        let number =
            |&(level, row, column): &_| building.map.number((level * building.rows + row, column));
        let path: Vec<_> = path.iter().map(number).collect();
        let is_step = |it: &[usize]| {
            building.around(it[0]).contains(&Some(it[1])) && building.symbol(it[1]) != SOLID
        };
        let ends = [path[0], path[path.len() - 1]].map(|end| building.symbol(end));
        (path.windows(2).all(is_step) && ends == [START, EXIT])
            .then(|| sentence(Some(path.len() as u32 - 1)))
    }
}

fn find(building: &Stack, symbol: u8) -> usize {
    building.numbers_of(symbol).next().expect("the description requires a start and an exit")
}

fn sentence(minutes: Option<u32>) -> String {
    minutes.map_or("Trapped!".to_owned(), |minutes| format!("Escaped in {minutes} minute(s)."))
}

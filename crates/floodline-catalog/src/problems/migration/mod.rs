//! 16234: the days on which neighbouring countries even out their populations.
//!
//! A closed border is a thin wall, so a day's groups are the library's regions. Only the borders of
//! the countries that changed need another look the next day.

mod generate;
mod story;

use floodline::{Cell, CellSet, Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::Board;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Case, Code, Method, Promise, Solution};

/// The contest promises no more.
const MOST_DAYS: usize = 2000;

pub struct Migration;

pub struct Land {
    /// The least and the greatest difference that open a border.
    least: usize,
    most: usize,
    people: Board,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// How many form on each day.
    groups: Vec<usize>,
}

pub fn code() -> Code<Migration> {
    Code { method: Migration, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Case for Land {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { least: values.number("L"), most: values.number("R"), people: values.take_board("A") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("L", self.least);
        values.set_number("R", self.most);
        values.set_board("A", self.people);
    }
}

impl Method for Migration {
    type Case = Land;
    type Witness = Witness;
    type Rule = Rule;

    const PROMISE: Option<Promise> = Some(too_many_days);

    fn solve(&self, land: &Land) -> Result<Solution<Witness>> {
        let (mut people, mut groups) = (land.people.clone(), Vec::new());
        let mut grid = Grid::new(CellSet::full(people.rows(), people.columns())?);
        let mut changed: Vec<Cell> = people.cells().collect();
        loop {
            for cell in changed.drain(..) {
                for beside in people.neighbours(cell) {
                    let difference = people[cell].abs_diff(people[beside]).into();
                    grid.set_wall(cell, beside, !(land.least..=land.most).contains(&difference))?;
                }
            }
            let regions = Regions::of(&grid, Neighbours::Four);
            let (labels, sizes) = (regions.labels(), regions.sizes());
            let mut totals = vec![0; sizes.len()];
            people
                .cells()
                .zip(&labels)
                .for_each(|(it, &label)| totals[label as usize] += usize::from(people[it]));
            for (cell, &label) in people.cells().zip(&labels).filter(|it| sizes[*it.1 as usize] > 1)
            {
                people[cell] = (totals[label as usize] / sizes[label as usize]) as u8;
                changed.push(cell);
            }
            if changed.is_empty() {
                return Ok(Solution {
                    answer: groups.len().to_string(),
                    witness: Some(Witness { groups }),
                });
            }
            groups.push(sizes.iter().filter(|&&size| size > 1).count());
        }
    }

    fn story(&self, land: &Land, _: &[Land], view: View<Rule>) -> Result<Story> {
        story::tell(land, view.followed())
    }

    fn plain_answers(&self, lands: &[Land], wrong: Option<Rule>) -> Option<Vec<String>> {
        let counts = |land| story::days(land, wrong).map(|groups| groups.len()).collect::<Vec<_>>();
        Some(lands.iter().map(|land| story::answer(&counts(land), wrong)).collect())
    }

    fn cases_answering(&self, days: usize) -> Vec<Land> {
        generate::lasting(days).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, land: &Land, Witness { groups }: &Witness) -> Option<String> {
        let counts = story::days(land, None).map(|groups| groups.len());
        counts.eq(groups.iter().copied()).then(|| groups.len().to_string())
    }
}

fn too_many_days(values: &mut Values<'_>) -> Option<Text> {
    let days = Migration.solve(&Land::take_from(values)).ok()?.witness?.groups.len();
    (days > MOST_DAYS).then(|| {
        say!(
            "the answer is {days}, and so above {MOST_DAYS}",
            "답이 {days}입니다. {MOST_DAYS} 이하여야 합니다"
        )
    })
}

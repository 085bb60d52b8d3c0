//! 2573: the year in which an iceberg first splits.
//!
//! ```text
//! 0 0 0 0 0      0 0 0 0 0
//! 0 5 2 5 0  →   0 2 0 2 0      each cell loses its sides of water, all at one moment
//! 0 0 0 0 0      0 0 0 0 0
//! ```
//!
//! The pieces can change only in a year in which a cell goes, so only then are they counted.

mod generate;
mod story;

use floodline::{Cell, Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Code, Method, Solution};

pub struct Iceberg;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// When it splits, or else when the last of it goes.
    year: usize,
    /// The cells of each piece then.
    sizes: Vec<usize>,
}

pub fn code() -> Code<Iceberg> {
    Code { method: Iceberg, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Method for Iceberg {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, start: &Board) -> Result<Solution<Witness>> {
        let mut heights = start.clone();
        let mut grid = Grid::from_fn(start.rows(), start.columns(), |cell| start[cell] > 0)?;
        let (mut year, mut sizes) = (0, Regions::of(&grid, Neighbours::Four).sizes().to_vec());
        let is_wet = |heights: &Board, cell| {
            heights.neighbours(cell).filter(|&it| heights[it] == 0).count() as u8
        };
        let mut shore =
            grid.open_cells().iter().filter(|&it| is_wet(&heights, it) > 0).collect_vec();
        while sizes.len() == 1 && !shore.is_empty() {
            let losses = shore.iter().map(|&cell| is_wet(&heights, cell)).collect_vec();
            shore
                .iter()
                .zip(losses)
                .for_each(|(&it, loss)| heights[it] = heights[it].saturating_sub(loss));
            let gone: Vec<Cell> = shore.extract_if(.., |cell| heights[*cell] == 0).collect();
            if !gone.is_empty() {
                gone.iter().try_for_each(|&cell| grid.set_open(cell, false))?;
                shore.extend(
                    gone.iter()
                        .flat_map(|&it| heights.neighbours(it))
                        .filter(|&it| heights[it] > 0),
                );
                shore.sort_unstable();
                shore.dedup();
                sizes = Regions::of(&grid, Neighbours::Four).sizes().to_vec();
            }
            year += 1;
        }
        let witness = Witness { year, sizes };
        Ok(Solution { answer: witness.answer(), witness: Some(witness) })
    }

    fn story(&self, heights: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(heights, view.followed())
    }

    fn plain_answers(&self, all: &[Board], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(
            all.iter().map(|heights| story::run(heights, wrong, |_, _| ()).answer(wrong)).collect(),
        )
    }

    fn cases_answering(&self, years: usize) -> Vec<Board> {
        generate::splitting_after(years).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, heights: &Board, witness: &Witness) -> Option<String> {
        let end = story::run(heights, None, |_, _| ());
        let sizes = end.pieces.regions.iter().map(|piece| piece.size).collect_vec();
        (end.year as usize == witness.year && sizes == witness.sizes).then(|| witness.answer())
    }
}

impl Witness {
    fn answer(&self) -> String {
        if self.sizes.len() > 1 { self.year } else { 0 }.to_string()
    }
}

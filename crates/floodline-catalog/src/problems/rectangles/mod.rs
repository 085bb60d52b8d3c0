//! 2583: find the regions of a sheet that no rectangle covers.
//!
//! The corners are lines of the grid, and not cells:
//!
//! ```text
//!    0   1   2   3
//!  0 +---+---+---+       1 0 3 1 covers two cells
//!    |   |###|###|
//!  1 +---+---+---+
//! ```

mod generate;
mod story;

use floodline::{CellSet, Neighbours};
use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::Board;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Case, Code, Method, Promise, Solution};
use crate::shared::patches::Witness;

pub struct Rectangles;

pub struct Paper {
    rows: usize,
    columns: usize,
    /// As in the input: x1, y1, x2, y2.
    rectangles: Vec<[usize; 4]>,
}

const CORNERS: [&str; 4] = ["x1", "y1", "x2", "y2"];

pub fn code() -> Code<Rectangles> {
    Code { method: Rectangles, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Case for Paper {
    fn take_from(values: &mut Values<'_>) -> Self {
        let [x1, y1, x2, y2] = CORNERS.map(|name| values.numbers(name));
        let rectangles = itertools::izip!(x1, y1, x2, y2).map(Into::into).collect();
        Self { rows: values.number("M"), columns: values.number("N"), rectangles }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("M", self.rows);
        values.set_number("N", self.columns);
        for (index, name) in CORNERS.iter().enumerate() {
            values.set_numbers(name, self.rectangles.iter().map(|corners| corners[index]));
        }
    }
}

impl Method for Rectangles {
    type Case = Paper;
    type Witness = Witness;
    type Rule = Rule;

    const PROMISE: Option<Promise> = Some(nothing_left);

    fn solve(&self, paper: &Paper) -> Result<Solution<Witness>> {
        let witness = Witness::of(paper.uncovered()?, Neighbours::Four);
        Ok(Solution { answer: answer(&witness), witness: Some(witness) })
    }

    fn story(&self, paper: &Paper, _: &[Paper], view: View<Rule>) -> Result<Story> {
        story::tell(paper, view.followed())
    }

    fn cases_answering(&self, area: usize) -> Vec<Paper> {
        generate::leaving(area).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, paper: &Paper, witness: &Witness) -> Option<String> {
        witness
            .is_of(&story::drawn(paper, None), crate::shared::patches::FOUR)
            .then(|| answer(witness))
    }
}

impl Paper {
    /// Each rectangle is four writes to a table of differences, whose sums count the covers.
    fn uncovered(&self) -> Result<CellSet> {
        let mut differences = Board::filled(self.rows + 1, self.columns + 1, 0i32);
        for &[x1, y1, x2, y2] in &self.rectangles {
            for (cell, change) in [((y1, x1), 1), ((y1, x2), -1), ((y2, x1), -1), ((y2, x2), 1)] {
                differences[cell] += change;
            }
        }
        let (mut covers, mut uncovered) =
            (vec![0; self.columns], CellSet::new(self.rows, self.columns)?);
        for row in 0..self.rows {
            let mut change = 0;
            for (column, count) in covers.iter_mut().enumerate() {
                change += differences[(row, column)];
                *count += change;
                if *count == 0 {
                    uncovered.insert((row, column))?;
                }
            }
        }
        Ok(uncovered)
    }
}

fn nothing_left(values: &mut Values<'_>) -> Option<Text> {
    Paper::take_from(values).uncovered().is_ok_and(|cells| cells.is_empty()).then(|| {
        say!("the rectangles cover the whole paper", "직사각형이 종이를 남김없이 덮습니다")
    })
}

fn answer(witness: &Witness) -> String {
    lines(&witness.regions.iter().map(|patch| patch.size).sorted_unstable().collect_vec())
}

fn lines(areas: &[usize]) -> String {
    format!("{}\n{}", areas.len(), areas.iter().join(" ")).trim_end().to_owned()
}

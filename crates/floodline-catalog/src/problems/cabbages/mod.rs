//! 1012: count the patches of cabbages in a field.
//!
//! This is `estates` with the cells given as a list, X before Y, and with many fields to a file.
//! Nothing overwrites the last field's cabbages, which is where most wrong answers come from.

mod generate;
mod story;

use floodline::{Cell, CellSet, Neighbours};
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Case, Code, Method, Solution};
use crate::shared::patches::{self, BARE, TAKEN, Witness};

pub struct Cabbages;

pub struct Field {
    rows: usize,
    columns: usize,
    /// In the order of the input.
    cabbages: Vec<Cell>,
}

pub fn code() -> Code<Cabbages> {
    Code { method: Cabbages, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Field {
    /// With those of `cabbages` that lie on it.
    fn map<'a>(&self, cabbages: impl IntoIterator<Item = &'a Cell>) -> Board {
        let mut map = Board::filled(self.rows, self.columns, BARE);
        let inside =
            cabbages.into_iter().filter(|cell| cell.0 < self.rows && cell.1 < self.columns);
        inside.for_each(|&cell| map[cell] = TAKEN);
        map
    }
}

impl Case for Field {
    fn take_from(values: &mut Values<'_>) -> Self {
        let cabbages = values.numbers("Y").zip(values.numbers("X")).collect();
        Self { rows: values.number("N"), columns: values.number("M"), cabbages }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("N", self.rows);
        values.set_number("M", self.columns);
        values.set_numbers("Y", self.cabbages.iter().map(|cell| cell.0));
        values.set_numbers("X", self.cabbages.iter().map(|cell| cell.1));
    }
}

impl Method for Cabbages {
    type Case = Field;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, field: &Field) -> Result<Solution<Witness>> {
        let rows = squeezed(field.cabbages.iter().map(|cell| cell.0));
        let columns = squeezed(field.cabbages.iter().map(|cell| cell.1));
        let place = |lines: &[usize], line| lines.partition_point(|&other| other < line);
        let cells = field.cabbages.iter().map(|it| (place(&rows, it.0), place(&columns, it.1)));
        let mut witness =
            Witness::of(CellSet::from_cells(rows.len(), columns.len(), cells)?, Neighbours::Four);
        for patch in &mut witness.regions {
            patch.cell = (rows[patch.cell.0], columns[patch.cell.1]);
        }
        Ok(Solution { answer: witness.regions.len().to_string(), witness: Some(witness) })
    }

    fn story(&self, field: &Field, earlier: &[Field], view: View<Rule>) -> Result<Story> {
        story::tell(field, earlier, view.followed())
    }

    fn cases_answering(&self, count: usize) -> Vec<Field> {
        let map = patches::first_taken(patches::chessboard(generate::FULL), count);
        let field = |map: Board| Field {
            rows: map.rows(),
            columns: map.columns(),
            cabbages: map.find(TAKEN).collect(),
        };
        map.map(field).into_iter().collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, field: &Field, witness: &Witness) -> Option<String> {
        witness
            .is_of(&field.map(&field.cabbages), patches::FOUR)
            .then(|| witness.regions.len().to_string())
    }
}

/// The rows, or the columns, that hold a cabbage or come just before one. Without the others the
/// patches stay as they are, and memory follows the cabbages and not the field.
fn squeezed(taken: impl Iterator<Item = usize>) -> Vec<usize> {
    let taken = taken.sorted_unstable().dedup();
    [0].into_iter().chain(taken.flat_map(|line| [line.saturating_sub(1), line])).dedup().collect()
}

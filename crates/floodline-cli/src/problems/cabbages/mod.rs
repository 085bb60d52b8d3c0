//! 1012: count the patches of cabbages in a field.

mod generate;
mod mistakes;
mod story;

use std::collections::HashSet;
use std::fmt::Write;

use floodline::{Cell, CellSet};

use self::story::Rule;
use super::kin::patches::{BARE, TAKEN, Witness};
use crate::catalog::reader::Reader;
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::shrink::{after_crop, spans};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Result;
use crate::words::{say, words};

const CASES: Bound = Bound::at_least(words("T", "T"), 1);
const WIDTH: Bound = Bound::on("M", 1, 50);
const HEIGHT: Bound = Bound::on("N", 1, 50);
const COUNT: Bound = Bound::on("K", 1, 2500);

pub const PROBLEM: Cabbages = Cabbages;

pub struct Cabbages;

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    rows: usize,
    columns: usize,
    /// In the order of the input.
    cabbages: Vec<Cell>,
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

impl Problem for Cabbages {
    type Case = Field;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 1012,
        name: "cabbages",
        title: words("Organic cabbages", "유기농 배추"),
        technique: Technique::Regions,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Put the cabbages on a grid, and never look for a neighbour in the list. Mark a cell \
             when it enters the queue.",
            "배추는 격자에 표시해 두고, 이웃을 목록에서 찾지 마세요. 방문 표시는 큐에 넣을 때 \
             하세요.",
        ),
        sample: "2\n5 3 7\n0 0\n1 0\n3 0\n1 1\n3 1\n4 1\n0 2\n2 2 1\n1 0\n",
        cases: Cases::Counted(CASES),
        bounds: &[CASES, WIDTH, HEIGHT, COUNT],
        limits: Limits::new(1.0, 512),
        sizes: Sizes { least: 1, tiny: 6, middle: 25, most: WIDTH.most, limit: limits::SIDE },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("one-cell", "1\n1 1 1\n0 0\n"),
        ("wide", "1\n2 1 1\n1 0\n"),
        ("tall", "1\n1 2 1\n0 1\n"),
        ("corners-touch", "1\n2 2 2\n0 0\n1 1\n"),
        ("bends-back", "1\n2 2 3\n1 0\n0 1\n1 1\n"),
        ("same-cell-twice", "2\n1 1 1\n0 0\n1 1 1\n0 0\n"),
        ("other-end-next", "2\n3 1 1\n0 0\n3 1 1\n2 0\n"),
    ];
    const FAMILIES: &'static [Family<Field>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Field>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Field> {
        let [columns, rows, count] = reader.numbers(["M", "N", "K"])?;
        reader.check_shape(rows, columns)?;
        let read_cabbage = |_| {
            match reader.numbers(["X", "Y"])? {
            [column, row] if row < rows && column < columns => Ok((row, column)),
            _ => Err(reader.refuse(say!("this cabbage is outside the field", "밭 밖에 있는 배추입니다")).help(say!(
                "X comes first and is below {columns}, Y is below {rows}, and both count from 0",
                "X가 먼저 오며 {columns}보다 작고, Y는 {rows}보다 작습니다. 둘 다 0부터 셉니다"
            ))),
        }
        };
        Ok(Field { rows, columns, cabbages: (0..count).map(read_cabbage).collect::<Result<_>>()? })
    }

    fn write(field: &Field, out: &mut String) {
        let _ = writeln!(out, "{} {} {}", field.columns, field.rows, field.cabbages.len());
        out.extend(field.cabbages.iter().map(|(row, column)| format!("{column} {row}\n")));
    }

    fn audit(field: &Field, audit: &mut Audit) {
        audit.within(WIDTH, field.columns);
        audit.within(HEIGHT, field.rows);
        audit.within(COUNT, field.cabbages.len());
        let mut listed = HashSet::new();
        if let Some((row, column)) = field.cabbages.iter().find(|&cell| !listed.insert(cell)) {
            audit.breach(say!(
                "the cabbage {column} {row} is listed twice",
                "같은 배추가 두 번 나옵니다: {column} {row}"
            ));
        }
    }

    fn solve(field: &Field) -> Result<Solution<Witness>> {
        let witness = Witness::of(CellSet::from_cells(
            field.rows,
            field.columns,
            field.cabbages.iter().copied(),
        )?);
        Ok(Solution { answer: witness.regions.len().to_string(), witness: Some(witness) })
    }

    fn story(field: &Field, earlier: &[Field], view: View<Rule>) -> Result<Story> {
        story::tell(field, earlier, view.followed())
    }

    fn weight(field: &Field) -> Weight {
        [field.rows * field.columns, field.cabbages.len(), 0, 0]
    }

    fn smaller<'a>(field: &'a Field, candidates: &mut Candidates<'a, Field>) {
        let crops = spans(field.rows)
            .map(|rows| (rows, 0..0))
            .chain(spans(field.columns).map(|columns| (0..0, columns)));
        for (rows, columns) in crops {
            candidates.offer(move || Field {
                rows: field.rows - rows.len(),
                columns: field.columns - columns.len(),
                cabbages: field
                    .cabbages
                    .iter()
                    .filter_map(|&cell| after_crop(cell, &rows, &columns))
                    .collect(),
            });
        }
        candidates.drop_items(&field.cabbages, |cabbages| Field { cabbages, ..*field });
    }

    #[cfg(test)]
    fn oracle(field: &Field) -> String {
        Witness::by_oracle(&field.map(&field.cabbages)).regions.len().to_string()
    }

    #[cfg(test)]
    fn follow(field: &Field, witness: &Witness) -> Option<String> {
        (*witness == Witness::by_oracle(&field.map(&field.cabbages)))
            .then(|| witness.regions.len().to_string())
    }
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);

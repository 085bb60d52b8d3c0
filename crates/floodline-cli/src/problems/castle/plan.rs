//! A castle's walls: for each cell, a bit for each side that has one.

use std::fmt::Write;

use floodline::Cell;

use crate::catalog::Board;
use crate::catalog::generate::Size;
use crate::catalog::reader::Reader;
use crate::failure::Result;
use crate::words::{counted, joined, say};

/// In the order of [`Board::step`]: north, south, west and east.
pub const SIDES: [u8; 4] = [2, 8, 1, 4];

/// Two cells that share an edge, the upper or left one first.
pub type Edge = (Cell, Cell);

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub masks: Board,
}

impl Plan {
    /// Walled in all round. `has_wall` sees each inner edge once.
    pub fn new(size: Size, mut has_wall: impl FnMut(Edge) -> bool) -> Self {
        let mut masks = Board::filled(size.rows, size.columns, 15);
        for cell in masks.cells() {
            for way in [1, 3] {
                if let Some(next) = masks.step(cell, way).filter(|&next| !has_wall((cell, next))) {
                    masks[cell] -= SIDES[way];
                    masks[next] -= SIDES[way - 1];
                }
            }
        }
        Self { masks }
    }

    pub fn size(&self) -> Size {
        Size { rows: self.masks.rows(), columns: self.masks.columns() }
    }

    pub fn has_wall(&self, (one, other): Edge) -> bool {
        self.masks[one] & SIDES[if one.0 < other.0 { 1 } else { 3 }] != 0
    }

    /// The inner ones.
    pub fn walls(&self) -> impl Iterator<Item = Edge> {
        let edges = move |cell| {
            self.masks
                .neighbours(cell)
                .filter(move |&next| next > cell)
                .map(move |next| (cell, next))
        };
        self.masks.cells().flat_map(edges).filter(|&edge| self.has_wall(edge))
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let [columns, rows] = reader.numbers(["N", "M"])?;
        reader.check_shape(rows, columns)?;
        let mut cells = Vec::<u8>::new();
        for row in 0..rows {
            let masks = reader.number_list(&say!("a row of the castle", "성의 한 행"))?;
            if masks.len() != columns {
                let (wanted, found) = (counted(columns, "number"), masks.len());
                let message = say!(
                    "expected {wanted} in this row, found {found}",
                    "이 행에는 수 {columns}개가 와야 하는데 {found}개가 있습니다"
                );
                return Err(reader.refuse(message).help(say!(
                    "the first line gives the width first",
                    "첫 줄에는 너비가 먼저 옵니다"
                )));
            }
            for (column, mask) in masks.into_iter().enumerate() {
                let Ok(mask @ 0..=15) = u8::try_from(mask) else {
                    return Err(reader.refuse_token(
                        column,
                        say!(
                            "a cell's walls add up to at most 15",
                            "한 칸의 벽을 더한 값은 15 이하입니다"
                        ),
                    ));
                };
                let differs = |back: usize, way: usize| {
                    (cells[cells.len() - back] & SIDES[way + 1] == 0) != (mask & SIDES[way] == 0)
                };
                if row > 0 && differs(columns, 0) || column > 0 && differs(1, 2) {
                    let message = say!(
                        "this cell and the one above or left of it disagree on the wall between \
                         them",
                        "이 칸과 위나 왼쪽 칸이 사이의 벽을 서로 다르게 적었습니다"
                    );
                    let help = say!(
                        "both cells count a wall: west 1, north 2, east 4, south 8",
                        "벽은 양쪽 칸에 모두 더합니다: 서쪽 1, 북쪽 2, 동쪽 4, 남쪽 8"
                    );
                    return Err(reader.refuse_token(column, message).help(help));
                }
                cells.push(mask);
            }
        }
        Ok(Self {
            masks: Board::from_fn(rows, columns, |(row, column)| cells[row * columns + column]),
        })
    }

    pub fn write(&self, out: &mut String) {
        let Size { rows, columns } = self.size();
        let _ = writeln!(out, "{columns} {rows}");
        out.extend(
            (0..rows).map(|row| {
                joined((0..columns).map(|column| self.masks[(row, column)]), " ") + "\n"
            }),
        );
    }
}

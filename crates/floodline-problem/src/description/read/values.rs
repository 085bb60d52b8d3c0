//! One line of the description: numbers and lists side by side, or an array of rows.

use std::cell::Cell;
use std::ops::Range;

use floodline_base::words::{counted, say, words};
use floodline_base::{Failure, Result};

use super::Reading;
use super::essentials::Fault;
use crate::description::array::{Array, Cells, Shape};
use crate::description::expression::VariableId;
use crate::description::input::Place;
use crate::description::layout::{Dimension, Notation, Variable};
use crate::reader::tokens;
use crate::{Reader, limits};

impl Reading<'_, '_> {
    pub(super) fn values(&mut self, ids: &[VariableId], format: &str, place: Place) -> Result<()> {
        let first = &self.layout[ids[0]];
        let is_map =
            first.alphabet.is_some() && matches!(first.dimensions[..], [Dimension::Exactly(_)]);
        if first.dimensions.len() > 1 || (is_map && ids.len() == 1 && !first.is_text()) {
            return self.rows(ids[0], format, place);
        }
        if self.is_empty_line(ids, place)? {
            for &id in ids {
                self.store(id, place, Array::new([1, 1, 0], self.layout[id].is_narrow(), []));
            }
            self.pass_empty_line()?;
        } else {
            self.reader.expect_line(format)?;
            self.line(ids, format, place)?;
            self.reader.leave_map();
        }
        match self.first_fault(first.moment, first.block, place) {
            None => Ok(()),
            Some(Fault { failure, culprit }) => {
                let token =
                    culprit.and_then(|(id, element)| self.token_of(ids, id, element, place));
                Err(failure.at(self.reader.token_excerpt(token.unwrap_or(usize::MAX))))
            }
        }
    }

    fn is_empty_line(&self, ids: &[VariableId], place: Place) -> Result<bool> {
        for &id in ids {
            let [Dimension::Exactly(length)] = &self.layout[id].dimensions[..] else {
                return Ok(false);
            };
            if self.length(length, place)? > 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn line(&mut self, ids: &[VariableId], format: &str, place: Place) -> Result<()> {
        let (layout, text) = (self.layout, self.reader.text().into_owned());
        // Where a text would start: after the one space that follows the last token.
        let rest = Cell::new(text.len() - text.trim_start_matches('\u{feff}').len());
        let mut tokens = tokens(&text).inspect(|(span, _)| {
            rest.set(span.end + text[span.end..].chars().next().map_or(0, char::len_utf8));
        });
        for &id in ids {
            let variable = &layout[id];
            let length = match &variable.dimensions[..] {
                [] => {
                    let token = tokens.next().ok_or_else(|| self.misfit(ids, format, place))?;
                    self.input.set(layout, id, place, value(self.reader, variable, token, format)?);
                    continue;
                }
                [Dimension::Exactly(length)] => Some(self.length(length, place)?),
                _ => None,
            };
            let mut array = Array::new([1; 3], variable.is_narrow(), []);
            match variable.alphabet.as_ref().filter(|_| variable.is_unspaced && length != Some(0)) {
                Some(alphabet) if variable.is_text() => {
                    let start = rest.get();
                    array.cells =
                        Cells::Narrow(self.reader.word(start, &text[start..], alphabet)?);
                    tokens.by_ref().for_each(drop);
                }
                Some(alphabet) => {
                    let (span, word) =
                        tokens.next().ok_or_else(|| self.misfit(ids, format, place))?;
                    array.cells = Cells::Narrow(self.reader.word(span.start, word, alphabet)?);
                }
                None => {
                    for token in tokens.by_ref().take(length.unwrap_or(usize::MAX)) {
                        array.push(value(self.reader, variable, token, format)?);
                    }
                }
            }
            array.shape[2] = array.len();
            if length.is_some_and(|length| length != array.len()) {
                return Err(self.misfit(ids, format, place));
            }
            self.store(id, place, array);
        }
        tokens.next().map_or(Ok(()), |_| Err(self.misfit(ids, format, place)))
    }

    /// The current line has too few values, or too many.
    pub(super) fn misfit(&self, ids: &[VariableId], format: &str, place: Place) -> Failure {
        let found = tokens(&self.reader.text()).count();
        let is_number = |it: &Variable| !it.is_array() && it.literal().is_none();
        let numbers = ids.iter().take_while(|&&id| is_number(&self.layout[id])).count();
        let list = match ids[numbers..] {
            [id] if found >= numbers && !self.layout[id].is_unspaced => {
                self.layout[id].dimensions.first()
            }
            _ => None,
        };
        let message = if numbers == ids.len() {
            let wanted = counted(numbers, "number");
            say!(
                "expected {wanted} ({format}) on this line, found {found}",
                "이 줄에는 수 {numbers}개({format})가 와야 하는데 {found}개가 있습니다"
            )
        } else if let Some(Dimension::Exactly(length)) = list
            && let Ok(length) = self.length(length, place)
        {
            let found = found - numbers;
            let listed = counted(found, "value");
            say!(
                "the count for \"{format}\" is {length}, but the line lists {listed}",
                "\"{format}\"의 개수는 {length}인데 값은 {found}개가 적혀 있습니다"
            )
        } else {
            say!(
                "this line does not have the form \"{format}\"",
                "이 줄은 \"{format}\" 꼴이 아닙니다"
            )
        };
        self.reader.refuse(message).help(self.reader.surplus_row().unwrap_or_else(|| {
            say!(
                "a line or a number may be missing, or a count above may be wrong",
                "줄이나 수가 빠졌거나, 위에 적힌 개수가 틀린 것 같습니다"
            )
        }))
    }

    /// Which token of the line holds a value, if it is on the line.
    fn token_of(
        &self,
        ids: &[VariableId],
        id: VariableId,
        element: usize,
        place: Place,
    ) -> Option<usize> {
        let is_list = |id: VariableId| self.layout[id].is_array() && !self.layout[id].is_unspaced;
        let width = |&id: &VariableId| match is_list(id) {
            true => self.input.width(self.layout, self.layout.level_of(id), place),
            false => 1,
        };
        let before: usize =
            ids[..ids.iter().position(|&other| other == id)?].iter().map(width).sum();
        Some(before + if is_list(id) { element } else { 0 })
    }

    fn rows(&mut self, id: VariableId, format: &str, place: Place) -> Result<()> {
        let variable = &self.layout[id];
        let shape = self.shape(variable, place)?;
        let (mut rows, mut columns) = (shape[0] * shape[1], shape[2]);
        let has_fixed_size = variable.dimensions.iter().all(|dimension| {
            matches!(dimension, Dimension::Exactly(length) if length.constant().is_some())
        });
        // With no size above it, a small board is often typed on one line.
        if has_fixed_size
            && self.reader.peek_line()?
            && tokens(&self.reader.text()).count() == rows * columns
        {
            (rows, columns) = (1, rows * columns);
        }
        let header = self.reader.excerpt();
        self.store(id, place, Array::new(shape, variable.is_narrow(), []));
        match &variable.alphabet {
            _ if rows * columns == 0 => {
                (0..rows.max(1)).try_for_each(|_| self.pass_empty_line())?
            }
            Some(alphabet) => {
                let cells =
                    Cells::Narrow(self.reader.map(rows, columns, alphabet, &variable.singles)?);
                self.store(id, place, Array { shape, cells });
            }
            None => (0..rows)
                .try_for_each(|row| self.number_row(id, format, place, row, (rows, columns)))?,
        }
        let fault = self.first_fault(variable.moment, variable.block, place);
        fault.map_or(Ok(()), |fault| Err(fault.failure.at(header)))
    }

    /// Refuses a shape that no array can have.
    fn shape(&self, variable: &Variable, place: Place) -> Result<Shape> {
        let mut shape = [1; 3];
        for (axis, dimension) in variable.axes() {
            if let Dimension::Exactly(length) = dimension {
                shape[axis] = self.length(length, place)?;
                let least = |(id, shift): (VariableId, i128)| {
                    self.layout[id].range.least.saturating_add(shift)
                };
                if shape[axis] == 0 && length.shifted_variable().map(least) > Some(0) {
                    let message = say!("a side cannot be 0", "한 변의 길이가 0일 수는 없습니다");
                    return Err(self.reader.refuse(message));
                }
            }
        }
        match limits::too_many_cells(shape[0].saturating_mul(shape[1]), shape[2]) {
            Some(failure) => Err(failure.at(self.reader.excerpt())),
            None => Ok(shape),
        }
    }

    fn number_row(
        &mut self,
        id: VariableId,
        format: &str,
        place: Place,
        row: usize,
        (rows, columns): (usize, usize),
    ) -> Result<()> {
        self.reader.next_row(row, rows)?;
        self.reader.leave_map();
        let array = self.input.array_mut(self.layout, id, place).expect("it has been stored");
        for token in tokens(&self.reader.text()) {
            array.push(value(self.reader, &self.layout[id], token, format)?);
        }
        let elements = row * columns..array.len();
        if elements.len() != columns {
            let noun = words("number", "수");
            return Err(self.reader.wrong_width(row, (rows, columns), elements.len(), noun));
        }
        let fault = self.first_fault_in(self.layout.level_of(id), place, elements);
        fault.map_or(Ok(()), |(element, fault)| {
            Err(fault.failure.at(self.reader.token_excerpt(element % columns)))
        })
    }

    fn store(&mut self, id: VariableId, place: Place, array: Array) {
        *self.input.array_mut(self.layout, id, place).expect("its row is being read") = array;
    }
}

/// One token as a value of the variable.
#[inline]
pub fn value(
    reader: &Reader<'_>,
    variable: &Variable,
    token: (Range<usize>, &str),
    format: &str,
) -> Result<i64> {
    let (span, text) = token.clone();
    let value = match (&variable.notation, &variable.alphabet) {
        // The alternative was chosen by it.
        (Notation::Literal(_), _) => Some(0),
        (Notation::Decimal(places), _) => Some(reader.decimal(token, *places)?),
        (_, Some(alphabet)) => {
            alphabet.symbol(text.as_bytes()).map(|symbol| symbol.cast_signed().into())
        }
        (_, None) => Some(reader.number(token, variable.range.least < 0, format)?),
    };
    let set = variable.set.as_ref().filter(|set| variable.is_narrow() || set.has_letters);
    value.filter(|&value| set.is_none_or(|set| set.contains(value.into()))).ok_or_else(|| {
        let listed = set.map(|set| set.listed()).unwrap_or_default();
        reader.refuse_span(
            span,
            say!("expected one of {listed} here", "여기에는 {listed} 중 하나가 와야 합니다"),
        )
    })
}

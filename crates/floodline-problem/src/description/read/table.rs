//! A repeat of one line of numbers, such as a list of edges. There may be millions, so they are
//! read first and checked afterwards, a rule at a time.

use floodline_base::{Excerpt, Result};
use itertools::Itertools;

use super::Reading;
use super::values::value;
use crate::description::expression::{BlockId, Level, VariableId};
use crate::description::input::Place;
use crate::description::layout::Line;
use crate::description::write;
use crate::reader::tokens;

impl<'a> Reading<'a, '_> {
    /// The variables and the text of the block's line, if it is such a repeat.
    pub(super) fn table_line(&self, block: BlockId) -> Option<(&'a [VariableId], &'a str)> {
        let [Line::Values { variables, text }] = &self.layout[block].lines[..] else { return None };
        let moment = self.layout[variables[0]].moment;
        let can_wait = self.essentials.iter().all(|it| it.moment != moment || it.is_early);
        (self.layout[block].slots[1] == 0 && self.cases != Some(block) && can_wait)
            .then_some((variables, text))
    }

    pub(super) fn table(
        &mut self,
        block: BlockId,
        outer: Place,
        count: usize,
        (ids, format): (&[VariableId], &str),
    ) -> Result<()> {
        let mut line_numbers = Vec::new();
        let read = (0..count).try_for_each(|_| {
            self.table_row(block, outer, ids, format)?;
            line_numbers.push(self.reader.line_number() as u32);
            Ok(())
        });
        // A rule that is broken above a line that cannot be read comes first.
        let level = Level::rows_of(block);
        let Some((row, fault)) = self.first_fault_in(level, outer, 0..line_numbers.len()) else {
            return read;
        };
        let line = write::line(self.layout, &self.input, ids, outer.item(self.layout, level, row));
        let token = fault.culprit.and_then(|(id, _)| ids.iter().position(|&other| other == id));
        let span = token
            .and_then(|token| tokens(&line).nth(token))
            .map_or(0..line.len(), |(span, _)| span);
        Err(fault.failure.at(Excerpt::new(line_numbers[row] as usize, &line, span)))
    }

    fn table_row(
        &mut self,
        block: BlockId,
        outer: Place,
        ids: &[VariableId],
        format: &str,
    ) -> Result<()> {
        self.reader.expect_line(format)?;
        let table =
            self.input.table_mut(&self.layout[block], outer).expect("its parent is being read");
        let text = self.reader.text();
        for pair in ids.iter().zip(&mut table.numbers).zip_longest(tokens(&text)) {
            let Some(((&id, column), token)) = pair.both() else {
                return Err(self.misfit(ids, format, outer));
            };
            column.push(value(self.reader, &self.layout[id], token, format)?);
        }
        table.rows += 1;
        self.reader.leave_map();
        Ok(())
    }
}

//! A line that is one of several alternatives.

use floodline_base::Result;
use floodline_base::words::say;
use itertools::Itertools;

use super::Reading;
use crate::description::expression::BlockId;
use crate::description::input::Place;
use crate::description::layout::Count;
use crate::reader::tokens;

impl Reading<'_, '_> {
    pub(super) fn choice(&mut self, alternatives: &[BlockId], place: Place) -> Result<()> {
        let layout = self.layout;
        let forms = || alternatives.iter().map(|&it| layout.line_of(it).1).join(" | ");
        if !self.reader.peek_line()? {
            self.reader.expect_line(&forms())?;
        }
        let text = self.reader.text();
        let tokens = tokens(&text).map(|(_, token)| token).collect_vec();
        let Some(block) = layout.alternative_of(alternatives, &tokens) else {
            let forms = forms();
            return Err(self.reader.refuse(say!(
                "this line has none of the forms {forms}",
                "이 줄은 다음 중 어느 꼴도 아닙니다: {forms}"
            )));
        };
        if let Count::Chosen(selector, value) = layout[block].count {
            self.input.set(layout, selector, place, value);
        }
        self.repetition(block, place)
    }
}

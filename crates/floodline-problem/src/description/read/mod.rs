//! Follows a layout through an input. An essential rule is checked as soon as its values are there,
//! so that a refusal can point at the line.

mod choice;
mod essentials;
mod table;
mod values;

use floodline_base::Result;
use floodline_base::words::{counted, say};
use itertools::Itertools;

use self::essentials::Essential;
use super::evaluate::Evaluator;
use super::expression::{BlockId, Expression, Level};
use super::input::{Input, Place};
use super::layout::{Count, Layout, Line};
use super::rule::Rule;
use crate::parallel::map_in_order;
use crate::reader::Opening;
use crate::{Reader, limits};

/// An empty array takes no line, so a count alone could ask for any number of them.
const MOST_EMPTY_LINES: usize = 1 << 22;

struct Reading<'a, 'source> {
    layout: &'a Layout,
    cases: Option<BlockId>,
    essentials: Vec<Essential<'a>>,
    reader: &'a mut Reader<'source>,
    input: Input,
    empty_lines: usize,
}

pub fn whole(layout: &Layout, rules: &[Rule], reader: &mut Reader<'_>) -> Result<Input> {
    let mut reading = Reading::start(layout, rules, reader)?;
    reading.lines(&layout[BlockId::ROOT].lines, BlockId::ROOT, Place::default())?;
    reading.reader.finish().map(|()| reading.input)
}

pub fn map_cases<T: Send>(
    layout: &Layout,
    rules: &[Rule],
    reader: &mut Reader<'_>,
    work: impl Fn(Input) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let Some(block) = layout.cases() else { return Ok(vec![work(whole(layout, rules, reader)?)?]) };
    let mut reading = Reading::start(layout, rules, reader)?;
    let (lines, root) = (&layout[BlockId::ROOT].lines, Place::default());
    let before = lines.iter().take_while(|line| !matches!(line, Line::Repeat(_))).count();
    reading.lines(&lines[..before], BlockId::ROOT, root)?;
    let (count, mut done) = (reading.count(block, root)?, 0);
    let mut next_case = |reading: &mut Reading<'_, '_>| {
        if !reading.has_more(block, done, count)? {
            return Ok(None);
        }
        done += 1;
        reading.repetition(block, root)?;
        Ok(reading.input.pop_case(layout))
    };
    if count == Some(1) {
        let case = next_case(&mut reading)?;
        // Before the work, which may be long.
        reading.reader.finish()?;
        return case.into_iter().map(work).collect();
    }
    // Fused, since a second look past a closing line would find it missing.
    let cases = std::iter::from_fn(|| next_case(&mut reading).transpose()).fuse();
    let readable = cases.take_while_inclusive(Result::is_ok);
    let results = map_in_order(readable, |case| case.and_then(&work));
    let results = results.into_iter().collect::<Result<_>>()?;
    reading.reader.finish().map(|()| results)
}

impl<'a, 'source> Reading<'a, 'source> {
    fn start(
        layout: &'a Layout,
        rules: &'a [Rule],
        reader: &'a mut Reader<'source>,
    ) -> Result<Self> {
        reader.skip_headings(layout.opening(BlockId::ROOT))?;
        let (essentials, input) = (essentials::of(layout, rules), Input::blank(layout));
        Ok(Self { layout, cases: layout.cases(), essentials, reader, input, empty_lines: 0 })
    }

    fn lines(&mut self, lines: &[Line], block: BlockId, place: Place) -> Result<()> {
        for line in lines {
            match *line {
                Line::Values { ref variables, ref text }
                    if block == BlockId::ROOT && self.cases.is_some() =>
                {
                    self.values(variables, text, place).map_err(|failure| {
                        failure.help(say!(
                            "the first line holds the number of cases alone; for a single case, \
                             put a line \"1\" on top",
                            "첫 줄에는 케이스의 수만 옵니다. 케이스가 하나라면 맨 위에 \"1\" 한 \
                             줄을 넣으세요"
                        ))
                    })?;
                }
                Line::Values { ref variables, ref text } => self.values(variables, text, place)?,
                Line::Blank => {}
                Line::Choice { ref alternatives, .. } => self.choice(alternatives, place)?,
                Line::Repeat(inner) => {
                    self.repeat(inner, place)?;
                    let fault = self.first_fault(self.layout[inner].end, block, place);
                    fault.map_or(Ok(()), |fault| Err(fault.failure.at(self.reader.excerpt())))?;
                }
            }
        }
        Ok(())
    }

    fn repeat(&mut self, block: BlockId, outer: Place) -> Result<()> {
        let (count, mut done) = (self.count(block, outer)?, 0);
        if let Some((count, line)) = count.zip(self.table_line(block)) {
            return self.table(block, outer, count, line);
        }
        while self.has_more(block, done, count)? {
            self.repetition(block, outer)?;
            done += 1;
        }
        Ok(())
    }

    /// Reads one more repetition of `block`.
    fn repetition(&mut self, block: BlockId, outer: Place) -> Result<()> {
        let layout = self.layout;
        let table = self.input.table_mut(&layout[block], outer).expect("its parent is being read");
        let row = table.rows;
        table.resize(layout, block, row + 1);
        self.lines(&layout[block].lines, block, outer.item(layout, Level::rows_of(block), row))
    }

    fn count(&mut self, block: BlockId, place: Place) -> Result<Option<usize>> {
        let Count::Times(count) = &self.layout[block].count else { return Ok(None) };
        self.length(count, place).map(Some)
    }

    fn length(&self, length: &Expression, place: Place) -> Result<usize> {
        match Evaluator::new(self.layout, &self.input).value(length, place) {
            Some(length @ 0..) => Ok(length.try_into().unwrap_or(usize::MAX)),
            _ => Err(self.reader.refuse(say!(
                "these numbers give no count that is 0 or more",
                "이 수들로는 0 이상인 개수가 나오지 않습니다"
            ))),
        }
    }

    fn has_more(&mut self, block: BlockId, done: usize, count: Option<usize>) -> Result<bool> {
        match (&self.layout[block].count, count) {
            (_, Some(count)) if done == count => Ok(false),
            (_, Some(count)) if self.cases == Some(block) && !self.reader.peek_line()? => {
                let found = counted(done, "case");
                let failure = self.reader.refuse(say!(
                    "the input ends after {found}, but its first line promises {count}",
                    "첫 줄은 케이스가 {count}개라고 하는데, 입력은 {done}개에서 끝납니다"
                ));
                Err(failure.help(say!(
                    "correct the first line, or paste the rest of the input",
                    "첫 줄을 고치거나 나머지 입력을 붙여 넣으세요"
                )))
            }
            (_, Some(_)) => Ok(true),
            (Count::Until(closing), _) => {
                if !self.reader.peek_line()? {
                    self.reader.expect_line(closing)?;
                }
                let text = self.reader.text();
                // With a space before it, the closing line is a text like any other.
                let closes = self.layout.are_alike(&text, closing)
                    && !(text.starts_with(' ') && self.layout.opening(block) == Opening::Text);
                Ok(!(closes && self.reader.next_line()?))
            }
            _ => self.reader.peek_line(),
        }
    }

    fn pass_empty_line(&mut self) -> Result<()> {
        self.empty_lines += 1;
        match self.empty_lines {
            ..=MOST_EMPTY_LINES => Ok(()),
            _ => Err(limits::too_many_empty_lines().at(self.reader.excerpt())),
        }
    }
}

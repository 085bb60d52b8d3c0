//! `one of:` and its alternatives.

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use itertools::Itertools;

use super::lines::{Lines, Parsed, badly_indented};
use super::tokens::{Token, Tokens};
use crate::description::expression::{BlockId, VariableId};
use crate::description::layout::{Count, Layout, Line, Notation};

/// With no colon and nothing indented under it, `one of` is two numbers.
pub fn opens_choice(line: &Tokens<'_>, later: &mut Lines<'_>) -> bool {
    let words = (Token::Name("one"), Token::Name("of"));
    line.rest().tuple_windows::<(_, _)>().contains(&words)
        && (line.rest().contains(&Token::Mark(":"))
            || later.peek().is_some_and(|next| next.indent() > line.indent()))
}

impl Parsed {
    pub(super) fn choice(
        &mut self,
        parent: BlockId,
        head: &mut Tokens<'_>,
        lines: &mut Lines<'_>,
    ) -> Result<Line> {
        let name =
            if head.starts_with(&["one", "of"]) { String::new() } else { self.new_name(head)? };
        ["one", "of", ":"].into_iter().try_for_each(|text| head.expect(text))?;
        self.moment += 1;
        let selector = self.declare(parent, &name, Notation::Selector, Vec::new(), head, 0)?;
        let (indent, mut alternatives) = (lines.peek().map_or(0, Tokens::indent), Vec::new());
        while let Some(mut tokens) = lines.next_if(|line| line.indent() > head.indent()) {
            if tokens.indent() != indent {
                return Err(badly_indented(&tokens));
            }
            let count = Count::Chosen(selector, alternatives.len() as i64 + 1);
            let block = self.new_block(parent, count, head)?;
            self.alternative(block, &mut tokens)?;
            alternatives.push(block);
        }
        if alternatives.is_empty() {
            return Err(head.refuse_at(
                0..head.at,
                say!("indented lines of values must follow", "들여 쓴 값의 줄이 뒤따라야 합니다"),
            ));
        }
        self.number_as_written(selector, &alternatives);
        Ok(Line::Choice { selector, alternatives })
    }

    fn alternative(&mut self, block: BlockId, tokens: &mut Tokens<'_>) -> Result<()> {
        let refusal = tokens.refuse(say!(
            "an alternative is one line of values that is never empty",
            "선택지는 비어 있을 수 없는, 값의 줄 하나여야 합니다"
        ));
        if [&["repeat"][..], &["blank"], &["one", "of", ":"]]
            .iter()
            .any(|it| tokens.starts_with(it))
        {
            return Err(refusal);
        }
        let line = self.values(block, tokens)?;
        self.layout[block].lines.push(line);
        self.close(block);
        let mut variables = self.layout.line_of(block).0.iter().map(|&id| &self.layout[id]);
        match variables.any(|it| it.is_never_empty() && it.dimensions.len() < 2) {
            true => Ok(()),
            false => Err(refusal),
        }
    }

    /// Where each starts with a number of its own, a rule that counts the 0s means those that start
    /// with 0.
    fn number_as_written(&mut self, selector: VariableId, alternatives: &[BlockId]) {
        let layout = &mut self.layout;
        let number = |&block: &BlockId| layout[layout.line_of(block).0[0]].literal()?.parse().ok();
        let numbers: Vec<i64> = alternatives.iter().filter_map(number).unique().collect();
        if numbers.len() == alternatives.len() {
            for (&block, number) in alternatives.iter().zip(numbers) {
                layout[block].count = Count::Chosen(selector, number);
            }
        }
    }
}

/// Refuses alternatives that one line could both be. The variables have their bounds by now.
pub fn refuse_alike(layout: &Layout) -> Result<()> {
    let pairs = |id| {
        layout.alternatives(id).map(|(it, _)| it).collect_vec().into_iter().array_combinations()
    };
    let mut pairs = layout.variable_ids().flat_map(pairs);
    let Some([one, other]) = pairs.find(|&[one, other]| !layout.are_unlike(one, other)) else {
        return Ok(());
    };
    let (earlier, first) = (layout.line_of(one).1, layout.line_of(other).0[0]);
    let failure = Failure::new(say!(
        "a line of this form cannot be told from one of the form {earlier}",
        "이 꼴의 줄은 다음 꼴과 구별할 수 없습니다: {earlier}"
    ));
    Err(failure.at(layout[first].origin.clone()).help(say!(
        "start each alternative with a quoted word or a number of its own",
        "선택지마다 서로 다른 수나 따옴표로 묶은 단어로 시작하세요"
    )))
}

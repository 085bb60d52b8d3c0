//! From the text of a description to its layout and its rules.

mod expressions;
mod lines;
mod rules;
mod symbols;
mod tokens;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use toml::Spanned;

use self::expressions::Parser;
use self::rules::{RuleParser, Terms};
use self::tokens::Tokens;
use super::expression::{Expression, Level, VariableId};
use super::layout::Layout;
use super::ranges::Ranges;
use super::rule::{Claim, Operand, Relation, Rule, Template, Test};
use crate::words::{Text, Words, say};
use crate::{Failure, ProblemFile, Result};

/// A rule with the problem's own words. In those, `{N}` stands for the value of N.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Worded {
    unless: Spanned<String>,
    cause: Option<Text>,
    help: Option<Text>,
}

pub fn description(file: &mut ProblemFile<'_>) -> Result<(Layout, Vec<Rule>)> {
    let input: Spanned<String> = file.require("input")?;
    let listed: Option<Spanned<String>> = file.take("rules")?;
    let terms: BTreeMap<String, Text> = file.take("terms")?.unwrap_or_default();
    let terms: Terms = terms.into_iter().map(|(key, term)| (key.replace(' ', ""), term)).collect();
    let breaches: Vec<Worded> = file.take("breach")?.unwrap_or_default();
    let refusals: Vec<Worded> = file.take("refuse")?.unwrap_or_default();

    let parsed = lines::layout(lines_of(file, &input)?)?;
    let mut layout = parsed.layout;
    if layout.variables.is_empty() {
        return Err(file.refuse(
            input.span(),
            say!("`input` names no value", "`input`에 값이 하나도 없습니다"),
        ));
    }
    let mut rules =
        parsed.free_lengths.iter().map(|(id, ends)| length_rule(&layout, *id, ends)).collect_vec();
    if let Some(text) = &listed {
        for mut tokens in lines_of(file, text)? {
            rules.push(Rule { is_listed: true, ..rule(&layout, &terms, &mut tokens)? });
        }
    }
    for (is_essential, all) in [(false, breaches), (true, refusals)] {
        for Worded { unless, cause, help } in all {
            for mut tokens in lines_of(file, &unless)? {
                let [cause, help] =
                    [&cause, &help].map(|it| template(&layout, tokens.line_number, it.as_ref()));
                let rule = rule(&layout, &terms, &mut tokens)?;
                rules.push(Rule { is_essential, cause: cause?, help: help?, ..rule });
            }
        }
    }

    let ranges = Ranges::infer(&layout, &rules);
    for id in layout.variable_ids() {
        layout[id].range = ranges.of(&Expression::Variable(id));
        let at_origin = |message| Failure::new(message).at(parsed.origins[id.0].clone());
        symbols::settle(&mut layout, id, &mut rules).map_err(at_origin)?;
    }
    for (id, _) in parsed.free_lengths {
        if ranges.of(&Expression::Length(id)).least < 1 {
            let message = say!(
                "a range of lengths starts at 1 or more, since empty lines are skipped",
                "빈 줄은 건너뛰므로, 길이의 범위는 1 이상에서 시작해야 합니다"
            );
            return Err(Failure::new(message).at(parsed.origins[id.0].clone()));
        }
    }
    rules.retain(|rule| !rule.claims.is_empty());
    Ok((layout, rules))
}

/// Those that hold more than a comment.
fn lines_of<'a>(file: &ProblemFile<'_>, text: &'a Spanned<String>) -> Result<Vec<Tokens<'a>>> {
    let lines = file.lines_of(text).map(|(number, line)| Tokens::of(number, line));
    lines.filter_ok(|tokens| tokens.peek().is_some()).collect()
}

fn rule(layout: &Layout, terms: &Terms, tokens: &mut Tokens<'_>) -> Result<Rule> {
    let (text, claims) = RuleParser { parser: Parser { layout, tokens }, terms }.rule()?;
    Ok(Rule { text, claims, is_essential: false, is_listed: false, cause: None, help: None })
}

/// What `S[1..26]` says.
fn length_rule(layout: &Layout, id: VariableId, [least, most]: &[Expression; 2]) -> Rule {
    let label = |expression: &Expression| match expression {
        Expression::Constant(value) => value.to_string(),
        Expression::Variable(id) => layout[*id].name.clone(),
        Expression::Length(id) => format!("len({})", layout[*id].name),
        _ => "…".to_owned(),
    };
    let chain = [least, &Expression::Length(id), most];
    let at_most = |(one, other): (&Expression, &Expression)| Claim {
        test: Test::Compare(Relation::AtMost),
        operands: [one, other]
            .map(|it| Operand { expression: it.clone(), label: Text::same(label(it)) })
            .into(),
        level: Level::rows_of(layout[id].block),
        on_border: false,
    };
    Rule {
        text: Text::same(chain.map(label).join(" ≤ ")),
        claims: chain.into_iter().tuple_windows().map(at_most).collect(),
        is_essential: false,
        is_listed: true,
        cause: None,
        help: None,
    }
}

fn template(
    layout: &Layout,
    line_number: usize,
    text: Option<&Text>,
) -> Result<Option<Words<Template>>> {
    let piece = |piece: &str| {
        let Some((text, value)) = piece.split_once('{') else {
            return Ok((piece.to_owned(), None));
        };
        let tokens = &mut Tokens::of(line_number, value)?;
        let value = Parser { layout, tokens }.expression()?;
        tokens.finish().map(|()| (text.to_owned(), Some(value)))
    };
    let pieces = |text: &str| text.split('}').map(piece).collect::<Result<Template>>();
    text.map(|text| Ok(Words { en: pieces(&text.en)?, ko: pieces(&text.ko)? })).transpose()
}

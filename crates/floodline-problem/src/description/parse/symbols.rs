//! Decides from the rules how a variable's values are written: as numbers, or as symbols.

use floodline_base::words::{Text, say};

use crate::description::expression::{Expression, VariableId};
use crate::description::layout::{Layout, Notation};
use crate::description::rule::{Claim, Operand, Rule, Test, claims};
use crate::description::set::Set;
use crate::description::text::{SPACE, usual_characters};
use crate::reader::Alphabet;

/// The `in` rule that follows from how a variable is written.
pub fn implied_rule(layout: &Layout, id: VariableId, rules: &[Rule]) -> Option<Rule> {
    let variable = &layout[id];
    let set = match variable.notation {
        Notation::Literal(_) => Set::new(vec![0..=0], false)?,
        Notation::Selector => {
            Set::new(layout.alternatives(id).map(|(_, it)| it..=it).collect(), false)?
        }
        Notation::Text if claims(rules).all(|claim| set_of(claim, id).is_none()) => {
            usual_characters()
        }
        _ => return None,
    };
    let text = Text::same(format!("{} in {}", variable.name, set.listed()));
    let operands = vec![Operand::whole(Expression::Variable(id), Text::same(&variable.name))];
    let level = layout.level_of(id);
    Some(Rule {
        text,
        claims: vec![Claim { test: Test::In(set), operands, level, on_border: false }],
        origin: variable.origin.clone(),
        is_essential: false,
        is_listed: false,
        cause: None,
        help: None,
    })
}

/// Gives the variable its set and its alphabet. The claims that the reader then keeps by itself,
/// and that no edit can break, are taken out of the rules.
pub fn settle(layout: &mut Layout, id: VariableId, rules: &mut [Rule]) -> Result<(), Text> {
    let variable = &mut layout[id];
    variable.set = claims(rules).find_map(|claim| set_of(claim, id)).cloned();
    if variable.is_unspaced && variable.set.is_none() {
        let (least, most) = (variable.range.least, variable.range.most);
        let digits = (0..=9).contains(&least) && (least..=9).contains(&most);
        let is_letter =
            |code: i128| u8::try_from(code).is_ok_and(|code| code.is_ascii_alphabetic());
        if digits || (is_letter(least) && is_letter(most) && least <= most) {
            variable.set = Set::new(vec![least as i64..=most as i64], !digits);
        }
    }
    let is_map = variable.is_array();
    let symbols =
        variable.set.as_ref().filter(|set| set.has_letters || (is_map && set.is_alphabet()));
    if variable.is_unspaced && symbols.is_none_or(|set| set.contains(-1)) {
        let name = &variable.name;
        return Err(say!(
            "{name} is unspaced, so a rule must list its characters, as in: {name} in \"a\"..\"z\"",
            "{name}은(는) 붙여 쓰므로 어떤 문자가 오는지 규칙에 적어야 합니다. 예: {name} in \
             \"a\"..\"z\""
        ));
    }
    if let Some(set) = symbols {
        if set.contains(SPACE.into()) && !(variable.is_text() && set.len() > 1) {
            return Err(say!(
                "only a text can hold spaces, and only among other characters: S[1..80] text",
                "공백은 S[1..80] text 같은 text에만, 다른 문자와 함께 올 수 있습니다"
            ));
        }
        variable.alphabet = Some(Alphabet::new(&set.values().collect::<Vec<_>>()));
        let singles = &mut variable.singles;
        for claim in rules.iter().filter(|rule| rule.is_essential).flat_map(|rule| &rule.claims) {
            if claim.is_within(&Test::Distinct, id) {
                singles.unique.extend(set.values().map(|value| value as u8));
            } else if let Some((symbol, 1)) = claim.fixed_count(id) {
                singles.unique.push(symbol as u8);
                singles.required.push(symbol as u8);
            }
        }
    }
    if variable.is_narrow() {
        for rule in rules {
            rule.claims.retain(|claim| set_of(claim, id) != variable.set.as_ref());
        }
    }
    Ok(())
}

fn set_of(claim: &Claim, id: VariableId) -> Option<&Set> {
    let Test::In(set) = &claim.test else { return None };
    (claim.operands[0].expression.variable() == Some(id) && !claim.on_border).then_some(set)
}

//! The rules without which an input has no meaning, checked while it is read.

use std::ops::Range;

use super::Reading;
use crate::Failure;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{BlockId, Level, VariableId};
use crate::description::input::Place;
use crate::description::layout::{Layout, Moment};
use crate::description::rule::{Claim, Rule};

pub struct Essential<'a> {
    moment: Moment,
    rule: &'a Rule,
    claim: &'a Claim,
}

/// A refusal that has yet to be given its line.
pub struct Fault {
    pub failure: Failure,
    /// The one variable to point at, and for an array the element.
    pub culprit: Option<(VariableId, usize)>,
}

pub fn of<'a>(layout: &Layout, rules: &'a [Rule]) -> Vec<Essential<'a>> {
    let each = |rule: &'a Rule| {
        rule.claims.iter().map(move |claim| Essential { moment: claim.moment(layout), rule, claim })
    };
    rules.iter().filter(|rule| rule.is_essential).flat_map(each).collect()
}

impl Reading<'_, '_> {
    /// Among the claims that can be checked from `moment` on, in this repetition of `block`.
    pub(super) fn first_fault(
        &self,
        moment: Moment,
        block: BlockId,
        place: Place,
    ) -> Option<Fault> {
        let evaluator = Evaluator::new(self.layout, &self.input);
        self.essentials.iter().filter(|it| it.moment == moment).find_map(|essential| {
            let (layout, claim) = (self.layout, essential.claim);
            let place = if claim.level == Level::rows_of(block) {
                (evaluator.holds(claim, place) != Some(true)).then_some(place)
            } else {
                let groups = self.input.groups_in(layout, claim.level, block, place);
                groups.into_iter().find_map(|group| {
                    let at = evaluator.all_faults(claim, group).next()?;
                    Some(group.item(layout, claim.level, at))
                })
            };
            Some(essential.fault(&evaluator, place?))
        })
    }

    /// Among the claims about each element of an array, of which these have just been read.
    pub(super) fn first_fault_in(
        &self,
        id: VariableId,
        place: Place,
        elements: Range<usize>,
    ) -> Option<Fault> {
        let evaluator = Evaluator::new(self.layout, &self.input);
        let is_due = |it: &&Essential<'_>| {
            let mut operands = it.claim.expressions();
            it.claim.level.array == Some(id)
                && !it.claim.is_collective()
                && operands.all(|it| it.variable() == Some(id) || it.constant().is_some())
        };
        self.essentials.iter().filter(is_due).find_map(|essential| {
            let element = evaluator.faults(essential.claim, place, elements.clone()).next()?;
            Some(essential.fault(&evaluator, place.with_element(element)))
        })
    }
}

impl Essential<'_> {
    fn fault(&self, evaluator: &Evaluator<'_>, place: Place) -> Fault {
        let mut failure = Failure::new(evaluator.breach(self.rule, self.claim, place));
        if let Some(help) = &self.rule.help {
            failure = failure.help(evaluator.filled(help, place));
        }
        let variables = self.claim.expressions().filter_map(|it| it.variable());
        Fault { failure, culprit: variables.max_by_key(|id| id.0).map(|id| (id, place.element)) }
    }
}

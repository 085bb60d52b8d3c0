//! The rules without which an input has no meaning, checked while it is read.

use std::ops::Range;

use floodline_base::Failure;

use super::Reading;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{BlockId, Expression, Level, VariableId};
use crate::description::input::Place;
use crate::description::layout::{Layout, Moment, Variable};
use crate::description::rule::{Claim, Rule};

pub struct Essential<'a> {
    pub moment: Moment,
    /// Whether it is checked on the rows of a table or of a grid of numbers, and not after them.
    pub is_early: bool,
    rule: &'a Rule,
    claim: &'a Claim,
}

/// A refusal that has yet to be given its line.
pub struct Fault {
    pub failure: Failure,
    /// The one variable to point at, and for an array the element.
    pub culprit: Option<(VariableId, usize)>,
}

pub fn of<'a>(layout: &'a Layout, rules: &'a [Rule]) -> Vec<Essential<'a>> {
    let each = |rule: &'a Rule| {
        rule.claims.iter().map(move |claim| Essential {
            moment: claim.moment(layout),
            is_early: is_early(layout, claim),
            rule,
            claim,
        })
    };
    // Reading a map sees to its single symbols, and need not count them again.
    let is_kept = |it: &Essential<'_>| {
        let mut maps = layout
            .variable_ids()
            .filter(|&id| layout[id].dimensions.len() > 1 && layout[id].alphabet.is_some());
        maps.any(|id| matches!(it.claim.fixed_count(id), Some((_, 1))))
    };
    rules.iter().filter(|rule| rule.is_essential).flat_map(each).filter(|it| !is_kept(it)).collect()
}

fn is_early(layout: &Layout, claim: &Claim) -> bool {
    let mut is_local = !claim.is_collective();
    for expression in claim.expressions() {
        expression.walk(&mut |part| {
            is_local &= !matches!(part, Expression::Total(_) | Expression::Cell(..))
        });
    }
    let is_own_line = |variable: &Variable| variable.moment == claim.moment(layout);
    is_local
        && match claim.level.array {
            Some(id) => {
                layout[id].dimensions.len() > 1
                    && layout[id].alphabet.is_none()
                    && is_own_line(&layout[id])
            }
            None => {
                layout.variables.iter().any(|it| it.block == claim.level.block && is_own_line(it))
            }
        }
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
        self.essentials
            .iter()
            .filter(|it| it.moment == moment && !(it.is_early && it.claim.level.array.is_some()))
            .find_map(|essential| {
                let (layout, claim) = (self.layout, essential.claim);
                let place = if claim.level == Level::rows_of(block) {
                    let (group, row) = place.parted(layout, claim.level);
                    evaluator.faults(claim, group, row..row + 1).next().map(|_| place)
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

    /// The first of these items to break a claim that is about each of them alone, and needs no
    /// later one.
    pub(super) fn first_fault_in(
        &self,
        level: Level,
        group: Place,
        items: Range<usize>,
    ) -> Option<(usize, Fault)> {
        let evaluator = Evaluator::new(self.layout, &self.input);
        let faults = self
            .essentials
            .iter()
            .filter(|it| it.is_early && it.claim.level == level)
            .filter_map(|essential| {
                Some((evaluator.faults(essential.claim, group, items.clone()).next()?, essential))
            });
        let (at, essential) = faults.min_by_key(|(at, _)| *at)?;
        Some((at, essential.fault(&evaluator, group.item(self.layout, level, at))))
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

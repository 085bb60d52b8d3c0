//! What the rules leave a value, given the values before it. With `abs(r - s) + abs(c - d) = 1` and
//! r at 5, the bound 1 is passed down the sum until it says that s is from 4 to 6.

use super::{Drawn, Maker, Scale, Snag};
use crate::description::Description;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{Expression, Level, Operator, Total, TotalKind, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::ranges::{bound_on_side, bounds_of_comparison};
use crate::description::rule::{Claim, Relation, Test, numbered_claims};

/// The claims that bear on one variable, each with the index of its rule.
pub struct Needs<'a> {
    /// Every one that names it.
    pub all: Vec<(usize, &'a Claim)>,
    /// Comparisons with more than a constant, which narrow it further than its range.
    pub bounding: Vec<(usize, &'a Claim)>,
    /// Those that can be checked once it has a value, and that bounds alone do not keep.
    pub tested: Vec<(usize, &'a Claim)>,
}

/// The sum of a total's items before the one that is being drawn.
pub struct RunningSum {
    total: *const Total,
    group: Place,
    items: usize,
    sum: i128,
}

impl<'a> Needs<'a> {
    pub fn of(description: &'a Description, id: VariableId) -> Self {
        let layout = &description.layout;
        let all: Vec<_> = numbered_claims(&description.rules)
            .filter(|(_, claim)| claim.variables().contains(&id))
            .collect();
        // Of the form `u + 1 <= N`, where the other side does not name it.
        let is_plain = |claim: &Claim| {
            claim.comparison().is_some_and(|(left, relation, right)| {
                let is_own =
                    |side: &Expression| side.shifted_variable().is_some_and(|(it, _)| it == id);
                let mentions = claim.variables().iter().filter(|&&it| it == id).count();
                relation != Relation::Differs && (is_own(left) || is_own(right)) && mentions == 1
            })
        };
        let is_bounding = |(_, claim): &&(usize, &Claim)| {
            claim.comparison().is_some_and(|(_, relation, _)| relation != Relation::Differs)
                && !claim.on_border
                && !(is_plain(claim) && claim.variables().len() == 1)
        };
        let is_tested = |(_, claim): &&(usize, &Claim)| {
            matches!(claim.test, Test::Compare(_) | Test::In(_) | Test::Joined)
                && claim.level == layout.level_of(id)
                && claim.variables().iter().all(|other| other.0 <= id.0)
                && claim.moment(layout) <= layout[id].moment
                && (claim.on_border || !is_plain(claim))
        };
        Self {
            bounding: all.iter().filter(is_bounding).copied().collect(),
            tested: all.iter().filter(is_tested).copied().collect(),
            all,
        }
    }
}

impl Maker<'_> {
    /// What is left for `target`: a variable, or the length or a total of that array. Fails with
    /// the rule that leaves nothing.
    pub(super) fn room(
        &mut self,
        id: VariableId,
        target: &Expression,
        place: Place,
    ) -> Drawn<Interval> {
        let layout = self.layout;
        let mut room = match target {
            Expression::Variable(_) => layout[id].range,
            _ => self.description.ranges.of(target),
        };
        let level = layout.level(target).unwrap_or(layout.level_of(id));
        for &(rule, claim) in &self.needs[id.0].bounding {
            let Some((left, relation, right)) = claim.comparison() else { continue };
            // A claim about each item of something that is drawn already holds for all of them.
            let is_over_items = !layout.encloses(claim.level, level)
                && claim
                    .variables()
                    .iter()
                    .all(|other| other.0 < id.0 || (*other == id && !layout[id].is_array()));
            let places = is_over_items
                .then(|| self.input.places_in(layout, claim.level, level.block, place));
            for &at in places.as_deref().unwrap_or(&[place]) {
                let view = View { id, target, place: at, knows_items: is_over_items };
                let sides = bounds_of_comparison(
                    self.interval(left, view),
                    relation,
                    self.interval(right, view),
                );
                for (side, bound) in [left, right].into_iter().zip(sides.into_iter().flatten()) {
                    room = room.within(self.passed_down(side, bound, view));
                }
            }
            if room.is_empty() {
                return Err(Snag::Rule(rule));
            }
        }
        Ok(room)
    }

    /// What a bound on an expression says of `target`.
    pub(super) fn bound_from(
        &mut self,
        expression: &Expression,
        bound: Interval,
        id: VariableId,
        target: &Expression,
        place: Place,
    ) -> Interval {
        self.passed_down(expression, bound, View { id, target, place, knows_items: false })
    }

    /// The values that an expression can still take.
    fn interval(&self, expression: &Expression, view: View<'_>) -> Interval {
        let (layout, id) = (self.layout, view.id);
        let known = |leaf: &Expression| {
            let is_known = match leaf {
                _ if leaf == view.target => false,
                Expression::Variable(other) => {
                    let level = layout.level(view.target)?;
                    other.0 < id.0
                        && (view.knows_items || layout.encloses(layout.level_of(*other), level))
                }
                // An array has its length before it has its values.
                Expression::Length(other) => {
                    other.0 <= id.0 && layout.encloses(layout.level(leaf)?, layout.level_of(id))
                }
                _ => {
                    leaf.variables().iter().all(|other| other.0 < id.0)
                        && layout.moment(leaf) <= layout[id].moment
                        && layout.encloses(layout.level(leaf)?, layout.level_of(id))
                }
            };
            let exact = is_known
                .then(|| Evaluator::new(layout, &self.input).value(leaf, view.place))
                .flatten();
            exact
                .map(|value| Interval::new(value, value))
                .or_else(|| Some(layout[leaf.variable()?].range))
        };
        self.description.ranges.given(expression, &known)
    }

    /// The bound on the target that follows from one on an expression.
    fn passed_down(
        &mut self,
        expression: &Expression,
        bound: Interval,
        view: View<'_>,
    ) -> Interval {
        match expression {
            _ if expression == view.target => bound,
            Expression::Absolute(inner) => self.passed_down(inner, bound.mirrored(), view),
            Expression::Binary(operator, sides) => (0..2).fold(Interval::ANY, |room, at| {
                if sides[at].constant().is_some() {
                    return room;
                }
                let own = bound_on_side(*operator, at, bound, self.interval(&sides[1 - at], view));
                room.within(self.passed_down(&sides[at], own, view))
            }),
            Expression::Total(total)
                if self.layout.level(view.target).map(|it| self.layout.run_of(it))
                    == Some(total.over) =>
            {
                let each = match total.kind {
                    TotalKind::Fold(Operator::Add) => self.share_of_sum(total, bound, view),
                    TotalKind::Fold(Operator::Max) => Interval::new(-Interval::FAR, bound.most),
                    TotalKind::Fold(Operator::Min) => Interval::new(bound.least, Interval::FAR),
                    _ => Interval::ANY,
                };
                self.passed_down(&total.of, each, view)
            }
            _ => Interval::ANY,
        }
    }

    /// What one item may add to a sum, so that the later ones can still complete it. It takes at
    /// most twice an even share, or the first would take all.
    fn share_of_sum(&mut self, total: &Total, bound: Interval, view: View<'_>) -> Interval {
        let (group, at) = view.place.parted(self.layout, total.over);
        let later = self.input.width(self.layout, total.over, group).saturating_sub(at + 1) as i128;
        let (before, each) =
            (self.sum_before(total, group, at), self.description.ranges.of(&total.of));
        let left = bound_on_side(Operator::Add, 0, bound, Interval::new(before, before));
        // An alternative need not occur again.
        let fewest =
            if self.layout.alternative_in(total.over, &total.of).is_some() { 0 } else { later };
        let by_later = Operator::Multiply.of_intervals(each, Interval::new(fewest, later));
        let room = bound_on_side(Operator::Add, 0, left, by_later);
        let share = if left.most >= Interval::FAR || each.least < 0 {
            room.most
        } else {
            2 * left.most / (self.rivals(total, at, later) + 2)
        };
        Interval::new(room.least, room.most.min(share.max(room.least).max(each.least)))
    }

    /// How many of the `later` items want a share. A large case leaves a tiny one only its least.
    fn rivals(&self, total: &Total, at: usize, later: i128) -> i128 {
        let is_over_cases = Some(total.over) == self.layout.cases().map(Level::rows_of);
        match self.scale {
            Scale::Toward { .. } => 0,
            Scale::Largest(_) | Scale::Thin(_) if is_over_cases => {
                let planned = self.plan.cases.iter().skip(at + 1);
                later.min(planned.filter(|(_, scale)| scale.is_exact()).count() as i128)
            }
            _ => later,
        }
    }

    fn sum_before(&mut self, total: &Total, group: Place, at: usize) -> i128 {
        let kept = self
            .sums
            .iter()
            .position(|it| std::ptr::eq(it.total, total))
            .map(|it| self.sums.swap_remove(it));
        let mut running = kept
            .filter(|it| it.group == group && it.items <= at)
            .unwrap_or(RunningSum { total, group, items: 0, sum: 0 });
        let evaluator = Evaluator::new(self.layout, &self.input);
        let values = (running.items..at).filter_map(|item| {
            evaluator.value(&total.of, group.item(self.layout, total.over, item))
        });
        let sum =
            values.fold(running.sum, i128::saturating_add).clamp(-Interval::FAR, Interval::FAR);
        (running.items, running.sum) = (at, sum);
        self.sums.push(running);
        sum
    }
}

/// From where an expression is looked at.
#[derive(Clone, Copy)]
struct View<'a> {
    /// The variable that is being drawn. Those before it have their values.
    id: VariableId,
    target: &'a Expression,
    place: Place,
    /// Whether the place is an item of an earlier array or repeat.
    knows_items: bool,
}

//! What the rules imply of each number, before there is an input. From `1 <= M <= count(A, 2) <=
//! 10` it follows that M is at most 10.

use super::expression::{Expression, Interval, Operator, TotalKind};
use super::layout::Layout;
use super::rule::{Claim, Relation, Rule, Test, claims};

/// Each round carries a bound one comparison further. Rules such as `a < b < a` would go on for
/// ever.
const MOST_ROUNDS: usize = 12;

const NOT_NEGATIVE: Interval = Interval::new(0, Interval::FAR);

/// Bounds for the variables and the totals that the rules speak of.
pub struct Ranges(Vec<(Expression, Interval)>);

impl Ranges {
    pub fn infer(layout: &Layout, rules: &[Rule]) -> Self {
        let mut ranges = Self(Vec::new());

        for (_, length) in layout.extents() {
            ranges.narrow(length, NOT_NEGATIVE);
        }
        for _ in 0..MOST_ROUNDS {
            let before = ranges.0.clone();
            for claim in claims(rules).filter(|claim| !claim.on_border) {
                for (side, bound) in ranges.bounds_from(claim) {
                    // A repeat may be empty, so a rule within it says nothing of a number outside.
                    if layout.level(side).is_some_and(|level| layout.encloses(claim.level, level)) {
                        ranges.narrow(side, bound);
                    }
                }
            }
            if ranges.0 == before {
                break;
            }
        }
        ranges
    }

    pub fn of(&self, expression: &Expression) -> Interval {
        let by_form = match expression {
            Expression::Constant(value) => Interval::new(*value, *value),
            Expression::Variable(_) => Interval::ANY,
            Expression::Cell(id, _) => self.of(&Expression::Variable(*id)),
            Expression::Length(_) => NOT_NEGATIVE,
            Expression::Absolute(inner) => {
                let Interval { least, most } = self.of(inner);
                Interval::new(
                    least.max(most.saturating_neg()).max(0),
                    most.max(least.saturating_neg()),
                )
            }
            Expression::Binary(operator, sides) => {
                combined(*operator, self.of(&sides[0]), self.of(&sides[1]))
            }
            Expression::Total(total) => match total.kind {
                TotalKind::Fold(Operator::Add) if self.of(&total.of).least < 0 => Interval::ANY,
                TotalKind::Fold(Operator::Min | Operator::Max) => self.of(&total.of),
                _ => NOT_NEGATIVE,
            },
        };
        let known = self.0.iter().find(|(known, _)| known == expression);
        known.map_or(by_form, |(_, known)| by_form.within(*known))
    }

    fn bounds_from<'a>(&self, claim: &'a Claim) -> Vec<(&'a Expression, Interval)> {
        if let Test::In(set) = &claim.test {
            let hull = Interval::new((*set.hull().start()).into(), (*set.hull().end()).into());
            return vec![(&claim.operands[0].expression, hull)];
        }
        let Some((left, relation, right)) = claim.comparison() else { return Vec::new() };
        let (below, above) = (self.of(left), self.of(right));
        let gap = match relation {
            Relation::Less => 1,
            Relation::AtMost => 0,
            Relation::Equal => return vec![(left, above), (right, below)],
            Relation::Differs => return Vec::new(),
        };
        vec![
            (left, Interval::new(-Interval::FAR, moved(above.most, -gap))),
            (right, Interval::new(moved(below.least, gap), Interval::FAR)),
        ]
    }

    fn narrow(&mut self, expression: &Expression, bound: Interval) {
        match expression {
            Expression::Constant(_) => return,
            Expression::Binary(..) => self.narrow_sides(expression, bound),
            Expression::Total(total) => match total.kind {
                TotalKind::Fold(Operator::Add) if self.of(&total.of).least < 0 => {}
                TotalKind::Fold(Operator::Add | Operator::Max) => {
                    self.narrow(&total.of, Interval::new(-Interval::FAR, bound.most));
                }
                _ => {}
            },
            Expression::Absolute(inner) => {
                self.narrow(inner, Interval::new(bound.most.saturating_neg(), bound.most));
            }
            _ => {}
        }
        match self.0.iter_mut().find(|(known, _)| known == expression) {
            Some((_, known)) => *known = known.within(bound),
            None => self.0.push((expression.clone(), bound)),
        }
    }

    /// From `N + M <= 10` or `N * M <= 10`, a bound on each.
    fn narrow_sides(&mut self, expression: &Expression, bound: Interval) {
        let Expression::Binary(operator, sides) = expression else { return };
        for (at, side) in sides.iter().enumerate() {
            let other = self.of(&sides[1 - at]);
            let bound = match (operator, at) {
                (Operator::Add, _) => combined(Operator::Subtract, bound, other),
                (Operator::Subtract, 0) => combined(Operator::Add, bound, other),
                (Operator::Subtract, _) => combined(Operator::Subtract, other, bound),
                (Operator::Multiply, _)
                    if other.least > 0 && (0..Interval::FAR).contains(&bound.most) =>
                {
                    Interval::new(
                        if bound.least >= 0 { 0 } else { -Interval::FAR },
                        bound.most / other.least,
                    )
                }
                _ => continue,
            };
            self.narrow(side, bound);
        }
    }
}

/// No bound stays no bound.
fn moved(bound: i128, by: i128) -> i128 {
    let far = Interval::FAR;
    if bound.unsigned_abs() >= far as u128 {
        bound
    } else {
        bound.saturating_add(by).clamp(-far, far)
    }
}

fn combined(operator: Operator, left: Interval, right: Interval) -> Interval {
    let far = Interval::FAR;
    let is_open = |bound: i128| bound.unsigned_abs() >= far as u128;
    // Each of these is at its least and at its most in a corner.
    let by_corners = |apply: &dyn Fn(i128, i128) -> i128| {
        let corners = [left.least, left.most]
            .map(|one| [right.least, right.most].map(|other| apply(one, other)));
        let corners = corners.as_flattened().iter().map(|corner| (*corner).clamp(-far, far));
        corners.fold(Interval::new(far, -far), |all, it| {
            Interval::new(all.least.min(it), all.most.max(it))
        })
    };
    let sum = |one: i128, other: i128| if is_open(other) { other } else { moved(one, other) };
    match operator {
        Operator::Add => Interval::new(sum(left.least, right.least), sum(left.most, right.most)),
        Operator::Subtract => {
            let negated = Interval::new(right.most.saturating_neg(), right.least.saturating_neg());
            combined(Operator::Add, left, negated)
        }
        Operator::Multiply => by_corners(&i128::saturating_mul),
        Operator::Min => by_corners(&i128::min),
        Operator::Max => by_corners(&i128::max),
        Operator::Divide if right.least > 0 && right.most > 0 => {
            by_corners(&|one, other| if is_open(one) { one } else { one.div_euclid(other) })
        }
        Operator::Remainder if right.least > 0 => Interval::new(0, moved(right.most, -1)),
        Operator::Power if left.least >= 0 && right.least >= 0 => {
            by_corners(&|base, exponent| base.saturating_pow(exponent.clamp(0, 128) as u32))
        }
        _ => Interval::ANY,
    }
}

//! What the rules imply of each number, before there is an input. From `1 <= M <= count(A, 2) <=
//! 10` it follows that M is at most 10.

use super::expression::{Expression, Level, Operator, TotalKind};
use super::interval::Interval;
use super::layout::{Count, Dimension, Layout};
use super::rule::{Claim, Relation, Rule, Test, claims};

/// Each round carries a bound one comparison further. Rules such as `a < b < a` would go on for
/// ever.
const MOST_ROUNDS: usize = 12;

const NOT_NEGATIVE: Interval = Interval::new(0, Interval::FAR);

/// Bounds for the variables and the totals that the rules speak of.
#[derive(Clone)]
pub struct Ranges(Vec<(Expression, Interval)>);

impl Ranges {
    pub fn infer(layout: &Layout, rules: &[Rule]) -> Self {
        let mut ranges = Self(Vec::new());
        for (_, length) in layout.extents() {
            ranges.narrow(length, NOT_NEGATIVE);
        }
        ranges.carry_bounds(layout, rules, false, None);
        // Only where they are needed: tighter bounds would change the inputs that a seed gives.
        let is_open = |id| {
            let Interval { least, most } = ranges.of(&Expression::Variable(id));
            least <= -Interval::FAR || most >= Interval::FAR
        };
        if layout.variable_ids().any(is_open) {
            ranges.carry_bounds(layout, rules, true, None);
        }
        ranges
    }

    /// What is left once these bounds hold too, and the level `filled` has an item.
    pub fn assuming(
        &self,
        layout: &Layout,
        rules: &[Rule],
        bounds: &[(Expression, Interval)],
        filled: Level,
    ) -> Self {
        let mut ranges = self.clone();
        bounds.iter().for_each(|(expression, bound)| ranges.narrow(expression, *bound));
        ranges.carry_bounds(layout, rules, false, Some(filled));
        ranges
    }

    fn carry_bounds(
        &mut self,
        layout: &Layout,
        rules: &[Rule],
        bounds_totals: bool,
        filled: Option<Level>,
    ) {
        for _ in 0..MOST_ROUNDS {
            let before: Vec<_> = self.0.iter().map(|(_, range)| *range).collect();
            for expression in claims(rules).flat_map(Claim::expressions).filter(|_| bounds_totals) {
                expression.walk(&mut |part| self.narrow_total(layout, part));
            }
            for claim in claims(rules).filter(|claim| !claim.on_border) {
                let has_items = filled.is_some_and(|it| layout.encloses(claim.level, it));
                for (side, bound) in self.bounds_from(claim) {
                    match has_items {
                        true => self.narrow(side, bound),
                        false => self.narrow_within(layout, claim, side, bound),
                    }
                }
            }
            if self.0.iter().map(|(_, range)| range).eq(&before) {
                break;
            }
        }
    }

    /// Whether nothing can keep all the rules.
    pub fn is_contradiction(&self) -> bool {
        self.0.iter().any(|(expression, _)| self.of(expression).is_empty())
    }

    pub fn of(&self, expression: &Expression) -> Interval {
        let by_form = match expression {
            Expression::Constant(value) => return Interval::new(*value, *value),
            Expression::Variable(_) => Interval::ANY,
            Expression::Cell(id, _) => self.of(&Expression::Variable(*id)),
            Expression::Length(_) => NOT_NEGATIVE,
            Expression::Absolute(inner) => self.of(inner).absolute(),
            Expression::Binary(operator, sides) => {
                operator.of_intervals(self.of(&sides[0]), self.of(&sides[1]))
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

    /// As [`Ranges::of`], where `leaf` knows better for some variables, cells, lengths or totals.
    pub fn given(
        &self,
        expression: &Expression,
        leaf: &impl Fn(&Expression) -> Option<Interval>,
    ) -> Interval {
        match expression {
            Expression::Constant(value) => Interval::new(*value, *value),
            Expression::Absolute(inner) => self.given(inner, leaf).absolute(),
            Expression::Binary(operator, sides) => {
                operator.of_intervals(self.given(&sides[0], leaf), self.given(&sides[1], leaf))
            }
            _ => leaf(expression).unwrap_or_else(|| self.of(expression)),
        }
    }

    /// A sum or a count is bounded by how many items it is over.
    fn narrow_total(&mut self, layout: &Layout, expression: &Expression) {
        let Expression::Total(total) = expression else { return };
        let length = |id, dimension: &Dimension| match dimension {
            Dimension::Exactly(side) => self.of(side),
            Dimension::Free => self.of(&Expression::Length(id)),
        };
        let product = |one, other| Operator::Multiply.of_intervals(one, other);
        let items = match (total.over.array, &layout[total.over.block].count) {
            (Some(id), _) => layout[id].dimensions.iter().map(|it| length(id, it)).reduce(product),
            (None, Count::Times(count)) => Some(self.of(count)),
            (None, _) => None,
        };
        let each = match total.kind {
            TotalKind::Fold(Operator::Add) => self.of(&total.of),
            TotalKind::Fold(_) => return,
            _ => Interval::new(0, 1),
        };
        if let Some(items) = items.filter(|items| !items.is_empty() && !each.is_empty()) {
            self.record(expression, product(Interval::new(0, items.most), each));
        }
    }

    fn bounds_from<'a>(&self, claim: &'a Claim) -> Vec<(&'a Expression, Interval)> {
        if let Test::In(set) = &claim.test {
            let hull = Interval::new((*set.hull().start()).into(), (*set.hull().end()).into());
            return vec![(&claim.operands[0].expression, hull)];
        }
        let Some((left, relation, right)) = claim.comparison() else { return Vec::new() };
        let bounds = bounds_of_comparison(self.of(left), relation, self.of(right));
        [left, right].into_iter().zip(bounds.into_iter().flatten()).collect()
    }

    /// A repeat may be empty, so a claim within it says nothing of a number outside.
    fn narrow_within(
        &mut self,
        layout: &Layout,
        claim: &Claim,
        expression: &Expression,
        bound: Interval,
    ) {
        if !layout.level(expression).is_some_and(|level| layout.encloses(claim.level, level)) {
            return;
        }
        for (part, bound) in self.parts(expression, bound) {
            self.narrow_within(layout, claim, part, bound);
        }
        self.record(expression, bound);
    }

    fn narrow(&mut self, expression: &Expression, bound: Interval) {
        self.parts(expression, bound)
            .into_iter()
            .for_each(|(part, bound)| self.narrow(part, bound));
        self.record(expression, bound);
    }

    /// What a bound on an expression says of its parts: from `N * M <= 10`, a bound on each.
    fn parts<'a>(
        &self,
        expression: &'a Expression,
        bound: Interval,
    ) -> Vec<(&'a Expression, Interval)> {
        match expression {
            Expression::Absolute(inner) => vec![(inner, bound.mirrored())],
            Expression::Binary(operator, sides) => (0..2)
                .map(|at| {
                    (&sides[at], bound_on_side(*operator, at, bound, self.of(&sides[1 - at])))
                })
                .collect(),
            Expression::Total(total) => match total.kind {
                TotalKind::Fold(Operator::Add) if self.of(&total.of).least < 0 => Vec::new(),
                TotalKind::Fold(Operator::Add | Operator::Max) => {
                    vec![(&total.of, Interval::new(-Interval::FAR, bound.most))]
                }
                TotalKind::Fold(Operator::Min) => {
                    vec![(&total.of, Interval::new(bound.least, Interval::FAR))]
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn record(&mut self, expression: &Expression, bound: Interval) {
        match self.0.iter_mut().find(|(known, _)| known == expression) {
            Some((_, known)) => *known = known.within(bound),
            None if expression.constant().is_some() => {}
            None => self.0.push((expression.clone(), bound)),
        }
    }
}

/// What a comparison says of each side, given what the other can be.
pub fn bounds_of_comparison(
    left: Interval,
    relation: Relation,
    right: Interval,
) -> Option<[Interval; 2]> {
    let gap = match relation {
        Relation::Less => 1,
        Relation::AtMost => 0,
        Relation::Equal => return Some([right, left]),
        Relation::Differs => return None,
    };
    let gaps = Interval::new(gap, Interval::FAR);
    Some([Operator::Subtract.of_intervals(right, gaps), Operator::Add.of_intervals(left, gaps)])
}

/// What a bound on a result says of side `at`, given what the other side can be.
pub fn bound_on_side(operator: Operator, at: usize, bound: Interval, other: Interval) -> Interval {
    let far = Interval::FAR;
    match (operator, at) {
        (Operator::Add, _) => Operator::Subtract.of_intervals(bound, other),
        (Operator::Subtract, 0) => Operator::Add.of_intervals(bound, other),
        (Operator::Subtract, _) => Operator::Subtract.of_intervals(other, bound),
        (Operator::Multiply, _) if other.least > 0 && !other.is_empty() => Interval::new(
            if bound.least > 0 {
                (bound.least - 1) / other.most + 1
            } else if bound.least == 0 {
                0
            } else {
                -far
            },
            if (0..far).contains(&bound.most) { bound.most / other.least } else { far },
        ),
        (Operator::Rescale, 0) => {
            let down = |end: i128| if end >= far { far } else { end.div_euclid(other.most) };
            Interval::new(-down(bound.least.saturating_neg()), down(bound.most))
        }
        (Operator::Min, _) => Interval::new(bound.least, far),
        (Operator::Max, _) => Interval::new(-far, bound.most),
        _ => Interval::ANY,
    }
}

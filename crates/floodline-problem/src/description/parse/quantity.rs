//! Sums with decimals. Every value is held as a whole number, so the parser keeps track of where
//! each has its point, and lines the points up.

use floodline_base::words::{Text, say};

use crate::description::expression::{Expression, Operator};
use crate::reader::Decimal;

#[derive(Clone)]
pub struct Quantity {
    pub expression: Expression,
    /// How many of its digits follow the point.
    pub places: u32,
    /// A division may have rounded it, which nobody would expect beside a decimal.
    pub is_rounded: bool,
}

impl Quantity {
    pub fn new(expression: Expression, places: u32) -> Self {
        Self { expression, places, is_rounded: false }
    }

    /// For what keeps the point in its place, such as `abs`.
    pub fn map(self, change: impl FnOnce(Expression) -> Expression) -> Self {
        Self { expression: change(self.expression), ..self }
    }

    /// A constant loses the zeros at the end of its fraction, so that `N <= 2.5 * 10^5` is a plain
    /// bound.
    pub fn shortest(self) -> Self {
        let Some(digits) = self.expression.constant() else { return self };
        let Decimal { digits, places } = Decimal { digits, places: self.places }.shortest();
        Self { expression: Expression::Constant(digits), places, ..self }
    }

    pub fn binary(operator: Operator, sides: [Self; 2]) -> Result<Self, Text> {
        let (places, [left, right]) = match operator {
            Operator::Multiply => {
                refuse_rounding(&sides)?;
                (sides[0].places + sides[1].places, sides)
            }
            Operator::Divide | Operator::Power if sides.iter().any(|it| it.places > 0) => {
                return Err(no_division());
            }
            _ => (sides[0].places.max(sides[1].places), Self::aligned(sides)?),
        };
        let sides = [left.expression, right.expression];
        let is_rounded = left.is_rounded
            || right.is_rounded
            || (operator == Operator::Divide
                && folded(Operator::Remainder, sides.clone())?.constant() != Some(0));
        Ok(Self { expression: folded(operator, sides)?, places, is_rounded })
    }

    /// Both with as many places as the one that has more.
    pub fn aligned(sides: [Self; 2]) -> Result<[Self; 2], Text> {
        refuse_rounding(&sides)?;
        let places = sides[0].places.max(sides[1].places);
        let [left, right] = sides.map(|side| match places - side.places {
            0 => Ok(side),
            more => {
                let factor = Expression::Constant(10i128.checked_pow(more).ok_or_else(too_large)?);
                Ok(Self::new(folded(Operator::Rescale, [side.expression, factor])?, places))
            }
        });
        left.and_then(|left| Ok([left, right?]))
    }
}

fn folded(operator: Operator, sides: [Expression; 2]) -> Result<Expression, Text> {
    let [Some(left), Some(right)] = sides.each_ref().map(Expression::constant) else {
        return Ok(Expression::Binary(operator, Box::new(sides)));
    };
    operator.apply(left, right).map(Expression::Constant).ok_or_else(too_large)
}

fn refuse_rounding(sides: &[Quantity; 2]) -> Result<(), Text> {
    match sides.iter().any(|it| it.is_rounded) && sides.iter().any(|it| it.places > 0) {
        true => Err(no_division()),
        false => Ok(()),
    }
}

fn no_division() -> Text {
    say!(
        "`/` and `^` are for whole numbers; with decimals, multiply, as in 0.5 * N",
        "`/`와 `^`는 정수에만 씁니다. 소수가 있으면 0.5 * N처럼 곱으로 쓰세요"
    )
}

fn too_large() -> Text {
    say!("this is too large, or has no whole value", "값이 너무 크거나 정수가 아닙니다")
}

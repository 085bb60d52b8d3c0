//! Lines of numbers. `format` is always the line as the description gives it.

use std::num::IntErrorKind;
use std::ops::Range;

use floodline_base::Result;
use floodline_base::words::say;

use super::{Decimal, Reader};

impl Reader<'_> {
    /// Moves to a line that must be there.
    pub(crate) fn expect_line(&mut self, format: &str) -> Result<()> {
        if self.next_line()? {
            return Ok(());
        }
        let failure = self.refuse(say!(
            "the input ends here, but a line \"{format}\" must follow",
            "\"{format}\" 줄이 더 와야 하는데 입력이 여기서 끝납니다"
        ));
        Err(failure.help(say!(
            "the input may be cut short, or a count above may be too large",
            "입력이 중간에 잘렸거나, 위에 적힌 개수가 너무 큰 것 같습니다"
        )))
    }

    /// A token of the current line.
    #[inline]
    pub(crate) fn number(
        &self,
        (span, token): (Range<usize>, &str),
        may_be_negative: bool,
        format: &str,
    ) -> Result<i64> {
        let cause = match token.parse::<i64>().map_err(|error| *error.kind()) {
            _ if token.starts_with('-') && !may_be_negative => {
                say!("no number here is negative", "여기에는 음수가 올 수 없습니다")
            }
            Ok(number) => return Ok(number),
            Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
                say!("this number is far too large", "수가 너무 큽니다")
            }
            _ => say!(
                "write numbers with the digits 0 to 9 alone, and spaces between them",
                "수는 숫자 0~9로만 쓰고, 수 사이는 공백으로 띄우세요"
            ),
        };
        let message = say!(
            "expected a whole number in the line \"{format}\"",
            "\"{format}\" 줄에는 정수가 와야 합니다"
        );
        Err(self.refuse_span(span, message).help(self.surplus_row().unwrap_or(cause)))
    }

    /// A token of the current line, as its digits with this many places.
    pub(crate) fn decimal(&self, (span, token): (Range<usize>, &str), places: u32) -> Result<i64> {
        let message = match Decimal::parse(token).filter(|it| it.places <= places) {
            Some(number) => match number.digits_at(places).map(i64::try_from) {
                Some(Ok(digits)) => return Ok(digits),
                _ => say!("this number is far too large", "수가 너무 큽니다"),
            },
            None => say!(
                "expected a number such as 3 or 0.5 here, with its decimals limited to {places}",
                "여기에는 3이나 0.5처럼, 소수점 아래가 {places}자리 이하인 수가 와야 합니다"
            ),
        };
        Err(self.refuse_span(span, message))
    }
}

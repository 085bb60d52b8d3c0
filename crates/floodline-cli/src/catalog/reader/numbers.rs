//! Lines of numbers.

use std::num::IntErrorKind;

use super::{Reader, tokens};
use crate::failure::{Failure, Result};
use crate::words::{counted, say};

impl Reader<'_> {
    /// A line of exactly these numbers, named as in the statement.
    pub fn numbers<const N: usize>(&mut self, names: [&str; N]) -> Result<[usize; N]> {
        let mut numbers = [0; N];
        let mut found = 0;
        let format = || names.join(" ");
        self.each_number(&format, |number| {
            if let Some(slot) = numbers.get_mut(found) {
                *slot = number;
            }
            found += 1;
        })?;
        let surplus_row = self.map_above.is_some().then(|| self.surplus_row()).flatten();
        self.map_above = None;
        if found == N {
            return Ok(numbers);
        }
        let (format, wanted) = (format(), counted(N, "number"));
        let failure = self.refuse(say!(
            "expected {wanted} ({format}) on this line, found {found}",
            "이 줄에는 수 {N}개({format})가 와야 하는데 {found}개가 있습니다"
        ));
        Err(failure.help(surplus_row.unwrap_or_else(|| {
            say!(
                "a line or a number may be missing, or a count above may be wrong",
                "줄이나 수가 빠졌거나, 위에 적힌 개수가 틀린 것 같습니다"
            )
        })))
    }

    /// A line of one or more numbers. `format` shows it as the statement does.
    pub fn number_list(&mut self, format: &str) -> Result<Vec<usize>> {
        let mut numbers = Vec::new();
        self.each_number(&|| format.to_owned(), |number| numbers.push(number))?;
        self.map_above = None;
        Ok(numbers)
    }

    fn each_number(
        &mut self,
        format: &dyn Fn() -> String,
        mut take: impl FnMut(usize),
    ) -> Result<()> {
        if !self.next_line()? {
            let format = format();
            let failure = self.refuse(say!(
                "the input ends here, but a line \"{format}\" must follow",
                "\"{format}\" 줄이 더 와야 하는데 입력이 여기서 끝납니다"
            ));
            return Err(failure.help(say!(
                "the input may be cut short, or a count above may be too large",
                "입력이 중간에 잘렸거나, 위에 적힌 개수가 너무 큰 것 같습니다"
            )));
        }
        for (index, (_, token)) in tokens(&self.lines.text()).enumerate() {
            take(
                token
                    .parse()
                    .map_err(|error| self.not_a_number(index, token, &error, &format()))?,
            );
        }
        Ok(())
    }

    fn not_a_number(
        &self,
        index: usize,
        token: &str,
        error: &std::num::ParseIntError,
        format: &str,
    ) -> Failure {
        let failure = self.refuse_token(
            index,
            say!(
                "expected a whole number in the line \"{format}\"",
                "\"{format}\" 줄에는 정수가 와야 합니다"
            ),
        );
        failure.help(self.surplus_row().unwrap_or_else(|| match error.kind() {
            IntErrorKind::PosOverflow => say!("this number is far too large", "수가 너무 큽니다"),
            _ if token.starts_with('-') => {
                say!("no number here is negative", "여기에는 음수가 올 수 없습니다")
            }
            _ => say!(
                "write numbers with the digits 0 to 9 alone, and spaces between them",
                "수는 숫자 0~9로만 쓰고, 수 사이는 공백으로 띄우세요"
            ),
        }))
    }
}

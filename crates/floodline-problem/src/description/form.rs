//! Whether a sample is written just as its description would write it. The reader forgives a
//! difference, but a right program need not: one that calls `split()` fails on unspaced rows.

use floodline_base::Result;
use floodline_base::words::say;

use super::Description;
use super::expression::BlockId;
use crate::Reader;

impl Description {
    /// `reader` is at the start of a file whose exact form is `tidied`.
    pub fn check_form(&self, reader: &mut Reader<'_>, tidied: &str) -> Result<()> {
        reader.skip_headings(self.layout.opening(BlockId::ROOT))?;
        let mut above = None;
        for (number, line) in tidied.lines().enumerate().filter(|(_, line)| !line.is_empty()) {
            reader.next_line()?;
            let gaps = above
                .replace((number, reader.line_number()))
                .map(|it| (number - it.0, reader.line_number() - it.1));
            if !self.layout.are_alike(&reader.text(), line) {
                let line: String = line.chars().take(60).collect();
                let message = say!(
                    "by the description, this line would be \"{line}\"",
                    "문제 기술대로라면 이 줄은 \"{line}\"이어야 합니다"
                );
                return Err(reader.refuse(message).help(say!(
                    "tests are written as the description says; check `unspaced` and the letters' \
                     case",
                    "테스트는 문제 기술대로 만들어집니다. `unspaced`와 대소문자를 확인하세요"
                )));
            }
            if gaps.is_some_and(|(ours, theirs)| ours != theirs) {
                let message = say!(
                    "the blank lines above this line are not those of the description",
                    "이 줄 위의 빈 줄이 문제 기술과 다릅니다"
                );
                return Err(reader.refuse(message).help(say!(
                    "put `blank` in `input` wherever the site's input has an empty line, and \
                     nowhere else",
                    "실제 입력에 빈 줄이 있는 곳에만 `input`에 `blank`를 적으세요"
                )));
            }
        }
        Ok(())
    }
}

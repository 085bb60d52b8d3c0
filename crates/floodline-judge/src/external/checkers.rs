//! Whether an output is right, by a problem's own checkers or else by comparison.

use floodline_base::program::Request;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Care, Checker, Fault};
use itertools::Itertools;

use super::{External, Helper};
use crate::crash_report::summary;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    /// `checker INPUT OUTPUT ANSWER RESULTFILE` exits with 0 for right, and 1 or 2 for wrong.
    Testlib,
    /// The same, on outputs without white space at their lines' ends, as testcase-ac gives them.
    TrimmedTestlib,
    /// `checker INPUT ANSWER FEEDBACK/ ARGUMENTS < OUTPUT` exits with 42 or 43.
    Kattis,
}

pub struct CheckerProgram {
    pub helper: Helper,
    pub convention: Convention,
}

#[derive(Clone, Copy)]
struct Question<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a [u8],
    arguments: &'a [String],
    care: Care,
}

impl Checker for External {
    fn fault(
        &self,
        input: &str,
        expected: &str,
        actual: &[u8],
        care: Care,
    ) -> Result<Option<Fault>> {
        let jurys = self.jurys_test(input)?;
        let arguments = jurys.or(self.contents.fixed.last()).map_or(&[][..], |it| &it.arguments);
        if self.contents.checkers.is_empty() {
            return Ok(self.comparison.with_flags(arguments)?.difference(expected, actual));
        }
        let question = Question { input, expected, actual, arguments, care };
        // A jury's answer may be a hint for the checker, and no output at all.
        let needs_proof = jurys.is_none();
        let ask = |checker: &CheckerProgram| checker.fault(question, needs_proof).transpose();
        self.contents.checkers.iter().find_map(ask).transpose()
    }
}

impl CheckerProgram {
    /// An uncaught exception can look like a refusal, so the checker must show that it can say yes.
    fn fault(&self, question: Question<'_>, needs_proof: bool) -> Result<Option<Fault>> {
        let Some(said) = self.refusal(question)? else { return Ok(None) };
        let proof = Question { actual: question.expected.as_bytes(), ..question };
        if needs_proof
            && question.care == Care::Exact
            && let Some(said) = self.refusal(proof)?
        {
            let source = &self.helper.name;
            return Err(Failure::new(say!(
                "{source} refuses even the expected output:\n{said}",
                "{source}에서 정답조차 틀렸다고 합니다:\n{said}"
            )));
        }
        let reason = |said: &str| say!("The checker says: {said}", "checker의 설명: {said}");
        Ok(Some(Fault { line: None, reason: said.lines().last().map(reason) }))
    }

    /// What it said, if the output is wrong.
    fn refusal(&self, question: Question<'_>) -> Result<Option<String>> {
        const MESSAGE: &str = "judgemessage.txt";
        let [expected, actual] = [question.expected.as_bytes(), question.actual].map(|output| {
            let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
            match self.convention {
                Convention::TrimmedTestlib => {
                    lines.map(<[u8]>::trim_ascii_end).collect_vec().join(&b'\n')
                }
                Convention::Testlib | Convention::Kattis => output.to_vec(),
            }
        });
        let is_kattis = self.convention == Convention::Kattis;
        let mut files = vec![("input", question.input.as_bytes()), ("answer", &expected)];
        let (input, arguments) = if is_kattis {
            let own = question.arguments.iter().map(String::as_str);
            (&*actual, ["input", "answer", "./"].into_iter().chain(own).collect())
        } else {
            files.push(("output", &actual));
            (&[][..], vec!["input", "output", "answer", MESSAGE])
        };
        let (files, arguments, wanted_files) = (&*files, &*arguments, &[MESSAGE]);
        let request = Request { arguments, files, wanted_files, ..self.helper.request(input) };
        let run = self.helper.run(&request, question.care)?;
        let said = [&run.files.concat(), &run.output, run.errors.as_bytes()].concat();
        let said = summary(&String::from_utf8_lossy(&said)).unwrap_or_default();
        let source = &self.helper.name;
        let trouble = match (is_kattis, run.ending.exit_code()) {
            (false, Some(0)) | (true, Some(42)) => return Ok(None),
            (false, Some(1 | 2)) | (true, Some(43)) => return Ok(Some(said)),
            _ if question.care == Care::Quick => {
                return self.refusal(Question { care: Care::Exact, ..question });
            }
            (_, Some(code)) => say!(
                "{source} gave no verdict (exit code {code})\n{said}",
                "{source}에서 판정을 내리지 못했습니다 (종료 코드 {code})\n{said}"
            ),
            (_, None) => self.helper.trouble(&run, Some("")),
        };
        Err(Failure::new(trouble).help(self.convention.rule()))
    }
}

impl Convention {
    fn rule(self) -> Text {
        match self {
            Self::Testlib | Self::TrimmedTestlib => say!(
                "a checker exits with 0 for a right output, and with 1 or 2 for a wrong one",
                "checker는 맞으면 0으로, 틀리면 1이나 2로 끝나야 합니다"
            ),
            Self::Kattis => say!(
                "an output validator exits with 42 for a right output, and with 43 for a wrong one",
                "output validator는 맞으면 42로, 틀리면 43으로 끝나야 합니다"
            ),
        }
    }
}

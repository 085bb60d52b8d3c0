//! A problem's own program that says whether an output is right.

use std::ffi::OsString;
use std::fs;
use std::path::MAIN_SEPARATOR_STR;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::Fault;

use super::{Helper, status};
use crate::runner::Scratch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    /// `checker INPUT OUTPUT ANSWER RESULTFILE` exits with 0 for right, and 1 or 2 for wrong.
    Testlib,
    /// `checker INPUT ANSWER FEEDBACK/ ARGUMENTS < OUTPUT` exits with 42 or 43.
    Kattis,
}

pub struct CheckerProgram {
    pub helper: Helper,
    pub convention: Convention,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub input: &'a str,
    pub expected: &'a str,
    pub actual: &'a [u8],
    pub arguments: &'a [String],
}

impl CheckerProgram {
    /// An uncaught exception can look like a refusal, so the checker must show that it can say yes.
    pub fn proven_fault(&self, question: Question<'_>) -> Result<Option<Fault>> {
        let Some(fault) = self.fault(question)? else { return Ok(None) };
        let actual = question.expected.as_bytes();
        let Some(said) = self.refusal(Question { actual, ..question })? else {
            return Ok(Some(fault));
        };
        let source = self.helper.source().display();
        Err(Failure::new(say!(
            "{source} refuses even the expected output:\n{said}",
            "{source}에서 정답조차 틀렸다고 합니다:\n{said}"
        )))
    }

    pub fn fault(&self, question: Question<'_>) -> Result<Option<Fault>> {
        let reason = |said: &str| say!("The checker says: {said}", "checker의 설명: {said}");
        let refusal = self.refusal(question)?;
        Ok(refusal.map(|said| Fault { line: None, reason: said.lines().last().map(reason) }))
    }

    /// What it said, if the output is wrong.
    fn refusal(&self, question: Question<'_>) -> Result<Option<String>> {
        let scratch = Scratch::new()?;
        let file = |name: &str, bytes: &[u8]| {
            let path = scratch.path().join(name);
            fs::write(&path, bytes).map_err(|error| Failure::writing(&path, &error))?;
            Result::Ok(path.into_os_string())
        };
        let input = file("input", question.input.as_bytes())?;
        let answer = file("answer", question.expected.as_bytes())?;
        let message = file("judgemessage.txt", b"")?;
        let run = match self.convention {
            Convention::Testlib => {
                let output = file("output", question.actual)?;
                self.helper.run(&[input, output, answer, message.clone()], "")?
            }
            Convention::Kattis => {
                let mut feedback = scratch.path().as_os_str().to_owned();
                feedback.push(MAIN_SEPARATOR_STR);
                let mut arguments = vec![input, answer, feedback];
                arguments.extend(question.arguments.iter().map(OsString::from));
                self.helper.run(&arguments, &String::from_utf8_lossy(question.actual))?
            }
        };
        let said = [&fs::read(message).unwrap_or_default(), &run.output, &run.errors];
        let said = self.helper.program()?.summary(&said.map(Vec::as_slice).concat());
        match (self.convention, status(&run)) {
            (Convention::Testlib, Some(0)) | (Convention::Kattis, Some(42)) => Ok(None),
            (Convention::Testlib, Some(1 | 2)) | (Convention::Kattis, Some(43)) => {
                Ok(Some(said.unwrap_or_default()))
            }
            (_, status) => {
                let (source, said) = (self.helper.source().display(), said.unwrap_or_default());
                let message = match status {
                    Some(code) => say!(
                        "{source} gave no verdict (exit code {code})\n{said}",
                        "{source}에서 판정을 내리지 못했습니다 (종료 코드 {code})\n{said}"
                    ),
                    None => self.helper.trouble("", &run),
                };
                Err(Failure::new(message).help(self.convention.rule()))
            }
        }
    }
}

impl Convention {
    fn rule(self) -> Text {
        match self {
            Self::Testlib => say!(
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

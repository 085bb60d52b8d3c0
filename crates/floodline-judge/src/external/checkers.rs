//! Whether an output is right, by a problem's own checkers or else by comparison.

use floodline_base::program::Request;
use floodline_base::text::unescaped;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Care, Check, Checker};
use itertools::Itertools;

use super::{Arguments, External, FixedTest, Helper};
use crate::crash_report::{died_of_an_exception, summary};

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
    /// A jury's answer may be a hint for the checker, and no output at all.
    is_expected_an_output: bool,
    care: Care,
}

/// What a checker may write in its folder.
const MESSAGE: &str = "judgemessage.txt";
const SCORE: &str = "score.txt";
const SHARE_OF_SCORE: &str = "score_multiplier.txt";

impl Checker for External {
    fn check(&self, input: &str, expected: &str, actual: &[u8], care: Care) -> Result<Check> {
        let question = Question { input, expected, actual, is_expected_an_output: true, care };
        let in_test = |test: &FixedTest| {
            let answer = self.answer_of(test)?;
            let is_expected_an_output = answer.is_none() || !self.contents.has_jurys_data;
            let expected = answer.as_deref().unwrap_or(expected);
            let question = Question { expected, is_expected_an_output, ..question };
            self.check_with(&test.flags.for_checkers, question)
        };
        let tests = self.tests_with(input)?;
        if !tests.is_empty() {
            return tests.into_iter().map(in_test).process_results(|all| Check::worst(all));
        }
        let mut check = Check::Right;
        for arguments in self.possible_flags().iter().map(|it| &it.for_checkers).unique() {
            check = self.check_with(arguments, question)?;
            if !matches!(check, Check::Wrong(_)) {
                break;
            }
        }
        Ok(check)
    }
}

impl External {
    fn check_with(&self, arguments: &Arguments, question: Question<'_>) -> Result<Check> {
        let checkers = self.contents.checkers.iter();
        let asked =
            checkers.filter_map(|it| Some((it, arguments.of(&it.helper.alias)?))).collect_vec();
        if asked.is_empty() {
            let comparison = self.comparison.with_flags(&arguments.for_all)?;
            return Ok(comparison.compare(question.expected, question.actual));
        }
        let checks = asked.iter().map(|(checker, arguments)| checker.check(question, arguments));
        checks.process_results(|all| Check::worst(all))
    }
}

impl CheckerProgram {
    /// A fault in a checker can look like a refusal, so it must show that it can say yes.
    fn check(&self, question: Question<'_>, arguments: &[&str]) -> Result<Check> {
        let check = self.ask(question, arguments)?;
        let proof = Question { actual: &unescaped(question.expected), ..question };
        if matches!(check, Check::Wrong(_))
            && question.is_expected_an_output
            && question.care == Care::Exact
            && let Check::Wrong(fault) = self.ask(proof, arguments)?
        {
            let (source, said) = (&self.helper.name, fault.reason.unwrap_or_default());
            return Err(Failure::new(say!(
                "{source} refuses even the expected output\n{said}",
                "{source}에서 정답조차 틀렸다고 합니다\n{said}",
                said
            )));
        }
        Ok(check)
    }

    fn ask(&self, question: Question<'_>, own_arguments: &[&str]) -> Result<Check> {
        let [expected, actual] = [&unescaped(question.expected), question.actual].map(|output| {
            let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
            match self.convention {
                Convention::TrimmedTestlib => {
                    lines.map(<[u8]>::trim_ascii_end).collect_vec().join(&b'\n')
                }
                Convention::Testlib | Convention::Kattis => output.to_vec(),
            }
        });
        let (is_kattis, input) = (self.convention == Convention::Kattis, unescaped(question.input));
        let mut files = vec![("input", &*input), ("answer", &expected)];
        let (input, arguments) = if is_kattis {
            (&*actual, [&["input", "answer", "./"], own_arguments].concat())
        } else {
            files.push(("output", &actual));
            (&[][..], vec!["input", "output", "answer", MESSAGE])
        };
        let (files, arguments, wanted_files) =
            (&*files, &*arguments, &[MESSAGE, SCORE, SHARE_OF_SCORE]);
        let request = Request { arguments, files, wanted_files, ..self.helper.request(input) };
        let run = self.helper.run(&request, question.care)?;
        let file = |at: usize| {
            String::from_utf8_lossy(run.files.get(at).map_or(&[], |it| it.trim_ascii()))
        };
        let streams = String::from_utf8_lossy(&run.output) + &*run.errors;
        let has_died = died_of_an_exception(&run.errors);
        let said = summary(&file(0)).filter(|_| !has_died).or_else(|| summary(&streams));
        let (source, said) = (&self.helper.name, said.unwrap_or_default());
        let trouble = match (is_kattis, run.ending.exit_code()) {
            (false, Some(0)) | (true, Some(42)) => return Ok(self.by_score(&file(1), &file(2))),
            (false, Some(1 | 2)) | (true, Some(43)) if !has_died => {
                let reason = |said| say!("The checker says: {said}", "checker의 설명: {said}");
                return Ok(Check::wrong(said.lines().last().map(reason)));
            }
            _ if question.care < Care::Exact => {
                return self.ask(Question { care: Care::Exact, ..question }, own_arguments);
            }
            (_, Some(code)) => say!(
                "{source} gave no verdict (exit code {code})\n{said}",
                "{source}에서 판정을 내리지 못했습니다 (종료 코드 {code})\n{said}"
            ),
            (_, None) => self.helper.trouble(&run, request.caps, Some("")),
        };
        Err(Failure::new(trouble).help(self.convention.rule()))
    }

    /// For an output that it has accepted.
    fn by_score(&self, score: &str, share: &str) -> Check {
        if score.is_empty() && (share.is_empty() || share.parse() == Ok(1.0)) {
            return Check::Right;
        }
        let (source, score) = (&self.helper.name, [score, share].concat());
        let score: String = score.chars().take(20).collect();
        Check::Doubtful(say!(
            "{source} gives scores, such as {score}, and Floodline cannot tell whether they are full",
            "{source}에서 점수(예: {score})를 매기는데, 만점인지는 Floodline이 알 수 없습니다"
        ))
    }
}

impl Convention {
    fn rule(self) -> Text {
        match self {
            Self::Testlib | Self::TrimmedTestlib => say!(
                "a checker exits with 0 for a right output, and with 1 or 2 for a wrong one; an \
                 uncaught exception is neither",
                "checker는 맞으면 0으로, 틀리면 1이나 2로 끝나야 합니다. 잡지 않은 예외는 판정이 \
                 아닙니다"
            ),
            Self::Kattis => say!(
                "an output validator exits with 42 for a right output, and with 43 for a wrong one",
                "output validator는 맞으면 42로, 틀리면 43으로 끝나야 합니다"
            ),
        }
    }
}

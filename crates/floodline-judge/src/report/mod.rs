//! What the judge found, as plain data, as words and as JSON.

mod disagreement;
pub mod json;
mod listings;
mod suspects;
pub mod wording;

use floodline_base::building::CompileError;
use floodline_base::trace::OwnRun;
use floodline_base::words::{Text, Words, words};
use floodline_problem::{Gap, Problem, WrongRule};
use serde::Serialize;

pub use self::disagreement::{Disagreement, Side};
pub use self::listings::Room;
pub use self::suspects::{Clue, Fix, Suspect};
use crate::function;
use crate::passed::Usage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn title(self) -> Words {
        match self {
            Self::Accepted => words("Accepted", "맞았습니다!!"),
            Self::WrongAnswer => words("Wrong answer", "틀렸습니다"),
            Self::TimeLimit => words("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => words("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => words("Output limit exceeded", "출력 초과"),
            Self::RuntimeError => words("Runtime error", "런타임 에러"),
            Self::CompileError => words("Compile error", "컴파일 에러"),
        }
    }
}

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// How many ran, the failing one included.
    pub tests: usize,
    /// What a pass does not show. Each that needs words is among the warnings too.
    pub gaps: Vec<Gap>,
    /// The counterexample may break a promise that the description has left open.
    pub may_be_illegal: bool,
    pub warnings: Vec<Text>,
    /// Those that fit every input.
    pub mistakes: Vec<WrongRule>,
    /// If there are none: those that fit the counterexample.
    pub possible_mistakes: Vec<WrongRule>,
    pub hints: Vec<Text>,
    /// The likeliest first. If there is a fix, that is its line.
    pub suspects: Vec<Suspect>,
    pub fix: Option<Fix>,
    /// On the counterexample.
    pub own_run: Option<OwnRun>,
    /// From the counterexample to the end.
    pub cause_seconds: f64,
    /// The compiler's message, or the cause of a crash.
    pub message: Option<Text>,
    /// The most that a test used.
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
    pub counterexample: Option<Example>,
    /// If only chosen inputs were run: those of them that did not fail.
    pub chosen: Option<Vec<Example>>,
    /// Where it differs from other programs, or agrees with them against the user's reference.
    pub disagreements: Vec<Disagreement>,
}

/// An input, and what the program did on it.
#[derive(Clone, Debug)]
pub struct Example {
    /// Where it was saved.
    pub file: Option<String>,
    pub input: String,
    /// The input as a call, if the problem asks for a function.
    pub call: Option<String>,
    /// The same as its site's box for tests takes it, if that has one.
    pub test_case: Option<String>,
    pub expected: String,
    /// If not, `expected` is empty.
    pub has_an_answer: bool,
    /// It is a sample's or a jury's, and no program's.
    pub is_answer_on_file: bool,
    pub actual: String,
    /// What a function printed beside its result.
    pub prints: String,
    /// Only the start of its standard output is kept.
    pub is_cut: bool,
    /// Its standard error.
    pub errors: String,
    /// The first line of a wrong answer that is wrong, from 0.
    pub wrong_line: Option<usize>,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    OutOfBudget,
    Finished,
    /// The one case of its file that passes the limit.
    OneCase,
    /// Each of its cases keeps the limit.
    NoCaseAlone,
}

impl Report {
    pub fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            tests: 0,
            warnings: Vec::new(),
            gaps: Vec::new(),
            may_be_illegal: false,
            mistakes: Vec::new(),
            possible_mistakes: Vec::new(),
            hints: Vec::new(),
            suspects: Vec::new(),
            fix: None,
            own_run: None,
            cause_seconds: 0.0,
            message: None,
            cpu_seconds: 0.0,
            peak_bytes: 0,
            counterexample: None,
            chosen: None,
            disagreements: Vec::new(),
        }
    }

    pub fn of_compile_error(problem: &Problem, error: CompileError) -> Self {
        let is_stray = problem.function.is_none() && function::stands_alone(&error.source);
        let advice = is_stray.then(function::stray_hint).or(error.advice);
        let (message, hints) = (Some(error.message), advice.into_iter().collect());
        Self { message, hints, ..Self::new(Verdict::CompileError) }
    }

    /// Whether more tests could not change the verdict.
    pub fn is_complete(&self) -> bool {
        self.gaps.is_empty()
    }

    /// `None` for a run on an input outside the bounds.
    pub fn given_verdict(&self) -> Option<Verdict> {
        (!matches!(self.gaps[..], [Gap::OutOfBounds(_), ..])).then_some(self.verdict)
    }

    /// Only a complete pass reads "Accepted".
    pub fn title(&self) -> Words {
        match &self.gaps[..] {
            [] => self.verdict.title(),
            [Gap::OutOfBounds(_), ..] => words("No verdict", "판정 없음"),
            [Gap::Answers(_), ..] | [Gap::Chosen, Gap::Answers(_), ..] => {
                words("Passed, with answers unchecked", "답은 검사하지 못하고 통과")
            }
            [Gap::Chosen, ..] => words("Passed", "통과"),
            _ if self.skipped() > 0 => words("Passed so far", "여기까지는 통과"),
            gaps if gaps.iter().any(|gap| matches!(gap, Gap::Size(_))) => {
                words("Passed small tests only", "작은 테스트만 통과")
            }
            _ => words("Passed in part", "부분 통과"),
        }
    }

    /// About how many more tests would have run, but for the budget.
    pub fn skipped(&self) -> usize {
        self.gaps.iter().map(|gap| if let Gap::Budget(count) = gap { *count } else { 0 }).sum()
    }

    /// Whether a mistake fits that has several forms, so that the output is needed to tell which.
    pub fn needs_its_output(&self, problem: &Problem) -> bool {
        let mut fitting = self.mistakes.iter().chain(&self.possible_mistakes);
        fitting.any(|rule| problem.mistakes()[rule.mistake].variants > 1)
    }

    pub(crate) fn measure(&mut self, usage: Usage) {
        self.cpu_seconds = usage.cpu.as_millis() as f64 / 1000.0;
        self.peak_bytes = usage.peak_bytes;
    }
}

pub fn mistake_names<'a>(problem: &'a Problem, rules: &[WrongRule]) -> Vec<&'a str> {
    rules.iter().map(|rule| &*problem.mistakes()[rule.mistake].name).collect()
}

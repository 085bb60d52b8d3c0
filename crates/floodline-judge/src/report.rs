//! What the judge found, as plain data.

use std::path::PathBuf;

use floodline_base::words::{Text, Words, words};
use floodline_problem::WrongRule;
use serde::Serialize;

use super::examiner::Trial;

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
    /// About how many more would have run, but for the budget.
    pub skipped: usize,
    pub warnings: Vec<Text>,
    /// Those that fit every input.
    pub mistakes: Vec<WrongRule>,
    /// If there are none: those that fit the counterexample.
    pub possible_mistakes: Vec<WrongRule>,
    pub hints: Vec<Text>,
    /// The compiler's message, or the cause of a crash.
    pub message: Option<Text>,
    /// The most that a test used.
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
    pub counterexample: Option<Example>,
    /// If only chosen inputs were run: those of them that passed.
    pub chosen: Option<Vec<Example>>,
}

/// An input, and what the program did on it.
#[derive(Debug)]
pub struct Example {
    /// Where it was saved.
    pub file: Option<PathBuf>,
    pub input: String,
    /// The input as a call, if the problem asks for a function.
    pub call: Option<String>,
    pub expected: String,
    pub actual: String,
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
            skipped: 0,
            mistakes: Vec::new(),
            possible_mistakes: Vec::new(),
            hints: Vec::new(),
            message: None,
            cpu_seconds: 0.0,
            peak_bytes: 0,
            counterexample: None,
            chosen: None,
        }
    }

    /// Whether more tests could not change the verdict.
    pub fn is_complete(&self) -> bool {
        self.verdict != Verdict::Accepted || (self.skipped == 0 && self.chosen.is_none())
    }

    pub(super) fn measure<'a>(&mut self, trials: impl Iterator<Item = &'a Trial>) {
        for Trial { run, .. } in trials {
            self.cpu_seconds = self.cpu_seconds.max(run.cpu.as_millis() as f64 / 1000.0);
            self.peak_bytes = self.peak_bytes.max(run.peak_bytes);
        }
    }
}

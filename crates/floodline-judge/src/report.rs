//! What the judge found, as plain data.

use std::path::PathBuf;

use floodline_problem::WrongRule;
use floodline_problem::words::{Text, Words, words};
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
    pub warnings: Vec<Text>,
    pub mistakes: Vec<WrongRule>,
    pub hints: Vec<Text>,
    /// The compiler's message, or the cause of a crash.
    pub message: Option<Text>,
    /// The most that a test used.
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
    pub counterexample: Option<Counterexample>,
}

#[derive(Debug)]
pub struct Counterexample {
    /// Missing only if it could not be saved.
    pub file: Option<PathBuf>,
    pub input: String,
    /// The input as a call, if the problem asks for a function.
    pub call: Option<String>,
    pub expected: String,
    pub actual: String,
    /// The first line of a wrong answer that is wrong, from 0.
    pub wrong_line: Option<usize>,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    OutOfBudget,
    Finished,
}

impl Report {
    pub fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            tests: 0,
            warnings: Vec::new(),
            mistakes: Vec::new(),
            hints: Vec::new(),
            message: None,
            cpu_seconds: 0.0,
            peak_bytes: 0,
            counterexample: None,
        }
    }

    pub(super) fn measure<'a>(&mut self, trials: impl Iterator<Item = &'a Trial>) {
        for Trial { run, .. } in trials {
            self.cpu_seconds = self.cpu_seconds.max(run.cpu.as_millis() as f64 / 1000.0);
            self.peak_bytes = self.peak_bytes.max(run.peak_bytes);
        }
    }
}

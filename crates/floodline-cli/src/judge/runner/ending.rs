//! How a run ended.

use std::fmt;

use super::system;
use crate::words::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    OutOfTime,
    /// Ended for sleeping or waiting, not for computing.
    Idle,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    ExitCode(i32),
    /// On Windows, the status of an exception.
    Signal(i32),
}

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match *self {
            Self::ExitCode(code) => say!("exit code {code}", "종료 코드 {code}"),
            Self::Signal(number) => match system::CRASHES.iter().find(|crash| crash.0 == number) {
                Some((_, name, meaning)) => format!("{name}: {meaning}"),
                None if cfg!(windows) => say!("exception {number:#010X}", "예외 {number:#010X}"),
                None => say!("signal {number}", "시그널 {number}"),
            },
        })
    }
}

/// What a crash means to a learner, whatever the system calls it.
pub(super) mod meaning {
    use crate::words::{Words, words};

    pub const MEMORY: Words = words(
        "invalid memory access, such as an index out of range or too deep a recursion",
        "잘못된 메모리 접근 (배열 범위를 벗어났거나 재귀가 너무 깊은 경우 등)",
    );
    pub const ABORT: Words = words(
        "aborted, as by a failed assertion, an uncaught exception or a damaged heap",
        "비정상 종료 (assert 실패, 처리하지 않은 예외, 힙 손상 등)",
    );
    pub const DIVISION: Words = words(
        "integer division by zero, or its overflow",
        "정수를 0으로 나눔 또는 나눗셈 오버플로",
    );
    pub const TRAP: Words = words(
        "reached code that must never run, such as the end of a function that lacks its return",
        "실행되면 안 되는 코드에 도달 (함수에 return이 빠진 경우 등)",
    );
}

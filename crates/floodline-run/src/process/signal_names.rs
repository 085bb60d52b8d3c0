//! What a signal, or on Windows an exception, means to a learner.

use floodline_base::program::{Crash, Ending};
use floodline_base::words::{Words, say, words};
#[cfg(windows)]
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_DLL_NOT_FOUND, STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};

pub fn crash(number: i32) -> Ending {
    Ending::Crashed(Crash::Signal(match CRASHES.iter().find(|crash| crash.0 == number) {
        Some((_, name, meaning)) => say!("{name}: {meaning}", "{name}: {meaning}", meaning),
        None if cfg!(windows) => say!("exception {number:#010X}", "예외 {number:#010X}"),
        None => say!("signal {number}", "시그널 {number}"),
    }))
}

#[cfg(unix)]
const CRASHES: &[(i32, &str, Words)] = &[
    (libc::SIGSEGV, "SIGSEGV", meaning::MEMORY),
    (libc::SIGBUS, "SIGBUS", meaning::MEMORY),
    (libc::SIGABRT, "SIGABRT", meaning::ABORT),
    (libc::SIGFPE, "SIGFPE", meaning::DIVISION),
    (libc::SIGILL, "SIGILL", meaning::TRAP),
    (libc::SIGTRAP, "SIGTRAP", meaning::TRAP),
    (
        libc::SIGKILL,
        "SIGKILL",
        words(
            "killed, perhaps because the machine ran out of memory",
            "강제 종료 (컴퓨터의 메모리가 부족한 경우 등)",
        ),
    ),
];

#[cfg(windows)]
const CRASHES: &[(i32, &str, Words)] = &[
    (STATUS_ACCESS_VIOLATION, "STATUS_ACCESS_VIOLATION", meaning::MEMORY),
    (STATUS_STACK_OVERFLOW, "STATUS_STACK_OVERFLOW", STACK),
    (STATUS_STACK_BUFFER_OVERRUN, "STATUS_STACK_BUFFER_OVERRUN", meaning::ABORT),
    (STATUS_HEAP_CORRUPTION, "STATUS_HEAP_CORRUPTION", meaning::ABORT),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "STATUS_INTEGER_DIVIDE_BY_ZERO", meaning::DIVISION),
    (STATUS_INTEGER_OVERFLOW, "STATUS_INTEGER_OVERFLOW", meaning::DIVISION),
    (STATUS_ILLEGAL_INSTRUCTION, "STATUS_ILLEGAL_INSTRUCTION", meaning::TRAP),
    (STATUS_BREAKPOINT, "STATUS_BREAKPOINT", meaning::TRAP),
    (STATUS_DLL_NOT_FOUND, "STATUS_DLL_NOT_FOUND", LIBRARY),
];
#[cfg(windows)]
const STACK: Words = words(
    "too deep a recursion, or too large a local array",
    "스택 오버플로 (재귀가 너무 깊거나 지역 배열이 너무 큰 경우)",
);
#[cfg(windows)]
const LIBRARY: Words = words("a DLL that it needs is not on the PATH", "필요한 DLL이 PATH에 없음");

/// What a crash means to a learner, whatever the system calls it.
mod meaning {
    use floodline_base::words::{Words, words};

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

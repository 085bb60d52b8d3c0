//! A program, as the judge sees it. The command runs one as a process, a browser runs one in a
//! worker, and in the judge's tests one is a closure.

use std::time::Duration;

use crate::Result;
use crate::building::{Purpose, Rebuilt, Source};
use crate::words::{Text, say};

pub trait Program: Send + Sync {
    /// An exact run: a fresh start, with its time and memory measured. It fails only when the job
    /// could not be done. Whatever the program does is an [`Ending`].
    fn run(&self, request: &Request<'_>) -> Result<Run>;

    /// A run of another kind, or `None` if this program has none to give.
    fn run_as(&self, _mode: Mode, _request: &Request<'_>) -> Result<Option<Run>> {
        Ok(None)
    }

    /// The user's own text, with no wrapper of ours. A command has none.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// Another text, built with the same tools and run under the same limits and clean-up.
    fn with_source(&self, _text: &str, _purpose: Purpose) -> Rebuilt {
        Err(Vec::new())
    }

    /// As `--language` names it.
    fn language(&self) -> Option<&'static str> {
        None
    }

    /// What the source needs here, and the site may refuse.
    fn notes(&self) -> &[Text] {
        &[]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// In a runtime that has already started. Its time is that on the clock, and its memory is not
    /// measured. There is no such run if the program passes a cap, or upsets the runtime.
    Quick,
    /// A quick run that also gives its [`Run::counts`], if the language has a way to count.
    Counted,
    /// Standard error says all the time which line is running, as Python's `faulthandler` does.
    Sampled,
    /// With sanitizers, which stop at a faulty line and report it on standard error.
    Sanitized,
    /// The same with only the check of writes, which a sanitizer's other checks would hide.
    WritesChecked,
}

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// Its standard input.
    pub input: &'a [u8],
    pub arguments: &'a [&'a str],
    /// The name and the bytes of each file in its folder, which is otherwise empty. A command runs
    /// in the user's own folder, and gets none.
    pub files: &'a [(&'a str, &'a [u8])],
    /// The files of that folder to read afterwards.
    pub wanted_files: &'a [&'a str],
    pub caps: Caps,
}

impl<'a> Request<'a> {
    /// With standard input alone.
    pub fn new(input: &'a [u8], caps: Caps) -> Self {
        Self { input, arguments: &[], files: &[], wanted_files: &[], caps }
    }
}

/// A program that passes one of these is ended.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Caps {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// What a function printed, once `output` is what it returned.
    pub prints: Vec<u8>,
    /// The head and the tail of standard error. It names the source as the user does.
    pub errors: String,
    /// For each of the wanted files. One that is not there is empty.
    pub files: Vec<Vec<u8>>,
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub counts: Counts,
}

/// A number for each branch that was taken, and how often it was. Unlike a time, these are the
/// same in every run.
pub type Counts = Vec<(u32, u32)>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    #[default]
    Finished,
    Crashed(Crash),
    OutOfTime,
    /// Ended for sleeping or waiting, not for computing.
    Idle,
    OutOfMemory,
    TooMuchOutput,
}

impl Ending {
    pub fn of_exit_code(code: i32) -> Self {
        if code == 0 { Self::Finished } else { Self::Crashed(Crash::ExitCode(code)) }
    }

    /// The exit code, if the program chose one.
    pub fn exit_code(&self) -> Option<i32> {
        match *self {
            Self::Finished => Some(0),
            Self::Crashed(Crash::ExitCode(code)) => Some(code),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Crash {
    ExitCode(i32),
    /// A signal, or on Windows an exception: its name, and what it means.
    Signal(Text),
    /// Python and the JVM exit with 0 when the thread that dies is not the main one.
    InThread,
    /// It ran to its end, but a sanitizer has proved the write.
    WroteOutside,
}

impl Crash {
    pub fn meaning(&self) -> Text {
        match self {
            Self::ExitCode(code) => say!("exit code {code}", "종료 코드 {code}"),
            Self::Signal(meaning) => meaning.clone(),
            Self::WroteOutside => say!(
                "it writes outside an array; that did no harm here, but only by luck",
                "배열 범위 밖에 값을 씁니다. 여기서 탈이 없었던 것은 우연입니다"
            ),
            Self::InThread => say!(
                "a thread crashed; the exit code is 0, so the site may call it a wrong answer",
                "스레드에서 예외 발생 (종료 코드는 0이어서 사이트에서는 '틀렸습니다'일 수 있음)"
            ),
        }
    }
}

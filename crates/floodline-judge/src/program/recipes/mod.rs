//! How each language is built and started.

mod c_command;
pub mod c_family;
pub mod jvm;
pub mod native;
pub mod node;
pub mod python;

use std::ffi::OsString;
use std::path::PathBuf;

use floodline_base::Result;

use super::workshop::Workshop;

pub type Recipe = fn(&mut Workshop) -> Result<Outcome>;

pub enum Outcome {
    Ready(Start),
    /// What the compiler said.
    Refused(String),
}

impl Outcome {
    fn of(refusal: Option<String>, start: Start) -> Self {
        refusal.map_or(Self::Ready(start), Self::Refused)
    }
}

/// The command that runs a built program.
#[derive(Default)]
pub struct Start {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    pub sanitizer: Option<Box<c_family::Sanitizer>>,
    /// With these arguments in place of its own, it says all the time which line it is on.
    pub sampling: Option<Vec<OsString>>,
}

impl Start {
    pub fn of(program: PathBuf) -> Self {
        Self { program, ..Self::default() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// The sampler's arguments go before the program's own, which start at `at`.
    fn with_sampler(
        mut self,
        at: usize,
        sampler: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let mut arguments = self.arguments.clone();
        arguments.splice(at..at, sampler.into_iter().map(Into::into));
        self.sampling = Some(arguments);
        self
    }

    fn with_variable(mut self, (name, value): (&str, &str)) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }
}

const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// The linker's argument for a stack as large as the memory limit. Linux needs none: the runner
/// sets it there.
fn stack_argument(workshop: &Workshop) -> Option<String> {
    let bytes = stack_bytes(workshop);
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{bytes:#x}")),
        "windows" if !workshop.toolchain.banner.contains("windows-msvc") => {
            Some(format!("-Wl,--stack,{bytes}"))
        }
        "windows" if workshop.toolchain.banner.starts_with("rustc") => {
            Some(format!("/STACK:{bytes}"))
        }
        "windows" => Some(format!("-Wl,/STACK:{bytes}")),
        _ => None,
    }
}

fn stack_bytes(workshop: &Workshop) -> u64 {
    // The most that Apple's linker takes on ARM.
    workshop.options.megabytes.clamp(8, 512) * super::MEGABYTE
}

//! Real compilers and interpreters, through `judge`.

mod files;
mod programs;
mod systems;
#[cfg(unix)]
mod toolchains;
mod verdicts;
mod warm_runners;
mod ziglang;

use std::fs;
use std::io::Write;
use std::sync::LazyLock;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, finish, floodline, run};

/// Whether a test can use `language`. Under CI it must.
pub fn has(language: &str) -> bool {
    static DOCTOR: LazyLock<String> = LazyLock::new(|| run("doctor", "").stdout);
    let found = DOCTOR
        .lines()
        .any(|row| row.starts_with('✓') && row.split_whitespace().nth(2) == Some(language));
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{language} is missing:\n{}", *DOCTOR);
        // The test harness hides what `eprintln!` writes.
        let _ = writeln!(std::io::stderr(), "SKIPPED: a test that needs {language}");
    }
    found
}

/// One source file in a learner's folder.
struct Desk {
    root: TempDir,
    name: &'static str,
    bytes: Vec<u8>,
}

const FOLDER: &str = "내 문서 (1)";
const TEMPORARY: &str = "임시 폴더";

impl Desk {
    fn new(name: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        let desk = Self { root: TempDir::new().unwrap(), name, bytes: bytes.into() };
        fs::create_dir(desk.root.path().join(FOLDER)).unwrap();
        fs::create_dir(desk.root.path().join(TEMPORARY)).unwrap();
        fs::write(desk.root.path().join(FOLDER).join(name), &desk.bytes).unwrap();
        desk
    }

    /// `judge cows`, in the C locale, still without its source.
    fn command(&self) -> Command {
        let mut command = self.command_without_budget();
        command.args(["--budget", "0.25"]);
        command
    }

    fn command_without_budget(&self) -> Command {
        let mut command = floodline();
        command.current_dir(self.root.path().join(FOLDER)).env("LC_ALL", "C");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.root.path().join(TEMPORARY))));
        command.args(["judge", "cows", "--json", "--save-dir"]).arg(self.root.path().join("saved"));
        command
    }

    fn judge(&self, options: &[&str]) -> Report {
        self.report(self.command().args(options).arg(format!("./{}", self.name)))
    }

    fn report(&self, command: &mut Command) -> Report {
        let Run { stdout, stderr, .. } = finish(command);
        let folder = self.root.path().join(FOLDER);
        assert_eq!(fs::read(folder.join(self.name)).unwrap(), self.bytes);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "files were left beside the source");
        assert!(
            !stdout.contains("floodline-") && !stdout.contains("solution."),
            "our copy shows: {stdout}"
        );
        Report(serde_json::from_str(&stdout).unwrap_or_else(|_| panic!("{stdout}{stderr}")))
    }
}

struct Report(Value);

impl Report {
    #[track_caller]
    fn is(&self, verdict: &str) -> &Self {
        assert_eq!(self.0["verdict"], verdict, "{:#}", self.0);
        self
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.0.to_string().contains(text), "no `{text}` in {:#}", self.0);
        self
    }
}

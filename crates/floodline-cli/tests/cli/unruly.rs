//! Programs that misbehave get the right verdict, and leave nothing behind.

// Declared only so that rustfmt and clippy see it.
#[allow(dead_code)]
mod program;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::Value;
use tempfile::TempDir;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/unruly/program.rs");
/// Few tests, for a verdict that every input gets.
const BRIEFLY: &str = "--budget 0.2";

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    // Built aside and moved into place, since another test process may be running the last build.
    let aside = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("unruly{}", env::consts::EXE_SUFFIX);
    let (built, path) =
        (aside.path().join(&name), Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name));
    let status = Command::new("rustc")
        .args(["--edition", "2021", "-O", SOURCE, "-o"])
        .arg(&built)
        .status()
        .unwrap();
    assert!(status.success());
    fs::rename(built, &path).unwrap();
    path
});

/// The folder in which the judge runs, with a folder for its temporary files inside.
struct Place(TempDir);

impl Place {
    fn new() -> Self {
        let place = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::create_dir(place.join("temporary")).unwrap();
        place
    }

    fn join(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn judge(&self, options: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_floodline"));
        command
            .args(["--locale", "en", "judge", "cows", "--json"])
            .args(options.split_whitespace());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.join("temporary"))));
        command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, self.0.path())));
        command.current_dir(&self.0).stdin(Stdio::null());
        command
    }

    fn judge_mode(&self, mode: &str, options: &str) -> Command {
        let mut command = self.judge(options);
        command.arg("--").arg(&*PROGRAM).arg(mode);
        command
    }

    fn report(&self, command: &mut Command) -> Value {
        let output = command.output().unwrap();
        assert!(!self.has_temporary_files());
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }

    fn has_temporary_files(&self) -> bool {
        fs::read_dir(self.join("temporary")).unwrap().next().is_some()
    }

    fn has_lingering_process(&self) -> bool {
        File::open(self.join("alive")).unwrap().try_lock().is_err()
    }
}

#[track_caller]
fn assert_verdict(mode: &str, options: &str, verdict: &str) -> Value {
    let place = Place::new();
    let report = place.report(&mut place.judge_mode(mode, options));
    assert_eq!(report["verdict"], verdict, "{mode}: {report}");
    report
}

/// The deadline only keeps a failure from hanging.
#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        assert!(Instant::now() < deadline, "waited in vain");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn spinning_is_a_time_limit_in_any_thread_or_child() {
    for mode in ["spin", "spin-in-thread", "spin-in-child"] {
        assert_verdict(mode, "--time-limit 0.1", "time_limit");
    }
}

#[test]
fn sleeping_for_good_is_a_time_limit() {
    assert_verdict("sleep", "--time-limit 0.1", "time_limit");
}

#[test]
fn a_nap_is_not() {
    assert_verdict("nap", BRIEFLY, "accepted");
}

#[test]
fn hoarding_is_a_memory_limit_in_a_child_too() {
    for mode in ["hoard", "hoard-in-child"] {
        assert_verdict(mode, "--memory-limit 32", "memory_limit");
    }
}

#[test]
fn memory_that_is_never_touched_is_free() {
    assert_verdict("reserve", &format!("{BRIEFLY} --memory-limit 32"), "accepted");
}

/// The judge holds the padded output of each test that passed, and so grows far past the program's
/// limit.
#[test]
fn a_large_judge_does_not_inflate_the_programs_peak() {
    assert_verdict("pad", "--memory-limit 16", "accepted");
}

#[test]
fn a_flood_of_output_is_an_output_limit() {
    assert_verdict("flood", BRIEFLY, "output_limit");
}

#[test]
fn a_flood_of_errors_is_harmless() {
    assert_verdict("flood-errors", BRIEFLY, "accepted");
}

#[test]
fn a_crash_is_named() {
    assert!(assert_verdict("abort", BRIEFLY, "runtime_error").to_string().contains("aborted"));
    assert!(assert_verdict("exit", BRIEFLY, "runtime_error").to_string().contains("exit code 3"));
}

#[test]
fn silence_and_bytes_that_are_not_text_are_wrong_answers() {
    assert_eq!(assert_verdict("nothing", BRIEFLY, "wrong_answer")["counterexample"]["actual"], "");
    assert_verdict("bytes", BRIEFLY, "wrong_answer");
}

#[test]
#[cfg_attr(windows, ignore = "on Windows, only the linker can set the stack's size")]
fn recursion_may_use_the_memory_limit() {
    assert_verdict("recurse", &format!("{BRIEFLY} --memory-limit 64"), "accepted");
}

#[test]
fn a_child_that_holds_the_output_open_is_ended() {
    let place = Place::new();
    assert_eq!(place.report(&mut place.judge_mode("leave-child", BRIEFLY))["verdict"], "accepted");
    assert!(!place.has_lingering_process());
}

#[test]
fn a_source_file_finds_its_input_under_every_name() {
    let place = Place::new();
    let report = place.report(place.judge("").arg(SOURCE));
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
fn a_program_that_cannot_start_is_named_and_not_judged() {
    let output = Place::new().judge("-- ./absent").output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("absent"));
}

#[test]
fn a_killed_judge_leaves_no_process() {
    let place = Place::new();
    let mut judge = place.judge_mode("leave-child-and-sleep", "--time-limit 600").spawn().unwrap();
    wait_until(|| place.join("started").exists());
    assert!(place.has_lingering_process());
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_until(|| !place.has_lingering_process());
}

/// A source file, unlike a command, has temporary folders to leave behind.
#[cfg(unix)]
#[test]
fn a_signal_leaves_no_verdict_process_or_file() {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, kill_process_group};

    for (signal, code) in
        [(Signal::INT, Some(130)), (Signal::TERM, Some(143)), (Signal::KILL, None)]
    {
        let place = Place::new();
        let (program, folder) = (&*PROGRAM, place.0.path());
        let call = format!(
            r#"Command::new({program:?}).arg("leave-child-and-sleep").current_dir({folder:?})"#
        );
        fs::write(
            place.join("main.rs"),
            format!("fn main() {{ std::process::{call}.status().unwrap(); }}"),
        )
        .unwrap();
        let judge = place
            .judge("main.rs --time-limit 600")
            .stdout(Stdio::piped())
            .process_group(0)
            .spawn()
            .unwrap();
        wait_until(|| place.join("started").exists());
        assert!(place.has_lingering_process() && place.has_temporary_files());
        // As a terminal sends it: to the whole group.
        kill_process_group(Pid::from_child(&judge), signal).unwrap();
        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (code, 0));
        let is_clean = || !place.has_lingering_process() && !place.has_temporary_files();
        if code.is_none() {
            wait_until(is_clean);
        }
        assert!(is_clean(), "{signal:?}");
    }
}

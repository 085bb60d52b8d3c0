//! The verdict's text, the budget and saved failures. The judge's own crate tests its logic.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Run, finish, floodline, has_korean, run};

static LAB: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("lab{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["--edition", "2024", "-O", "-o"]).arg(&program);
    rustc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/lab.rs"));
    assert!(rustc.status().unwrap().success());
    program
});

/// Judges in `folder`. `words` is the problem and any flags.
pub fn judge_in(folder: &TempDir, words: &str, bugs: &[&str]) -> Run {
    let mut command = floodline();
    command.current_dir(folder).arg("judge").args(words.split(' '));
    finish(command.arg("--").arg(&*LAB).args(bugs))
}

fn report_in(folder: &TempDir, problem: &str, bugs: &[&str]) -> Value {
    let run = judge_in(folder, &format!("{problem} --json"), bugs);
    let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!((run.code, run.stderr.as_str()), (i32::from(report["verdict"] != "accepted"), ""));
    report
}

fn report(problem: &str, bugs: &[&str]) -> Value {
    report_in(&TempDir::new().unwrap(), problem, bugs)
}

fn input(report: &Value) -> &str {
    report["counterexample"]["input"].as_str().unwrap()
}

#[test]
fn a_right_program_passes_the_tests_that_gen_writes_and_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let report = report_in(&folder, "lab", &[]);
    assert_eq!((&report["verdict"], &report["complete"]), (&json!("accepted"), &json!(true)));
    assert!(report["counterexample"].is_null() && fs::read_dir(&folder).unwrap().next().is_none());

    assert_eq!(finish(floodline().args(["gen", "lab", "--suite"]).arg(folder.path())).code, 0);
    assert_eq!(json!(fs::read_dir(&folder).unwrap().count() / 2), report["tests"]);
    let sample = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(run("solve lab", sample("001-sample.in")).stdout, sample("001-sample.out"));
}

#[test]
fn a_failure_is_saved_once_and_runs_first() {
    let folder = TempDir::new().unwrap();
    let first = report_in(&folder, "lab", &["last-row-ignored"]);
    let file = folder.path().join(first["counterexample"]["file"].as_str().unwrap());
    assert!(file.starts_with(folder.path().join(".floodline/17142")));
    assert_eq!(fs::read_to_string(&file).unwrap(), input(&first));
    assert_eq!(
        json!(fs::read_to_string(file.with_extension("out")).unwrap()),
        first["counterexample"]["expected"]
    );

    let second = report_in(&folder, "lab", &["last-row-ignored"]);
    assert_eq!(
        (&second["tests"], &second["counterexample"]),
        (&json!(1), &first["counterexample"])
    );
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 2);
}

#[test]
fn a_damaged_or_illegal_saved_input_never_blames_the_program() {
    let folder = TempDir::new().unwrap();
    let saved = folder.path().join(".floodline/17142");
    fs::create_dir_all(&saved).unwrap();
    let untidy = "INPUT\r\n4 1\r\n2000\r\n0000\r\n0010\r\n0000";
    for (name, text) in [
        ("cut.in", "4 1\n2 0"),
        ("small.in", "1 1\n2\n"),
        ("mine.in", untidy),
        ("mine.out", "99\n"),
    ] {
        fs::write(saved.join(name), text).unwrap();
    }
    let report = report_in(&folder, "lab", &[]);
    assert_eq!(report["verdict"], "accepted");
    let warnings = report["warnings"].as_array().unwrap();
    assert!(warnings.len() == 2 && warnings[1].as_str().unwrap().contains("N = 1"), "{warnings:?}");
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(".floodline"), "").unwrap();
    let report = report_in(&folder, "lab", &["dormant-as-wall"]);
    assert!(
        report["counterexample"]["file"].is_null()
            && report["warnings"].to_string().contains("cannot write")
    );
}

#[test]
fn a_spent_budget_is_said() {
    let cut = report("lab --budget 0.001", &[]);
    assert!(cut["warnings"].to_string().contains("budget ran out") && cut["complete"] == false);
    let text = judge_in(&TempDir::new().unwrap(), "lab --budget 0.001", &[]).stdout;
    assert!(
        text.starts_with("Passed so far: only ") && text.lines().next().unwrap().contains(" of 2"),
        "{text}"
    );
    for flag in ["--budget", "--time-limit", "--memory-limit"] {
        for value in ["0", "nan", "1e300", "x"] {
            assert_eq!(
                judge_in(&TempDir::new().unwrap(), &format!("lab {flag} {value}"), &[]).code,
                2
            );
        }
    }
}

#[test]
fn the_text_has_the_input_ready_to_paste() {
    let folder = TempDir::new().unwrap();
    let text = judge_in(&folder, "lab", &["dormant-as-wall"]).stdout;
    for part in [
        "Wrong answer",
        "\n4 1\n0 2 2 0\n1 1 1 1\n",
        "Expected output\n2\n",
        "Your output\n-1\n",
        "Consistent with",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    let korean = judge_in(&folder, "lab --locale ko", &["dormant-as-wall"]).stdout;
    assert!(korean.starts_with("틀렸습니다") && has_korean(korean.lines().nth_back(1).unwrap()));
}

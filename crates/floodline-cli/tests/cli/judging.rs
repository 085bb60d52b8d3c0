//! Testing, shrinking, diagnosis and saved failures, on programs with chosen bugs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Run, finish, floodline, has_korean, run};

static LAB: LazyLock<PathBuf> = LazyLock::new(|| compiled("lab"));
static FIRE: LazyLock<PathBuf> = LazyLock::new(|| compiled("fire"));

fn compiled(name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{name}.rs"));
    let mut rustc = std::process::Command::new("rustc");
    assert!(
        rustc
            .args(["--edition", "2024", "-O", "-o"])
            .arg(&program)
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    program
}

/// Judges in `folder`. `words` is the problem and any flags.
pub fn judge_in(folder: &TempDir, words: &str, bugs: &[&str]) -> Run {
    let program = if words.starts_with("lab") { &*LAB } else { &*FIRE };
    finish(
        floodline()
            .current_dir(folder)
            .arg("judge")
            .args(words.split(' '))
            .arg("--")
            .arg(program)
            .args(bugs),
    )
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
fn right_programs_pass_the_tests_that_gen_writes_and_leave_nothing() {
    for problem in ["lab", "fire"] {
        let folder = TempDir::new().unwrap();
        let report = report_in(&folder, problem, &[]);
        assert_eq!((&report["verdict"], &report["warnings"]), (&json!("accepted"), &json!([])));
        assert_eq!(report["complete"], true);
        assert!(
            report["counterexample"].is_null() && fs::read_dir(&folder).unwrap().next().is_none()
        );

        assert_eq!(
            finish(floodline().args(["gen", problem, "--suite"]).arg(folder.path())).code,
            0
        );
        assert_eq!(json!(fs::read_dir(&folder).unwrap().count() / 2), report["tests"]);
        let sample = |extension| {
            fs::read_to_string(folder.path().join(format!("001-sample.{extension}"))).unwrap()
        };
        assert_eq!(run(&format!("solve {problem}"), sample("in")).stdout, sample("out"));
    }
}

#[test]
fn a_dormant_virus_as_a_wall_shrinks_to_four_open_cells_and_is_named() {
    let report = report("lab", &["dormant-as-wall"]);
    assert_eq!(input(&report), "4 1\n0 2 2 0\n1 1 1 1\n1 1 1 1\n1 1 1 1\n");
    let example = &report["counterexample"];
    assert_eq!((&example["expected"], &example["actual"]), (&json!("2\n"), &json!("-1\n")));
    assert_eq!(
        (&report["verdict"], &report["mistakes"]),
        (&json!("wrong_answer"), &json!(["dormant-as-wall"]))
    );
}

#[test]
fn a_thousand_as_infinity_is_caught_on_a_legal_input() {
    let report = report("lab", &["infinity-1000"]);
    assert_eq!(report["mistakes"], json!(["infinity-1000"]));
    assert_eq!(run("validate lab", input(&report)).code, 0);
}

#[test]
fn a_queue_left_over_shrinks_to_two_tiny_cases() {
    let report = report("fire", &["queue-left-over"]);
    assert!(input(&report).starts_with("2\n") && input(&report).len() <= 34, "{report}");
    assert_eq!(report["mistakes"], json!(["queue-left-over"]));
    assert!(report["hints"].to_string().contains("left over"));
}

#[test]
fn a_bug_on_no_list_gets_no_name() {
    for bug in ["last-row-ignored", "always-impossible"] {
        let report = report("lab", &[bug]);
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!("wrong_answer"), &json!([])),
            "{bug}"
        );
    }
}

#[test]
fn a_crash_is_shrunk_and_shows_its_cause() {
    let report = report("lab", &["crashes-on-three-viruses"]);
    assert_eq!(report["verdict"], "runtime_error");
    assert_eq!(["0", "2"].map(|symbol| input(&report)[4..].matches(symbol).count()), [0, 3]);
    assert!(report["message"].as_str().unwrap().contains("three viruses"));
}

#[test]
fn odd_spacing_and_changing_output_are_warned_of() {
    let spaced = report("lab", &["leading-space"]);
    assert!(
        spaced["verdict"] == "accepted" && spaced["warnings"].to_string().contains("line breaks")
    );
    assert!(
        report("lab", &["prints-its-id"])["warnings"].to_string().contains("not deterministic")
    );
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
        text.starts_with("Accepted so far: only ")
            && text.lines().next().unwrap().contains(" of 2"),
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

//! Each key and file of the format that changes a verdict is honoured, or refused.

use super::kattis::package;
use super::{assert_warned, printing, solution, validator};
use crate::languages::has;

const SECRET: &str = "sum/data/secret";

#[test]
fn a_score_makes_a_pass_partial() {
    if has("c") {
        let checker = "#include <stdio.h>\nint main(void) { fputs(\"0\", fopen(\"score.txt\", \"w\")); return 42; }";
        let report = package(&[("sum/output_validator/a.c", checker)]).report("sum main.c");
        assert_warned(&report, "accepted", "gives scores, such as 0");
        assert_eq!(report["complete"], false);
    }
}

#[test]
fn a_test_that_is_not_really_there_stops_the_judge() {
    for pointer in ["version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "../sample/1.ans"]
    {
        let folder = package(&[(&format!("{SECRET}/group/large.ans"), pointer)]);
        folder.assert_refused("judge sum right.c", &["large.ans is only a pointer"]);
    }
    #[cfg(unix)]
    for name in ["lost.in", "lost-group"] {
        let folder = package(&[]);
        std::os::unix::fs::symlink("nowhere", folder.0.path().join(SECRET).join(name)).unwrap();
        folder.assert_refused("judge sum right.c", &["cannot read", name]);
    }
}

#[test]
fn a_jurys_bytes_stay_as_they_are() {
    if !has("c") {
        return;
    }
    let echo =
        "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }";
    let length = "#include <stdio.h>\nint main(void) { int n = 0; while (getchar() != '\\n') n++; printf(\"%d\", n); }";
    for (bytes, answer, program) in [
        (&b"caf\xe9\n"[..], &b"4\n"[..], length),
        (b"\xba\xd2\n", b"2\n", length),
        (b"caf\xe9\n", b"caf\xe9\n", echo),
    ] {
        let folder = package(&[("a.c", program)]);
        folder.remove("sum/data");
        folder.write(&format!("{SECRET}/1.in"), bytes);
        folder.write(&format!("{SECRET}/1.ans"), answer);
        assert_eq!(folder.report("sum a.c")["complete"], true);
        let saved = folder.report("sum right.c")["counterexample"]["file"].clone();
        assert_eq!(std::fs::read(folder.0.path().join(saved.as_str().unwrap())).unwrap(), bytes);
    }
}

#[test]
fn each_group_judges_an_input_and_its_parts_by_its_own_flags() {
    if !has("c") {
        return;
    }
    let loose = "output_validator_flags: { name: default, flags: float_absolute_tolerance 5 }";
    let files = [
        ("sum/data/testdata.yaml", loose),
        ("near.c", &printing("sum + (n > 2)")),
        ("far.c", &printing("sum + (n > 4 ? 9 : 1)")),
    ];
    let folder = package(&files);
    assert_eq!(folder.report("sum near.c")["verdict"], "accepted");

    // The last group is strict, but the failure is not in that one.
    folder.write(&format!("{SECRET}/z/testdata.yaml"), "output_validator_flags: case_sensitive");
    for extension in ["in", "ans"] {
        let large = folder.read(&format!("{SECRET}/group/large.{extension}"));
        folder.write(&format!("{SECRET}/z/same.{extension}"), large);
    }
    assert_eq!(folder.report("sum near.c --save-dir other")["verdict"], "wrong_answer");
    folder.write(&format!("{SECRET}/z/same.in"), format!("4000\n{}\n", ["-9"; 4000].join(" ")));
    assert_eq!(
        folder.report("sum far.c --budget 300")["counterexample"]["input"],
        "5\n0 0 0 0 0\n"
    );
}

#[test]
fn samples_may_be_ignored_and_output_limited() {
    if !has("c") {
        return;
    }
    let folder = package(&[
        ("main.c", &printing("n == 2 ? 0 : sum")),
        ("long.c", &solution("printf(\"%d%2000000s\", sum, \"\")")),
        ("sum/data/testdata.yaml", "grader_flags: ignore_sample"),
    ]);
    assert!(
        ["main.c", "long.c"]
            .iter()
            .all(|it| folder.report(&format!("sum {it}"))["verdict"] == "accepted")
    );
    folder.write("sum/problem.yaml", "limits:\n  output: 1");
    assert_eq!(folder.report("sum long.c")["verdict"], "output_limit");
    folder.write("sum/data/testdata.yaml", "grader_flags: accept_if_any_accepted");
    folder.assert_refused("judge sum main.c", &["may accept a program that fails a test"]);
}

#[test]
fn constants_are_filled_in() {
    if has("c") {
        let folder = package(&[
            ("sum/problem.yaml", "constants:\n  least: 3\n  error: { value: 0.5 }"),
            ("sum/input_validators/form/main.c", &validator(42).replace("(2,", "({{least}},")),
            ("sum/data/test_group.yaml", "output_validator_args: [float_tolerance, {{error}}]"),
        ]);
        assert_eq!(
            folder.report("sum main.c --budget 300")["counterexample"]["input"],
            "3\n0 0 -1\n"
        );
    }
}

#[test]
fn a_validator_may_be_python_modules_or_not_build_at_all() {
    if !has("c") || !has("python") {
        return;
    }
    let folder = package(&[
        (
            "sum/input_validators/more/__main__.py",
            "import bounds\nexit(42 + (int(input()) < bounds.LEAST))",
        ),
        ("sum/input_validators/more/bounds.py", "LEAST = 3"),
    ]);
    assert_eq!(folder.report("sum main.c --budget 300")["counterexample"]["input"], "3\n0 0 -1\n");
    let folder = package(&[("sum/input_validators/form/main.c", "x y z")]);
    assert_eq!(folder.report("sum right.c")["complete"], true);
    assert_warned(&folder.report("sum main.c"), "wrong_answer", "main.c does not compile");
}

#[test]
fn a_checker_is_built_and_run_by_its_own_scripts() {
    if !has("c") {
        return;
    }
    // Alone, its source would refuse everything.
    let folder = package(&[
        (
            "sum/output_validator/check.c",
            "#ifndef YES\n#define YES 43\n#endif\nint main(void) { return YES; }",
        ),
        ("sum/output_validator/build", "#!/bin/sh\ncc -DYES=42 check.c -o run\n"),
    ]);
    if cfg!(windows) {
        return folder.assert_refused("judge sum main.c", &["shell script"]);
    }
    assert_eq!(folder.report("sum main.c")["verdict"], "accepted");
    assert!(!folder.0.path().join("sum/output_validator/run").exists());
}

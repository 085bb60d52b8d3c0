use super::{assert_warned, printing, solution, validator};
use crate::folder::Folder;
use crate::languages::has;

pub fn package(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::of_learner();
    let large = format!("3000\n{}\n", ["-12"; 3000].join(" "));
    let usual = [
        ("sum/problem.yaml", "name:\n  sv: Summa\n  en: Sum\nlimits:\n  time_limit: 1.5\n"),
        ("sum/data/sample/1.in", "2\r\n3 4"),
        ("sum/data/sample/1.ans", "7"),
        ("sum/data/secret/group/large.in", &large),
        ("sum/data/secret/group/large.ans", "-36000\n"),
        ("sum/input_validators/form/main.c", &validator(42)),
        ("sum/submissions/accepted/a.hs", "main = pure ()"),
        ("sum/submissions/accepted/b.c", &printing("sum")),
    ];
    [&usual, files].concat().iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

#[test]
fn the_jurys_large_test_is_shrunk() {
    if !has("c") {
        return;
    }
    let folder = package(&[]);
    let shown = folder.run("show sum").stdout;
    assert!(shown.starts_with("sum: Sum\n") && shown.contains("Time 1.5 s"), "{shown}");
    let passed = folder.report("sum right.c");
    assert!(passed["verdict"] == "accepted" && passed["tests"] == 2, "{passed}");
    assert!(!passed["warnings"].to_string().contains("not tried"));
    folder.assert_shrinks("sum main.c");
}

#[test]
fn the_jurys_answers_judge_even_where_nothing_can_shrink() {
    if !has("c") {
        return;
    }
    for (name, text, reason) in [
        ("submissions/accepted/b.c", &*printing("1"), "b.c does not give the output"),
        ("input_validators/form/main.c", &validator(0), "main.c refuses it"),
        ("input_validators/more.viva", "<n>;", "more.viva is not one source file"),
    ] {
        let report = package(&[(&format!("sum/{name}"), text)]).report("sum main.c");
        assert_warned(&report, "wrong_answer", reason);
        assert_eq!(report["counterexample"]["expected"], "-36000\n");
    }
}

#[test]
fn a_group_sets_the_tolerance_of_its_own_tests() {
    if !has("c") {
        return;
    }
    let near = solution("printf(n == 2 ? \"%.0f\" : \"%.3f\", sum + 0.001)");
    let flags = "output_validator_flags: float_absolute_tolerance 0.01";
    let folder = package(&[("main.c", &near), ("sum/data/secret/testdata.yaml", flags)]);
    assert_eq!(folder.report("sum main.c")["verdict"], "accepted");
    folder.remove("sum/data/secret/testdata.yaml");
    assert_eq!(folder.report("sum main.c")["verdict"], "wrong_answer");
}

#[test]
fn an_output_validator_decides_and_its_own_failure_is_no_verdict() {
    if !has("c") {
        return;
    }
    let checker = "#include <stdio.h>\n#include <stdlib.h>\n#include \"codes.h\"\n\
        int main(int count, char **words) { int given = 0, right; char path[999];\n\
        scanf(\"%d\", &given); fscanf(fopen(words[2], \"r\"), \"%d\", &right);\n\
        sprintf(path, \"%sjudgemessage.txt\", words[3]); fputs(\"too far\", fopen(path, \"w\"));\n\
        return abs(given - right) <= atoi(words[4]) ? YES : 43; }";
    let folder = package(&[
        ("sum/problem.yaml", "validation: custom\nvalidator_flags: 1"),
        ("sum/output_validators/near/check.c", checker),
        ("sum/output_validators/near/codes.h", "#define YES 42"),
        ("near.c", &printing("sum + 1")),
    ]);
    assert_warned(&folder.report("sum near.c"), "accepted", "names no time limit");
    let report = folder.assert_shrinks("sum main.c");
    assert_eq!(report["hints"][0], "The checker says: too far");
    folder.write("sum/output_validators/near/codes.h", "#define YES 0");
    folder.assert_refused("judge sum near.c", &["check.c gave no verdict", "42"]);
}

#[cfg(unix)]
#[test]
fn a_grammar_runs_through_its_tool() {
    use std::os::unix::fs::PermissionsExt;
    if !has("c") {
        return;
    }
    let folder = package(&[
        ("sum/input_validators/more.ctd", "3"),
        ("bin/checktestdata", "#!/bin/sh\nread n\n[ \"$n\" -ge \"$(cat \"$1\")\" ]\n"),
    ]);
    let tool = folder.0.path().join("bin/checktestdata");
    std::fs::set_permissions(&tool, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", tool.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let run = crate::finish(folder.command("judge sum main.c").env("PATH", path));
    assert!(run.stdout.contains("\n3\n0 0 -1\n"), "{}{}", run.stdout, run.stderr);
    let run = crate::finish(folder.command("validate sum sum/data/sample/1.in").env("PATH", ""));
    assert!(run.code == 2 && run.stderr.contains("pip install checktestdata"), "{}", run.stderr);
}

#[test]
fn a_package_that_cannot_be_judged_says_why() {
    for (name, text, part) in [
        ("problem.yaml", "validation: custom interactive", "an interactive problem"),
        ("problem.yaml", "type: [pass-fail, interactive]", "an interactive problem"),
        ("problem.yaml", "type: submit-answer", "an output-only problem"),
        ("problem.yaml", "type: multi-pass", "a multi-pass problem"),
        ("problem.yaml", "validation: custom", "no output validator"),
        ("problem.yaml", "limits:\n  memory: lots", "problem.yaml is broken"),
        ("include/c/driver.c", "", "adds code of its own"),
        ("data/secret/test_group.yaml", "args: [1]", "take arguments"),
    ] {
        package(&[(&format!("sum/{name}"), text)]).assert_refused("judge sum main.c", &[part]);
    }
    let folder = package(&[]);
    folder.remove("sum/data");
    folder.assert_refused("judge sum main.c", &["has no tests", "data/secret"]);
}

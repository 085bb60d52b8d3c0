//! Whatever is wrong with a problem's own files, the learner is not blamed.

use super::{Folder, SUMS};
use crate::languages::has;

#[test]
fn a_folder_at_odds_with_itself_stops_the_judge() {
    if !has("python") {
        return;
    }
    let random = "import os\nprint(os.urandom(9).hex())";
    for (files, parts) in [
        (&[("sums/tests/a.in", "1\n10")][..], ["a.in does not satisfy", "A ≤ 9"]),
        (&[("sums/tests/a.in", "2\n1")], ["a.in does not satisfy", "a.in:2"]),
        (&[("sums/tests/a.in", "1\n4"), ("sums/tests/a.ans", "5")], ["reference.py does", "a.ans"]),
        (&[("sums/reference.py", "print(")], ["reference.py does not compile", "SyntaxError"]),
        (&[("sums/reference.py", random)], ["reference.py", "two different outputs"]),
        (&[("sums/reference.cpp", "")], ["only one of these", "reference.cpp"]),
        (&[("sums/checker.py", "exit(3)")], ["checker.py gave no verdict", "exits with 0"]),
        (&[("sums/checker.py", "1 / 0")], ["refuses even the expected", "ZeroDivisionError"]),
        (&[("sums/reference.py", "1 / 0")], ["no input got an answer", "ZeroDivisionError"]),
    ] {
        Folder::of_sums(files).assert_refused("judge sums main.py --budget 2", &parts);
    }
}

/// The warnings on a program that is wrong only where the problem has no answer.
fn warnings(file: &str, text: &str, is_dropped: &str) -> String {
    let start = "n, a = int(input()), list(map(int, input().split()))\n";
    let small = SUMS.replace("N <= 20", "N <= 3").replace("-9 <= A <= 9", "A in 0, 1");
    let folder = Folder::of_sums(&[
        ("sums/problem.toml", &small.replace("= 256", "= 32")),
        (file, &format!("{start}if {is_dropped}:\n    {text}\nprint(sum(a))")),
        ("main.py", &format!("{start}print(-1 if {is_dropped} else sum(a))")),
    ]);
    let report = folder.report("sums main.py");
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    report["warnings"].to_string()
}

#[test]
fn an_input_without_an_answer_is_dropped_and_counted() {
    if !has("python") {
        return;
    }
    let crashed = warnings("sums/reference.py", "1 / 0", "n == 1");
    assert!(crashed.contains("dropped 2 inputs") && crashed.contains("ZeroDivision"), "{crashed}");
    let refused = warnings("sums/validator.py", "exit('two ones')", "a == [1, 1]");
    assert!(refused.contains("dropped 1 input,") && refused.contains("two ones"), "{refused}");
    let heavy = warnings("sums/reference.py", "a = [1] * 10**8", "n == 3");
    assert!(heavy.contains("needed more than") && heavy.contains("up to 6 bytes"), "{heavy}");
}

#[test]
fn a_fraction_has_leeway_and_a_whole_number_has_none() {
    if !has("python") {
        return;
    }
    for (right, given, verdict) in [
        ("/ 3", "/ 3 + 1e-8", "accepted"),
        ("/ 3", "/ 3 + 1e-4", "wrong_answer"),
        ("+ 10**9", "+ 10**9 + 1", "wrong_answer"),
    ] {
        let [right, given] =
            [right, given].map(|it| format!("input()\nprint(sum(map(int, input().split())) {it})"));
        let folder = Folder::of_sums(&[("sums/reference.py", &right), ("main.py", &given)]);
        assert_eq!(folder.report("sums main.py --budget 0.2")["verdict"], verdict, "{given}");
    }
}

#[test]
fn a_real_answer_that_is_whole_may_have_a_point() {
    if !has("python") {
        return;
    }
    let half = |form| format!("input()\nprint('{form}' % (sum(map(int, input().split())) / 2))");
    let report = |files: &[(&str, &str)]| {
        let programs = [("sums/reference.py", &*half("%g")), ("main.py", &*half("%f"))];
        let folder = Folder::of_sums(&[&programs, files, &[("even.in", "1\n6")]].concat());
        folder.report("sums main.py --input even.in")
    };
    let tolerant = format!("tolerance = 1e-9\n{SUMS}");
    assert_eq!(report(&[("sums/problem.toml", &tolerant)])["verdict"], "accepted");
    let sample = [("sums/tests/a.in", "1\n1"), ("sums/tests/a.out", "0.5")];
    assert_eq!(report(&sample)["verdict"], "accepted");

    let unknown = report(&[]);
    assert_eq!(unknown["verdict"], "wrong_answer");
    assert!(unknown["hints"].to_string().contains("3.000000 for 3."), "{unknown:#}");
}

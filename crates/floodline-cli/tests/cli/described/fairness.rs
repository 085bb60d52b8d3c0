//! Whatever is wrong with a problem's own files, the learner is not blamed.

use super::{Folder, SUMS};
use crate::languages::has;

#[test]
fn a_folder_at_odds_with_itself_stops_the_judge() {
    if !has("python") {
        return;
    }
    for (files, parts) in [
        (&[("sums/tests/a.in", "1\n10")][..], ["a.in does not satisfy", "A ≤ 9"]),
        (&[("sums/tests/a.in", "2\n1")], ["a.in does not satisfy", "a.in:2"]),
        (&[("sums/tests/a.in", "1\n4"), ("sums/tests/a.ans", "5")], ["reference.py does", "a.ans"]),
        (&[("sums/reference.py", "print(")], ["reference.py does not compile", "SyntaxError"]),
        (&[("sums/reference.cpp", "")], ["only one of these", "reference.cpp"]),
        (&[("sums/checker.py", "1 / 0")], ["checker.py gave no verdict", "ZeroDivisionError"]),
        (&[("sums/checker.py", "assert 0")], ["refuses even the expected", "AssertionError"]),
        (&[("sums/validator.py", "1 / 0")], ["no input got an answer", "ZeroDivisionError"]),
    ] {
        Folder::of_sums(files).assert_refused("judge sums main.py --budget 2", &parts);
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

    let exact = format!("tolerance = 0\n{SUMS}");
    assert_eq!(report(&[("sums/problem.toml", &exact)])["verdict"], "wrong_answer");

    let unknown = report(&[]);
    assert_eq!(unknown["verdict"], "wrong_answer");
    assert!(unknown["hints"].to_string().contains("3.000000 for 3."), "{unknown:#}");
}

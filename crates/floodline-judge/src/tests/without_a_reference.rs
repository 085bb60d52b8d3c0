//! Problems whose answers are known only for the samples.

use floodline_problem::Gap;

use super::packages::{generator, package};
use super::*;

/// A package and a description, each with one sample.
fn problems() -> [Problem; 2] {
    let contents = Contents { fixed: vec![sample("2\n3 4\n", "7\n")], ..Contents::default() };
    [package(&[], generator(-99)), sums("2 <= N <= 20\n-9 <= A <= 9", contents).unwrap()]
}

#[test]
fn a_pass_is_partial_and_says_how_to_check_the_answers() {
    for problem in problems() {
        let report = judged(&problem, Closure::of_list(sum_without_its_sign));
        report.assert_says(Verdict::Accepted, &["only 1 known answer", "--reference FILE"]);
        assert!(matches!(report.gaps[0], Gap::Answers(_)) && report.tests > 20, "{report:#?}");
    }
}

#[test]
fn a_known_answer_is_checked() {
    for problem in problems() {
        let report = judged(&problem, Closure::of_list(|_| prints(0)));
        assert_eq!((report.verdict, report.input()), (Verdict::WrongAnswer, "2\n3 4\n"));
    }
}

#[test]
fn a_crash_is_shrunk() {
    for problem in problems() {
        let crashing =
            |list: &[i64]| if list.iter().any(|it| *it < 0) { exits(1, "") } else { sum(list) };
        let report = judged(&problem, Closure::of_list(crashing));
        assert_eq!(report.verdict, Verdict::RuntimeError);
        assert_eq!(numbers(report.input()).into_iter().sorted().collect_vec(), [-1, 0, 2]);
        assert!(!report.counterexample.unwrap().has_an_answer);
    }
}

#[test]
fn the_time_limit_counts() {
    for problem in problems() {
        let slow =
            |list: &[i64]| Run { cpu: Duration::from_millis(400) * list.len() as u32, ..sum(list) };
        assert_eq!(judged(&problem, Closure::of_list(slow)).verdict, Verdict::TimeLimit);
    }
}

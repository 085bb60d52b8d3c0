//! A pass claims no more than was tried.

use super::packages::{generator, package};
use super::*;

#[track_caller]
fn assert_partial(report: &Report, title: &str, reason: &str) {
    report.assert_says(Verdict::Accepted, &[reason]);
    assert_eq!((report.title().en, report.is_complete()), (title, false));
}

fn with_rules(rules: &str, reference: Closure) -> Report {
    judged(&sums(rules, with_reference(reference)).unwrap(), Closure::of_list(sum))
}

#[test]
fn a_pass_on_all_that_the_rules_allow_is_whole() {
    let report = with_rules("1 <= N <= 20000\nA in 0, 1", Closure::of_list(sum));
    assert_eq!((report.title().en, report.is_complete()), ("Accepted", true));
}

#[test]
fn a_package_with_only_small_tests_gives_a_partial_pass() {
    let report = judged(&package(&[sum], generator(-99)), Closure::of_list(sum));
    assert_partial(&report, "Passed small tests only", "speed and size were not tried");
}

#[test]
fn so_do_guessed_bounds() {
    let report = with_rules("1 <= N <= 5 # guess\nA in 0, 1", Closure::of_list(sum));
    assert_partial(&report, "Passed small tests only", "marked as guesses");
}

#[test]
fn so_does_a_reference_that_fails_on_large_inputs() {
    let failing =
        |run: Run| Closure::of_list(move |it| if it.len() > 900 { run.clone() } else { sum(it) });
    let rules = "1 <= N <= 20000\nA in 0, 1";
    let slow = failing(Run { cpu: Duration::from_secs(9), ..Run::default() });
    assert_partial(&with_rules(rules, slow), "Passed small tests only", "took more than 1 s");
    let deep = failing(exits(1, "RecursionError"));
    assert_partial(&with_rules(rules, deep), "Passed in part", "RecursionError");
}

#[test]
fn a_slow_reference_does_not_hide_a_slow_program_or_a_crash() {
    let from = |least, run: Run| {
        Closure::of_list(move |it| if it.len() >= least { run.clone() } else { sum(it) })
    };
    let slow = |least| from(least, Run { cpu: Duration::from_secs(9), ..Run::default() });
    let problem = || sums("1 <= N <= 300000\nA in 0, 1", with_reference(slow(3000))).unwrap();
    let unknown = "its right output is not known";
    judged(&problem(), slow(300_000))
        .assert_says(Verdict::TimeLimit, &[unknown, "N = 300000 (its bound)"]);
    let report = judged(&problem(), from(5000, exits(1, "no room")));
    assert!(report.assert_says(Verdict::RuntimeError, &[unknown]).input().starts_with("5000\n"));
}

#[test]
fn time_on_a_grown_input_counts_only_if_the_reference_has_room() {
    fn taking(milliseconds: u64, list: &[i64]) -> Run {
        let cpu = Duration::from_millis(if list.len() == 300 { milliseconds } else { 0 });
        Run { cpu, ..sum(list) }
    }
    let slow = || Closure::of_list(|it| taking(9000, it));
    let report = judged(&package(&[|it| taking(300, it)], generator(-99)), slow());
    assert!(report.verdict == Verdict::TimeLimit && report.input().starts_with("300\n"));
    let report = judged(&package(&[|it| taking(400, it)], generator(-99)), slow());
    report.assert_says(Verdict::Accepted, &["time limit exceeded on the test grown"]);
}

#[test]
fn so_do_bounds_past_what_is_generated() {
    let text = "time_limit = 1\nmemory_limit = 9\ninput = 'S[1..10000000] unspaced'\nrules = 'S in \"ab\"'";
    let length = Closure::of_request(|request| prints(request.input.len()));
    let described = Described::parse("problem.toml", text, |_| true).unwrap();
    let problem = described.into_problem(with_reference(length.clone()), names()).unwrap();
    assert_partial(&judged(&problem, length), "Passed in part", "2^21 values");
}

#[test]
fn so_does_a_fraction_when_no_tolerance_is_set() {
    let program =
        |digits| Closure::of_list(move |it| prints(format!("{:.digits$}", it.len() as f64 + 0.5)));
    let report = judged(&small_sums(program(3)), program(1));
    assert_partial(&report, "Passed in part", "`tolerance = 1e-6`");
    assert_partial(&report, "Passed in part", "`tolerance = 0`");
}

#[test]
fn a_pass_on_almost_nothing_is_no_verdict() {
    let reference =
        Closure::of_list(|it| if it.len() == 1 { prints(1) } else { exits(1, "n == 1") });
    let problem = sums("1 <= N <= 1000\nA = 1", with_reference(reference)).unwrap();
    assert_refused(&problem, Closure::of_list(|_| prints(1)), &["only 1 input could be", "n == 1"]);
}

#[test]
fn a_validator_may_leave_only_a_few_of_a_few_inputs() {
    let is_prime = |list: &[i64]| exits(i32::from(![2, 3, 5, 7].contains(&list[0])), "");
    let validator = crate::external::Validator::usual(Closure::of_list(is_prime).tool("validator"));
    let validators = [validator].into_iter().collect();
    let contents = Contents { validators, ..with_reference(Closure::of_list(sum)) };
    let report = judged(&sums("N = 1\n1 <= A <= 10", contents).unwrap(), Closure::of_list(sum));
    assert_eq!((report.tests, report.is_complete()), (4, true));
}

#[test]
fn a_generator_that_hangs_is_given_only_a_part_of_the_budget() {
    let hanging = Closure::of_request(|request| {
        assert!(request.caps.cpu < Duration::from_secs(2));
        Run { cpu: Duration::MAX, ..Run::default() }
    });
    let (problem, budget) = (package(&[sum], hanging), Some(Duration::from_secs(5)));
    let failure = first_stage(&problem, Closure::of_list(sum), &Timeless, budget).err().unwrap();
    assert!(failure.message().en.contains("generator took more than"), "{failure:?}");
}

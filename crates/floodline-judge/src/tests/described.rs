//! Whatever is wrong with a described problem's own parts, the learner is not blamed.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::external::{CheckerProgram, Convention, Validator};

#[test]
fn a_failure_is_shrunk_and_says_what_it_rests_on() {
    let report = judged(&small_sums(Closure::of_list(sum)), Closure::of_list(sum_without_its_sign));
    let input = report.assert_says(Verdict::WrongAnswer, &["rests on your description"]).input();
    assert_eq!(input, "1\n-1\n");
}

#[test]
fn a_problem_at_odds_with_itself_stops_the_judge() {
    let right = || with_reference(Closure::of_list(sum));
    let checked_by = |code| {
        let helper = Closure::of_request(move |_| exits(code, "no")).tool("checker");
        Contents {
            checkers: vec![CheckerProgram { helper, convention: Convention::Testlib }],
            ..right()
        }
    };
    let runs = AtomicUsize::new(100);
    let changing = Closure::of_list(move |_| prints(runs.fetch_add(1, Ordering::Relaxed)));
    let dying = "Traceback (most recent call last):\nNameError: name 'x' is not defined";
    let on_a_difference =
        Closure::of_request(move |request| match request.files[1].1 == request.files[2].1 {
            true => Run::default(),
            false => exits(1, dying),
        });
    let checkers = vec![CheckerProgram {
        helper: on_a_difference.tool("checker"),
        convention: Convention::Testlib,
    }];
    let crashing = Closure::of_list(|_| exits(1, "out of order"));
    for (contents, parts) in [
        (Contents { fixed: vec![sample("1\n4", "5")], ..right() }, ["reference does", "a.out"]),
        (with_reference(changing), ["reference", "two different outputs"]),
        (with_reference(crashing), ["no input got an answer", "out of order"]),
        (Contents { checkers, ..right() }, ["checker gave no verdict", "NameError"]),
        (checked_by(3), ["checker gave no verdict", "exits with 0"]),
        (checked_by(1), ["checker refuses even the expected", "no"]),
    ] {
        let problem = sums("1 <= N <= 20\n-9 <= A <= 9", contents).unwrap();
        assert_refused(&problem, Closure::of_list(sum_without_its_sign), &parts);
    }
}

#[test]
fn a_reference_that_answers_at_random_blames_nobody() {
    for seed in 0..40 {
        let rng = std::sync::Mutex::new(floodline_problem::generate::Rng::new(seed));
        let reference = Closure::of_list(move |list| match rng.lock().unwrap().percent(50) {
            true => sum(list),
            false => prints(1000),
        });
        assert_refused(&small_sums(reference), Closure::of_list(sum), &["two different outputs"]);
    }
}

#[test]
fn an_input_without_an_answer_is_dropped_and_counted() {
    type IsDropped = fn(&[i64]) -> bool;
    let failing = |is_dropped: IsDropped, run: Run| {
        Closure::of_list(move |list| if is_dropped(list) { run.clone() } else { sum(list) })
    };
    let assert_warned = |contents, is_dropped: IsDropped, parts: &[&str]| {
        let problem = sums("1 <= N <= 3\nA in 0, 1", contents).unwrap();
        judged(&problem, failing(is_dropped, prints(-1))).assert_says(Verdict::Accepted, parts);
    };

    let is_single: IsDropped = |list| list.len() == 1;
    let crashing = with_reference(failing(is_single, exits(1, "too short")));
    assert_warned(crashing, is_single, &["dropped 2 inputs", "too short"]);

    let is_two_ones: IsDropped = |list| list == [1, 1];
    let validator = Validator::usual(failing(is_two_ones, exits(1, "two ones")).tool("validator"));
    let validators = [validator].into_iter().collect();
    let refusing = Contents { validators, ..with_reference(Closure::of_list(sum)) };
    assert_warned(refusing, is_two_ones, &["dropped 1 input;", "two ones"]);

    let is_long: IsDropped = |list| list.len() == 3;
    let heavy = failing(is_long, Run { ending: Ending::OutOfMemory, ..Run::default() });
    assert_warned(with_reference(heavy), is_long, &["needed more than", "up to 6 bytes"]);
}

#[test]
fn a_fraction_has_leeway_and_a_whole_number_has_none() {
    for (factor, error, verdict) in [
        (0.37, 1e-8, Verdict::Accepted),
        (0.37, 1e-4, Verdict::WrongAnswer),
        (1e9, 1.0, Verdict::WrongAnswer),
    ] {
        let program =
            |error: f64| Closure::of_list(move |list| prints(list.len() as f64 * factor + error));
        judged(&small_sums(program(0.0)), program(error)).assert_says(verdict, &[]);
    }
}

//! Time: the program's, and the judge's own.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use super::*;

/// It moves only when a program says so.
#[derive(Default)]
struct Clock(AtomicU64);

impl Host for Clock {
    fn now(&self) -> Duration {
        Duration::from_secs(self.0.load(Ordering::Relaxed))
    }
}

fn taking(seconds: impl Fn(&[i64]) -> f64 + Send + Sync + 'static) -> Closure {
    Closure::of_list(move |list| Run { cpu: Duration::from_secs_f64(seconds(list)), ..sum(list) })
}

#[test]
fn a_program_is_warned_past_the_limit_and_fails_past_twice_that() {
    let problem = small_sums(Closure::of_list(sum));
    let on_long_lists = |seconds| taking(move |list| if list.len() == 20 { seconds } else { 0.0 });
    assert_eq!(judged(&problem, on_long_lists(0.9)).warnings.len(), 1);
    let slow = judged(&problem, on_long_lists(1.5));
    assert!(!slow.assert_says(Verdict::Accepted, &["took 1.50 s"]).is_complete());
    let report = judged(&problem, on_long_lists(2.1));
    report.assert_says(Verdict::TimeLimit, &["more than 2 s", "The reference, reference, takes"]);
    assert!(report.input().starts_with("20\n") && report.warnings.len() == 1, "{report:#?}");
}

#[test]
fn a_limit_that_is_passed_only_once_is_no_failure() {
    let runs = AtomicUsize::new(0);
    let program = taking(move |_| if runs.fetch_add(1, Ordering::Relaxed) < 2 { 9.0 } else { 0.1 });
    let report = judged(&small_sums(Closure::of_list(sum)), program);
    assert_eq!((report.verdict, report.cpu_seconds), (Verdict::Accepted, 0.1));
}

#[test]
fn a_budget_or_slow_tests_make_a_pass_partial() {
    let problem = small_sums(Closure::of_list(sum));
    let within = |budget: Option<u64>| {
        let clock = Arc::new(Clock::default());
        let moved = Arc::clone(&clock);
        let program = Closure::of_list(move |list| {
            moved.0.fetch_add(1, Ordering::Relaxed);
            sum(list)
        });
        let judgement = first_stage(&problem, program, &*clock, budget.map(Duration::from_secs));
        judgement.unwrap().find_cause()
    };
    let (cut, whole) = (within(Some(8)), within(None));
    cut.assert_says(Verdict::Accepted, &["the budget ran out"]);
    assert!(!cut.is_complete() && (4..=8).contains(&cut.tests), "{cut:#?}");
    whole.assert_says(Verdict::Accepted, &["tests were left out"]);
    assert!(!whole.is_complete() && whole.tests < 50, "{whole:#?}");
    assert!(judged(&problem, Closure::of_list(sum)).tests > 150);
}

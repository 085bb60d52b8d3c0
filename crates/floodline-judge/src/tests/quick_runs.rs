//! However a quick run differs from an exact one, the verdict is that of the exact runs.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;

/// Programs that are wrong always, from some length on, by crashing, and on one input in fifty.
fn wrong_programs() -> [Closure; 4] {
    let wrong_if = |is_wrong: fn(&[i64]) -> bool, run: Run| {
        Closure::of_list(move |list| if is_wrong(list) { run.clone() } else { sum(list) })
    };
    [
        wrong_if(|_| true, prints(1000)),
        wrong_if(|list| list.len() > 3, prints(1000)),
        wrong_if(|list| list.len() > 3, exits(1, "")),
        wrong_if(|list| list.len() == 7 && list[0] > 0, prints(1000)),
    ]
}

#[test]
fn most_runs_are_quick_and_only_exact_ones_are_measured() {
    let exact_runs = Arc::new(AtomicUsize::new(0));
    let (counted, time) = (Arc::clone(&exact_runs), Duration::from_millis);
    let program = Closure::of_list(move |list| {
        counted.fetch_add(1, Ordering::Relaxed);
        Run { cpu: time(30), peak_bytes: 5000, ..sum(list) }
    });
    let quickly = Closure::of_list(move |list| Run { cpu: time(90), ..sum(list) });
    let report = judged(&small_sums(Closure::of_list(sum)), program.but_quickly(quickly));
    assert!(report.tests > 15 * exact_runs.load(Ordering::Relaxed), "{report:?} {exact_runs:?}");
    assert_eq!((report.cpu_seconds, report.peak_bytes), (0.03, 5000));
}

#[test]
fn a_failure_in_quick_runs_alone_blames_nobody() {
    for wrong in wrong_programs() {
        let (right, upset) = (Closure::of_list(sum), Closure::of_list(sum).but_quickly(wrong));
        for (reference, program) in [(right.clone(), upset.clone()), (upset, right)] {
            let report = judged(&small_sums(reference), program);
            assert_eq!((report.verdict, report.warnings.len()), (Verdict::Accepted, 1));
        }
    }
}

#[test]
fn a_pass_in_quick_runs_alone_is_found_out() {
    // The last differs too seldom for a sample of the runs to show it.
    for wrong in wrong_programs().into_iter().take(3) {
        let problem = small_sums(Closure::of_list(sum));
        let hidden = judged(&problem, wrong.clone().but_quickly(Closure::of_list(sum)));
        let plain = judged(&problem, wrong);
        assert_eq!((hidden.verdict, hidden.input()), (plain.verdict, plain.input()));
    }
}

#[test]
fn shrinking_that_quick_runs_mislead_still_ends_at_a_true_failure() {
    let from = |least: usize| {
        Closure::of_list(
            move |it| if it.len() >= least && it[0] == 9 { prints(1000) } else { sum(it) },
        )
    };
    let fixed = vec![sample("6\n9 1 2 3 4 5\n", "24\n")];
    let contents = Contents { fixed, ..with_reference(Closure::of_list(sum)) };
    let problem = sums("1 <= N <= 20\n-9 <= A <= 9", contents).unwrap();
    assert_eq!(judged(&problem, from(4).but_quickly(from(1))).input(), "4\n9 0 0 0\n");
}

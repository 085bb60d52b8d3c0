use itertools::Itertools;

use super::describe;
use crate::description::{Plan, Scale, Shortfalls};

/// The inputs that aim at each extreme, with `;` for a line break.
fn aimed(input: &str, rules: &str) -> Vec<String> {
    let description = describe(input, rules);
    let plans = Shortfalls::new(&description)
        .scales(false)
        .map(|it| Plan { seed: 1, cases: vec![(2, it)] });
    let inputs = plans.filter_map(|plan| description.generate(&plan).ok());
    inputs.map(|input| description.write(&input).lines().join(";")).collect()
}

#[test]
fn the_values_before_one_leave_room_for_its_bound() {
    let commands = "N;repeat 1:;  one of:;    1 i;    2 l r";
    for (input, rules, wanted) in [
        ("a b", "1 <= a, b;a + b <= 10^9", &["999999999 1", "1 999999999"][..]),
        ("a b", "1 <= a <= b;a + b <= 10^9", &["500000000 500000000", "1 999999999"]),
        ("x", "-10^9 <= x <= 10^9;x % 7 = 3", &["999999997", "-999999998"]),
        ("N;l r", "1 <= l < r <= N <= 10^9", &["1000000000;999999999 1000000000", "2;1 2"]),
        (commands, "1 <= N <= 99;1 <= i <= N;1 <= l <= r <= N", &["99;1 99", "99;2 99 99"]),
        ("N;A[N]", "1 <= N <= 9;1 <= A;sum(A) <= 10^9", &["1;1000000000"]),
        ("N;A[N]", "0 <= N <= 9;1 <= A <= 500;sum(A) <= 1200", &["0;"]),
        ("x decimal(2)", "0.005 < x < 99.5", &["0.01", "99.49"]),
    ] {
        let all = aimed(input, rules);
        assert!(wanted.iter().all(|it| all.iter().contains(&it.to_string())), "{rules}: {all:?}");
    }
}

#[test]
fn a_total_takes_as_many_items_as_it_needs() {
    let sum = |text: &String| {
        text.split([';', ' ']).skip(1).map(|it| it.parse::<i64>().unwrap_or(0)).sum::<i64>()
    };
    let lists = aimed("N;A[N]", "1 <= N <= 9;1 <= A <= 500;sum(A) <= 1200");
    assert_eq!(lists.iter().map(sum).max(), Some(1200));
    let maps = aimed("R C;A[R][C] unspaced", "1 <= R, C <= 9;A in \".#k\";count(A, \"k\") <= 30");
    assert_eq!(maps.iter().map(|map| map.matches('k').count()).max(), Some(30));
}

#[test]
fn a_large_case_leaves_a_tiny_one_only_its_least() {
    let description =
        describe("T;repeat T:;  N;  A[N]", "1 <= T <= 9;2 <= N;sum(N) <= 900;A in 0, 1");
    let plan = Plan { seed: 0, cases: vec![(2, Scale::Largest(9999)), (2, Scale::UpTo(99))] };
    assert!(description.write(&description.generate(&plan).unwrap()).starts_with("2\n898\n"));
}

#[test]
fn a_total_is_bounded_only_by_a_sum_of_a_size_over_the_cases() {
    let input = "T;repeat T:;  N K;  A[N];  S[1..9] unspaced";
    for (rule, is_bounded) in [
        ("sum(N) <= 99", true),
        ("99 > sum(N * N) + T", true),
        ("sum(len(S)) <= 99", true),
        ("sum(N) >= 2", false),
        ("max(N) <= 99", false),
        ("sum(K) <= 99", false),
        ("sum(A) <= 99", false),
    ] {
        let description = describe(input, &format!("S in \"ab\";{rule}"));
        assert_eq!(description.bounds_its_total(), is_bounded, "{rule}");
    }
    assert!(!describe("Q;repeat Q:;  N A[N]", "sum(N) <= 99").bounds_its_total());
}

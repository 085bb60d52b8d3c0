use floodline_base::text::fingerprint;
use itertools::Itertools;

use super::{describe, english};
use crate::description::{Plan, Scale};
use crate::generate::Rng;

/// The lines of 300 inputs, each in its own style.
pub fn inputs(input: &str, rules: &str, scale: Scale) -> Vec<Vec<String>> {
    let (description, mut rng) = (describe(input, rules), Rng::new(0));
    let mut one = || {
        let plan = Plan { seed: rng.bits(), cases: vec![(rng.bits(), scale)] };
        description.write(&description.generate(&plan).unwrap()).lines().map_into().collect()
    };
    (0..300).map(|_| one()).collect()
}

#[test]
fn trees_are_paths_and_stars_too() {
    let trees = inputs("N;repeat N - 1:;  u v", "2 <= N <= 40;tree(N, u, v)", Scale::Size(40));
    let degree = |tree: &Vec<String>| {
        tree[1..].iter().flat_map(|edge| edge.split(' ')).counts().into_values().max().unwrap()
    };
    assert_eq!(trees.iter().map(degree).minmax().into_option(), Some((2, 39)));
}

#[test]
fn lists_have_their_extreme_values_throughout_and_side_by_side() {
    let lists = inputs("N;A[N]", "1 <= N <= 30;-10^9 <= A <= 10^9", Scale::Largest(100));
    let values = lists.iter().map(|list| list[1].split(' ').sorted().dedup().collect_vec());
    let values = values.collect_vec();
    assert!(lists.iter().all(|list| list[0] == "30"));
    assert!(values.contains(&vec!["1000000000"]) && values.contains(&vec!["-1000000000"]));
    assert!(values.iter().any(|it| it.contains(&"1000000000") && it.contains(&"-1000000000")));
    assert!(values.iter().any(|it| it.len() == 30));
}

#[test]
fn maps_go_from_open_to_half_wall() {
    let maps = inputs("N;A[N][N] unspaced", "1 <= N <= 20;A in \".#\"", Scale::Size(20));
    let tenths = maps.iter().map(|map| map.concat().matches('#').count() / 40).collect_vec();
    assert!((0..=5).all(|tenth| tenths.contains(&tenth)));
}

#[test]
fn distinct_words_may_repeat_their_letters() {
    let rules = "1 <= N <= 6;S in \"ab\";distinct(S);sorted(S)";
    let lists = inputs("N;repeat N:;  S[1..3] unspaced", rules, Scale::Size(6));
    assert!(lists.iter().all(|list| list[1..].is_sorted_by(|one, other| one < other)));
    assert!(lists.iter().any(|list| list.len() == 7 && list.contains(&"aab".to_owned())));
}

#[test]
fn a_total_gives_a_number_its_bound() {
    for (input, rules) in [
        ("N K;A[N]", "1 <= N <= 100;1 <= A <= 1000;1 <= K <= sum(A)"),
        ("N;repeat N:;  x;K", "1 <= N <= 100;-5 <= x <= 5;K = sum(x)"),
        ("N;A[N][N];K", "1 <= N <= 9;A in 0, 1;0 <= K <= count(A, 1)"),
    ] {
        describe(input, rules).check_for_testing().expect(rules);
        assert!(inputs(input, rules, Scale::UpTo(20)).iter().unique().count() > 50, "{rules}");
    }
}

#[test]
fn a_description_that_gives_no_tests_is_refused_at_its_line() {
    for (input, rules, line, cause) in [
        ("N M", "1 <= N <= 9", "2 | N M", "M has no bounds"),
        ("N;A[N]", "1 <= N <= 9;1 <= A", "3 | A[N]", "A has no upper bound"),
        ("x", "x <= 9", "2 | x", "x has no lower bound"),
        ("x", "0 <= x <= 10^20", "2 | x", "do not fit 64 bits"),
        ("N M", "1 <= N, M <= 9;N + M = 19;N != M", "6 | N + M = 19", "nothing can keep"),
        ("N M", "1 <= N, M <= 10^9;N < M;M < N", "| ", "the rule"),
        ("N", "1 <= N <= 10^9;N % 2 = 0;N % 4 = 1", "| N %", "found no input"),
        ("A[5]", "1 <= A <= 4;distinct(A)", "6 | distinct(A)", "found no input"),
        ("N;repeat N:;  u v", "2 <= N <= 99;tree(N, u, v)", "8 | tree", "found no input"),
        ("A[2][2]", "A in 0, 1;border(A) = 0;count(A, 1) = 1", "7 | count", "found no input"),
        ("A[0][3]", "A in 0, 1", "2 | A[0][3]", "an empty input"),
        ("N;A[N][N]", "10^5 <= N <= 10^6;A in 0, 1", "", "limit of 2^22 values"),
    ] {
        let failure = describe(input, rules).check_for_testing().expect_err(rules);
        let message = english(&failure);
        assert!(message.contains(line) && message.contains(cause), "{message}");
        assert!(!failure.message().ko.is_ascii());
    }
}

/// `gen` gives the same bytes for a seed in every release.
#[test]
fn the_inputs_of_a_seed_are_pinned() {
    let prints = [
        ("N;A[N];S[1..9] unspaced", "1 <= N <= 99;-99 <= A <= 10^9;S in \"a\"..\"z\""),
        ("R C;A[R][C] unspaced", "1 <= R, C <= 99;A in \".#@*\";count(A, \"@\") = 1"),
        ("N M;repeat M:;  u v w", "1 <= N, M, w <= 99;1 <= u, v <= N;connected(N, u, v)"),
    ]
    .map(|(input, rules)| fingerprint(&inputs(input, rules, Scale::Size(9)).concat().join("\n")));
    assert_eq!(prints, [2833982027, 1534711913, 2121820636]);
}

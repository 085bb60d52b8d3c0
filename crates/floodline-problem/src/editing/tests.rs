//! A description stands in for the validator, and the shrinker sees only its yes or no.

use std::sync::atomic::{AtomicUsize, Ordering};

use floodline_base::Timeless;
use itertools::Itertools;

use super::{TextEditor, is_simpler};
use crate::description::{Description, Plan, Scale};
use crate::generate::Rng;
use crate::shrinking::{Attempt, Shrinker, shrink};
use crate::{Format, ProblemFile, Reader};

/// Shrinks three random inputs that fail, and gives the longest result. Each `;` is a line break.
fn smallest(input: &str, rules: &str, fails: impl Fn(&[Vec<&str>]) -> bool + Sync) -> String {
    let file = format!("input = '''\n{input}\n'''\nrules = '''\n{rules}\n'''").replace(';', "\n");
    let description = Description::take_from(&mut ProblemFile::parse(&file).unwrap()).unwrap();
    let is_legal = |text: &str| {
        let reader = || Reader::of_text(text).unwrap();
        description.tidied(&mut reader()).is_ok_and(|tidied| tidied == text)
            && description.breaches(&mut reader()).is_ok_and(|it| it.is_empty())
    };
    let fails = |text: &str| fails(&text.lines().map(|it| it.split(' ').collect()).collect_vec());
    let generated = (0..500).map(|seed| {
        let plan =
            Plan { seed, cases: (0..4).map(|case| (seed + case, Scale::Size(12))).collect() };
        description.write(&description.generate(&plan).unwrap())
    });
    let results = generated.filter(|text| fails(text)).take(3).map(|first| {
        let attempts = AtomicUsize::new(0);
        let attempt = |text: &str| match attempts.fetch_add(1, Ordering::Relaxed) {
            2000.. => Attempt::OutOfBudget,
            _ if is_legal(text) && fails(text) => Attempt::FailsAlike,
            _ => Attempt::Discarded,
        };
        let shrunk = shrink(&TextEditor, &first, &attempt, &Timeless).unwrap();
        assert!(shrunk.finished, "{first}");
        shrunk.input
    });
    results.max_by_key(String::len).unwrap().trim_end().replace('\n', ";")
}

fn number(token: &str) -> i64 {
    token.parse().unwrap()
}

#[test]
fn arrays_of_one_length_are_cut_together() {
    let rules = "1 <= K <= N <= 99;-999 <= A, B <= 999";
    let fails = |lines: &[Vec<&str>]| lines[1].iter().any(|it| number(it) < -50);
    assert_eq!(smallest("N K;A[N];B[N]", rules, fails), "1 1;-51;0");
}

#[test]
fn a_map_loses_rows_columns_and_walls() {
    let rules = "2 <= R, C <= 99;A in \".#@\";count(A, \"@\") = 1";
    let fails = |lines: &[Vec<&str>]| lines[1..].iter().any(|row| row[0].contains("#@"));
    let found = smallest("R C;A[R][C] unspaced", rules, fails);
    assert!(["2 2;..;#@", "2 2;#@;.."].contains(&found.as_str()), "{found}");
    let fails = |lines: &[Vec<&str>]| lines[1..].concat().contains(&"2");
    assert_eq!(smallest("N;A[N][N]", "2 <= N <= 50;A in 0..2", fails).len(), "2;0 0;0 2".len());
}

#[test]
fn a_tree_stays_a_tree_and_is_renumbered() {
    let has_fork =
        |lines: &[Vec<&str>]| lines[1..].concat().iter().counts().values().any(|&it| it > 2);
    let tree = smallest("N;repeat N - 1:;  u v", "2 <= N <= 99;tree(N, u, v)", has_fork);
    assert_eq!(tree.len(), "4;1 2;1 3;1 4".len(), "{tree}");
}

#[test]
fn a_connected_graph_loses_vertices_and_edges_at_once() {
    let rules = "2 <= N <= 99;1 <= M <= 200;simple(u, v);connected(N, u, v);1 <= w <= 999";
    let has_cycle = |lines: &[Vec<&str>]| number(lines[0][1]) >= number(lines[0][0]);
    let graph = smallest("N M;repeat M:;  u v w", rules, has_cycle);
    assert_eq!(graph.len(), "3 3;1 2 1;1 3 1;2 3 1".len(), "{graph}");
}

#[test]
fn positions_follow_their_array() {
    let rules = "1 <= N, Q <= 99;0 <= A <= 9;1 <= l <= r <= N";
    let fails = |lines: &[Vec<&str>]| {
        lines[3..].iter().any(|query| lines[1][number(query[1]) as usize - 1] == "9")
    };
    assert_eq!(smallest("N;A[N];Q;repeat Q:;  l r", rules, fails), "1;9;1;1 1");
}

#[test]
fn a_permutation_stays_one() {
    let falls = |lines: &[Vec<&str>]| !lines[1].iter().is_sorted_by_key(|it| number(it));
    assert_eq!(smallest("N;P[N]", "1 <= N <= 99;1 <= P <= N;distinct(P)", falls), "2;2 1");
}

#[test]
fn whole_cases_go_however_they_are_counted() {
    let rules = "1 <= N <= 30;1 <= x, y <= 9";
    let fails = |lines: &[Vec<&str>]| lines.iter().any(|line| line == &["9", "9"]);
    let case = "  N;  repeat N:;    x y";
    assert_eq!(smallest(&format!("repeat until 0:;{case}"), rules, fails), "1;9 9;0");
    let counted = smallest(&format!("T;repeat T:;{case}"), &format!("1 <= T <= 9;{rules}"), fails);
    assert_eq!(counted, "1;1;9 9");
}

#[test]
fn a_word_gets_short_and_plain() {
    let fails = |lines: &[Vec<&str>]| lines[0][0].chars().unique().count() > 2;
    assert_eq!(smallest("S[1..50] unspaced", "S in \"a\"..\"z\"", fails), "abc");
}

#[test]
fn any_text_gives_only_simpler_ones() {
    let pieces =
        ["0", "1", "2", "3", "-1", "0.50", "불", ".#", "-9223372036854775808", "4294967295"];
    let gaps = ["\n", "\n", " ", " ", "", "\n\n", "  "];
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let text = (0..rng.below(16)).flat_map(|_| [rng.pick(&pieces), rng.pick(&gaps)]).join("");
        let candidates = TextEditor.candidates(&text).unwrap();
        for built in (0..candidates.count()).filter_map(|index| candidates.build(index)) {
            assert!(is_simpler(&built, &text) && (built.is_empty() || built.ends_with('\n')));
        }
    }
}

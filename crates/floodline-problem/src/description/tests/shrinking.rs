use std::sync::Arc;

use floodline_base::Timeless;
use itertools::Itertools;

use super::{describe, lines};
use crate::description::DescribedShrinker;
use crate::shrinking::{Attempt, shrink};
use crate::{Format, Reader};

/// Every candidate on the way must be legal, and in the exact format.
#[track_caller]
pub fn shrunk(
    input: &str,
    rules: &str,
    text: &str,
    fails: impl Fn(&[Vec<&str>]) -> bool + Sync,
) -> String {
    let description = Arc::new(describe(input, rules));
    let attempt = |text: &str| {
        let reader = || Reader::of_text(text).unwrap();
        assert_eq!(description.breaches(&mut reader()).unwrap(), [], "{text}");
        assert_eq!(description.tidied(&mut reader()).unwrap(), text);
        let tokens = text.lines().map(|line| line.split_whitespace().collect()).collect_vec();
        if fails(&tokens) { Attempt::FailsAlike } else { Attempt::Discarded }
    };
    assert_eq!(attempt(&lines(text)), Attempt::FailsAlike);
    let shrinker = DescribedShrinker::new(Arc::clone(&description), Vec::new(), None);
    shrink(&shrinker, &lines(text), &attempt, &Timeless).unwrap().input.lines().join(";")
}

fn numbers(line: &[&str]) -> Vec<i64> {
    line.iter().map(|token| token.parse().unwrap()).collect()
}

/// The most edges that meet in a vertex.
fn degree(edges: &[Vec<&str>]) -> usize {
    edges.iter().flat_map(|edge| &edge[..2]).counts().into_values().max().unwrap_or(0)
}

#[test]
fn a_list_loses_values_and_the_rest_move_towards_zero() {
    let fails = |lines: &[Vec<&str>]| numbers(&lines[1]).iter().any(|&value| value < -99);
    assert_eq!(shrunk("N;A[N]", "1 <= N;-999 <= A <= 999", "5;3 800 -731 5 9", fails), "1;-100");
    assert_eq!(
        shrunk("N;A[2 * N]", "1 <= N;-999 <= A <= 9", "3;3 -731 8 5 9 1", fails),
        "1;0 -100"
    );
}

#[test]
fn a_permutation_stays_one() {
    let falls = |lines: &[Vec<&str>]| {
        numbers(&lines[1]).iter().tuple_windows().any(|(a, b, c)| a > b && b > c)
    };
    assert_eq!(
        shrunk("N;A[N]", "1 <= A <= N;distinct(A);1 <= N", "7;2 7 5 3 6 1 4", falls),
        "3;3 2 1"
    );
}

#[test]
fn a_word_loses_letters_and_takes_the_first_ones() {
    let repeats =
        |lines: &[Vec<&str>]| lines[0][0].chars().tuple_windows().any(|(a, b, c)| a == c && a != b);
    let word = shrunk("S[1..26] unspaced", "S in \"a\"..\"z\"", "quizmxmtest", repeats);
    assert_eq!(word, "aba");
}

#[test]
fn a_tree_is_contracted_and_renumbered() {
    let text = "9;9 8;8 7;7 3;3 1;1 2;3 4;4 5;5 6";
    let tree =
        shrunk("N;repeat N - 1:;  u v", "2 <= N;tree(N, u, v)", text, |it| degree(&it[1..]) > 2);
    assert!(tree.starts_with("4;"), "{tree}");
}

#[test]
fn a_graph_loses_edges_and_vertices() {
    let rules = "1 <= N <= 10^9;1 <= u, v <= N;simple(u, v);0 <= w <= 99";
    let text = "1000000000 4;5 77777 9;3 4 50;123456789 77777 70;8 3 1";
    let graph = shrunk("N M;repeat M:;  u v w", rules, text, |it| degree(&it[1..]) > 1);
    assert!(
        graph.starts_with("3 2;") && graph.split(';').skip(1).all(|edge| edge.ends_with(" 0")),
        "{graph}"
    );
}

#[test]
fn coordinates_move_with_their_grid() {
    let rules = "1 <= R, C;A in 0, 1, 2;A[y][x] = 1";
    let text = "3 4;2 3;0 1 2 0;1 0 1 2;2 2 0 1";
    let beside = |lines: &[Vec<&str>]| {
        let [y, x] = numbers(&lines[1]).into_iter().map(|it| it as usize).collect_array().unwrap();
        lines[1 + y].get(x) == Some(&"2")
    };
    assert_eq!(shrunk("R C;y x;A[R][C]", rules, text, beside), "1 2;1 1;1 2");
}

#[test]
fn a_rim_of_wall_and_a_single_start_survive() {
    let rules = "3 <= R, C;A in \"#.@\";border(A) = \"#\";count(A, \"@\") = 1";
    let text = "5 5;#####;#...#;#.#@#;#...#;#####";
    assert_eq!(shrunk("R C;A[R][C] unspaced", rules, text, |_| true), "3 3;###;#@#;###");
}

#[test]
fn cases_go_and_none_becomes_the_closing_line() {
    let second = |lines: &[Vec<&str>]| lines.len() > 2;
    let text = shrunk("repeat until 0 0:;  a b", "0 <= a, b <= 9", "3 4;5 6;7 8;9 9;0 0", second);
    assert_eq!(text, "0 1;0 1;0 0");
}

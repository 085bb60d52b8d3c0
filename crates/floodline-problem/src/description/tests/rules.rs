use itertools::Itertools;

use super::{describe, lines};
use crate::description::evaluate::{Column, Evaluator};
use crate::description::rule::claims;
use crate::generate::Rng;
use crate::{Format, Reader};

pub fn breaches(input: &str, rules: &str, text: &str) -> Vec<String> {
    let found = describe(input, rules).breaches(&mut Reader::of_text(&lines(text)).unwrap());
    found.unwrap().into_iter().map(|breach| breach.en).collect()
}

const WORDS: &str = "N;repeat N:;  S[1..9] unspaced";
const LIST: &str = "N;A[N]";
const GRID: &str = "R C;A[R][C]";
const EDGES: &str = "N M;repeat M:;  u v";

#[test]
fn each_rule_passes_one_input_and_not_another() {
    for (input, rule, kept, broken) in [
        ("N M", "1 <= N, M <= 10^5", "1 100000", "1 100001"),
        ("N M", "1 ≤ M ≤ N^2", "3 9", "3 10"),
        ("a b", "a < b", "-2 -1", "1 1"),
        ("a b", "5 >= a > b", "5 4", "6 4"),
        ("a b", "a != b", "1 2", "2 2"),
        ("a b", "a <= min(b, 3) + max(b, 1) * 2 - 7 / 2", "3 2", "4 2"),
        ("a b", "abs(a - b) % 2 = 1", "2 5", "5 3"),
        ("a b", "1 <= a / b", "2 2", "2 0"),
        ("a b c d", "(a, b) != (c, d)", "1 2 1 3", "1 2 1 2"),
        ("x", "x in 0..6, 9", "9", "7"),
        (LIST, "-10^6 <= A <= 10^6", "2;-1000000 0", "2;0 -1000001"),
        (LIST, "sum(A) <= 5", "2;2 3", "2;3 3"),
        (LIST, "max(A) - min(A) = 1", "2;2 3", "2;3 3"),
        (LIST, "2 * A <= sum(A)", "2;3 3", "2;2 3"),
        (LIST, "count(A, 1, 3..4) = 2", "3;1 2 4", "3;1 3 4"),
        (LIST, "distinct(A)", "2;1 2", "3;1 2 1"),
        (LIST, "sorted(A)", "3;1 1 2", "3;1 3 2"),
        ("N;A[N];B[N]", "A < B", "2;1 5;2 6", "2;1 5;6 2"),
        ("S[2..3] unspaced", "S in \"ab\"", "aba", "abab"),
        ("A[2] unspaced", "A in \".@\";count(A, \"@\") = 1", ".@", "@@"),
        (GRID, "A[1][1] = 0", "1 2;0 1", "1 2;1 0"),
        ("y x;A[2][3]", "A[y][x] = 0", "1 3;1 1 0;1 1 1", "3 1;1 1 0;1 1 1"),
        (GRID, "border(A) = 1", "3 3;1 1 1;1 0 1;1 1 1", "3 3;1 1 1;1 1 0;1 1 1"),
        (GRID, "pieces(A, 1) >= 2", "2 2;1 0;0 1", "2 2;1 1;0 1"),
        (GRID, "joined(A[1][1], A[R][C])", "2 2;1 1;0 1", "2 2;1 0;0 1"),
        (GRID, "walls(A)", "1 2;4 1", "1 2;4 0"),
        (GRID, "closed(A)", "1 2;11 14", "1 2;11 10"),
        (GRID, "rooms(A) = 2", "1 2;15 15", "1 2;11 14"),
        (EDGES, "distinct((u, v))", "2 2;1 2;2 1", "2 2;1 2;1 2"),
        (EDGES, "simple(u, v)", "3 2;1 2;1 3", "3 2;1 2;2 1"),
        (EDGES, "simple(u, v)", "3 0", "3 1;2 2"),
        (EDGES, "connected(N, u, v)", "3 3;1 2;3 2;1 3", "4 3;1 2;3 2;1 3"),
        (EDGES, "connected(N, u, v)", "1 0", "2 1;1 3"),
        (EDGES, "tree(N, u, v)", "3 2;1 2;3 2", "3 3;1 2;3 2;1 3"),
        ("T;repeat T:;  N", "sum(N) <= 5", "2;2;3", "2;3;3"),
        ("K;repeat K:;  B b[B]", "distinct(b)", "2;1 1;2 1 2", "2;1 1;2 2 2"),
        (WORDS, "S in \"a\"..\"z\";distinct(S)", "2;apple;app", "2;gt;gt"),
        (WORDS, "S in \"a\"..\"z\";sorted(S)", "3;app;apple;ba", "2;ab;a"),
        (WORDS, "S in \"a\"..\"z\";distinct(letters(S))", "2;gt;gt", "1;apple"),
        ("S[1..9] unspaced", "S in \"a\"..\"z\";distinct(S)", "gt", "apple"),
        ("L;repeat L:;  A[2]", "sum(count(A, 9)) = 1", "2;0 0;9 0", "2;0 9;9 0"),
    ] {
        assert_eq!(breaches(input, rule, kept), [""; 0], "{rule}");
        assert_ne!(breaches(input, rule, broken), [""; 0], "{rule}");
    }
}

#[test]
fn a_breach_gives_its_values_and_its_case_once() {
    assert_eq!(
        breaches("T;repeat T:;  N;  A[N]", "A <= N <= 2;T <= 1", "2;1;1;3;7 8 9"),
        [
            "T = 2 breaks T ≤ 1",
            "case 2: A = 7, N = 3 breaks A ≤ N ≤ 2",
            "case 2: N = 3 breaks A ≤ N ≤ 2"
        ]
    );
}

#[test]
fn a_column_gives_what_each_place_does() {
    let rules = "A in -3..3;abs(A - B) * N / x ^ 2 < sum(B) + A[k] % 3;min(x, y) + len(A) < max(z) - \
         B[k];z * x < y";
    let description = describe("T;repeat T:;  N x y k;  A[N];  B[N];  repeat N:;    z", rules);
    let (layout, mut rng) = (&description.layout, Rng::new(1));
    let mut numbers = |count, gap| (0..count).map(|_| rng.below(7) as i64 - 3).join(gap);
    for count in (1..5).cycle().take(200) {
        let mut case = || {
            let ([head, a, b], z) =
                ([2, count, count].map(|it| numbers(it, " ")), numbers(count, ";"));
            format!("{count} {head} 2;{a};{b};{z}")
        };
        let input = description.read_text(&lines(&format!("2;{};{}", case(), case()))).unwrap();
        let evaluator = Evaluator::new(layout, &input);
        for (claim, expression) in
            claims(&description.rules).flat_map(|it| it.expressions().map(move |each| (it, each)))
        {
            for place in input.places(layout, claim.level) {
                let (group, at) = place.parted(layout, claim.level);
                let column = Column::new(&evaluator, expression, claim.level, group);
                assert_eq!(column.get(at), Evaluator::new(layout, &input).value(expression, place));
            }
        }
    }
}

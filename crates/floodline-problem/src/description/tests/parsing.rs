use floodline_base::words::Locale;

use super::{describe, english, try_describe};
use crate::Format;

#[test]
fn a_fault_in_a_description_is_shown_on_its_line() {
    for (input, rules, line, cause) in [
        ("N M;A[N][m]", "", "3 | A[N][m]", "unknown name `m`"),
        ("N N", "", "2 | N N", "is taken"),
        ("N;repeat N:;x", "", "3 | repeat N:", "indented lines"),
        ("N;repeat N;  x", "", "3 | repeat N", "expected `:`"),
        ("N;repeat N:;   x;  y", "", "5 |   y", "not indented like"),
        ("N;A[N];B[A]", "", "4 | B[A]", "one number"),
        ("N;repeat N:;  x;  A[sum(x)]", "", "5 |   A[sum(x)]", "read by now"),
        ("N A[N][N]", "", "2 | N A[N][N]", "stands alone"),
        ("A[1..5] N", "", "2 | A[1..5] N", "ends its line"),
        ("A[2][2][2][2]", "", "2 | A[2][2][2][2]", "three fixed"),
        ("S[0..5] unspaced", "S in 0, 1", "2 | S[0..5]", "starts at 1"),
        ("S[5] unspaced", "", "2 | S[5] unspaced", "list its characters"),
        ("repeat until end:;  x;y", "", "2 | repeat until end:", "last part"),
        ("repeat until:;  x", "", "2 | repeat until:", "closing line"),
        ("# nothing", "", "1 | input", "names no value"),
        ("N", "1 <= n", "5 | 1 <= n", "names so far are: N"),
        ("N", ";N", "6 | N", "expected a comparison"),
        ("N M", "1 <= N <= 9, 1 <= M <= 9", "5 | 1 <= N", "one rule to a line"),
        ("N", "N <= 100,000", "5 | N <= 100,000", "without commas"),
        ("N M", "M <= 2N", "5 | M <= 2N", "2 * N"),
        ("N M", "M <= N(N - 1)", "5 | M <= N(N - 1)", "needs a *"),
        ("N", "N <= 10^100", "5 | N <= 10^100", "too large"),
        ("N", "sum(N) <= 5", "5 | sum(N)", "needs an array"),
        ("A[2];B[3]", "A < B", "6 | A < B", "cannot be paired"),
        ("A[2][2]", "A[1] = 0", "5 | A[1] = 0", "must number 2"),
        ("A[2]", "border(A) = 0", "5 | border(A)", "needs a grid"),
        ("A[2]", "A in 1..3, 2", "5 | A in", "listed twice"),
        ("A[2]", "A in \"가\"", "5 | A in", "ASCII"),
        ("N;repeat N:;  u v", "tree(u, v)", "7 | tree(u, v)", "tree(N, u, v)"),
    ] {
        let Err(failure) = try_describe(input, rules, "") else { panic!("{input}: {rules}") };
        let message = english(&failure);
        assert!(message.contains(line) && message.contains(cause), "{message}");
        assert!(!failure.message().ko.is_ascii(), "{}", failure.plain_text(Locale::Ko));
    }
}

#[test]
fn a_fault_in_the_file_is_shown_on_its_line() {
    for (more, line, cause) in [
        ("rule = 1", "7 | rule = 1", "unknown key `rule`"),
        ("terms = 1", "7 | terms = 1", "`terms` cannot have"),
        ("oops", "7 | oops", "not valid TOML"),
    ] {
        let message = english(&try_describe("N", "", more).err().unwrap());
        assert!(message.contains(line) && message.contains(cause), "{message}");
    }
}

#[test]
fn what_would_take_all_the_stack_is_refused() {
    let nested: String = (0..5).map(|depth| format!("{:depth$}repeat 2:;", "")).collect();
    let brackets = format!("N <= {}1{}", "(".repeat(5000), ")".repeat(5000));
    for (input, rules) in [(&*(nested + "      x"), ""), ("N", &*brackets)] {
        assert!(
            english(&try_describe(input, rules, "").err().unwrap()).contains("Floodline's limit")
        );
    }
}

#[test]
fn bounds_are_listed_as_a_statement_has_them() {
    let description =
        describe("N M;S[1..26] unspaced", "1<=N,M ≤ 10^5 # both;S in \"a\"..\"z\";N != M");
    let bounds: Vec<_> = description.bounds().into_iter().map(|bound| bound.en).collect();
    assert_eq!(bounds, ["1 ≤ len(S) ≤ 26", "1 ≤ N, M ≤ 10^5", "N ≠ M"]);
}

#[test]
fn bounds_carry_through_comparisons_totals_and_products() {
    let range = |input, rules, name| {
        let layout = describe(input, rules).layout;
        let range = layout[layout.named(name).unwrap()].range;
        (range.least, range.most)
    };
    assert_eq!(range("M;A[9]", "A in 0..2;1 <= M <= count(A, 2) <= 5", "M"), (1, 5));
    assert_eq!(range("N M", "2 <= N <= 10;0 < M <= N * (N - 1) / 2", "M"), (1, 45));
    assert_eq!(range("N M", "2 <= N, M;N * M <= 100", "N"), (2, 50));
    assert_eq!(range("T;repeat T:;  N", "1 <= N;sum(N) <= 1e5", "N"), (1, 100_000));
    assert_eq!(range("x", "abs(x) < 10", "x"), (-9, 9));
    // With no edge, nothing says that there is a vertex.
    assert_eq!(range("N M;repeat M:;  u", "0 <= N <= 5;1 <= u <= N", "N"), (0, 5));
}

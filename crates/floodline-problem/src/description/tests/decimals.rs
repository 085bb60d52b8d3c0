use super::generating::inputs;
use super::reading::tidied;
use super::rules::breaches;
use super::shrinking::shrunk;
use super::{arguments, describe, has_form, lines, refusal};
use crate::description::Scale;

const MIXED: &str = "N x decimal(2) y decimal(1)";

#[test]
fn a_decimal_is_read_with_up_to_its_places_and_written_with_all() {
    let (input, text) = ("N;A[N] decimal(2)", "4;3 -0.5 0.07 10.10");
    assert_eq!(tidied(input, "", text), Ok(lines("4;3.00 -0.50 0.07 10.10")));
    assert!(has_form(input, "", text));
    assert_eq!(arguments(input, "", "f(N, A)", text), "[4,[3.0,-0.5,0.07,10.1]]");
    assert_eq!(tidied("repeat until 0.0:;  x decimal(1)", "", "1;0.0"), Ok(lines("1.0;0.0")));
    for token in ["0.125", "1e3", "1.", ".5", "1.2.3", "1.-2", "-", "1,5"] {
        assert!(tidied("x decimal(2)", "", token).unwrap_err().contains("limited to 2"), "{token}");
    }
    assert!(tidied("x decimal(2)", "", "99999999999999999").unwrap_err().contains("too large"));
}

#[test]
fn a_closing_line_closes_however_many_zeros_it_has() {
    let input = "repeat until 0 0:;  x decimal(1) y decimal(1)";
    assert_eq!(tidied(input, "", "1 0;0.0 0.0"), Ok(lines("1.0 0.0;0 0")));
    let all = inputs(input, "0 <= x, y <= 0.1", Scale::UpTo(9));
    assert!(!all.concat().contains(&"0.0 0.0".to_owned()));
}

#[test]
fn rules_line_up_the_points() {
    for (input, rule, kept, broken) in [
        (MIXED, "0.01 <= x <= 99.5", "0 99.5 0", "0 99.51 0"),
        (MIXED, "x < 3", "0 2.99 0", "0 3 0"),
        (MIXED, "x > 0.005", "0 0.01 0", "0 0 0"),
        (MIXED, "N <= 2.5", "2 0 0", "3 0 0"),
        (MIXED, "y <= x", "0 1.5 1.5", "0 1.49 1.5"),
        (MIXED, "x + y = N", "2 0.5 1.5", "2 0.05 1.5"),
        (MIXED, "x * y <= 0.5 * N", "3 1 1.5", "3 1.01 1.5"),
        (MIXED, "abs(-x) <= max(y, 1)", "0 -1 0.5", "0 -1.01 0.5"),
        (MIXED, "x % 0.25 = 0", "0 1.75 0", "0 1.7 0"),
        (MIXED, "x <= 10^2 / 4", "0 25 0", "0 25.01 0"),
        (MIXED, "(x, N) != (y, 1)", "2 0.5 0.5", "1 0.5 0.5"),
        ("A[2] decimal(3)", "sum(A) = 1", "0.999 0.001", "0.001 0"),
        ("A[2] decimal(3)", "A[2] = 1", "0 1", "0 0.001"),
        ("A[1][2] decimal(1)", "border(A) = 1", "1 1", "0.1 0.1"),
    ] {
        let counts = [kept, broken].map(|text| breaches(input, rule, text).len());
        assert_eq!(counts, [0, 1], "{rule}");
    }
    assert_eq!(breaches(MIXED, "N <= x", "2 1.5 0"), ["N = 2, x = 1.5 breaks N ≤ x"]);
}

#[test]
fn bounds_carry_between_numbers_of_different_places() {
    let layout = describe(MIXED, "-2.555 <= x < 7.001;x <= y <= N <= 9.5").layout;
    let ranges: Vec<_> =
        layout.variables.iter().map(|it| (it.range.least, it.range.most)).collect();
    assert_eq!(ranges, [(-2, 9), (-255, 700), (-25, 90)]);
}

#[test]
fn what_could_be_misread_is_refused() {
    for (input, rules, cause) in [
        (MIXED, "x <= 1 / 2", "multiply"),
        (MIXED, "x <= N / 2 + 1", "multiply"),
        (MIXED, "x / 2 <= N", "multiply"),
        (MIXED, "x ^ 2 <= N", "multiply"),
        (MIXED, "x in 1..5", "needs whole numbers"),
        (MIXED, "N in 0.5, 1", "needs whole numbers"),
        (MIXED, "x <= 1.5e3", "write its digits"),
        ("A[2] decimal(1)", "count(A, 1) = 1", "needs whole numbers"),
        ("A[2][2] decimal(1)", "pieces(A, 1) = 1", "needs whole numbers"),
        ("x decimal(1);A[x]", "", "needs whole numbers"),
        ("x decimal(1);A[5]", "A[x] = 1", "needs whole numbers"),
        ("x decimal(0)", "", "from 1 to 18"),
        ("x decimal(12)", "0 <= x <= 10^9", "do not fit 64 bits"),
    ] {
        let message = refusal(input, rules);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn decimals_are_drawn_round_and_not() {
    let lists = inputs("A[9] decimal(2)", "0.01 <= A <= 99.5", Scale::UpTo(9)).concat();
    assert!(lists.iter().any(|list| list.matches(".00").count() == 9 && !list.starts_with("1.")));
    assert!(["0.01", "99.50", "7 "].iter().all(|it| lists.iter().any(|list| list.contains(it))));
}

#[test]
fn a_decimal_shrinks_to_its_last_place() {
    let fails = |lines: &[Vec<&str>]| lines[0][1].parse::<f64>().unwrap() > 2.5;
    assert_eq!(shrunk(MIXED, "0.5 <= x <= y", "7 31.41 50.0", fails), "0 2.51 2.6");
}

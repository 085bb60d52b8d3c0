use itertools::Itertools;

use super::generating::inputs;
use super::reading::tidied;
use super::rules::breaches;
use super::shrinking::shrunk;
use super::{arguments, describe, lines, refusal};
use crate::description::expression::BlockId;
use crate::description::input::Place;
use crate::description::{Scale, check};

const STACK: &str = "Q;repeat Q:;  op one of:;    \"push\" x;    \"pop\"";
const STACK_RULES: &str = "1 <= Q <= 60;1 <= x <= 999";
const QUERIES: &str = "N Q;repeat Q:;  q one of:;    1 i v;    0 l r";
const QUERY_RULES: &str = "1 <= N, Q <= 60;1 <= i <= N;-99 <= v <= 99;1 <= l <= r <= N";

#[test]
fn each_alternative_is_written_back_as_it_was_read() {
    for (input, rules, text) in [
        (STACK, "", "3;push 5;pop;push -1"),
        (QUERIES, "", "5 2;0 1 2;1 1 2"),
        ("one of:;  \"go to\" a;  -1;  b \"+\" c", "", "4 + 5"),
        ("one of:;  \"go to\" a;  -1", "", "go to 5"),
        ("repeat 3:;  one of:;    a;    b c", "", "1 2;3;4 5"),
        ("repeat 3:;  one of:;    x;    0", "1 <= x", "7;0;70"),
        ("repeat 2:;  one of:;    1 k A[k];    2 S[1..9] text", "", "2 a  b;1 2 8 9"),
        ("repeat until \"end\":;  one of:;    \"+\" x decimal(1);    \"?\"", "", "+ 0.5;?;end"),
        ("one of;repeat one:;  A[of]", "", "1 2;3 4"),
    ] {
        assert_eq!(tidied(input, rules, text), Ok(lines(text)), "{input}");
    }
}

#[test]
fn a_line_of_no_alternative_is_refused() {
    for (text, cause) in [
        ("1;top", "none of the forms \"push\" x | \"pop\""),
        ("1;pop 3", "does not have the form"),
        ("1;push", "does not have the form"),
        ("2;pop", "the input ends here"),
    ] {
        let message = tidied(STACK, "", text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_faulty_choice_is_refused() {
    let deep = "repeat 1:; repeat 1:;  repeat 1:;   repeat 1:;    one of:;     x";
    for (input, rules, cause) in [
        ("one of:;x", "", "indented lines"),
        ("one of;  1 x", "", "expected `:`"),
        ("one of:;   1 x;  2 y", "", "not indented like"),
        ("one of:;  repeat 2:;    x", "", "one line of values"),
        ("one of:;  A[2][2]", "", "one line of values"),
        ("N;one of:;  A[N]", "", "never empty"),
        ("one of:;  A[2] \"end\"", "", "before any list"),
        ("one of:;  1 x;  1 y", "", "cannot be told from one of the form 1 x"),
        ("one of:;  x;  0", "0 <= x <= 9", "cannot be told"),
        ("one of:;  1 x;  2 y", "x < y", "cannot be paired"),
        ("one of:;  1 x;  2 y", "distinct(x)", "needs an array"),
        ("one of:;  1 x;  2 y;A[x]", "", "a count must be"),
        ("q one of:;  1;  2;A[q]", "", "a count must be"),
        ("\"push\" x", "", "expected a new name"),
        (STACK, "count(op, \"push\") <= 5", "their numbers, which are 1, 2"),
        (deep, "", "limit of 4"),
    ] {
        let message = refusal(input, rules);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_rule_holds_over_the_rows_where_its_names_occur() {
    for (input, rule, kept, broken) in [
        (STACK, "1 <= x <= Q", "2;pop;push 2", "2;pop;push 3"),
        (STACK, "distinct(x)", "4;pop;push 1;pop;push 2", "3;push 1;pop;push 1"),
        (STACK, "sorted(x)", "3;push 1;pop;push 2", "3;push 2;pop;push 1"),
        (STACK, "sum(x) = 5", "3;push 2;pop;push 3", "3;push 5;pop;push 5"),
        (STACK, "min(x) = 2", "2;pop;push 2", "2;push 2;push 1"),
        (STACK, "count(op, 2) = 1", "3;push 2;pop;push 2", "2;pop;pop"),
        (QUERIES, "count(q, 0) >= 1", "5 1;0 1 2", "5 1;1 1 2"),
    ] {
        let counts = [kept, broken].map(|text| breaches(input, rule, text).len());
        assert_eq!(counts, [0, 1], "{rule}");
    }
}

#[test]
fn the_mix_of_alternatives_varies_by_style() {
    let kinds = |input: &Vec<String>| input[1..].iter().map(|it| it == "pop").collect_vec();
    let all = inputs(STACK, STACK_RULES, Scale::Size(60)).iter().map(kinds).collect_vec();
    let pops = |kinds: &Vec<bool>| kinds.iter().filter(|&&it| it).count();
    let turns = |kinds: &Vec<bool>| kinds.iter().dedup().count() - 1;
    for (popped, turned) in [(1..=3, 1..=5), (57..=59, 1..=5), (30..=30, 1..=1), (25..=35, 25..=35)]
    {
        assert!(all.iter().any(|it| popped.contains(&pops(it)) && turned.contains(&turns(it))));
    }
}

#[test]
fn shrinking_drops_rows_and_lowers_their_values() {
    let pops_a_large_one = |lines: &[Vec<&str>]| {
        lines.windows(2).any(|it| it[0].get(1).is_some_and(|x| x.len() > 2) && it[1] == ["pop"])
    };
    let text = "5;push 7;pop;push 731;pop;push 9";
    assert_eq!(shrunk(STACK, STACK_RULES, text, pops_a_large_one), "2;push 100;pop");
    let has_a_range =
        |lines: &[Vec<&str>]| lines[1..].iter().any(|it| it[0] == "0" && it[1] != it[2]);
    let text = "50 3;1 50 -7;0 20 40;0 9 9";
    assert_eq!(shrunk(QUERIES, QUERY_RULES, text, has_a_range), "2 1;0 1 2");
    assert_eq!(shrunk(QUERIES, QUERY_RULES, "9 1;0 3 4", |_| true), "1 1;1 1 0");
}

#[test]
fn a_selector_that_disagrees_with_its_alternatives_is_not_legal() {
    let description = describe(STACK, STACK_RULES);
    let (layout, row) = (&description.layout, Place::default());
    let is_legal = |input| check::is_legal(layout, &description.rules, &input);
    let pop = description.read_text("1\npop\n").unwrap();
    for (selected, is_right) in [(1, false), (2, true), (3, false)] {
        let mut input = pop.clone();
        input.set(layout, layout.named("op").unwrap(), row, selected);
        assert_eq!(is_legal(input), is_right);
    }
    for rows in [0, 2] {
        let mut input = pop.clone();
        input.table_mut(&layout[BlockId(3)], row).unwrap().resize(layout, BlockId(3), rows);
        assert!(!is_legal(input));
    }
}

#[test]
fn commands_up_to_the_end_are_one_case() {
    assert_eq!(describe("repeat until end:;  one of:;    1 x;    2", "").most_cases(), 1);
}

#[test]
fn a_function_gets_the_lines_or_the_values_where_they_occur() {
    let text = "3;push 5;pop;push 6";
    assert_eq!(arguments(STACK, "", "f(op, x)", text), r#"[["push 5","pop","push 6"],[5,6]]"#);
    let text = "9 2;1 3 -4;0 1 2";
    assert_eq!(arguments(QUERIES, "", "f(q, [l, r])", text), "[[[1,3,-4],[0,1,2]],[[1,2]]]");
}

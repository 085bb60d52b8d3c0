use serde_json::{Value, json};

use crate::run;

fn solved(problem: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("solve {problem} --json"), input).stdout).unwrap()
}

#[test]
fn the_bundled_example_is_solved() {
    let run = run("solve fire ../../examples/fire.in", "");
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "5\nIMPOSSIBLE\n1\n", ""));
}

#[test]
fn json_holds_the_witnesses() {
    assert_eq!(
        solved("5427", "2\n3 3\n###\n#@.\n###\n3 3\n###\n#@#\n###\n"),
        json!({"problem": 5427, "cases": [
            {"answer": "2", "witness": {"path": [[1, 1], [1, 2]]}},
            {"answer": "IMPOSSIBLE", "witness": null},
        ]})
    );
    let lab = solved("lab", "4 1\n2020\n1111\n1111\n1111\n");
    assert_eq!(lab["cases"], json!([{"answer": "1", "witness": {"sources": [[0, 2]]}}]));
    let cows = solved("cows", "2 3 2\n1 1 1 2\n2 1 1 1\n2 2\n1 1\n1 2\n");
    assert_eq!(cows["cases"], json!([{"answer": "2", "witness": {"groups": [[0, 2], [1]]}}]));
    let switches = solved("switches", "2 2\n0 4\n1 1\n1 1\n");
    assert_eq!(switches["cases"], json!([{"answer": "2", "witness": {"presses": [0, 2]}}]));
}

#[test]
fn many_cases_keep_their_order() {
    let corridor = |length: usize| {
        format!("{} 3\n{1}\n#@{2}\n{1}\n", length + 2, "#".repeat(length + 2), ".".repeat(length))
    };
    let input: String = (1..=300).rev().map(corridor).collect();
    let expected: String = (2..=301).rev().map(|seconds| format!("{seconds}\n")).collect();
    assert_eq!(run("solve fire", format!("300\n{input}")).stdout, expected);
}

#[test]
fn a_heading_is_skipped_with_a_note() {
    let run = run("solve fire", "예제 입력 1\n1\n1 1\n@");
    assert_eq!((run.code, &*run.stdout), (0, "1\n"));
    assert!(run.stderr.contains("예제 입력 1"));
}

#[test]
fn a_road_given_twice_is_one_road() {
    let input = "2 2 3\n1 1 1 2\n1 2 1 1\n1 1 2 1\n1 1\n2 2\n";
    assert_eq!(run("solve cows", input).stdout, "1\n");
    assert_eq!(run("validate cows", input).code, 0);
}

#[test]
fn input_past_the_bounds_is_solved_and_validate_names_each_breach() {
    let input = "4 11\n2222\n2222\n2222\n2220\n";
    assert_eq!(run("solve lab", input).stdout, "1\n");
    let run = run("validate lab", input);
    assert_eq!(run.code, 1);
    assert!(
        run.stdout.contains("M = 11 breaks 1 ≤ M ≤ 10") && run.stdout.contains("viruses = 15"),
        "{}",
        run.stdout
    );
}

#[test]
fn validate_names_the_case() {
    let run = run("validate fire", format!("2\n1 1\n@\n1001 1\n@{}\n", ".".repeat(1000)));
    assert!(run.code == 1 && run.stdout.contains("case 2: w = 1001"), "{}", run.stdout);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_it_quietly() {
    let script = "{ \"$0\" gen fire --size 1000; echo $? >&2; } | head -n 1";
    let run = crate::finish(assert_cmd::Command::new("sh").args([
        "-c",
        script,
        env!("CARGO_BIN_EXE_floodline"),
    ]));
    assert_eq!((&*run.stdout, &*run.stderr), ("1\n", "0\n"));
}

#[test]
fn a_puzzle_may_be_on_one_line() {
    assert_eq!(run("solve puzzle", "1 2 3 4 5 6 0 7 8").stdout, "2\n");
}

#[test]
fn an_input_is_read_as_it_is_copied_from_a_chat_or_a_blog() {
    for text in [
        "```\n5 17\n```\n",
        "1. 입력\n5 17",
        "### 입력\n```text\r\n5 17\r\n```\r\n출력\r\n4",
        "입력: 5 17",
        "Sample Input 2: 5 17",
        "예제 입력: 1\n5 17",
        "문제: 1697\n5 17",
    ] {
        assert_eq!(run("solve 1697", text).stdout, "4\n", "{text}");
    }
    assert!(run("solve 1697", "```\n5 17\n```\n1 2").stderr.contains("from line 4 on"));
}

#[test]
fn a_line_with_data_is_never_skipped_for_the_next() {
    for first in ["입력: 5 17", "입력 5 17", "입력：5 17", "N=5, K=17", "input: 5"] {
        let run = run("solve 1697", format!("{first}\n1 2"));
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{first}");
    }
}

#[test]
fn too_many_viruses_for_the_cells_are_refused_in_those_words() {
    let (side, viruses) = (2600, 64);
    let cells = "2".repeat(viruses) + &"0".repeat(side * side - viruses);
    let rows: Vec<_> = cells.as_bytes().chunks(side).collect();
    let run = run("solve lab", [format!("{side} 2\n").into_bytes(), rows.join(&b'\n')].concat());
    assert!(
        run.code == 2 && run.stderr.contains("64 viruses times 6759936 cells"),
        "{}",
        run.stderr
    );
}

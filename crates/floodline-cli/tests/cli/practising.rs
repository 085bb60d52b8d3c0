//! The loop of editing and judging: one input, each save, several sources, and the record.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::languages::has;

/// Right for `estates`, and quick to build and to run.
const ESTATES: &str = r#"#include <stdio.h>
char map[27][27];
int n, count, of_size[626];
int fill(int r, int c) {
    if (map[r][c] != '1') return 0;
    map[r][c] = 0;
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}
int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) scanf("%s", map[r] + 1);
    for (int at = 0; at < n * n; at++) of_size[fill(at / n + 1, at % n + 1)]++;
    printf("%d\n", n * n - of_size[0]);
    for (int size = 1; size < 626; size++) while (of_size[size]--) printf("%d\n", size);
}"#;
const ONE_HOUSE: &str = "5\n10000\n00000\n00000\n00000\n00000\n";

fn wrong() -> String {
    ESTATES.replace(" + fill(r - 1, c)", "")
}

#[test]
fn chosen_inputs_run_alone_and_show_both_outputs() {
    if !has("c") {
        return;
    }
    let pasted = format!("1. 입력\r\n```\n{ONE_HOUSE}```\n");
    let folder = Folder::with(&[("boj_2667.c", &wrong()), ("one.txt", &pasted)]);
    let run = folder.run("judge boj_2667.c --input one.txt");
    assert!(run.code == 0 && run.stdout.starts_with("Passed on just 1 test"), "{}", run.stdout);
    assert!(run.stdout.contains("Expected output\n1\n1\n\nYour output\n1\n1\n"), "{}", run.stdout);
    let report = folder.report("boj_2667.c --input one.txt");
    assert_eq!(
        (&report["complete"], &report["passed"][0]["input"]),
        (&json!(false), &json!(ONE_HOUSE))
    );

    folder.write("2667.c", "int main() {}");
    let report = folder.report("2667.c --sample");
    let sample = report["counterexample"]["input"].as_str().unwrap();
    assert!(report["tests"] == 1 && folder.run("show 2667").stdout.contains(sample));
    assert!(
        !folder.0.path().join(".floodline").exists() && !folder.run("list").stdout.contains('✓')
    );

    folder.assert_refused("judge main.c", &["does not say which problem"]);
    folder.assert_refused("judge 2667.c 2178.c", &["2667, 2178"]);
}

#[test]
fn a_chosen_input_shows_every_print_and_has_no_verdict_below_the_bounds() {
    if !has("c") {
        return;
    }
    let noisy = r#"#include <stdio.h>
        int main() { for (int i = 1; i <= 176; i++) printf("out %d\n", i), fprintf(stderr, "err %d\n", i); }"#;
    let folder = Folder::with(&[("2667.c", noisy), ("small.txt", "1\n1")]);
    for (flag, code, start) in
        [("--sample", 1, "Wrong answer"), ("--input small.txt", 0, "No verdict")]
    {
        let run = folder.run(&format!("judge 2667.c {flag}"));
        let counts = ["\nout ", "\nerr "].map(|it| run.stdout.matches(it).count());
        assert!(
            run.code == code && run.stdout.starts_with(start) && counts == [176; 2],
            "{}",
            run.stdout
        );
    }
    let report = folder.report("2667.c --input small.txt");
    assert_eq!(
        (&report["verdict"], &report["out_of_bounds"]["expected"]),
        (&json!(null), &json!("1\n1\n"))
    );
}

#[test]
fn a_groups_folder_gives_one_table() {
    if !has("c") {
        return;
    }
    let folder = Folder::with(&[
        ("group/김/1주차/BOJ_2667.c", ESTATES),
        ("group/김/2178.c", "x y z"),
        ("group/이&/단지번호붙이기.c", &wrong()),
        ("group/이&/memo.c", ""),
        ("group/박/README.md", ""),
    ]);
    let run = folder.run("judge group --csv all.csv --report all.html --locate 0");
    let table = run
        .stdout
        .lines()
        .rev()
        .take(4)
        .map(|it| {
            it.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("|")
        })
        .collect::<Vec<_>>();
    assert_eq!(
        table,
        ["이&|–|✗ wrong", "박|–|–", "김|✗ compile error|✓ passed", "Member|2178|2667"],
        "{}",
        run.stdout
    );
    assert!(
        run.code == 1
            && run.stdout.contains("memo.c: the name has no")
            && run.stderr.contains("[3/3]")
    );

    let alone = folder.report("group/이&/단지번호붙이기.c --save-dir other");
    let (csv, page) = (folder.read("all.csv"), folder.read("all.html"));
    assert!(page.contains(alone["counterexample"]["input"].as_str().unwrap().trim_end()));
    assert!(
        page.contains("이&#38;") && csv.lines().count() == 5 && csv.contains(",2667,이&\n"),
        "{csv}"
    );
    assert!(!folder.run("list").stdout.contains('✓'));
    folder.assert_refused("judge group/박", &["holds no program"]);
    folder.assert_refused("judge group --watch", &["for one problem"]);
}

#[test]
fn a_whole_pass_is_marked_in_the_list() {
    if !has("c") {
        return;
    }
    let record = "home/floodline/passes.json";
    let old = r#"{"version": 1, "passes": [{"number": 9328, "name": "9328", "first": 1, "last": 2, "x": 3}], "y": 4}"#;
    let folder = Folder::with(&[("estates.c", ESTATES), (record, old)]);
    assert_eq!(folder.run("judge estates.c --budget 0.001").code, 0);
    assert_eq!(folder.read(record), old);
    assert_eq!(folder.run("judge estates.c").code, 0);
    let list = folder.run("list").stdout;
    let marked: Vec<_> = list.lines().filter(|line| line.ends_with("✓ passed")).collect();
    assert!(
        marked.len() == 1 && marked[0].contains("2667") && list.ends_with("Also passed: 9328\n")
    );
    let new: Value = serde_json::from_str(&folder.read(record)).unwrap();
    assert_eq!((&new["passes"][0]["x"], &new["y"]), (&json!(3), &json!(4)));

    for unusable in ["{", r#"{"version": 2}"#] {
        folder.write(record, unusable);
        let run = folder.run("list");
        assert!(run.code == 0 && run.stderr.contains("passes.json") && run.stdout.contains("2667"));
    }
}

#[test]
fn several_sources_get_the_same_tests_and_one_table() {
    if !has("c") {
        return;
    }
    let folder =
        Folder::with(&[("=1+1.c", &wrong()), ("김,이.c", &wrong()), ("broken.c", "x y z")]);
    let run = folder.run("judge 2667 =1+1.c 김,이.c broken.c absent.c --json --csv all.csv");
    let lines: Vec<Value> =
        run.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].as_str()).collect();
    assert_eq!(verdicts, [Some("wrong_answer"), Some("wrong_answer"), Some("compile_error"), None]);
    // The first one's failure is saved, but does not run first for the second.
    assert!(run.code == 2 && lines[0]["tests"] == lines[1]["tests"] && lines[1]["tests"] != 1);
    assert_eq!(lines[1]["source"], "김,이.c");

    let csv = folder.read("all.csv");
    let starts = [
        "\u{feff}source,verdict,complete,",
        "'=1+1.c,wrong_answer,",
        "\"김,이.c\",",
        "broken.c,",
        "absent.c,,",
    ];
    assert!(
        csv.lines().count() == 5 && csv.lines().zip(starts).all(|(line, it)| line.starts_with(it)),
        "{csv}"
    );

    let run = folder.run("judge 2667 broken.c 김,이.c");
    assert_eq!(run.code, 1);
    assert!(
        run.stdout.contains("✗ broken.c  Compile error\n✗ 김,이.c   Wrong answer"),
        "{}",
        run.stdout
    );
}

/// A watching judge reports a wrong answer, and then a pass after `change`.
fn assert_wrong_until(folder: &Folder, words: &str, change: impl FnOnce()) {
    let mut watcher = Command::new(env!("CARGO_BIN_EXE_floodline"))
        .args(words.split(' '))
        .envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, folder.0.path())))
        .current_dir(&folder.0)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map_while(Result::ok);
    let first = lines.next();
    change();
    let second = lines.next();
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert!(first.unwrap().contains("wrong_answer") && second.unwrap().contains("accepted"));
}

#[test]
fn each_save_is_judged() {
    if !has("c") {
        return;
    }
    let folder = Folder::with(&[("2667.c", "int main() {}")]);
    assert_wrong_until(&folder, "judge 2667.c --watch --sample --json", || {
        // As many editors save: aside, and then in the old one's place.
        folder.write("new", ESTATES);
        std::fs::rename(folder.0.path().join("new"), folder.0.path().join("2667.c")).unwrap();
    });
    folder.assert_refused("judge 2667 absent.c --watch", &["absent.c"]);
}

#[test]
fn a_change_to_the_problem_is_judged_too() {
    if !has("python") {
        return;
    }
    let folder = Folder::with(&[
        ("p/problem.toml", "time_limit = 1\nmemory_limit = 99\ninput = 'N'\nrules = 'N = 1'"),
        ("p/reference.py", "print(2)"),
        ("a.py", "print(11)"),
    ]);
    assert_wrong_until(&folder, "judge p a.py --watch --json --csv p/a.csv", || {
        folder.write("p/reference.py", "print(11)");
    });
}

#[test]
fn nothing_that_is_read_is_written_over() {
    let folder = Folder::with(&[("in.html", ONE_HOUSE), ("in.csv", ONE_HOUSE), ("a.c", ESTATES)]);
    std::fs::hard_link(folder.0.path().join("a.c"), folder.0.path().join("link.html")).unwrap();
    for words in [
        "explain 2667 in.html -o ./in.html",
        "judge 2667 a.c --input in.csv --csv in.csv",
        "judge 2667 a.c --report link.html",
    ] {
        folder.assert_refused(words, &["would be written over"]);
    }
    assert!(
        folder.run("judge 2667 --report in.html -- cat in.html").stderr.contains("written over")
    );
    assert_eq!(
        ["in.html", "in.csv", "link.html"].map(|it| folder.read(it)),
        [ONE_HOUSE, ONE_HOUSE, ESTATES]
    );
}

#[test]
fn a_refused_value_says_what_is_valid() {
    let folder = Folder::with(&[]);
    for (words, valid) in [
        ("judge lab a.c --budget 5s", "0.001 to 86400"),
        ("judge lab a.c --memory-limit 0", "1 to 1048576"),
        ("judge lab a.c --seed -1", "from 0 to"),
        ("gen lab --size big", "a whole number"),
        ("explain lab --case 0", "1 or more"),
        ("gen cows --size 16384", "from 2 to 5000"),
    ] {
        folder.assert_refused(words, &[valid]);
    }
    assert_eq!(folder.run("gen dslr --size 70").stderr, "");
}

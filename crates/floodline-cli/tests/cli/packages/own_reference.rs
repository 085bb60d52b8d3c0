//! A package with no reference: judged alone, by the user's own, and by comparing programs.

use serde_json::{Value, json};

use super::{assert_warned, printing};
use crate::folder::Folder;
use crate::languages::has;

fn without_a_reference() -> Folder {
    let folder = Folder::of_learner();
    folder.add_testcase_ac("sums").remove("sums/correct.c");
    folder.write("also.c", printing("0 + sum"));
    folder
}

fn lines(folder: &Folder, words: &str) -> (i32, Vec<Value>) {
    let run = folder.run(&format!("judge --json {words}"));
    (run.code, run.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect())
}

#[test]
fn the_answers_are_checked_only_with_a_reference() {
    if !has("c") {
        return;
    }
    let folder = without_a_reference();
    let alone = folder.report("sums main.c");
    assert_warned(&alone, "accepted", "--reference FILE");
    assert_eq!(alone["complete"], false);
    assert_warned(
        &folder.assert_shrinks("sums main.c --reference right.c"),
        "wrong_answer",
        "right.c",
    );
    assert_warned(
        &folder.report("sums main.c --reference main.c"),
        "accepted",
        "the reference itself",
    );

    folder.write("in.txt", "2\n1 -5\n");
    assert_eq!(folder.run("solve sums in.txt --reference right.c").stdout, "-4\n");
    folder.assert_refused("solve sums in.txt", &["no reference", "--reference FILE"]);
    folder.assert_refused("judge sums main.c --reference absent.c", &["absent.c"]);
    folder.assert_refused("show sums --solution", &["no reference"]);
    assert_eq!(folder.run("gen sums --suite all").code, 0);
    let has_file = |name: &str| folder.0.path().join("all").join(name).exists();
    assert!(
        has_file("sample_1.out")
            && has_file("generator_small-1.in")
            && !has_file("generator_small-1.out")
    );
}

#[test]
fn programs_that_disagree_are_shown_and_not_blamed() {
    if !has("c") {
        return;
    }
    let (code, lines) = lines(&without_a_reference(), "sums main.c right.c also.c --budget 300");
    assert!(code == 1 && lines.iter().all(|line| line["verdict"] == "accepted"), "{lines:#?}");
    let found = &lines[0]["disagreements"][0];
    assert_eq!((&found["input"], &found["reference"]), (&json!("2\n0 -1\n"), &json!(null)));
    assert_eq!(found["sides"][0]["output"], "-1\n");
    assert_eq!(
        found["sides"][1],
        json!({ "sources": ["main.c"], "output": "1\n", "failure": null })
    );
}

#[test]
fn programs_that_agree_against_the_reference_cast_doubt_on_it() {
    if !has("c") {
        return;
    }
    let run =
        without_a_reference().run("judge sums right.c also.c --reference main.c --budget 300");
    let said = "agree against your reference\n\nInput (the smallest found)\n2\n0 -1\n\n\
                right.c, also.c\n-1\n\nmain.c\n1\n";
    assert!(run.code == 1 && run.stdout.contains(said), "{}", run.stdout);
}

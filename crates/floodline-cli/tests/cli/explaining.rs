//! `explain`, and the judge's report. The page's behaviour is tested in a browser, in
//! `web/tests`.

use std::fs;

use tempfile::TempDir;

use super::judging::judge_in;
use super::{finish, floodline, has_korean, problem_names, run};

const TIE: &str = "2\n1 1\n@\n3 3\n###\n#@.\n##*\n";

#[test]
fn every_problem_is_explained_in_every_form() {
    for (problem, locale) in problem_names().iter().zip(["en", "ko"].iter().cycle()) {
        let input = run(&format!("gen {problem} --seed 3"), "").stdout;
        assert!(!has_korean(&run(&format!("explain {problem}"), &*input).stdout));
        assert!(
            run(&format!("explain {problem} --locale ko"), &*input).stdout.contains("답은"),
            "{problem}"
        );
        let folder = TempDir::new().unwrap();
        for (file, start) in
            [("a.html", &b"<!doctype html>"[..]), ("a.GIF", b"GIF89a"), ("a.png", b"\x89PNG")]
        {
            let words = ["explain", problem, "--locale", locale, "-o", file];
            let run = finish(floodline().current_dir(&folder).args(words).write_stdin(&*input));
            assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "", ""));
            assert!(
                fs::read(folder.path().join(file)).unwrap().starts_with(start),
                "{problem} {file}"
            );
        }
    }
}

#[test]
fn a_mistake_is_shown_on_the_first_case_that_it_gets_wrong() {
    let text = run("explain fire --mistake person-before-fire", TIE).stdout;
    for part in [
        "(case 2 of 2)",
        "Right rule: IMPOSSIBLE",
        "Wrong rule: 2",
        "Second 1, (2, 3): the rules first differ",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
    assert!(
        run("explain fire --mistake person-before-fire --case 1", TIE)
            .stdout
            .contains("all the same")
    );
}

#[test]
fn a_difference_has_its_moment_and_its_place() {
    for (problem, mistake, input, lead) in [
        ("lab", "dormant-as-wall", "4 1\n2201\n1111\n1111\n1111\n", "Second 1, (1, "),
        ("break-wall", "one-visited-array", "2 4\n0001\n1110\n", "One wall broken, ("),
        (
            "tomatoes-3d",
            "upwards-only",
            "2 2 2\n0 -1\n-1 -1\n1 -1\n-1 -1\n",
            "Day 1, Layer 1, (1, 1):",
        ),
        ("switches", "resets-to-zero", "2 2\n4 1\n1 2\n1 1\n", ", cube 1:"),
        ("dslr", "leading-zeros-dropped", "1\n12 120\n", "Start, digit 1:"),
        ("puzzle", "rows-wrap", "1 2 3\n4 5 0\n6 7 8\n", "Move 1, ("),
        ("worm", "edges-one-way", "2\n1\n2 1\n", "Round 1, vertex 2:"),
        ("lift", "top-left-out", "2 1 2 1 0\n", "Press 1, floor 2:"),
    ] {
        let text = run(&format!("explain {problem} --mistake {mistake}"), input).stdout;
        assert!(text.contains(lead), "{text}");
    }
}

#[test]
fn a_difference_says_what_differs() {
    for (command, input, contrast) in [
        ("dry-land --mistake diagonals-join", "2\n2 1\n1 2\n", "in different regions."),
        (
            "estates --mistake diagonals-join",
            "5\n10000\n01000\n00000\n00000\n00000\n",
            "\"its houses: 1\"",
        ),
    ] {
        let text = run(&format!("explain {command}"), input).stdout.replace('\n', " ");
        assert!(text.contains(contrast), "{text}");
    }
}

#[test]
fn each_pane_of_dslr_runs_its_own_commands_with_its_own_digits() {
    let text = run("explain dslr --mistake leading-zeros-dropped", "1\n12 120\n").stdout;
    assert!(text.contains("Right rule: L\n") && text.contains("\nL 0 1 2 0 "), "{text}");
    assert!(text.contains("really lead to 0912"), "{text}");
}

#[test]
fn a_fire_has_its_times_past_the_escape() {
    let text = run("explain fire", "1\n12 1\n@..........*\n").stdout;
    assert!(text.contains("11 10  9  8  7  6  5  4  3  2  1  0"), "{text}");
}

#[test]
fn an_impossible_case_says_why() {
    for (problem, input, reason) in [
        ("lab", "4 1\n2012\n1110\n1111\n1111\n", "need 2 viruses"),
        ("fire", TIE, "The fire is at (2, 3) no later"),
        ("switches", "2 1\n0 1\n2 1 2\n", "no switch changes it"),
    ] {
        let text = run(&format!("explain {problem}"), input).stdout.replace('\n', " ");
        assert!(text.contains(reason), "{text}");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (words, cause) in [
        ("explain fire --case 3", "the input has 2 cases"),
        ("explain fire --mistake typo", "person-before-fire"),
        ("explain fire -o a.jpg", ".html, .gif, .png"),
        ("explain fire -o missing/a.png", "no folder missing"),
        ("explain fire --play", "needs a terminal"),
        ("judge fire --report a.txt -- true", ".html"),
    ] {
        let run = run(words, TIE);
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{words}: {}",
            run.stderr
        );
    }
}

#[test]
fn a_report_holds_the_verdict_and_says_what_it_replays() {
    let folder = TempDir::new().unwrap();
    let page = |bugs: &[&str]| {
        judge_in(&folder, "lab --report report.html", bugs);
        fs::read_to_string(folder.path().join("report.html")).unwrap()
    };
    let failed = page(&["dormant-as-wall"]);
    for part in [
        "Wrong answer",
        "Expected output",
        "Your output",
        "dormant-as-wall",
        "not a replay of your code",
    ] {
        assert!(failed.contains(part), "{part}");
    }
    let passed = page(&[]);
    assert!(passed.contains("Accepted") && !passed.contains("<canvas"));
}

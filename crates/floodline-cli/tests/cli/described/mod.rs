//! Problems from a folder.

mod drafts;
mod fairness;
mod functions;
mod hunting;
mod manual;
mod planted;
mod sites;

use serde_json::Value;

use crate::folder::Folder;
use crate::languages::has;

const SUMS: &str = "time_limit = 1\nmemory_limit = 256\ninput = '''\nN\nA[N]\n'''\n\
                    rules = '''\n1 <= N <= 20\n-9 <= A <= 9\n'''\n";
const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))\n";
const WRONG: &str = "input()\nprint(abs(sum(map(int, input().split()))))\n";

impl Folder {
    /// The problem `sums` and a wrong `main.py`, and then these files.
    fn of_sums(files: &[(&str, &str)]) -> Self {
        let usual = [("sums/problem.toml", SUMS), ("sums/reference.py", RIGHT), ("main.py", WRONG)];
        Self::with(&[&usual, files].concat())
    }
}

#[test]
fn every_command_takes_a_folder() {
    if !has("python") {
        return;
    }
    let folder = Folder::of_sums(&[("sums/tests/a.in", "2\n3 4"), ("large.in", "1\n10")]);
    let shown = folder.run("show sums").stdout;
    assert!(
        ["N\nA[N]", "-9 ≤ A ≤ 9", "3 4", "\n7\n"].iter().all(|it| shown.contains(it)),
        "{shown}"
    );
    assert_eq!(folder.run("solve sums/problem.toml sums/tests/a.in").stdout, "7\n");
    assert_eq!(folder.run("validate sums large.in").code, 1);

    let made = folder.run("gen sums --size 12 --seed 5").stdout;
    assert!(made.starts_with("12\n") && made == folder.run("gen sums --size 12 --seed 5").stdout);
    folder.write("made.in", made);
    assert_eq!(folder.run("validate sums made.in").code, 0);
    folder.assert_refused("explain sums made.in", &["built-in"]);
}

#[test]
fn a_verdict_names_the_problem_and_what_it_rests_on() {
    if !has("python") {
        return;
    }
    let folder = Folder::of_sums(&[]);
    let report = folder.report("sums main.py");
    assert_eq!((&report["name"], &report["problem"]), (&"sums".into(), &Value::Null));
    assert_eq!(report["counterexample"]["input"], "1\n-1\n");
    assert!(report["warnings"].to_string().contains("rests on your description"));

    folder.write("sums/problem.toml", format!("number = 77\n{SUMS}"));
    assert_eq!(folder.report("sums main.py --budget 0.1")["problem"], 77);
}

#[test]
fn failures_are_saved_for_each_problem_apart() {
    if !has("python") {
        return;
    }
    let folder = Folder::of_sums(&[("b/sums/problem.toml", SUMS), ("b/sums/reference.py", RIGHT)]);
    folder.write("sums/tests/a.in", "1\n1");
    folder.write("b/sums/tests/a.in", "1\n1");
    let saved = |problem: &str| {
        let report = folder.report(&format!("{problem} main.py"));
        (report["counterexample"]["file"].as_str().unwrap().to_owned(), report["tests"].clone())
    };
    let (first, other) = (saved("sums"), saved("b/sums"));
    assert!(first.0 != other.0 && first.1 == other.1 && first.1 != 1);
    assert_eq!(saved("./b/../sums/"), (first.0, 1.into()));
}

#[test]
fn a_description_reads_the_same_as_notepad_saves_it() {
    let (folder, text) = (Folder::of_sums(&[]), format!("# 합\n{SUMS}").replace('\n', "\r\n"));
    let clean = folder.run("gen sums").stdout;
    let marked = format!("\u{feff}{text}");
    for bytes in [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
        folder.write("sums/problem.toml", bytes);
        assert!(!clean.is_empty() && folder.run("gen sums").stdout == clean);
        assert!(folder.run("show sums").stdout.contains("N\nA[N]\n"));
    }
}

#[test]
fn a_mistake_in_a_description_is_shown_on_its_line() {
    for (old, new, parts) in [
        ("A[N]", "A[N", ["problem.toml:5:", "expected `]`"]),
        ("A[N]", "A[n]", ["problem.toml:5:", "unknown name `n`"]),
        ("-9 <= A <= 9", "", ["problem.toml:5:", "A has no bounds"]),
        ("-9 <= A <= 9", "1 <= A <= 9\nsum(A) < N", ["problem.toml:10:", "sum(A) < N"]),
        ("time_limit = 1", "time_limit = -1", ["problem.toml:1:", "time_limit"]),
        ("input =", "time_limit_for.java = inf\ninput =", ["problem.toml:3:", "to 600"]),
        ("input =", "memory_limit_for.java = 0\ninput =", ["problem.toml:3:", "from 1"]),
        ("input =", "time_limit_for = { pyton = 3 }\ninput =", ["problem.toml:3:", "`pyton`"]),
        (
            "input =",
            "contest_files = { input = '../main.py', output = 'a' }\ninput =",
            ["problem.toml:3:", "`contest_files`"],
        ),
        ("time_limit = 1", "time_limt = 1", ["problem.toml:1:", "time_limt"]),
        ("time_limit = 1", "site = 'leet'", ["problem.toml:1:", "\"leetcode\""]),
        ("input =", "call = 'f(N, B)'\ninput =", ["problem.toml:3:", "unknown name `B`"]),
        ("input =", &format!("#{}\ninput =", " ".repeat(70_000)), ["problem.toml", "64 KiB"]),
    ] {
        let folder = Folder::of_sums(&[("sums/problem.toml", &SUMS.replace(old, new))]);
        folder.assert_refused("judge sums main.py", &parts);
    }
}

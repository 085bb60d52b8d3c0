//! A failure is shown as it is, with advice that fits its evidence.

use serde_json::Value;

use crate::folder::{Folder, MAZE, edited};
use crate::has_korean;
use crate::languages::has;

const LINE: &str = "\
from collections import deque
n, k = map(int, input().split())
far, line = {n: 0}, deque([n])
while k not in far:
    at = line.popleft()
    for to in at - 1, at + 1, 2 * at:
        if 0 <= to <= 100000 and to not in far:
            far[to] = far[at] + 1
            line.append(to)
print(far[k])
";

/// `None` without the language. `words` is the problem and any flags.
fn judged(language: &str, name: &str, source: &str, words: &str) -> Option<Value> {
    has(language).then(|| Folder::with(&[(name, source)]).report(&format!("{words} {name}")))
}

fn spoilt(source: &str, edits: &[(&str, &str)], words: &str) -> Option<Value> {
    judged("python", "a.py", &edited(source, edits), words)
}

/// A part that starts with `!` must not be there.
#[track_caller]
fn assert_says(report: Option<Value>, verdict: &str, parts: &[&str]) {
    let Some(report) = report else { return };
    assert_eq!(report["verdict"], verdict, "{report:#}");
    let said = format!("{} {} {}", report["message"], report["hints"], report["warnings"]);
    for part in parts {
        let is_so = part.strip_prefix('!').map_or(said.contains(part), |it| !said.contains(it));
        assert!(is_so, "{part}: {report:#}");
    }
}

#[test]
fn a_crash_in_a_thread_shows_its_cause() {
    let python = "import threading\ndef main():\n    [][0]\nthreading.Thread(target=main).start()";
    let parts = ["a thread crashed", "line 3", "IndexError", "!printed nothing", "!threading.py"];
    assert_says(judged("python", "a.py", python, "1697 --sample"), "runtime_error", &parts);
    let java = "public class Main { public static void main(String[] none) {\n\
                new Thread(() -> none[1].trim()).start(); } }";
    let parts = ["a thread crashed", "Main.java:2", "ArrayIndexOutOfBounds"];
    assert_says(judged("java", "Main.java", java, "1697 --sample"), "runtime_error", &parts);
    let beside = format!("{python}\n{LINE}");
    assert_says(judged("python", "a.py", &beside, "1697 --sample"), "accepted", &[]);
}

#[test]
fn standard_error_and_invisible_characters_are_shown() {
    if has("python") {
        let source = "import sys\nprint('went wrong', file=sys.stderr)\nprint('\\ufeff4')";
        let folder = Folder::with(&[("a.py", source)]);
        let text = folder.run("judge 1697 a.py --sample").stdout;
        for part in ["Your output\n<U+FEFF>4\n", "Standard error\nwent wrong\n", "byte-order mark"]
        {
            assert!(text.contains(part), "{text}");
        }
        let report = folder.report("1697 a.py --sample");
        assert_eq!(report["counterexample"]["stderr"].as_str().unwrap().trim(), "went wrong");
    }
}

#[test]
fn a_crash_gets_advice_in_both_languages() {
    for (source, advice) in [
        ("def f(): f()\nf()", "setrecursionlimit"),
        ("input()\ninput()", "past the end of the input"),
        ("a, b, c = input().split()", "as many values"),
        ("open('maze.txt')", "a file that is not there"),
    ] {
        assert_says(judged("python", "a.py", source, "1697 --sample"), "runtime_error", &[advice]);
        let korean = judged("python", "a.py", source, "1697 --sample --locale ko");
        assert!(korean.is_none_or(|report| has_korean(&report["hints"].to_string())));
    }
}

#[test]
fn a_source_that_is_not_for_the_site_is_told_why() {
    let in_main = |code| format!("#include <stdio.h>\nint main() {{ int n = 0; {code}; }}");
    // It compiles on Windows, and gets the advice as a warning.
    let of_scanf_s = if cfg!(windows) { "wrong_answer" } else { "compile_error" };
    for (source, verdict, advice) in [
        (in_main("scanf_s(\"%d\", &n)"), of_scanf_s, "Use scanf;"),
        ("#include <iostream>\nint main() {}".into(), "compile_error", "This is C++"),
        (in_main(&"n = x y;\n".repeat(9)), "compile_error", "first error"),
        (in_main("freopen(\"in.txt\", \"r\", stdin)"), "wrong_answer", "a file that is not there"),
    ] {
        assert_says(judged("c", "a.c", &source, "1697 --sample"), verdict, &[advice]);
    }
}

#[test]
fn a_program_that_spaces_cure_by_luck_is_not_told_to_read_otherwise() {
    // Wrong on every 2×2 map as given, and right on it once it is spaced.
    let lucky = format!(
        "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n\
         if text.startswith('2 2\\n'):\n    sys.exit(print(3 * (len(text) > 10)))\n{MAZE}"
    );
    if let Some(report) = judged("python", "a.py", &lucky, "maze") {
        assert_eq!(report["verdict"], "wrong_answer");
        assert!(!report["hints"].to_string().contains("spaces"), "{report}");
    }
}

#[test]
fn unspaced_rows_that_are_read_by_tokens_are_recognised() {
    let split = [("[input() for", "[input().split() for")];
    assert_says(spoilt(MAZE, &split, "maze --budget 1"), "runtime_error", &[".split()"]);
    let by_numbers = r#"#include <stdio.h>
        int n, m, open[102][102], far[102][102];
        void go(int r, int c, int d) {
            if (!open[r][c] || (far[r][c] && far[r][c] <= d)) return;
            far[r][c] = d++;
            go(r + 1, c, d), go(r, c + 1, d), go(r - 1, c, d), go(r, c - 1, d);
        }
        int main() {
            scanf("%d %d", &n, &m);
            for (int at = 0; at < n * m; at++) scanf("%d", &open[at / m + 1][at % m + 1]);
            go(1, 1, 1);
            printf("%d", far[n][m]);
        }"#;
    assert_says(judged("c", "a.c", by_numbers, "maze"), "wrong_answer", &["have none"]);
}

#[test]
fn swapped_sides_are_recognised_and_other_crashes_are_not_taken_for_them() {
    let swapped = [("n, m = map", "m, n = map")];
    assert_says(spoilt(MAZE, &swapped, "maze"), "runtime_error", &["rows and columns are swapped"]);
    let past = [("x < m", "x <= m")];
    assert_says(spoilt(MAZE, &past, "maze"), "runtime_error", &["An index is outside", "!swapped"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_search_with_no_bound_is_not_told_to_mark_as_it_does() {
    let unbounded = [("0 <= to <= 100000 and ", "")];
    let report = spoilt(LINE, &unbounded, "1697 --time-limit 60 --memory-limit 64");
    assert_says(report, "memory_limit", &["has left it", "!mark", "!Mark"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_slow_program_is_shown_its_growth_and_its_slow_line() {
    let in_a_list = [("to not in far", "to not in list(far)")];
    let parts = ["Its time by --size", "%  line 7: if 0 <=", "Use a set", "!passes here"];
    assert_says(spoilt(LINE, &in_a_list, "1697 --time-limit 1"), "time_limit", &parts);
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_endless_loop_is_found_on_the_jvm() {
    let java = "public class Main { public static void main(String[] none) {\n\
                long turns = 0;\nwhile (turns >= 0) turns += turns % 2 + 1;\n} }";
    let kotlin = "fun main() {\nvar turns = 0L\nwhile (turns >= 0) turns += turns % 2 + 1\n}";
    for (language, name, source) in [("java", "Main.java", java), ("kotlin", "a.kt", kotlin)] {
        let report = judged(language, name, source, "maze --time-limit 1");
        assert_says(report, "time_limit", &["never ends", "%  line 3: while"]);
    }
}

#[test]
fn a_failure_at_a_limit_is_cut_to_the_case_that_causes_it() {
    let spinning = |condition| {
        let source = format!(
            r#"#include <stdio.h>
            int main() {{
                int cases, w, h;
                char row[9];
                for (scanf("%d", &cases); cases && scanf("%d %d", &w, &h); cases--) {{
                    for (volatile int spins = {condition}; spins;) {{}}
                    while (h--) scanf("%s", row);
                    puts(w == 6 ? "5" : w == 4 ? "IMPOSSIBLE" : "1");
                }}
            }}"#
        );
        judged("c", "a.c", &source, "fire --time-limit 0.1 --budget 3")
    };
    if let Some(report) = spinning("w == 4") {
        assert_eq!(report["counterexample"]["input"], "1\n4 3\n##.#\n#@.*\n####\n");
    }
    assert_says(spinning("cases == 2"), "time_limit", &["Each case keeps the limit"]);
}

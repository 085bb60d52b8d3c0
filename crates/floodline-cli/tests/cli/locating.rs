//! The faulty line, the fix and the learner's own run, in each language.

use serde_json::Value;

use crate::folder::{Folder, MAZE, edited};
use crate::languages::has;

/// The sum of a list. Its tests are few and small, so that a fix is checked soon.
const SUMS: &str = "time_limit = 2\nmemory_limit = 256\ninput = '''\nN\nA[N]\n'''\n\
                    rules = '''\n1 <= N <= 3\n1 <= A <= 4\n'''";
const SUMS_IN_C: &str = r#"#include <stdio.h>
int main(void) {
    int n, a[4], total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) total += a[i];
    printf("%d\n", total);
    return 0;
}
"#;
const SUMS_IN_PYTHON: &str = "\
n = int(input())
a = list(map(int, input().split()))
sums = [0] * (n + 1)
i = 0
while i < n:
    sums[i + 1] = sums[i] + a[i]
    i += 1
print(sums[n])
";
const SUMS_IN_NODE: &str = r#"const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let total = 0;
for (let i = 0; i < n; i++) total += a[i];
console.log(total);
"#;
const SUMS_IN_JAVA: &str = "\
public class Main {
    public static void main(String[] none) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), total = 0;
        for (int i = 0; i < n; i++) total += in.nextInt();
        System.out.println(total);
    }
}
";

/// On a map of seven columns, these count one step twice.
const MAZE_IN_CPP: &str = r#"#include <iostream>
#include <queue>
using namespace std;
#define rep(i, n) for (int i = 0; i < n; i++)
struct Cell { int r, c; };
int map[101][101], n, m;
string rows[101];
int main() {
    cin >> n >> m;
    rep(r, n) cin >> rows[r];
    queue<Cell> line;
    line.push({0, 0});
    map[0][0] = 1;
    while (!line.empty()) {
        auto [r, c] = line.front();
        line.pop();
        for (auto [y, x] : {Cell{r, c + 1}, Cell{r + 1, c}, Cell{r, c - 1}, Cell{r - 1, c}}) {
            if (y < 0 || x < 0 || y >= n || x >= m || rows[y][x] != '1' || map[y][x]) continue;
            map[y][x] = map[r][c] + 1 + (m == 7 && y == 1 && x == 0);
            line.push({y, x});
        }
    }
    cout << map[n - 1][m - 1];
}
"#;
const MAZE_IN_JAVA: &str = "\
import java.util.*;
public class Main {
    public static void main(String[] none) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), y, x;
        char[][] rows = new char[n][];
        for (int r = 0; r < n; r++) rows[r] = in.next().toCharArray();
        int[][] map = new int[n][m];
        Queue<int[]> line = new ArrayDeque<>();
        line.add(new int[] {0, 0});
        map[0][0] = 1;
        search: while (!line.isEmpty()) {
            int[] at = line.poll();
            for (int d = 0; d < 4; d++) {
                y = at[0] + (d - 1) % 2;
                x = at[1] + (d - 2) % 2;
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                if (rows[y][x] != '1' || map[y][x] > 0) continue;
                map[y][x] = map[at[0]][at[1]] + (m == 7 && y == 1 && x == 0 ? 2 : 1);
                line.add(new int[] {y, x});
            }
            continue search;
        }
        System.out.println(map[n - 1][m - 1]);
    }
}
";

/// A busy machine gets all the time that it needs.
const LOCATE: &str = "--locate 90";

fn sums(name: &str, source: &str) -> Folder {
    Folder::with(&[
        ("sums/problem.toml", SUMS),
        ("sums/reference.py", SUMS_IN_PYTHON),
        (name, source),
    ])
}

#[track_caller]
fn assert_first_suspect(report: &Value, line: u64, reason: &str) {
    let first = &report["suspects"][0];
    let is_so =
        first["line"] == line && first["reason"].as_str().is_some_and(|it| it.contains(reason));
    assert!(is_so, "{report:#}");
}

#[test]
fn a_slip_is_mended_in_each_language_and_the_file_is_left_alone() {
    for (language, name, right, line) in [
        ("c", "a.c", SUMS_IN_C, 6),
        ("cpp", "a.cpp", SUMS_IN_C, 6),
        ("java", "Main.java", SUMS_IN_JAVA, 5),
        ("node", "a.js", SUMS_IN_NODE, 3),
    ] {
        if has(language) && has("python") {
            let wrong = edited(right, &[("total +=", "total =")]).replace('\n', "\r\n");
            let folder = sums(name, &wrong);
            let report = folder.report(&format!("sums {name} {LOCATE}"));
            assert_first_suspect(&report, line, "makes every test pass");
            assert_eq!(report["fix"]["line"], line);
            assert_eq!(report["fix"]["source"], right.replace('\n', "\r\n"));
            assert_eq!(folder.read(name), wrong);
        }
    }
}

#[test]
fn the_fix_is_a_diff_and_can_be_kept_back() {
    if has("python") {
        let folder = sums("a.py", &edited(SUMS_IN_PYTHON, &[("sums[i] + a", "sums[i] - a")]));
        let text = folder.run(&format!("judge sums a.py {LOCATE} --csv a.csv")).stdout;
        let diff = "a.py:6:\n-   sums[i + 1] = sums[i] - a[i]\n+   sums[i + 1] = sums[i] + a[i]\n";
        assert!(text.contains(diff), "{text}");
        let table = folder.read("a.csv");
        assert!(
            table.contains(",error,line,cause,") && table.contains(",6,one small change"),
            "{table}"
        );

        let report = folder.report(&format!("sums a.py {LOCATE} --no-fix"));
        assert_first_suspect(&report, 6, "makes every test pass");
        assert!(report["fix"].is_null() && !report.to_string().contains("+ a[i]"), "{report:#}");
    }
}

#[test]
fn a_search_that_lacks_time_says_so_unless_it_was_turned_off() {
    if has("python") {
        let folder = sums("a.py", &edited(SUMS_IN_PYTHON, &[("sums[i] + a", "sums[i] - a")]));
        for (seconds, says_so) in [("0.001", true), ("0", false)] {
            let report = folder.report(&format!("sums a.py --locate {seconds}"));
            assert_eq!(
                report["hints"].to_string().contains("ran out of time"),
                says_so,
                "{report:#}"
            );
        }
    }
}

#[test]
fn the_references_table_shows_a_wrong_value_that_no_small_edit_mends() {
    if has("python") {
        let wrong = edited(
            SUMS_IN_PYTHON,
            &[("+ a[i]", "+ a[i] * len({a[i] * (i + 1) == 12, False})"), ("sums", "totals")],
        );
        let folder = sums("a.py", &wrong);
        folder.write("in.txt", "3\n1 1 4\n");
        let text = folder.run("explain sums in.txt --program a.py").stdout;
        assert!(
            text.contains("a.py:6:") && text.contains("totals[3] to 10, and the right value is 6"),
            "{text}"
        );
    }
}

#[test]
fn the_first_wrong_value_is_found_in_each_traced_language() {
    let in_python =
        edited(MAZE, &[("c] + 1", "c] + 1 + ((m, y, x) == (7, 1, 0))"), ("far", "map_")]);
    for (language, name, source, said) in [
        ("python", "a.py", &*in_python, "a.py:11:\n    map_[y][x]"),
        ("cpp", "a.cpp", MAZE_IN_CPP, "a.cpp:19:\n    map[y][x]"),
        ("java", "Main.java", MAZE_IN_JAVA, "Main.java:19:\n    map[y][x]"),
    ] {
        if has(language) {
            let folder = Folder::with(&[(name, source), ("in.txt", "2 7\n1000000\n1111111\n")]);
            let run = folder.run(&format!("explain maze in.txt --program {name}"));
            let is_found = run.stdout.contains(said)
                && run.stdout.contains("[1][0] to 3, and the right value is 2");
            assert!(is_found, "{}{}", run.stdout, run.stderr);
        }
    }
}

#[test]
fn an_endless_loop_is_named() {
    if has("python") {
        let folder = sums("a.py", &edited(SUMS_IN_PYTHON, &[("    i += 1\n", "")]));
        folder.write("in.txt", "1\n1\n");
        let report = folder.report(&format!("sums a.py --input in.txt --time-limit 0.3 {LOCATE}"));
        assert_first_suspect(&report, 5, "stuck in this loop");
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizer")]
fn a_sanitizers_line_comes_with_advice_that_fits_it() {
    let overflow = "#include <stdio.h>\nint main() {\n    volatile int far = 1e9;\n    \
                    printf(\"%d\", far + far + far);\n}";
    let no_return = "int twice(int n) { n *= 2; }\nint main() { return twice(0); }";
    for (source, line, fault, advice) in [
        (overflow, 4, "signed integer overflow", "does not fit its type"),
        (no_return, 1, "without returning a value", "ends without a return"),
    ] {
        if has("cpp") {
            let report =
                Folder::with(&[("a.cpp", source)]).report(&format!("1697 a.cpp --sample {LOCATE}"));
            assert_first_suspect(&report, line, fault);
            let hints = report["hints"].to_string();
            assert!(hints.contains(advice) && !hints.contains("index"), "{hints}");
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizer")]
fn an_array_that_is_too_small_gets_no_other_fix_than_its_size() {
    if has("c") && has("python") {
        let wrong =
            edited(SUMS_IN_C, &[("int n, a[4], ", "int n, "), ("int main", "int a[2];\nint main")]);
        let report = sums("a.c", &wrong).report(&format!("sums a.c {LOCATE}"));
        assert_eq!(report["fix"]["source"], wrong.replace("a[2]", "a[12]"), "{report:#}");
        assert_eq!(
            (&report["suspects"][1]["line"], &report["suspects"][2]),
            (&6.into(), &Value::Null)
        );
    }
}

#[test]
fn what_cannot_be_traced_is_refused_with_the_reason() {
    if has("node") {
        let folder = Folder::with(&[("a.js", "console.log(4)"), ("in.txt", "5 17")]);
        folder.assert_refused("explain 1697 in.txt --program a.js", &["Python, Java or C++"]);
        folder.assert_refused("explain 1697 in.txt --program a.js -o a.gif", &["html"]);
    }
}

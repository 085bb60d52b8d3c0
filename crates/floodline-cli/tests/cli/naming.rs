//! Real bugs get their names, in whichever harmless form a program has them.

use serde_json::{Value, json};

use crate::folder::{Folder, MAZE, edited};
use crate::languages::has;

/// Right for `break-wall`. It tries the moves in another order than the plain search.
const WALL: &str = r#"#include <stdio.h>
char map[1002][1002];
int far[1002][1002][2], line[2000002][3], n, m, in = 1, answer = -1;
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", map[r]);
    far[0][0][0] = 1;
    for (int out = 0; out < in; out++) {
        int r = line[out][0], c = line[out][1], broken = line[out][2];
        if (r == n - 1 && c == m - 1 && answer < 0) answer = far[r][c][broken];
        for (int way = 0; way < 4; way++) {
            int y = r + (int[]){0, 1, 0, -1}[way], x = c + (int[]){1, 0, -1, 0}[way];
            if (y < 0 || y >= n || x < 0 || x >= m) continue;
            int walls = broken + map[y][x] - '0';
            if (walls > 1 || far[y][x][walls]) continue;
            far[y][x][walls] = far[r][c][broken] + 1;
            line[in][0] = y, line[in][1] = x, line[in++][2] = walls;
        }
    }
    printf("%d\n", answer);
}"#;

fn named(problem: &str, source: &str) -> Option<Value> {
    let report = |_| Folder::with(&[("a.c", source)]).report(&format!("{problem} a.c --budget 60"));
    has("c").then_some(()).map(report).map(|report| report["mistakes"].clone())
}

#[test]
fn a_mistake_that_only_one_input_shows_is_named() {
    let source = edited(WALL, &[("&& answer < 0", "&& answer < 0 && out > 0")]);
    assert!(named("2206", &source).is_none_or(|it| it == json!(["start-not-tested"])));
}

#[test]
fn the_later_arrival_is_named() {
    let source = edited(WALL, &[(" && answer < 0", "")]);
    assert!(named("2206", &source).is_none_or(|it| it == json!(["last-layer-popped"])));
}

#[test]
fn explain_shows_on_the_saved_input_what_the_judge_showed() {
    let one_array = edited(WALL, &[("|| far[y][x][walls]", "|| far[y][x][0] || far[y][x][1]")]);
    let stack = edited(MAZE, &[("popleft", "pop")]);
    for (language, name, source) in [("c", "2206.c", one_array), ("python", "2178.py", stack)] {
        if has(language) {
            let folder = Folder::with(&[(name, &source)]);
            let judged = folder.run(&format!("judge {name}")).stdout;
            let command = judged.lines().last().unwrap().trim().strip_prefix("floodline ").unwrap();
            let explained = folder.run(&command.replace(" --play", "")).stdout;
            let printed = judged.split("Your output\n").nth(1).unwrap().lines().next().unwrap();
            assert!(explained.contains(&format!("Wrong rule: {printed}")), "{judged}{explained}");

            // The last screen of a small terminal says what is wrong and what to do.
            let mut rows = 0;
            let screen = judged.lines().rev().take_while(|line| {
                rows += line.chars().count().div_ceil(80).max(1);
                rows < 24
            });
            let screen: Vec<_> = screen.collect();
            for start in ["Wrong answer: ", "Consistent with", "Saved as"] {
                assert!(screen.iter().any(|line| line.starts_with(start)), "{judged}");
            }
        }
    }
}

#[test]
fn a_harmless_tie_break_does_not_lose_the_name() {
    // The last command to reach a value in its layer wins, which no order of the commands does.
    let source = r#"#include <stdio.h>
        int far[10000], from[10000], line[10000];
        char by[10000];
        void print(int v) { if (far[v] > 1) print(from[v]), putchar(by[v]); }
        int main() {
            int cases, a, b;
            for (scanf("%d", &cases); cases-- && scanf("%d %d", &a, &b); print(b), puts("")) {
                for (int v = 0; v < 10000; v++) far[v] = v == a;
                line[0] = a;
                for (int out = 0, in = 1; out < in; out++)
                    for (int k = 0, v = line[out]; k < 4; k++) {
                        int left = v * 10 % 10000 + v / 1000, right = v / 10 + v % 10 * 1000;
                        int to = (int[]){2 * v % 10000, v > 1 ? v - 1 : 9999, left, right}[k];
                        if (!far[to]) far[line[in++] = to] = far[v] + 1;
                        if (far[to] == far[v] + 1) from[to] = v, by[to] = "DSLR"[k];
                    }
            }
        }"#;
    assert!(named("dslr", source).is_none_or(|it| it == json!(["wraps-at-one"])));
}

#[test]
fn a_one_way_road_is_named_whichever_way_it_bars() {
    let template = r#"#include <stdio.h>
        #include <string.h>
        int n, k, roads, barred[102][102][3][3], seen[102][102], cow[100][2], pairs;
        void go(int r, int c) {
            if (r < 1 || r > n || c < 1 || c > n || seen[r][c]++) return;
            for (int way = 1; way < 9; way += 2)
                if (!barred[r][c][way / 3][way % 3]) go(r + way / 3 - 1, c + way % 3 - 1);
        }
        void bar(int r, int c, int y, int x) { barred[r][c][y - r + 1][x - c + 1] = 1; }
        int main() {
            int r, c, y, x;
            for (scanf("%d %d %d", &n, &k, &roads); roads--; BAR) scanf("%d %d %d %d", &r, &c, &y, &x);
            for (r = 0; r < k; r++) scanf("%d %d", cow[r], cow[r] + 1);
            for (r = 0; r < k; r++) {
                memset(seen, 0, sizeof seen), go(cow[r][0], cow[r][1]);
                for (c = r + 1; c < k; c++) pairs += !seen[cow[c][0]][cow[c][1]];
            }
            printf("%d", pairs);
        }"#;
    for bar in ["bar(y, x, r, c)", "r + c < y + x ? bar(r, c, y, x) : bar(y, x, r, c)"] {
        let found = named("cows", &template.replace("BAR", bar));
        assert!(found.is_none_or(|it| it == json!(["one-way-road"])), "{bar}");
    }
}

#[test]
fn a_mistake_that_fits_one_input_is_only_a_weak_hint() {
    if has("c") {
        let folder =
            Folder::with(&[("a.c", "int puts(const char *); int main() { puts(\"-1\"); }")]);
        let report = folder.report("2206 a.c");
        assert_eq!(report["mistakes"], json!([]));
        assert!(report["possible_mistakes"].to_string().contains("must-break"), "{report}");
        assert!(folder.run("judge 2206 a.c").stdout.contains("A weak hint"));
    }
}

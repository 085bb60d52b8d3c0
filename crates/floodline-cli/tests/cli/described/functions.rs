//! Problems that ask for a function.

use super::{Folder, SUMS};
use crate::languages::has;

/// It has an argument of each kind.
const PROBLEM: &str = r#"time_limit = 1
memory_limit = 256
call = "solution(K, G, [a, b], x)"
input = '''
K N x decimal(1)
G[2][2] unspaced
repeat N:
  a b
'''
rules = '''
2^40 <= K <= 2^41
0 <= N <= 3
x = 0.5
G in '."\'
-5 <= a, b <= 5
'''
"#;

const PYTHON: &str = "def solution(k, grid, pairs, x):
    print('trying')
    return [k + int(2 * x) - 1, ord(grid[1][0])] + [a - b for a, b in pairs]

if __name__ == '__main__':
    exit(1)
";

const JAVASCRIPT: &str = "function solution(k, grid, pairs, x) {
    console.log('trying');
    return [k + 2 * x - 1, grid[1].charCodeAt(0), ...pairs.map(([a, b]) => a - b)];
}";

const JAVA: &str = r#"import java.util.*;
class Solution {
    public List<Long> solution(long k, String[] grid, int[][] pairs, double x) {
        System.out.print("trying");
        List<Long> all = new ArrayList<>(Arrays.asList(k + (long) (2 * x) - 1, (long) grid[1].charAt(0)));
        for (int[] pair : pairs) { long a = pair[0], b = pair[1]; all.add(a - b); }
        return all;
    }
}"#;

const CPP: &str = r#"#include <iostream>
using namespace std;
vector<long long> solution(long long k, vector<string> grid, const vector<vector<int>>& pairs, double x) {
    cout << "trying";
    vector<long long> all{k + int(2 * x) - 1, grid[1][0]};
    for (auto& pair : pairs) { int a = pair[0], b = pair[1]; all.push_back(a - b); }
    return all;
}
int main() { return 1; }"#;

fn assert_judged(language: &str, name: &str, source: &str) {
    if !has("python") || !has(language) {
        return;
    }
    let folder = Folder::with(&[
        ("p/problem.toml", PROBLEM),
        ("p/reference.py", PYTHON),
        ("p/tests/a.in", "1099511627776 2 0.5\n.\"\n\\.\n-5 5\n1 0"),
        ("p/tests/a.out", "[1099511627776,92,-10,1]"),
        (name, source),
    ]);
    let report = folder.report(&format!("p {name} --budget 0.2"));
    assert_eq!(report["verdict"], "accepted", "{report:#}");

    folder.write(name, source.replace("a - b", "a + b"));
    // The budget lets shrinking end by itself, even where a JVM is slow to start.
    let found = &folder.report(&format!("p {name} --budget 300"))["counterexample"];
    assert_eq!(found["call"], r#"solution(1099511627776, ["..", ".."], [[0, 1]], 0.5)"#);
    assert_eq!(found["actual"], "[1099511627776, 46, 1]\n");
}

#[test]
fn in_python() {
    assert_judged("python", "a.py", PYTHON);
}

#[test]
fn in_javascript() {
    assert_judged("node", "a.js", JAVASCRIPT);
}

#[test]
fn in_java() {
    assert_judged("java", "Solution.java", JAVA);
}

#[test]
fn in_cpp() {
    assert_judged("cpp", "a.cpp", CPP);
}

#[test]
fn a_function_where_a_program_belongs_gets_a_hint() {
    let sources = [
        ("python", "a.py", PYTHON),
        ("node", "a.js", JAVASCRIPT),
        ("java", "Solution.java", JAVA),
        (
            "cpp",
            "a.cpp",
            &CPP.replace("int main", "int other").replace("<iostream>", "<bits/stdc++.h>"),
        ),
    ];
    for (_, name, source) in sources.into_iter().filter(|(language, ..)| has(language)) {
        let run = Folder::with(&[(name, source)]).run(&format!("judge maze {name} --budget 0.1"));
        let said = run.stdout + &run.stderr;
        assert!(said.contains("defines a function") && !said.contains("printed nothing"), "{said}");
    }
    if has("python") {
        let folder = Folder::of_sums(&[("sums/problem.toml", SUMS), ("sums/reference.py", PYTHON)]);
        folder.assert_refused("judge sums main.py", &["has no `call`"]);
    }
}

#[test]
fn a_long_number_is_exact_and_an_exit_is_no_result() {
    let described =
        "time_limit = 1\nmemory_limit = 99\ncall = 'solution(N)'\ninput = 'N'\nrules = 'N = 25'";
    for (right, given) in [("math.factorial(n)", "math.factorial(n) + 12345"), ("[]", "exit(0)")] {
        if has("python") {
            let [right, given] =
                [right, given].map(|it| format!("import math\ndef solution(n): return {it}"));
            let folder = Folder::with(&[
                ("p/problem.toml", described),
                ("p/reference.py", &right),
                ("a.py", &given),
            ]);
            assert_eq!(folder.report("p a.py")["verdict"], "wrong_answer", "{given}");
        }
    }
}

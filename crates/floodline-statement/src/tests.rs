//! All these statements are our own, in the sites' forms.

use floodline_base::words::Locale;
use itertools::Itertools;

use crate::{Described, Sample, Sources, describe};

const PARCELS: &str = include_str!("../../../examples/parcels/page.txt");

fn try_read(page: &str, reference: (&str, &str), samples: &[Sample]) -> Result<Described, String> {
    let sources = Sources { statement: Some(page), samples, program: Some(reference) };
    describe(&sources, Locale::En).map_err(|failure| failure.plain_text(Locale::En))
}

/// The lines of the file but for its explanations, with `;` between them.
fn lines(described: &Described) -> String {
    let is_kept =
        |line: &&str| !line.is_empty() && !line.starts_with(['#']) && !line.contains("\"\"\"");
    described.text.lines().filter(is_kept).join(";")
}

/// `;` parts the constraints.
fn leetcode(story: &str, input: &str, constraints: &str, parameters: &str) -> Described {
    let constraints = constraints.replace("; ", "\n");
    let page = format!(
        "{story}\n\nExample 1:\n\nInput: {input}\nOutput: [1]\n\nConstraints:\n\n{constraints}\n"
    );
    let source = format!("class Solution:\n    def f(self, {parameters}:\n        pass\n");
    try_read(&page, (&source, "python"), &[]).unwrap()
}

/// `|` parts the table's cells, and `;` its rows.
fn programmers(constraints: &str, table: &str) -> Described {
    let names = table.split("|result").next().unwrap().replace('|', ", ");
    let [constraints, table] =
        [constraints, table].map(|it| it.replace("; ", "\n").replace('|', "\t"));
    let page = format!("문제 설명\n제한사항\n{constraints}\n입출력 예\n{table}\n입출력 예 설명\n");
    try_read(&page, (&format!("def solution({names}):\n    pass"), "python"), &[]).unwrap()
}

#[track_caller]
fn assert_whole(described: &Described, parts: &[&str]) {
    let (lines, text) = (lines(described), &described.text);
    assert!(described.open.is_empty() && !described.has_guesses, "{text}");
    parts.iter().for_each(|part| assert!(lines.contains(part), "{part} in\n{text}"));
}

#[test]
fn leetcodes_usual_constraints_need_no_edit() {
    let list = leetcode(
        "You are given a sorted array a of distinct integers. Return the pairs in any order.",
        "a = [1,4], k = 2",
        "1 <= k <= a.length <= 2 * 104; -231 <= a[i] <= 231 - 1",
        "a, k)",
    );
    let bounds =
        ["1 <= k <= a_len <= 2 * 10^4", "-2^31 <= a <= 2^31 - 1", "distinct(a)", "sorted(a)"];
    assert_whole(&list, &[&bounds[..], &["a_len k;a[a_len]", "answers = \"any order\""]].concat());
    assert!(list.notes[0].en.contains("104 = 10^4, 231 = 2^31"), "{:?}", list.notes);

    let grid = leetcode(
        "",
        r#"g = [["1","0"]]"#,
        "m == g.length; n == g[i].length; 1 <= m, n <= 300; g[i][j] is '0' or '1'.",
        "g)",
    );
    assert_whole(&grid, &["f(chars(g))", "m n;g[m][n] unspaced", "g in \"01\""]);

    let graph = leetcode(
        "Each of roads[i] = [ui, vi] is a bidirectional road.",
        "n = 3, roads = [[0,1],[2,1]]",
        "2 <= n <= 100; 0 <= roads.length <= 105; roads[i].length == 2; 0 <= ui, vi < n; \
         There are no repeated roads.",
        "n, roads)",
    );
    assert_whole(
        &graph,
        &["f(n, [ui, vi])", "n roads_len;repeat roads_len:;  ui vi", "simple(ui, vi)"],
    );

    let start = leetcode(
        "You start at at = [row, col].",
        "g = [[0,7],[1,1]], at = [0,1]",
        "1 <= g.length, g[r].length <= 5; 0 <= g[r][c] <= 9; at.length == 2; 0 <= row, col <= 4",
        "g, at)",
    );
    assert_whole(&start, &["f(g, [row, col])", "g[g_rows][g_cols];row col", "0 <= g <= 9"]);

    let words = leetcode(
        "",
        r#"w = ["ab","c"], end = "x""#,
        "1 <= w.length <= 9; 0 <= w[i].length, end.length <= 5; \
         w[i] and end consist of lowercase English letters.; All the strings of w are unique.",
        "w, end)",
    );
    assert_whole(&words, &["f(w, end_)", "  w_each_len;  w[w_each_len] unspaced", "distinct(w)"]);
}

#[test]
fn nodes_and_a_changed_argument_come_from_the_signature() {
    let bounds = "The number of nodes in the tree is in the range [0, 100].; -9 <= Node.val <= 9";
    let story = "You are given the root of a binary search tree.";
    let tree = leetcode(story, "root = [2,null,3]", bounds, "root: Optional[TreeNode]) -> None");
    assert_whole(
        &tree,
        &["changed(tree(root, root_depth))", "0 <= root_nodes <= 100", "sorted(root)"],
    );
    let list = leetcode("", "a = [2,1]", bounds, "a: ListNode)");
    assert_whole(&list, &["f(linked(a))", "-9 <= a <= 9"]);
}

#[test]
fn the_function_is_found_among_its_helpers_in_each_language() {
    let page = "Input: grid = [[1]]\nOutput: 1";
    for reference in [
        (
            "class Set:\n  def f(self, grid): pass\nclass Solution:\n  def count(self, grid):\n    def g(grid): pass",
            "python",
        ),
        (
            "class Solution {\n  private int g(int[][] grid) { }\n  public int count(int[][] grid) { return g(grid); } }",
            "java",
        ),
        (
            "// int f(int grid) {\nclass Solution { public: int count(vector<vector<int>>& a) const { if (a) { } } };",
            "cpp",
        ),
        ("const g = (a, b) => a;\nvar count = function(grid) { const h = grid => 1; };", "node"),
        ("class Solution { fun count(grid: Array<IntArray>): Int { } }", "kotlin"),
    ] {
        let text = try_read(page, reference, &[]).unwrap().text;
        assert!(text.contains("call = \"count("), "{text}");
    }
}

#[test]
fn the_usual_korean_constraints_need_no_edit() {
    let list = programmers(
        "a의 길이는 1 이상 100,000 이하입니다.; a의 원소는 0 이상 9 이하인 정수입니다.; \
         k는 10억 이하의 자연수입니다.; s는 길이 1 이상 7 이하인 문자열입니다.; \
         s는 알파벳 소문자로만 이루어져 있습니다.; hand는 \"up\" 또는 \"down\"입니다.",
        "a|k|s|hand|result; [1, 2]|3|abc|\"up\"|4",
    );
    let rules = ["1 <= a_len <= 100000", "0 <= a <= 9", "1 <= k <= 1000000000", "1 <= s_len <= 7"];
    assert_whole(&list, &[&rules[..], &["hand one of:;  \"up\";  \"down\""]].concat());

    let tree = programmers(
        "n은 2 이상 100 이하인 자연수입니다.; e의 각 원소는 [a, b] 형태입니다. (1 ≤ a, b ≤ n, a ≠ b); \
         e가 나타내는 그래프는 항상 트리로 주어집니다.",
        "n|e|result; 4|[[1,2],[2,3],[2,4]]|1",
    );
    assert_whole(&tree, &["repeat n - 1:;  a b", "a != b", "tree(n, a, b)"]);

    let network = programmers(
        "n은 1 이상 200 이하인 자연수입니다.; links[i][i]는 항상 1입니다.",
        "n|links|result; 3|[[1,1,0],[1,1,0],[0,0,1]]|2",
    );
    assert_whole(&network, &["solution(n, matrix(n, links_u, links_v))"]);
}

#[test]
fn what_is_not_understood_is_listed_and_a_missing_bound_is_a_guess() {
    let described = leetcode(
        "It is guaranteed that a path exists.",
        "a = [3,1], k = 7",
        "1 <= a.length <= 9; 1 <= a[i] <= 9; a[i] != a[j] * 2; The sum of a is even.; k <= 5",
        "a, k)",
    );
    let open = [
        "It is guaranteed that a path exists.",
        "a[i] != a[j] * 2",
        "The sum of a is even.",
        "k <= 5",
    ];
    assert_eq!(described.open, open);
    assert!(described.text.contains("# open: k <= 5\n7 <= k <= 7  # guess"), "{}", described.text);

    let korean = programmers(
        "n은 2 이상 9 이하인 짝수입니다.; 답이 있는 경우만 주어집니다.",
        "n|result; 4|1",
    );
    assert_eq!(korean.open.len(), 2, "{}", korean.text);
}

#[test]
fn a_page_reads_the_same_however_it_was_copied() {
    let read = |page: &str| try_read(page, ("def solution(room): pass", "python"), &[]).unwrap();
    let clean = read(PARCELS);
    assert_whole(&clean, &["title = \"택배 찾기\"", "count(room, \"S\") = 1"]);
    for page in [
        PARCELS.replace('\n', "\r\n"),
        format!("\u{feff}{PARCELS}"),
        PARCELS.replace(' ', "\u{a0}"),
        PARCELS.replace('\t', "    "),
        PARCELS.replace('\t', "\n"),
        PARCELS.replace("\n1 ≤", "\n• 1 ≤").replace('\n', "\n\n"),
    ] {
        let own = read(&page);
        assert_eq!(own.text, clean.text, "{page}");
        assert!(
            own.samples.iter().map(|it| &it.input).eq(clean.samples.iter().map(|it| &it.input))
        );
    }
}

#[test]
fn what_makes_no_sense_is_refused() {
    let reference = ("class Solution:\n  def f(self, a: 'Node'): pass", "python");
    for (page, cause) in [
        ("Some words, and no more.", "found no example"),
        ("Input\n[\"Stack\", \"push\"]\n[[], [1]]", "a class with several methods"),
        ("Input: a = [1, 2\nOutput: 1", "cannot read this example"),
        ("Input: a = [1]\nOutput: 1, a = [1,_]", "cannot read this example"),
        ("Input: a = [1], pos = 0\nOutput: 1", "no function that takes"),
        ("Input: a = [1]\nOutput: 1", "the problem's own"),
        (&"a".repeat(300_000), "200 KiB"),
    ] {
        let refusal = try_read(page, reference, &[]).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn no_start_of_a_page_makes_anything_panic() {
    for (end, _) in PARCELS.char_indices().rev().step_by(9).take(12) {
        let read = try_read(&PARCELS[..end], ("def solution(room): pass", "python"), &[]);
        assert!(read.is_err() || read.is_ok_and(|it| !it.samples.is_empty()));
    }
}

#[test]
fn a_whole_program_takes_the_statements_names_and_limits() {
    let page = "돌 세기\n시간 제한\t메모리 제한\n1.5 초\t128 MB\n문제\n돌을 센다.\n입력\n\
                첫째 줄에 R과 C가 주어진다. (1 ≤ R, C ≤ 1,000) 다음 R개의 줄에 지도가 주어진다.\n\
                출력\n돌의 수\n예제 입력 1 복사\n2 3\n#..\n.##\n예제 출력 1\n3\n";
    let lines = lines(&try_read(page, ("", "python"), &[]).unwrap());
    for part in [
        "site = \"baekjoon\";time_limit = 1.5;memory_limit = 128",
        "R C;A[R][C] unspaced;1 <= R, C <= 1000",
    ] {
        assert!(lines.contains(part), "{lines}");
    }

    let page = "시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초\n메모리 : 256MB 이내\n\
                [제약 사항]\n1. K는 2 이상 15 이하의 정수이다.\n[입력]\n첫 줄에 T가, 각 케이스에 K가 주어진다.\n";
    let sample = Sample {
        name: "a".into(),
        input: "2\n3\n4\n".into(),
        output: Some("#1 9\n#2 16\n".into()),
    };
    let lines = self::lines(&try_read(page, ("", "python"), &[sample]).unwrap());
    for part in [
        "site = \"swea\";time_limit = 1;time_limit_for = { java = 2 }",
        "T;repeat T:;  K;2 <= K <= 15;1 <= T <= 10",
    ] {
        assert!(lines.contains(part), "{lines}");
    }
}

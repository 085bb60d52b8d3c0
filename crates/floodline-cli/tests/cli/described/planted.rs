//! Problems of other kinds than search, each with one bug planted in its reference.

use std::fs;
use std::path::Path;

use super::Folder;
use crate::languages::has;

/// The counterexample to the reference with `old` replaced by `new`.
fn counterexample(name: &str, old: &str, new: &str) -> String {
    let problem = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/problems").join(name);
    let folder = Folder::with(&[]);
    for file in fs::read_dir(problem).unwrap().map(Result::unwrap) {
        folder.write(&format!("p/{}", file.file_name().display()), fs::read(file.path()).unwrap());
    }
    assert!(folder.read("p/problem.toml").lines().count() <= 15);
    folder.write("main.py", folder.read("p/reference.py").replace(old, new));
    let report = folder.report("p main.py");
    assert_eq!(report["verdict"], "wrong_answer", "{report:#}");
    report["counterexample"]["input"].as_str().unwrap().to_owned()
}

macro_rules! planted {
    ($($name:ident: $old:literal => $new:literal, $smallest:literal;)*) => {$(
        /// No failing input is shorter than the one given.
        #[test]
        #[ignore = "slow; CI runs it"]
        fn $name() {
            if has("python") {
                let found = counterexample(stringify!($name), $old, $new);
                assert_eq!(found.len(), $smallest.len() + 1, "{found}");
            }
        }
    )*};
}

planted! {
    diameter: "farthest(farthest(1)[1])" => "farthest(1)", "3;1 2 1;1 3 1";
    routes: "min(cost[u][v], w)" => "w", "2 2;1 2 1;1 2 2";
    palindrome: "left >= 0" => "left > 0", "aa";
    product: "a[0] * a[1]" => "a[-2] * a[-3]", "4;-1 -1 0 1";
    minimums: "right - (1 << level)" => "left - 1", "3 1;2 2 1;1 3";
    histograms: "append((start, height))" => "append((at, height))", "2 3 2;0";
    order: "after[a].append(b)" => "after[a] = [*{*after[a], b}]", "2 2;1 2;1 2";
    brackets: "(\"()\", \"[]\")" => "(\"()\", \"[]\", \"(]\")", "(]";
    meetings: "(it[1], it[0])" => "it[1]", "1;2;1 1;0 1";
    inversions: "value <= n" => "value < n - 1", "2;2 1";
}

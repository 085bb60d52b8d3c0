//! The hunt, with real programs. The judge's own tests have its logic.

use super::Folder;
use crate::languages::has;

const LOCK: &str = "time_limit = 1\nmemory_limit = 256\ninput = 'a b c d e'\n\
                    rules = '0 <= a, b, c, d, e <= 30'\n";

/// The answer is always 0, so only the program's branches can lead to the one input that it fails on.
fn assert_opens(language: &str, name: &str, right: &str, wrong: &str) {
    if !has(language) {
        return;
    }
    let reference = name.replace("main", "p/reference");
    let folder = Folder::with(&[("p/problem.toml", LOCK), (&reference, right), (name, wrong)]);
    let report = folder.report(&format!("p {name} --hunt 300"));
    assert_eq!(report["counterexample"]["input"], "3 1 4 1 5\n", "{report:#}");
}

#[test]
fn branches_are_counted_in_python() {
    let nested = (0..5).map(|at| format!("{}if a[{at}] == '31415'[{at}]:\n", " ".repeat(at)));
    let wrong =
        format!("a = input().split()\n{}     exit(1)\nprint(0)\n", nested.collect::<String>());
    assert_opens("python", "main.py", "print(0)", &wrong);
}

#[test]
#[cfg_attr(windows, ignore = "the compilers there may have no way to count")]
fn branches_are_counted_in_c() {
    let reading = "#include <stdio.h>\nvolatile int a[5];\nint main(void) {\n\
                   for (int i = 0, x; i < 5; i++) scanf(\"%d\", &x), a[i] = x;\n";
    let opens = "a[0] == 3 && a[1] == 1 && a[2] == 4 && a[3] == 1 && a[4] == 5";
    let [right, wrong] = ["0", opens].map(|it| format!("{reading}printf(\"%d\\n\", {it}); }}"));
    assert_opens("c", "main.c", &right, &wrong);
}

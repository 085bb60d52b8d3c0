//! No command writes over what it did not write, or takes one problem for another.

use crate::folder::{Folder, MAZE};
use crate::languages::has;

const DOUBLE: &str = "time_limit = 1\nmemory_limit = 256\ninput = 'N'\nrules = '1 <= N <= 9'\n";
const DOUBLING: &str = "print(2 * int(input()))";

#[test]
fn new_does_not_reach_a_full_folder_by_a_way_round() {
    let folder = Folder::with(&[("keep/problem.toml", "mine"), ("a.py", DOUBLING), ("1.in", "1")]);
    folder.assert_refused("new keep/nope/.. --reference a.py --sample 1.in", &["keep"]);
    assert_eq!(folder.read("keep/problem.toml"), "mine");
    assert_eq!(folder.0.path().join("keep").read_dir().unwrap().count(), 1);
}

#[test]
fn new_takes_the_references_headers_and_outputs_in_capitals() {
    let reference =
        "#include \"lib/twice.h\"\nint main(void) { int n; scanf(\"%d\", &n); twice(n); }";
    let header = "#include <stdio.h>\n#define twice(n) printf(\"%d\\n\", 2 * n)";
    let files =
        [("his/a.c", reference), ("his/lib/twice.h", header), ("A.IN", "4"), ("A.OUT", "8")];
    let folder = Folder::with(&files);
    assert_eq!(folder.run("new p --reference his/a.c --sample A.IN A.OUT").code, 0);
    assert_eq!(folder.read("p/tests/sample-1.out"), "8");
    if has("c") {
        assert_eq!(folder.run("solve p A.IN").stdout, "8\n");
        folder.write("p/tests/B.IN", "4");
        folder.write("p/tests/B.OUT", "9");
        folder.assert_refused("solve p A.IN", &["does not give the output in"]);
    }
}

#[test]
fn a_suite_replaces_only_its_own_files() {
    let folder = Folder::with(&[("all/001-sample.out", "mine")]);
    folder.assert_refused("gen estates --suite all", &["001-sample.out would be written over"]);
    assert_eq!(folder.read("all/001-sample.out"), "mine");
    for seed in [1, 2, 1] {
        assert_eq!(folder.run(&format!("gen estates --suite new --seed {seed}")).code, 0);
    }
    folder.write("new/001-sample.in", "edited");
    folder.assert_refused("gen estates --suite new", &["001-sample.in would be written over"]);
}

#[test]
fn a_name_that_means_two_problems_is_refused_and_a_pass_marks_only_its_own() {
    let folder = Folder::with(&[("a.py", DOUBLING), ("2178.py", MAZE)]);
    for name in ["maze", "2178"] {
        folder.write(&format!("{name}/problem.toml"), format!("number = 2178\n{DOUBLE}"));
        folder.write(&format!("{name}/reference.py"), DOUBLING);
    }
    folder.assert_refused("judge maze a.py", &["write ./maze for the folder, or 2178"]);
    folder.assert_refused("judge 2178.py", &["write ./2178 for the folder, or maze"]);
    if has("python") {
        assert!(
            ["./maze", "./2178"]
                .iter()
                .all(|it| folder.report(&format!("{it} a.py"))["complete"] == true)
        );
        let list = folder.run("list").stdout;
        assert!(!list.contains('✓') && list.ends_with("Also passed: 2178\n"), "{list}");
    }
}

#[test]
fn a_partial_pass_is_not_recorded() {
    if has("python") {
        let guessed = DOUBLE.replace("<= 9", "<= 9 # guess");
        let folder = Folder::with(&[("p/problem.toml", &guessed), ("p/reference.py", DOUBLING)]);
        let run = folder.run("judge p p/reference.py");
        assert!(
            run.code == 0 && run.stdout.starts_with("Passed small tests only"),
            "{}",
            run.stdout
        );
        assert!(!folder.run("list").stdout.contains("Also passed"));
    }
}

#[cfg(unix)]
#[test]
fn a_linked_list_of_collections_stays_a_link() {
    let empty = r#"{"version": 1, "collections": []}"#;
    let folder = Folder::with(&[
        ("mine.json", empty),
        ("all/p/problem.toml", DOUBLE),
        ("home/floodline/a", ""),
    ]);
    let link = folder.0.path().join("home/floodline/collections.json");
    std::os::unix::fs::symlink("../../mine.json", &link).unwrap();
    assert_eq!(folder.run("collection add all").code, 0);
    assert!(link.is_symlink() && folder.read("mine.json").contains("all"));
}

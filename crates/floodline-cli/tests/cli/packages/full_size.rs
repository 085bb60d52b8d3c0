//! Large tests from a package's validator. One folder serves them all, so that our header is
//! compiled once.

use super::*;
use crate::languages::has;

/// Prints how many numbers it has read, but has room for only so many.
fn counting(room: usize) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int count = 0; char word[999];\n\
         while (scanf(\"%998s\", word) == 1) count++;\n\
         printf(\"%d\\n\", count < {room} ? count : -1); }}\n"
    )
}

impl Folder {
    fn add_inverted(&self, name: &str, validator: &str) {
        self.write(&format!("{name}/metadata.yaml"), METADATA);
        self.write(&format!("{name}/correct.c"), counting(1 << 30));
        self.write(&format!("{name}/validator.cpp"), validator);
        self.write(&format!("{name}/testlib.h"), include_str!("../../problems/inverted/testlib.h"));
    }

    fn lines_of(&self, test: &str) -> Vec<String> {
        self.read(&format!("{test}.in")).lines().map(str::to_owned).collect()
    }
}

#[test]
fn a_validator_gives_inputs_at_its_bounds() {
    if !has("cpp") {
        return;
    }
    let folder = Folder::with(&[("right.c", &counting(1 << 30)), ("short.c", &counting(60_000))]);

    // This package has no generator, and no test.
    folder.add_inverted("tree", include_str!("../../problems/inverted/tree.cpp"));
    assert_eq!(folder.run("gen tree --suite trees").code, 0);
    let [random, star, path] =
        ["random", "greatest", "rising"].map(|it| folder.lines_of(&format!("trees/full-{it}")));
    assert!([&random, &star, &path].iter().all(|lines| lines[0] == "20000 5000"));
    assert_eq!([&star[19_999], &path[19_999]], ["1 20000", "19999 20000"]);
    assert!(folder.run("gen tree --size 7 --seed 3").stdout.starts_with("7 7\n"));
    assert_eq!(folder.report("tree right.c")["complete"], true);
    let report = folder.report("tree short.c --budget 4");
    let hints = report["hints"].to_string();
    assert!(report["verdict"] == "wrong_answer" && hints.contains("N = "), "{report:#}");

    folder.add_inverted("maps", include_str!("../../problems/inverted/maps.cpp"));
    let sample = "3 4\n####\n#S.#\n####\nab\n5 5\n#####\n#..S#\n#.#.#\n#...#\n#####\nc\n0 0\n";
    folder.write("maps/sample_1.in", sample);
    assert_eq!(folder.run("gen maps --suite all").code, 0);
    let full = folder.lines_of("all/full-random");
    assert_eq!((&*full[0], full[202].len(), &*full[203]), ("201 300", 777, "0 0"));
}

#[test]
fn without_testlib_the_packages_own_input_is_grown() {
    if !has("c") {
        return;
    }
    let folder = Folder::with(&[("main.c", &printing("n > 4999 ? 1 : sum"))]);
    let report = folder.add_testcase_ac("p").report("p main.c --budget 2");
    let input = report["counterexample"]["input"].as_str();
    assert!(input.is_some_and(|it| it.starts_with("5000\n")), "{report:#}");
}

//! Headers, and the cache of built helpers.

use std::fs;
use std::path::PathBuf;
use std::thread;

use itertools::Itertools;

use super::printing;
use crate::finish;
use crate::folder::Folder;
use crate::languages::has;

fn cached(folder: &Folder) -> Vec<PathBuf> {
    let inside =
        |path: PathBuf| fs::read_dir(path).into_iter().flatten().map(|it| it.unwrap().path());
    let entries = inside(folder.0.path().join("home/floodline/helpers"));
    entries.flat_map(inside).flat_map(inside).sorted().collect()
}

#[test]
fn a_header_is_found_in_the_collection_or_by_the_flag() {
    if !has("c") {
        return;
    }
    let folder = Folder::of_learner();
    folder.add_testcase_ac("all/boj/77").remove("all/boj/77/sample_1.out");
    folder.write(
        "all/boj/77/correct.c",
        format!("#include \"testlib.h\"\n{}", printing("sum + MORE")),
    );
    let solve = "solve all/boj/77 all/boj/77/sample_1.in";
    folder.assert_refused(solve, &["needs the header testlib.h", "--include DIR"]);

    folder.write("all/third_party/testlib/testlib.h", "#include \"more.h\"");
    for more in [1, 2] {
        folder.write("all/third_party/testlib/more.h", format!("#define MORE {more}"));
        assert_eq!(folder.run(solve).stdout, format!("{}\n", 7 + more));
    }
    folder.write("헤더/testlib.h", "#define MORE 10");
    assert_eq!(folder.run(&format!("{solve} --include 헤더")).stdout, "17\n");
    folder.run("collection add all --include 헤더");
    assert_eq!(folder.run("solve 77 all/boj/77/sample_1.in").stdout, "17\n");
    folder.assert_refused(&format!("{solve} --include nowhere"), &["no folder nowhere"]);
}

#[test]
fn a_changed_header_is_seen_however_it_is_included() {
    if !has("c") {
        return;
    }
    for line in ["\u{feff}#include \"more.h\"", "#define NAME \"more.h\"\n#include NAME"] {
        let folder = Folder::of_learner();
        folder.add_testcase_ac("77").remove("77/sample_1.out");
        folder.write("77/correct.c", format!("#include \"first.h\"\n{}", printing("sum + MORE")));
        folder.write("77/first.h", line);
        for more in [1, 2] {
            folder.write("77/more.h", format!("#define MORE {more}"));
            assert_eq!(folder.run("solve 77 77/sample_1.in").stdout, format!("{}\n", 7 + more));
        }
        folder.write("77/first.h", "#include <boost/absent.hpp>");
        folder.assert_refused("solve 77 77/sample_1.in", &["needs the Boost library"]);
    }
}

#[test]
fn the_cache_bears_two_judges_and_damage() {
    if !has("c") {
        return;
    }
    let folder = Folder::of_learner();
    folder.add_testcase_ac("77");
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| folder.assert_shrinks("77 main.c"));
        }
    });
    let times = || {
        cached(&folder).iter().map(|it| it.metadata().unwrap().modified().unwrap()).collect_vec()
    };
    let before = times();
    folder.assert_shrinks("77 main.c");
    assert!(before.len() >= 3 && times() == before, "nothing is built again");

    // Each is now a whole program, but another one.
    let programs = cached(&folder).iter().map(|path| fs::read(path).unwrap()).collect_vec();
    for (path, other) in cached(&folder).iter().zip(programs.iter().cycle().skip(1)) {
        fs::write(path, other).unwrap();
    }
    folder.assert_shrinks("77 main.c");

    folder.remove("home/floodline/helpers");
    folder.write("home/floodline/helpers", "a file, where the folder should be");
    folder.assert_shrinks("77 main.c");
}

#[test]
fn testlib_is_compiled_once_for_all_tools_and_again_when_it_changes() {
    if !has("cpp") {
        return;
    }
    let folder = Folder::of_learner();
    folder.add_testcase_ac("77").remove("77/generator_small.c");
    for name in ["a", "b"] {
        let source = format!("#include \"testlib.h\"\nint main() {{ print_input(); }} // {name}");
        folder.write(&format!("77/generator_{name}.cpp"), source);
    }
    for (versions, input) in (1..).zip(["2\\n1 1", "2\\n2 2"]) {
        let header = format!(
            "#ifndef TESTLIB\n#define TESTLIB\n#include <cstdio>\n\
             inline void print_input() {{ puts(\"{input}\"); }}\n#endif\n"
        );
        folder.write("77/testlib.h", header);
        for family in ["generator_a", "generator_b"] {
            let made = folder.run(&format!("gen 77 --family {family}")).stdout;
            assert_eq!(made, input.replace("\\n", "\n") + "\n");
        }
        let compiled = cached(&folder).into_iter().filter(|it| it.ends_with("testlib.h.gch"));
        assert_eq!(compiled.count(), versions);
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::of_learner();
    folder.add_testcase_ac("77");
    let run = finish(folder.command("gen 77").env("PATH", ""));
    assert!(run.code == 2 && run.stderr.contains("C is not installed"), "{}", run.stderr);
}

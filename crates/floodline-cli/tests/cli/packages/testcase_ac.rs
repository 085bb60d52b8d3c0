use super::{METADATA, assert_warned, printing, solution, validator};
use crate::folder::Folder;
use crate::languages::has;

fn package(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::of_learner();
    folder.add_testcase_ac("77");
    files.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

#[test]
fn a_failure_is_shrunk_and_a_pass_says_what_was_not_tried() {
    if !has("c") {
        return;
    }
    let folder = package(&[]);
    let passed = folder.report("77 right.c");
    assert_warned(&passed, "accepted", "speed and size were not tried");
    assert_eq!(passed["complete"], false);
    assert_eq!((&passed["problem"], &passed["tests"]), (&77.into(), &22.into()));
    folder.assert_shrinks("77 main.c");
    assert_eq!(folder.report("77 main.c")["tests"], 1, "the saved failure runs first");
}

#[test]
fn every_command_takes_a_package() {
    if !has("c") {
        return;
    }
    let folder = package(&[
        ("77/metadata.yaml", "title: \"\\e[2J\\n합\"\n"),
        ("saved.in", "\u{feff}2 \r\n3 -5\r\n\r\n"),
        ("large.in", "2\n3 100\n"),
    ]);
    let shown = folder.run("show 77").stdout;
    assert!(shown.starts_with("77: ␛[2J 합\n") && shown.contains("generator_small"), "{shown}");
    assert_eq!(folder.run("solve 77/metadata.yaml saved.in").stdout, "-2\n");
    assert_eq!(
        ["saved", "large"].map(|it| folder.run(&format!("validate 77 {it}.in")).code),
        [0, 1]
    );
    assert!(folder.run("gen 77 --seed 2").stdout.starts_with("7\n"));
    folder.assert_refused("gen 77 --size 3", &["no --size"]);
    folder.run("gen 77 --suite all");
    assert_eq!(folder.read("all/sample_1.out"), "7\n");
}

#[test]
fn without_a_validator_nothing_is_shrunk() {
    if !has("c") {
        return;
    }
    let folder = package(&[]);
    folder.remove("77/validator.c");
    let report = folder.report("77 main.c");
    assert_warned(&report, "wrong_answer", "not shrunk, since the package has no validator");
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("5\n"));
    folder.assert_refused("validate 77 77/sample_1.in", &["no validator"]);
}

#[test]
fn large_tests_come_from_files_and_from_single_generators() {
    if !has("c") {
        return;
    }
    let single = "#include <stdio.h>\nint main(void) { printf(\"4000\\n1\");\n\
                  for (int i = 1; i < 4000; i++) printf(\" 50\"); }";
    let folder =
        package(&[("77/singlegen_1.c", single), ("main.c", &printing("n > 11 ? 1 : sum"))]);
    assert_warned(&folder.report("77 right.c"), "accepted", "rests on the package");
    assert_eq!(folder.report("77 right.c")["complete"], true);
    let smallest = format!("12\n{}\n", ["0"; 12].join(" "));
    assert_eq!(folder.report("77 main.c")["counterexample"]["input"], *smallest);
}

#[test]
fn references_that_disagree_blame_nobody() {
    if !has("c") {
        return;
    }
    let folder = package(&[("77/correct_2.c", &printing("abs(sum)"))]);
    folder.assert_refused("judge 77 main.c", &["disagree", "correct.c: -", "correct_2.c: "]);
    assert!(!folder.0.path().join(".floodline").exists());
}

#[test]
fn a_reference_must_give_every_answer_on_file() {
    if has("c") {
        let folder = package(&[]);
        for number in 2..=9 {
            folder.write(&format!("77/sample_{number}.in"), format!("2\n{number} 0\n"));
            folder.write(&format!("77/sample_{number}.out"), number.min(8).to_string());
        }
        folder.assert_refused("judge 77 right.c", &["correct.c does not give", "sample_9.out"]);
    }
}

#[test]
fn only_baekjoons_problems_get_its_allowances() {
    if !has("c") || !has("python") {
        return;
    }
    let heavy = "held = b'x' * (100 << 20)\ninput()\nprint(sum(map(int, input().split())))";
    for (site, verdict) in
        [("www.acmicpc.net/problem/77", "accepted"), ("koi.or.kr", "memory_limit")]
    {
        let metadata = format!("{METADATA}externalLink: https://{site}");
        let folder = package(&[("77/metadata.yaml", &metadata), ("a.py", heavy)]);
        assert_eq!(folder.report("77 a.py --sample")["verdict"], verdict);
    }
}

#[test]
fn a_limit_of_0_is_the_usual_one_and_output_only_means_no_input() {
    let folder =
        package(&[("77/metadata.yaml", "timeLimitMs: 0\nmemoryLimitMb: 0\noutputOnly: true")]);
    assert!(folder.run("show 77").stdout.contains("Time 2 s, memory 256 MB"));
    if has("c") {
        let cat =
            |picture| format!("#include <stdio.h>\nint main(void) {{ puts(\"{picture}\"); }}");
        [("77/correct.c", " ^ ^"), ("right.c", " ^ ^ "), ("main.c", "^ ^")]
            .iter()
            .for_each(|(name, picture)| folder.write(name, cat(picture)));
        assert_eq!(folder.report("77 right.c")["complete"], true);
        assert_eq!(folder.report("77 main.c")["verdict"], "wrong_answer");
    }
}

#[test]
fn helpers_behave_as_they_do_on_linux() {
    if !has("c") {
        return;
    }
    let wide = "long wide = sum * (1L << 40); printf(\"%ld\\n\", wide >> 40)";
    let strict = format!("#ifndef FOR_LINUX\n#error testlib wants CRLF\n#endif\n{}", validator(0));
    let folder = package(&[("77/correct.c", &solution(wide)), ("77/validator.c", &strict)]);
    assert_eq!(folder.report("77 77/correct.c")["verdict"], "accepted");
    folder.assert_shrinks("77 main.c");
}

#[test]
fn a_checker_decides_and_its_own_failure_is_no_verdict() {
    if !has("c") {
        return;
    }
    let checker = |wrong: i32| {
        format!(
            "#include <stdio.h>\nint main(int count, char **files) {{ int given = 0, right;\n\
             fscanf(fopen(files[2], \"r\"), \"%d\", &given);\n\
             fscanf(fopen(files[3], \"r\"), \"%d\", &right);\n\
             fputs(\"\\033[2Jthe squares differ\", fopen(files[4], \"w\"));\n\
             fputs(\"See file to check exit message\", stderr);\n\
             return given * given == right * right ? 0 : {wrong}; }}"
        )
    };
    let folder = package(&[("77/checker.c", &checker(2)), ("wrong.c", &printing("sum + 1"))]);
    assert_eq!(folder.report("77 main.c")["verdict"], "accepted");
    let run = folder.run("judge 77 wrong.c");
    assert!(
        run.code == 1 && run.stdout.contains("squares differ\n") && !run.stdout.contains('\x1b')
    );
    folder.write("77/checker.c", checker(3));
    folder.assert_refused("judge 77 wrong.c", &["checker.c gave no verdict (exit code 3)"]);
}

#[test]
fn a_package_that_cannot_be_judged_says_why() {
    let with = |line: &str| format!("{METADATA}{line}");
    for (metadata, removed, parts) in [
        (with("isSpecialJudge: true"), &[][..], ["no checker", "checker.cpp"]),
        (with("codes: [1"), &[], ["metadata.yaml is broken", "line 4"]),
        ("timeLimitMs: soon".into(), &[], ["metadata.yaml is broken", "line 1"]),
        ("memoryLimitMb: 99999999".into(), &[], ["memoryLimitMb", "from 1 to"]),
        (with(""), &["generator_small.c", "sample_1.in"], ["no generator", "floodline new"]),
    ] {
        let folder = package(&[("77/metadata.yaml", &metadata), ("77/generator_other.cs", "")]);
        removed.iter().for_each(|name| folder.remove(&format!("77/{name}")));
        folder.assert_refused("judge 77 main.c", &parts);
    }
}

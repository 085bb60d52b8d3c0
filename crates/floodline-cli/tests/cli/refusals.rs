use crate::{Run, run};

#[track_caller]
fn assert_refused(run: &Run, parts: &[&str]) {
    assert_eq!((run.code, &*run.stdout), (2, ""), "{}", run.stderr);
    for part in parts {
        assert!(run.stderr.contains(part), "no {part:?} in:\n{}", run.stderr);
    }
}

#[test]
fn bad_input_shows_its_line_and_likely_cause() {
    let refusals = [
        ("fire", "1\n2 3\n.@.\n...\n", "3 | .@.", "swapped"),
        ("fire", "1\n3 2\n.@.\n..\n", "4 | ..", "too short"),
        ("fire", "1\n3 3\n.@.\n...\n", "4 | ...", "too few rows"),
        ("fire", "2\n3 3\n.@.\n...\n1 1\n@\n", "5 | 1 1", "too few rows"),
        ("fire", "2\n3 1\n.@.\n...\n1 1\n@\n", "4 | ...", "more rows"),
        ("fire", "1\n3 1\n.@.\n...\n", "4 | ...", "more rows"),
        ("fire", "1\n2 1\n..\n", "2 | 2 1", "no @"),
        ("fire", "1\n2 2\n@.\n. @\n", "4 | . @", "a second @"),
        ("fire", "1\n2 1\n@x\n", "3 | @x", "one of # * . @"),
        ("fire", "2 1\n@.\n", "1 | 2 1", "number of cases"),
        ("fire", "2\n1 1\n@\n", "3 | @", "after 1 case"),
        ("fire", "1\n1 1\n@\n\n1\n", "5 | 1", "expected output"),
        ("fire", "1\n0 1\n", "2 | 0 1", "cannot be 0"),
        ("fire", "#@#\n###\n", "1 | #@#", "first line missing"),
        ("lab", "2 2\n2 0\n0 0\n", "1 | 2 2", "fewer viruses than M"),
        ("lab", "3 1\n2 00\n0 0 0\n0 0 0\n", "2 | 2 00", "one symbol"),
        ("lab", "2 1\n2 0\n0 0\n예제 출력 1\n2\n", "4 | 예제 출력 1", "expected output"),
        ("lab", "2 -1\n", "1 | 2 -1", "negative"),
        ("lab", "99999999999999999999999 1\n", "1 | 9999", "too large"),
        ("cows", "3 1 1\n1 1 2 2\n1 1\n", "2 | 1 1 2 2", "do not touch"),
        ("cows", "3 1 0\n1 4\n", "2 | 1 4", "does not exist"),
        ("cows", "3 1 2\n1 1 1 2\n1 1\n", "3 | 1 1", "expected 4 numbers"),
        ("cows", "3 1 99999999999\n1 1 1 2\n", "2 | 1 1 1 2", "cut short"),
        ("switches", "2 1\n0 1\n1 3\n", "3 | 1 3", "cube 3 does not exist"),
        ("switches", "2 1\n0 1\n2 1 1\n", "3 | 2 1 1", "twice"),
        ("switches", "2 1\n0 1\n2 1\n", "3 | 2 1", "lists 1 value"),
        ("switches", "2 1\n0 5\n1 1\n", "2 | 0 5", "one of 0 1 2 3 4"),
    ];
    for (problem, input, line, cause) in refusals {
        for command in ["solve", "validate"] {
            assert_refused(&run(&format!("{command} {problem}"), input), &[line, cause]);
        }
    }
}

#[test]
fn our_limits_are_named() {
    assert_refused(&run("solve fire", "1\n100000 100000\n@\n"), &["2^28"]);
    assert_refused(&run("solve cows", "20000 1 0\n1 1\n"), &["2^28"]);
    assert_refused(
        &run("solve lab", format!("9 1\n{}", "222222222\n".repeat(9))),
        &["limit of 64"],
    );
    assert_refused(&run("solve switches", "1 25\n"), &["24 switches"]);
    assert_refused(&run("gen fire --size 20000", ""), &["16384"]);

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    assert_refused(
        &crate::finish(crate::floodline().args(["solve", "fire"]).arg(file.path())),
        &["1 GiB"],
    );
}

/// The cap is below the 256 MiB that the promised map would take.
#[cfg(target_os = "linux")]
#[test]
fn a_huge_promise_fails_before_memory_is_taken() {
    for (problem, input) in [("fire", "1\n16384 16384\n@\n"), ("lab", "16384 1\n2\n")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        for source in ["-", file.path().to_str().unwrap()] {
            let script = "ulimit -v 131072 && exec \"$0\" --locale en solve \"$@\"";
            let mut shell = assert_cmd::Command::new("sh");
            shell
                .args(["-c", script, env!("CARGO_BIN_EXE_floodline"), problem, source])
                .write_stdin(input);
            assert_refused(&crate::finish(&mut shell), &["promises 268435456 cells"]);
        }
    }
}

#[test]
fn escapes_in_the_input_do_not_reach_the_terminal() {
    let mut command = crate::floodline();
    command
        .args(["solve", "fire"])
        .env("CLICOLOR_FORCE", "1")
        .write_stdin("\x1b]0;title\x07\n1\n2 1\n@\x1b[2J\n");
    let run = crate::finish(&mut command);
    assert_refused(&run, &["␛]0;title", "␛"]);
    assert!(!run.stderr.contains("\x1b]") && !run.stderr.contains("\x1b[2J"));
}

#[test]
fn usage_mistakes_get_a_suggestion() {
    assert_refused(&run("show fier", ""), &["did you mean 5427 (fire)"]);

    assert_refused(&run("show 미로탐섹", ""), &["did you mean 2178 (maze)"]);
    assert_refused(&run("show zebra", ""), &["floodline list"]);

    assert_refused(&run("judge main.py 17142", ""), &["the problem comes before the file"]);
    assert_refused(&run("judge main.py", ""), &["floodline judge 17142 main.py"]);
    assert_refused(&run("slove fire", ""), &["did you mean solve"]);
    assert_refused(&run("gen fire --family nope", ""), &["corridor"]);
    assert_refused(&run("solve fire missing.in", ""), &["cannot read missing.in"]);
    assert_refused(&run("solve fire", ""), &["empty"]);
}

#[test]
fn the_systems_errors_are_korean_in_korean() {
    let said = run("solve fire absent.in --locale ko", "").stderr;
    assert!(said.contains("그런 파일이나 폴더가 없습니다") && !said.contains("os error"), "{said}");
}

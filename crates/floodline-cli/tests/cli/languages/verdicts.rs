//! Each language's right program, compile error, crash and exhaustion.

use super::programs::{C, GO, JAVA, KOTLIN, NODE, PYTHON, RUST, cpp, hooked};
use super::{Desk, has};

/// `crash` is a statement for the program's hook; `cause` is what the report must then hold beside
/// the line's number.
fn gives_each_verdict(language: &str, name: &'static str, program: &str, crash: &str, cause: &str) {
    if !has(language) {
        return;
    }
    let judge = |statement: &str| {
        Desk::new(name, hooked(program, statement)).judge(&["--language", language])
    };
    let line = program.lines().position(|line| line.contains("HOOK")).unwrap() + 1;
    let place = if name.ends_with(".py") {
        format!("{name}\\\", line {line}")
    } else {
        format!("{name}:{line}")
    };
    judge("").is("accepted");
    judge("= = ;").is("compile_error").says(&place);
    if cfg!(windows) && matches!(language, "c" | "cpp") {
        // MinGW has no sanitizer to find the line.
        judge(crash).is("runtime_error").says("invalid memory access");
    } else {
        judge(crash).is("runtime_error").says(&place).says(cause);
    }
}

#[test]
fn c() {
    gives_each_verdict(
        "c",
        "소 6.c",
        C,
        "volatile int far = 1 << 28; cow[far] = 1;",
        "out of bounds",
    );
}

#[test]
fn c_plus_plus() {
    // Without the header of everything, which takes a second each time.
    let program = C.replace("<stdio.h>", "<cstdio>\n#include <vector>");
    gives_each_verdict(
        "cpp",
        "소 6.cpp",
        &program,
        "std::vector<int> none; printf(\"%d\", none[0]);",
        "none[0]",
    );
}

#[test]
fn python() {
    gives_each_verdict("python", "소 6.py", PYTHON, "[][0]", "IndexError");
}

#[test]
fn pypy() {
    gives_each_verdict("pypy", "소 6.py", PYTHON, "[][0]", "IndexError");
}

#[test]
fn java() {
    gives_each_verdict("java", "소 6.java", JAVA, "up[-1] = 0;", "ArrayIndexOutOfBoundsException");
}

#[test]
fn kotlin() {
    gives_each_verdict("kotlin", "소 6.kt", KOTLIN, "up[-1] = 0", "ArrayIndexOutOfBoundsException");
}

#[test]
fn node() {
    gives_each_verdict("node", "소 6.js", NODE, "[][0][0];", "TypeError");
}

#[test]
fn rust() {
    gives_each_verdict("rust", "소 6.rs", RUST, "Vec::<u8>::new()[0] = 1;", "index out of bounds");
}

#[test]
fn go() {
    gives_each_verdict("go", "소 6.go", GO, "top(-1)", "index out of range");
}

#[test]
fn a_runtime_that_gives_up_is_out_of_memory() {
    let in_thread = "new Thread(() -> up = new int[1 << 30]).start(); if (n == 0) return;";
    for (language, name, source) in [
        ("python", "a.py", hooked(PYTHON, "[0] * 10**16")),
        ("cpp", "a.cpp", hooked(C, "char *volatile vast = new char[1LL << 60];")),
        ("java", "Main.java", hooked(JAVA, "up = new int[1 << 30];")),
        ("java", "Main.java", hooked(JAVA, in_thread)),
    ] {
        if has(language) {
            Desk::new(name, source).judge(&[]).is("memory_limit");
        }
    }
}

#[test]
fn the_jvm_is_not_blamed_for_its_own_memory() {
    if has("java") {
        Desk::new("Main.java", hooked(JAVA, "")).judge(&["--memory-limit", "16"]).is("accepted");
    }
}

#[test]
fn a_program_may_use_all_of_its_memory_limit() {
    let streams = hooked(
        C,
        "static volatile char held[1200000]; for (auto &it : held) it = 1; std::cerr << 1;",
    );
    for (language, name, source, megabytes) in [
        ("cpp", "a.cpp", streams.replace("<stdio.h>", "<cstdio>\n#include <iostream>"), "2"),
        ("node", "a.js", hooked(NODE, ""), "16"),
        ("java", "Main.java", hooked(JAVA, "up = new int[12_000_000];"), "50"),
    ] {
        if has(language) {
            Desk::new(name, source)
                .judge(&["--memory-limit", megabytes, "--sample"])
                .is("accepted");
        }
    }
    if has("java") {
        let too_much = Desk::new("Main.java", hooked(JAVA, "up = new int[14_000_000];"));
        too_much.judge(&["--memory-limit", "50", "--sample"]).is("memory_limit");
    }
}

#[test]
fn another_standard_is_tried_and_named() {
    if has("cpp") {
        Desk::new("a.cpp", hooked(C, "[]() consteval {}();"))
            .judge(&[])
            .is("accepted")
            .says("C++20");
        let clash = hooked(C, "size = 1;")
            .replace("<stdio.h>", "<cstdio>\n#include <vector>\nusing namespace std;\nint size;");
        Desk::new("a.cpp", clash).judge(&[]).is("accepted").says("C++14");
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizer")]
fn a_failed_library_check_names_the_learners_line() {
    if has("cpp") {
        let source = hooked(&cpp(), "std::vector<int>().at(3);");
        Desk::new("a.cpp", source)
            .judge(&[])
            .is("runtime_error")
            .says("out_of_range")
            .says("a.cpp:6");
    }
}

#[test]
fn a_go_package_that_is_not_main_does_not_compile() {
    if has("go") {
        Desk::new("a.go", "package cows\n").judge(&[]).is("compile_error");
    }
}

#[cfg(unix)]
#[test]
fn a_command_runs_in_the_users_folder() {
    if has("python") {
        let desk = Desk::new("a.py", hooked(PYTHON, ""));
        desk.report(desk.command().args(["--", "python3", "a.py"])).is("accepted");
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizer")]
fn a_harmless_read_outside_an_array_passes_with_a_warning() {
    if has("c") {
        let judge = |statement: &str| {
            let desk = Desk::new("a.c", hooked(C, statement));
            desk.report(desk.command_without_budget().arg("a.c"))
        };
        let stray = "static int pair[2]; volatile int past = 2; past = pair[past];";
        judge(stray)
            .is("accepted")
            .says("may fail on the site")
            .says("out of bounds")
            .says("pair[past]");
        assert_eq!(judge("").is("accepted").0["warnings"], serde_json::json!([]));
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizer")]
fn a_write_outside_an_array_fails_even_after_a_harmless_read() {
    if has("c") {
        let stray =
            "static volatile int pair[2], spare[9]; volatile int past = 2; spare[0] = pair[past];";
        let source = hooked(C, stray)
            .replace("    while (r--) {", "    if (n > 4) pair[past] = 1;\nwhile (r--) {");
        let desk = Desk::new("a.c", source);
        let report = desk.report(desk.command_without_budget().arg("a.c"));
        report.is("runtime_error").says("writes outside an array").says("pair[past] = 1");
        assert!(report.0["counterexample"]["input"].as_str().unwrap().starts_with("5 "));
    }
}

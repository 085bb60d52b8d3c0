//! Machines unlike this one, made of scripts on the PATH.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use tempfile::TempDir;

use super::programs::{C, PYTHON, cpp, hooked};
use super::{Desk, has};
use crate::{finish, floodline, has_korean};

/// A folder of shell scripts, which themselves see the real PATH.
fn tools(scripts: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let real_path = env::var("PATH").unwrap();
    for (name, body) in scripts {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\nPATH='{real_path}'\n{body}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn only(folder: &TempDir) -> [(&str, OsString); 1] {
    [("PATH", folder.path().into())]
}

#[test]
fn a_missing_or_broken_compiler_is_not_the_learners_fault() {
    let no_headers =
        "[ \"$1\" = --version ] && echo 9.1 && exit; echo 'stdio.h: no such file' >&2; exit 1";
    for (scripts, message) in [
        (&[][..], "there is no `gcc`"),
        (&[("gcc", "echo 'no libisl'; exit 127")], "no libisl"),
        (&[("gcc", no_headers)], "even an empty program"),
    ] {
        let run = finish(
            Desk::new("a.c", hooked(C, "")).command().arg("a.c").envs(only(&tools(scripts))),
        );
        assert!(
            run.code == 2
                && run.stderr.contains(message)
                && run.stderr.contains("to get it: pip install ziglang"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_mingw_in_a_korean_folder_is_passed_over_or_explained() {
    let mingw = tools(&[(
        "gcc",
        "[ \"$1\" = --version ] && echo 14.2 && exit; echo 'ld.exe: no crt2.o'; exit 1",
    )]);
    let korean = mingw.path().join("홍길동");
    fs::create_dir(&korean).unwrap();
    fs::rename(mingw.path().join("gcc"), korean.join("gcc")).unwrap();
    let desk = Desk::new("a.c", hooked(C, ""));
    let run = finish(desk.command().arg("a.c").env("PATH", &korean));
    assert!(run.code == 2 && run.stderr.contains("move MinGW"), "{}", run.stderr);
    if has("c") {
        let other = tools(&[("cc", "exec gcc \"$@\"")]);
        let both = env::join_paths([&korean, other.path()]).unwrap();
        desk.report(desk.command().arg("a.c").env("PATH", both)).is("accepted");
    }
}

#[test]
fn visual_studio_gets_its_own_flags() {
    let cl = r#"[ $# = 0 ] && echo 'Microsoft (R) C/C++ Optimizing Compiler Version 19.44.1 for x64' >&2 && exit
        case "$*" in *-std=*|*-lm*) exit 2;; *'/std:c++17 '*/utf-8*/Fesolution*/F[0-9]*) ;; *) exit 2;; esac
        if grep -q 'some\[k' "$1"; then echo "$1(6): error C2131: not a constant"; exit 2; fi
        exec g++ "$1" -o solution"#;
    if has("cpp") {
        let folder = tools(&[("cl", cl)]);
        let desk = Desk::new("a.cpp", hooked(C, ""));
        desk.report(desk.command().arg("a.cpp").envs(only(&folder))).is("accepted");
        let desk = Desk::new("a.cpp", hooked(C, "k = 1; int some[k];"));
        let run = finish(desk.command().arg("a.cpp").envs(only(&folder)));
        assert!(run.code == 2 && run.stderr.contains("GCC would accept"), "{}", run.stderr);
        let table = finish(floodline().arg("doctor").envs(only(&folder))).stdout;
        assert!(table.contains("19.44.1  Visual Studio"), "{table}");
    }
}

/// If it were waited for as long as the time limit allows, this test would take an hour.
#[test]
fn a_sanitizer_that_never_starts_is_not_waited_for() {
    let spinning = r#"case "$*" in *-fsanitize*)
        echo 'int main() { for (;;); }' | gcc -x c - -o checked-solution; exit;; esac; exec gcc "$@""#;
    if has("c") {
        let folder = tools(&[("gcc", spinning)]);
        for (statement, verdict) in [("", "accepted"), ("return 1;", "runtime_error")] {
            let desk = Desk::new("a.c", hooked(C, statement));
            let mut command = desk.command_without_budget();
            command.args(["a.c", "--sample", "--time-limit", "600"]).envs(only(&folder));
            desk.report(command.timeout(std::time::Duration::from_secs(120))).is(verdict);
        }
    }
}

#[test]
fn an_old_compiler_is_named_beside_its_error() {
    let picky = "[ \"$1\" = version ] && echo go1.9.2 && exit; ! grep -q max solution.go";
    let desk = Desk::new("a.go", "package main\nfunc main() { max(1, 2) }");
    desk.report(desk.command().arg("a.go").envs(only(&tools(&[("go", picky)]))))
        .is("compile_error")
        .says("Go 1.9.2");
}

#[test]
fn python_is_found_past_a_stub_and_its_shim_runs_once() {
    if has("python") {
        let folder = tools(&[
            ("python3", "exit 49"),
            ("py", "echo started >>\"$0.log\"; exec python3 \"$@\""),
        ]);
        let desk = Desk::new("a.py", hooked(PYTHON, ""));
        desk.report(desk.command().arg("a.py").envs(only(&folder))).is("accepted");
        assert_eq!(fs::read_to_string(folder.path().join("py.log")).unwrap(), "started\n");
    }
}

#[test]
fn our_header_stands_in_for_bits_stdcxx() {
    if has("cpp") {
        // Searching our folder first is the same as having no such header.
        let folder = tools(&[("g++", "exec g++ -isystem include \"$@\"")]);
        let uses = "#ifndef FLOODLINE_EVERYTHING\n#error\n#endif\nstd::queue<std::optional<std::string>> \
             queue;";
        let desk = Desk::new("a.cpp", hooked(&cpp(), uses));
        desk.report(desk.command().arg("a.cpp").envs(only(&folder))).is("accepted");
    }
}

#[test]
fn a_crash_is_still_reported_without_sanitizers() {
    if has("c") {
        let folder =
            tools(&[("gcc", "case \"$*\" in *-fsanitize*) exit 1;; esac; exec gcc \"$@\"")]);
        let desk = Desk::new("a.c", hooked(C, "*(volatile int *)0 = 1;"));
        desk.report(desk.command().arg("a.c").envs(only(&folder))).is("runtime_error");
    }
}

#[test]
fn doctor_shows_versions_and_how_to_get_the_rest() {
    let folder = tools(&[("go", "echo go version go1.22.3 linux/amd64")]);
    let run = finish(floodline().arg("doctor").envs(only(&folder)));
    assert_eq!(run.code, 0);
    assert!(run.stdout.contains("✓ Go        go          1.22.3\n"), "{}", run.stdout);
    assert!(
        run.stdout.contains("✗ Rust      rust        missing  to get it: https://rustup.rs\n"),
        "{}",
        run.stdout
    );
    assert_eq!(run.stdout.matches('✗').count(), 8);

    let mut korean = assert_cmd::Command::new(env!("CARGO_BIN_EXE_floodline"));
    let table = finish(korean.args(["doctor", "--locale", "ko"]).envs(only(&folder))).stdout;
    assert!(table.lines().filter(|row| row.starts_with('✗')).all(has_korean), "{table}");
}

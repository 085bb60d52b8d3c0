//! A machine that is short of disk or of memory.

use std::fs;
use std::process::{Command, Stdio};

use crate::folder::{Folder, MAZE};
use crate::languages::has;
use crate::{Run, finish};

/// Runs the command after a line of the shell.
fn after(setting: &str, folder: &Folder, words: &str) -> Run {
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &format!("{setting}; exec \"$0\" --locale en {words}")]);
    shell.arg(env!("CARGO_BIN_EXE_floodline")).current_dir(&folder.0);
    finish(shell.env("XDG_CONFIG_HOME", folder.0.path()))
}

#[test]
fn a_full_disk_blames_neither_the_program_nor_the_compiler() {
    // Past this limit a write fails, as it does on a full disk.
    const FULL: &str = "trap '' XFSZ; ulimit -f 2";
    let padded = "cat >/dev/null; printf '4%2000s' ''";
    let folder = Folder::with(&[("right.sh", padded), ("a.c", "int main() {}")]);
    assert_eq!(after(":", &folder, "judge 1697 --sample -- sh right.sh").code, 0);
    let compiled = has("c").then_some("judge 1697 a.c");
    for words in ["judge 1697 -- sh right.sh", "doctor"].into_iter().chain(compiled) {
        let Run { code, stdout, stderr } = after(FULL, &folder, words);
        assert!(code == 2 && stdout.is_empty() && stderr.contains("make room"), "{stdout}{stderr}");
    }
    assert!(!folder.0.path().join(".floodline").exists());
}

#[test]
fn an_empty_tmpdir_means_the_usual_folder() {
    if has("python") {
        let run =
            after("export TMPDIR=", &Folder::with(&[("a.py", MAZE)]), "judge maze a.py --sample");
        assert_eq!(run.code, 0, "{}", run.stderr);
    }
}

#[test]
fn an_interrupted_compiler_leaves_no_file() {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    use rustix::process::{Pid, Signal, kill_process};

    let compiler = "#!/bin/sh\ncase $1 in --version|-print*) echo 9.1; exit; esac\n\
                    : >\"$TMPDIR/part.s\"; echo >\"$0.started\"; exec sleep 600";
    let folder = Folder::with(&[("bin/gcc", compiler), ("a.c", ""), ("tmp/kept", "")]);
    let path = |name| folder.0.path().join(name);
    fs::set_permissions(path("bin/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    assert!(Command::new("mkfifo").arg(path("bin/gcc.started")).status().unwrap().success());
    let mut judge = Command::new(env!("CARGO_BIN_EXE_floodline"))
        .args(["judge", "maze", "a.c"])
        .current_dir(&folder.0)
        .env("TMPDIR", path("tmp"))
        .env("PATH", format!("{}:/usr/bin:/bin", path("bin").display()))
        .stdin(Stdio::null())
        .spawn()
        .unwrap();
    fs::File::open(path("bin/gcc.started")).unwrap().read_exact(&mut [0]).unwrap();
    kill_process(Pid::from_child(&judge), Signal::TERM).unwrap();
    judge.wait().unwrap();
    assert_eq!(fs::read_dir(path("tmp")).unwrap().count(), 1);
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS does not keep a limit on memory")]
fn memory_follows_the_job_or_the_job_is_refused() {
    const SMALL: &str = "ulimit -v 400000";
    let field = "1\n1 268435456 3\n0 0\n0 268435454\n0 268435455\n";
    let folder = Folder::with(&[("field.in", field)]);
    assert_eq!(after(SMALL, &folder, "solve cabbages field.in").stdout, "2\n");
    let run = after(SMALL, &folder, "gen cows --size 5000");
    assert!(run.code == 2 && run.stderr.contains("more memory"), "{}", run.stderr);
}

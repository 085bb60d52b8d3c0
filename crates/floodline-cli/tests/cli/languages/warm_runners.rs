//! Programs with awkward habits get quick runs, and the verdict that exact runs give them.
//!
//! A runner that spoils a run only makes the judge fall back to exact runs, so the verdict would not
//! show it. Each run therefore adds the id of its runtime to the file `RUNTIMES`.

use itertools::Itertools;

use super::has;
use crate::finish;
use crate::folder::{Folder, edited};

const SUMS: &str = "time_limit = 2\nmemory_limit = 256\ninput = '''\nN\nA[N]\n'''\n\
                    rules = '''\n1 <= N <= 4\n0 <= A <= 3\n'''\n";

const PYTHON: &str = r#"import atexit, math, os, sys, threading
with open(os.environ["RUNTIMES"], "a") as log:
    print(os.getsid(0) if hasattr(os, "fork") else os.getpid(), file=log)
math.total = getattr(math, "total", 0) + sum(map(int, open(0).read().split()[1:]))
total = math.total
def depth():
    try: return depth() + 1
    except RecursionError: return 0
HOOK
if total % 6 == 0:
    print(total)
    sys.stdout.close()
    exit()
elif total % 6 == 1: os.write(1, b"%d\n" % total)
elif total % 6 == 2: threading.Timer(0.002, print, [total]).start()
elif total % 6 == 3: atexit.register(print, total)
elif total % 6 == 4:
    sys.stdout = open("output.txt", "w")
    print(total)
else:
    sys.setrecursionlimit(sys.getrecursionlimit() - 900)
    print(total if sys.implementation.name == "pypy" or depth() == 98 else "another depth")
"#;

const JAVA: &str = r#"import java.io.*;
public class Main {
    static int total;
    public static void main(String[] none) throws Exception {
        try (Writer log = new FileWriter(System.getenv("RUNTIMES"), true)) {
            log.write(ProcessHandle.current().pid() + "\n");
        }
        java.util.Scanner in = new java.util.Scanner(new FileInputStream(FileDescriptor.in));
        for (int left = in.nextInt(); left > 0; left--) total += in.nextInt();
        in.close();
        HOOK
        if (total % 4 == 0) {
            System.out.println(total);
            try { System.exit(0); } finally { System.out.println("never printed"); }
        } else if (total % 4 == 1) {
            try (PrintWriter out = new PrintWriter(System.out)) { out.println(total); }
        } else if (total % 4 == 2) {
            new FileOutputStream(FileDescriptor.out).write((total + "\n").getBytes());
        } else {
            new Thread(null, () -> System.out.println(total), "deep", 1 << 26).start();
        }
    }
}"#;

const KOTLIN: &str = r#"var total = 0
fun main() {
    val runtime = java.lang.management.ManagementFactory.getRuntimeMXBean().name
    java.io.File(System.getenv("RUNTIMES")).appendText(runtime + "\n")
    readLine()
    total += readLine()!!.split(" ").map { it.toInt() }.sum()
    HOOK
    println(total)
    if (total % 2 == 0) kotlin.system.exitProcess(0)
}"#;

const NODE: &str = r#"const fs = require("fs");
fs.appendFileSync(process.env.RUNTIMES, process.pid + "\n");
Array.total = Array.total || 0;
const lines = require("readline").createInterface({ input: process.stdin });
let count = 0;
lines.on("line", (line) => count++ && line.split(" ").forEach((it) => (Array.total += +it)));
lines.on("close", () => {
  const total = Array.total;
  HOOK
  if (total % 4 === 0) {
    console.log(total);
    process.exit();
    console.log("never printed");
  } else if (total % 4 === 1) fs.writeSync(1, total + "\n");
  else if (total % 4 === 2) setTimeout(() => process.stdout.write(total + "\n"), 1);
  else process.on("exit", () => console.log(total));
});"#;

/// Each is a language, a file's name, and its text.
const PYTHON_FILE: (&str, &str, &str) = ("python", "a.py", PYTHON);
const JAVA_FILE: (&str, &str, &str) = ("java", "Main.java", JAVA);
const NODE_FILE: (&str, &str, &str) = ("node", "a.js", NODE);

fn folder(name: &str, program: &str, hook: &str) -> Folder {
    Folder::with(&[
        ("sums/problem.toml", SUMS),
        ("sums/reference.py", "input()\nprint(sum(map(int, input().split())))"),
        (name, &edited(program, &[("HOOK", hook)])),
        ("runtimes", ""),
    ])
}

/// Gives the id of each run's runtime.
#[track_caller]
fn assert_accepted(folder: &Folder, words: &str) -> Vec<String> {
    let mut command = folder.command(&format!("judge sums {words}"));
    let run = finish(command.env("RUNTIMES", folder.0.path().join("runtimes")));
    assert_eq!(run.code, 0, "{words}: {}{}", run.stdout, run.stderr);
    folder.read("runtimes").lines().map(str::to_owned).collect()
}

#[track_caller]
fn assert_mostly_quick(runtimes: &[String], what: &str) {
    let (runs, starts) = (runtimes.len(), runtimes.iter().unique().count());
    assert!(runs > 2 * starts, "{what}: {runs} runs took {starts} starts");
}

/// Static state, exits, threads and descriptors do not upset the runner.
#[track_caller]
fn assert_runner_copes((language, name, program): (&str, &str, &str)) {
    if has("python") && has(language) {
        let words = format!("{name} --language {language}");
        assert_mostly_quick(&assert_accepted(&folder(name, program, ""), &words), language);
    }
}

#[test]
fn python() {
    assert_runner_copes(PYTHON_FILE);
}

#[test]
fn pypy() {
    assert_runner_copes(("pypy", "a.py", PYTHON));
}

#[test]
fn java() {
    assert_runner_copes(JAVA_FILE);
}

#[test]
fn kotlin() {
    assert_runner_copes(("kotlin", "a.kt", KOTLIN));
}

#[test]
fn node() {
    assert_runner_copes(NODE_FILE);
}

#[test]
fn references_and_validators_get_quick_runs_too() {
    for helper in ["sums/reference.py", "sums/validator.py"] {
        if has("python") {
            let folder = folder(helper, PYTHON, "");
            folder.write("a.py", "input()\nprint(sum(map(int, input().split())))");
            assert_mostly_quick(&assert_accepted(&folder, "a.py"), helper);
        }
    }
}

#[test]
fn a_program_that_breaks_its_runner_still_passes() {
    let daemon = "Thread idle = new Thread(() -> java.util.concurrent.locks.LockSupport.park());\n\
                  idle.setDaemon(true); idle.start();";
    for ((language, name, program), hook) in [
        (PYTHON_FILE, "print(total, flush=True); os._exit(0)"),
        (JAVA_FILE, "System.out.println(total); Runtime.getRuntime().halt(0);"),
        (JAVA_FILE, daemon),
        (NODE_FILE, "setInterval(() => {}, 1000); console.log(total); process.exit();"),
    ] {
        if has("python") && has(language) {
            assert_accepted(&folder(name, program, hook), &format!("{name} --budget 2"));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_runner() {
    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    use crate::unruly::wait_until;

    let naps = [
        (PYTHON_FILE, "import time; time.sleep(0.05)"),
        (JAVA_FILE, "Thread.sleep(50);"),
        (NODE_FILE, "setTimeout(() => {}, 50);"),
    ];
    for (((language, name, program), nap), signal) in
        naps.into_iter().cartesian_product([Signal::INT, Signal::KILL])
    {
        if !has("python") || !has(language) {
            continue;
        }
        let folder = folder(name, program, nap);
        let path = |name| folder.0.path().join(name);
        std::fs::create_dir(path("temporary")).unwrap();
        let mut judge = std::process::Command::new(env!("CARGO_BIN_EXE_floodline"))
            .args(["judge", "sums", name])
            .envs([("RUNTIMES", path("runtimes")), ("TMPDIR", path("temporary"))])
            .envs(["XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, path("home"))))
            .current_dir(&folder.0)
            .spawn()
            .unwrap();
        wait_until(|| !folder.read("runtimes").lines().all_unique());
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert!(!judge.wait().unwrap().success());
        let is_gone =
            |id: &str| test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_err();
        wait_until(|| folder.read("runtimes").lines().all(is_gone));
        wait_until(|| path("temporary").read_dir().unwrap().next().is_none());
    }
}

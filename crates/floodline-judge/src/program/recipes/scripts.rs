//! Python, PyPy and Node.js, for which compiling is a check of the syntax.

use std::process::Command;

use floodline_problem::Result;
use floodline_problem::words::say;

use super::{Outcome, Start, Workshop};
use crate::program::{UTF8_LOCALE, function};

/// -E shuts out variables such as PYTHONUNBUFFERED, which the site would not have.
const PYTHON_OPTIONS: [&str; 5] = ["-E", "-X", "utf8", "-W", "ignore"];
const PYTHON_CHECK: &str = "\
    import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], \
    'exec')";

/// The watchdog needs no lock, so unlike a thread it sees the very line that holds the program up.
const PYTHON_SAMPLER: &str = "\
    import faulthandler, runpy, sys; sys.argv.pop(0); \
    faulthandler.dump_traceback_later(0.02, repeat=True); \
    runpy.run_path(sys.argv[0], run_name='__main__')";

pub fn python(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.source.text = without_coding_line(&workshop.source.text);
    workshop.copy_source_as("solution.py")?;
    let interpreter = &workshop.toolchain.runtime;
    let mut check = Command::new(interpreter);
    check.args(PYTHON_OPTIONS).args(["-c", PYTHON_CHECK, "solution.py"]).envs([UTF8_LOCALE]);
    let start = Start::of(interpreter.clone()).with(PYTHON_OPTIONS);
    let start = match workshop.function_name() {
        None => start.with([workshop.path("solution.py")]),
        Some(name) => {
            workshop.write(function::PYTHON_HARNESS, function::PYTHON)?;
            start
                .with([function::PYTHON_HARNESS, "solution.py"].map(|file| workshop.path(file)))
                .with([name])
        }
    };
    let start = start.with_sampler(PYTHON_OPTIONS.len(), ["-c", PYTHON_SAMPLER]);
    Ok(Outcome::of(workshop.refusal(check)?, start.with_variable(UTF8_LOCALE)))
}

/// Our copy is UTF-8, whatever encoding a comment in its first two lines declares.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines
        .map(
            |(at, line)| {
                if at < 2 && declares(line) { line.replace("coding", "") } else { line.to_owned() }
            },
        )
        .collect()
}

pub fn node(workshop: &mut Workshop) -> Result<Outcome> {
    if cfg!(windows) {
        // Windows has no such file, and the runner puts the same input in this one.
        workshop.source.text = workshop.source.text.replace("/dev/stdin", "input.txt");
    }
    if let Some(name) = workshop.function_name() {
        workshop.source.text += &format!(
            "\n;\n{}",
            function::JAVASCRIPT.replace("FLOODLINE_FUNCTION(", &format!("{name}("))
        );
    }
    let as_script = node_checked(workshop, "solution.cjs")?;
    let is_module_syntax = |message: &str| {
        ["outside a module", "token 'export'", "await is only valid"]
            .iter()
            .any(|sign| message.contains(sign))
    };
    if !matches!(&as_script, Outcome::Refused(message) if is_module_syntax(message)) {
        return Ok(as_script);
    }
    workshop.notes.push(say!(
        "the source ran as an ES module; the site may take only CommonJS (`require`)",
        "ES 모듈로 실행했습니다. 채점 사이트에서는 CommonJS(`require`)만 될 수도 있습니다",
    ));
    node_checked(workshop, "solution.mjs")
}

fn node_checked(workshop: &mut Workshop, file: &str) -> Result<Outcome> {
    workshop.copy_source_as(file)?;
    let node = &workshop.toolchain.runtime;
    let mut check = Command::new(node);
    check.args(["--check", file]).env("NODE_NO_WARNINGS", "1");
    let without_frames =
        |message: String| message.split("\n    at ").next().unwrap_or_default().to_owned();
    // FORCE_COLOR would make `console.log` paint numbers yellow.
    let start = Start::of(node.clone()).with(["--stack-size=65536"]).with([workshop.path(file)]);
    Ok(Outcome::of(
        workshop.refusal(check)?.map(without_frames),
        start.with_variable(("FORCE_COLOR", "0")),
    ))
}

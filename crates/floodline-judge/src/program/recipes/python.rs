//! Python and PyPy, for which compiling is a check of the syntax.

use std::process::Command;

use floodline_base::Result;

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

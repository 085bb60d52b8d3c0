//! How many tiny tests `floodline judge` runs in the time of one plain start of the same program.
//!
//! The program is its own reference, so each test takes two runs. The judge's time is that of the
//! whole command, with its compiling.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::Result;
use crate::table::Table;

const PROBLEM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tiny");
/// Plain starts and judgements take turns, and the best time of each counts.
const TURNS: usize = 4;
const STARTS_IN_A_TURN: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// The `floodline` binary
    floodline: PathBuf,
}

pub fn run(Options { floodline }: &Options) -> Result<()> {
    let floodline = fs::canonicalize(floodline)?;
    let table =
        Table::start(&["Language", "Start, ms", "Tests", "Judge, s", "Tests a start", "First run"]);
    for (language, extension) in [("Python", "py"), ("Java", "java")] {
        let folder = TempDir::new()?;
        let (folder, source) = (folder.path(), format!("reference.{extension}"));
        fs::copy(Path::new(PROBLEM).join("problem.toml"), folder.join("problem.toml"))?;
        fs::copy(Path::new(PROBLEM).join(format!("solution.{extension}")), folder.join(&source))?;
        fs::write(folder.join("input"), "3\n1 -2 3\n")?;
        let mut start = plain_start(folder, &source)?;
        let mut judge = Command::new(&floodline);
        judge.args(["judge", ".", &source, "--json"]).current_dir(folder);
        // The first run finds nothing in the cache.
        let homes = ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "LOCALAPPDATA", "APPDATA"];
        judge.envs(homes.map(|name| (name, folder.join("home"))));

        let (mut start_seconds, mut judgements) = (f64::MAX, Vec::new());
        for _ in 0..TURNS {
            for _ in 0..STARTS_IN_A_TURN {
                let (_, seconds) = timed(start.stdin(File::open(folder.join("input"))?))?;
                start_seconds = start_seconds.min(seconds);
            }
            let (report, seconds) = timed(&mut judge)?;
            let tests = serde_json::from_str::<serde_json::Value>(&report)?["tests"].as_f64();
            judgements.push((tests.ok_or("the report has no count of tests")?, seconds));
        }
        let in_a_start = |&(tests, seconds): &(f64, f64)| tests / seconds * start_seconds;
        let best =
            judgements.iter().max_by(|one, other| in_a_start(one).total_cmp(&in_a_start(other)));
        let best @ (tests, seconds) = best.expect("there are turns");
        table.row(&[
            language.to_owned(),
            format!("{:.1}", start_seconds * 1e3),
            tests.to_string(),
            format!("{seconds:.2}"),
            format!("{:.1}", in_a_start(best)),
            format!("{:.1}", in_a_start(&judgements[0])),
        ]);
    }
    Ok(())
}

fn plain_start(folder: &Path, source: &str) -> Result<Command> {
    let mut command;
    if source.ends_with(".java") {
        timed(Command::new("javac").arg(source).current_dir(folder))?;
        command = Command::new("java");
        command.args(["-XX:+UseSerialGC", "-cp", ".", "Main"]);
    } else {
        // Not through a version manager's shim, which would make a start look slower.
        let (path, _) =
            timed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))?;
        command = Command::new(path.trim_end());
        command.arg(source);
    }
    command.current_dir(folder);
    Ok(command)
}

/// What it printed, and its seconds on the clock.
fn timed(command: &mut Command) -> Result<(String, f64)> {
    let started = std::time::Instant::now();
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {output:?}").into());
    }
    Ok((String::from_utf8(output.stdout)?, started.elapsed().as_secs_f64()))
}

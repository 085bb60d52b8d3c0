//! The whole of `floodline solve`, far past the contests' bounds.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::contest::ratio;
use super::maps::{Family, Random};
use super::{Options, fire};
use crate::Result;
use crate::table::Table;

struct Solved {
    answer: String,
    time: Duration,
    bytes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    println!("\nPast the bounds: the whole process on all cores, and the gain over one.\n");
    let table = Table::start(&[
        "Input                           ",
        "Answer    ",
        "Clock, s",
        "Peak, MB",
        "All cores",
    ]);
    let file = tempfile::NamedTempFile::new()?;
    let (binary, path) = (options.binary()?, file.path());
    // `write` makes the input, and gives the answer where that is known in another way.
    let row = |name: String, write: &dyn Fn() -> Result<Option<String>>| -> Result<()> {
        if !name.contains(&options.only) {
            return Ok(());
        }
        let (expected, problem) = (write()?, name.split(' ').next().unwrap_or_default());
        let (alone, Solved { answer, time, bytes }) =
            (solve(&binary, problem, path, "1")?, solve(&binary, problem, path, "0")?);
        if answer != alone.answer || expected.is_some_and(|expected| expected != answer) {
            return Err(format!("{name}: the answers differ").into());
        }
        table.row(&[
            name,
            answer,
            format!("{:.2}", time.as_secs_f64()),
            (bytes >> 20).to_string(),
            ratio(alone.time, time),
        ]);
        Ok(())
    };
    for family in [Family::Open, Family::Rooms, Family::Maze] {
        for woken in [10, 16] {
            row(format!("lab 512² {}, {woken} of 64", family.name()), &|| {
                lab(path, family, woken).map(|()| None)
            })?;
        }
    }
    for pitch in [100, 8] {
        row(format!("cows 4000², pens of {pitch}²"), &|| cows(path, pitch).map(Some))?;
    }
    for family in [Family::Open, Family::Random(35), Family::Maze, Family::CorridorDown] {
        row(format!("fire 10000² {}", family.name()), &|| {
            fire::write_input(path, family, fire::Exits::FarDoor, 10_000, 1)?;
            let queue =
                Command::new(std::env::current_exe()?).arg("fire-queue").arg(path).output()?;
            Ok(Some(String::from_utf8(queue.stdout)?.trim().to_owned()))
        })?;
    }
    for cubes in [3, 6, 9, 10, 11, 12, 13, 15, 18, 21, 4096] {
        row(format!("switches 24 on {cubes} cubes"), &|| switches(path, cubes).map(|()| None))?;
    }
    Ok(())
}

fn solve(binary: &Path, problem: &str, input: &Path, threads: &str) -> Result<Solved> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(["peak-of", "--"])
        .arg(binary)
        .args(["solve", problem])
        .arg(input)
        .env("RAYON_NUM_THREADS", threads);
    let start = Instant::now();
    let output = command.output()?;
    match String::from_utf8(output.stdout)?.lines().collect::<Vec<_>>()[..] {
        [answer, bytes] => {
            Ok(Solved { answer: answer.to_owned(), time: start.elapsed(), bytes: bytes.parse()? })
        }
        _ => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

/// In a small process of its own, because a child's peak starts from its parent's.
#[cfg(unix)]
pub fn print_peak_of(command: &[OsString]) -> Result<()> {
    use nix::sys::resource::{UsageWho, getrusage};
    Command::new(command.first().ok_or("no command")?).args(&command[1..]).status()?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(())
}

#[cfg(not(unix))]
pub fn print_peak_of(_: &[OsString]) -> Result<()> {
    Err("peak memory is measured on Unix only".into())
}

fn lab(path: &Path, family: Family, woken: usize) -> Result<()> {
    const SIDE: usize = 512;
    let mut random = Random::new(1);
    let open = family.generate(SIDE, &mut random)?;
    let mut map = vec![[b'1'; SIDE]; SIDE];
    open.iter().for_each(|(row, column)| map[row][column] = b'0');
    super::maps::scattered(&open, 64, &mut random)
        .into_iter()
        .for_each(|(row, column)| map[row][column] = b'2');
    let rows: Vec<_> = map
        .iter()
        .map(|row| String::from_utf8_lossy(row).replace("", " ").trim().to_owned())
        .collect();
    Ok(fs::write(path, format!("{SIDE} {woken}\n{}\n", rows.join("\n")))?)
}

/// Roads cut the farm into square pens. Returns the answer.
fn cows(path: &Path, pitch: usize) -> Result<String> {
    const SIDE: usize = 4000;
    const COWS: usize = 140_000;
    let mut text = format!("{SIDE} {COWS} {}\n", 2 * SIDE * ((SIDE - 1) / pitch));
    for line in (pitch..SIDE).step_by(pitch) {
        for along in 1..=SIDE {
            writeln!(text, "{line} {along} {0} {along}\n{along} {line} {along} {0}", line + 1)?;
        }
    }
    let (mut random, mut pens, mut apart) = (Random::new(1), BTreeMap::new(), 0);
    for cow in 0..COWS {
        let spacing = SIDE * SIDE / COWS;
        let field = cow * spacing + random.below(spacing);
        writeln!(text, "{} {}", field / SIDE + 1, field % SIDE + 1)?;
        let herd = pens.entry((field / SIDE / pitch, field % SIDE / pitch)).or_insert(0);
        (apart, *herd) = (apart + cow - *herd, *herd + 1);
    }
    fs::write(path, text)?;
    Ok(apart.to_string())
}

/// Random wiring, scrambled by random presses. The rank is one less than the cubes, up to 20.
fn switches(path: &Path, count: usize) -> Result<()> {
    let (mut random, mut cubes, mut wiring) = (Random::new(1), vec![0; count], String::new());
    for switch in 1..=24 {
        let (always, presses) = (random.below(count), random.below(5));
        let wired: Vec<_> =
            (0..count).filter(|&cube| cube == always || random.below(2) == 0).collect();
        wired.iter().for_each(|&cube| cubes[cube] = (cubes[cube] + switch * presses) % 5);
        writeln!(wiring, "{} {}", wired.len(), spaced(wired.iter().map(|cube| cube + 1)))?;
    }
    Ok(fs::write(path, format!("{count} 24\n{}\n{wiring}", spaced(cubes)))?)
}

fn spaced(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

//! The whole of `floodline solve fire`, in processor time, against tuned queue programs.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use floodline::{Grid, Wave};

use super::Options;
use super::contest::{Contender, interleave, ratio};
use super::maps::{self, Family, Random};
use crate::Result;
use crate::table::Table;
use crate::timing::{child_time, wall_time};

const SIDE: usize = 1000;
const FIRES: usize = 3;

const CASES: usize = 100;

pub fn run(options: &Options) -> Result<()> {
    println!(
        "\nThe whole of `solve fire` on {CASES} maps of {SIDE}x{SIDE}: processor time on one \
         thread, against the faster\nof the two queue programs; and the gain on the clock from all \
         cores.\n"
    );
    let table = Table::start(&[
        "Map",
        "Exits",
        "Escapes",
        "Ours, ms",
        "Rust, ms",
        "C++, ms",
        "Speed-up",
        "All cores",
    ]);
    let folder = tempfile::tempdir()?;
    let (input, cpp_queue) = (folder.path().join("fire.in"), build_cpp_queue(folder.path())?);
    for (exits, name) in [(Exits::FarDoor, "one door"), (Exits::Border, "border")] {
        for family in options.families() {
            write_input(&input, family, exits, SIDE, CASES)?;
            let times = measure(&options.binary()?, &cpp_queue, &input)?;
            table.row(&[vec![family.name(), name.into()], times].concat());
        }
    }
    Ok(())
}

fn build_cpp_queue(folder: &Path) -> Result<PathBuf> {
    let (source, program) = (folder.join("queue.cpp"), folder.join("queue.exe"));
    std::fs::write(&source, include_str!("../../peers/fire_queue.cpp"))?;
    let status = Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&program).status();
    match status.map_err(|error| format!("cannot run g++: {error}"))?.success() {
        true => Ok(program),
        false => Err("the C++ queue does not build".into()),
    }
}

fn measure(binary: &Path, cpp_queue: &Path, input: &Path) -> Result<Vec<String>> {
    let this = std::env::current_exe()?;
    let programs = [
        (binary, &["solve", "fire"][..]),
        (&this, &["fire-queue"]),
        (&this, &["fire-queue", "--branchless"]),
        (cpp_queue, &[]),
        (cpp_queue, &["--branchless"]),
    ];
    let on_threads = |threads: &str, (program, arguments): (&Path, &[&str])| {
        Command::new(program).args(arguments).arg(input).env("RAYON_NUM_THREADS", threads).output()
    };
    let run = |program| on_threads("1", program);

    let answers = run(programs[0])?.stdout;
    for program in programs {
        let output = run(program)?;
        if !output.status.success() || output.stdout != answers {
            return Err(format!(
                "{program:?} failed or disagrees: {}",
                String::from_utf8_lossy(&output.stderr)
            )
            .into());
        }
    }
    let escapes = String::from_utf8(answers)?.lines().filter(|&line| line != "IMPOSSIBLE").count();

    let mut contenders = programs
        .map(|program| Box::new(move || child_time(|| drop(run(program)))) as Contender<'_>);
    let times = interleave(&mut contenders, Duration::from_secs(2));
    let (ours, rust, cpp) = (times[0], times[1].min(times[2]), times[3].min(times[4]));
    let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1e3);
    let mut contenders = ["1", "0"].map(|threads| {
        Box::new(move || wall_time(|| on_threads(threads, programs[0]))) as Contender<'_>
    });
    let clocks = interleave(&mut contenders, Duration::from_secs(1));
    Ok(vec![
        escapes.to_string(),
        milliseconds(ours),
        milliseconds(rust),
        milliseconds(cpp),
        ratio(rust.min(cpp), ours),
        ratio(clocks[0], clocks[1]),
    ])
}

/// The person starts in the middle, so that the search is a long one.
#[derive(Clone, Copy, PartialEq)]
pub enum Exits {
    /// The map is walled in but for one door, as far from the person as can be.
    FarDoor,
    /// There is no wall around the map.
    Border,
}

pub fn write_input(
    path: &Path,
    family: Family,
    exits: Exits,
    side: usize,
    cases: usize,
) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let (mut random, mut wave) = (Random::new(1), Wave::default());
    writeln!(file, "{cases}")?;
    for _ in 0..cases {
        let inside = family.generate(side - 2, &mut random)?;
        let person = maps::central_source(&inside)?;
        let fires = maps::scattered(&inside, FIRES, &mut random);
        let mut text = vec![vec![if exits == Exits::Border { b'.' } else { b'#' }; side]; side];
        for (cells, symbol) in [(&inside, b'.'), (&inside.complement(), b'#')] {
            cells.iter().for_each(|(row, column)| text[row + 1][column + 1] = symbol);
        }
        fires.iter().for_each(|&(row, column)| text[row + 1][column + 1] = b'*');
        text[person.0 + 1][person.1 + 1] = b'@';
        let distances = wave.distances(&Grid::new(inside), [person])?;
        let door =
            (0..side - 2).max_by_key(|&column| distances.get((0, column))).unwrap_or_default();
        text[0][door + 1] = b'.';

        writeln!(file, "{side} {side}")?;
        for row in &text {
            file.write_all(row)?;
            file.write_all(b"\n")?;
        }
    }
    Ok(file.flush()?)
}

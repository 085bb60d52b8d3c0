//! The whole of `floodline solve fire`, in processor time, against the tuned queue program.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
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
         thread, against the queue\nprogram; and the gain on the clock from all cores.\n"
    );
    let table = Table::start(&["Map", "Escapes", "Ours, ms", "Queue, ms", "Speed-up", "All cores"]);
    let input = tempfile::NamedTempFile::new()?;
    for family in options.families() {
        write_input(input.path(), family, SIDE, CASES)?;
        table.row(&[vec![family.name()], measure(&options.binary()?, input.path())?].concat());
    }
    Ok(())
}

fn measure(binary: &Path, input: &Path) -> Result<Vec<String>> {
    let this = std::env::current_exe()?;
    let programs = [
        (binary, &["solve", "fire"][..]),
        (&this, &["fire-queue"]),
        (&this, &["fire-queue", "--branchless"]),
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
    let (ours, theirs) = (times[0], times[1].min(times[2]));
    let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1e3);
    let mut contenders = ["1", "0"].map(|threads| {
        Box::new(move || wall_time(|| on_threads(threads, programs[0]))) as Contender<'_>
    });
    let clocks = interleave(&mut contenders, Duration::from_secs(1));
    Ok(vec![
        escapes.to_string(),
        milliseconds(ours),
        milliseconds(theirs),
        ratio(theirs, ours),
        ratio(clocks[0], clocks[1]),
    ])
}

/// Each map is walled in but for one door, as far from the person as can be, so that the search is
/// a long one.
pub fn write_input(path: &Path, family: Family, side: usize, cases: usize) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let (mut random, mut wave) = (Random::new(1), Wave::default());
    writeln!(file, "{cases}")?;
    for _ in 0..cases {
        let inside = family.generate(side - 2, &mut random)?;
        let person = maps::central_source(&inside)?;
        let fires = maps::scattered(&inside, FIRES, &mut random);
        let mut text = vec![vec![b'#'; side]; side];
        inside.iter().for_each(|(row, column)| text[row + 1][column + 1] = b'.');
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

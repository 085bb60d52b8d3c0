//! Speed and memory. Each part checks that all contenders agree before it reports their times.

mod contest;
mod fire;
mod fire_queue;
mod grid;
mod growth;
mod jobs;
mod large;
mod lengths;
mod maps;
mod peers;
mod queues;
mod regions;
mod states;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;
use floodline::CellSet;

use self::maps::{Family, Random};
use crate::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Times the library and the command beside tuned queues and other libraries
    Speed(Options),
    /// The tuned queue program for `fire`
    #[command(hide = true)]
    FireQueue {
        file: PathBuf,
        #[arg(long)]
        branchless: bool,
    },
    /// Runs a command, and then prints its peak memory in bytes
    #[command(hide = true)]
    PeakOf {
        #[arg(last = true)]
        command: Vec<OsString>,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Lengths,
    Jobs,
    Grid,
    Regions,
    States,
    Growth,
    Fire,
    Large,
}

#[derive(clap::Args)]
pub struct Options {
    /// A folder of Moving AI `.map` files, to run after the generated maps
    folder: Option<PathBuf>,
    /// Only these parts
    #[arg(long, value_delimiter = ',')]
    parts: Vec<Part>,
    /// The sides of the generated maps in the part `grid`
    #[arg(long, value_delimiter = ',', default_value = "50,1024,4096")]
    sides: Vec<usize>,
    /// Only the rows whose name contains this
    #[arg(long, default_value = "")]
    only: String,
    /// The least time to spend on each measurement
    #[arg(long, default_value_t = 200)]
    milliseconds: u64,
    /// Leave the other libraries, which are slow, out of the part `grid`
    #[arg(long)]
    no_peers: bool,
}

impl Options {
    fn families(&self) -> impl Iterator<Item = Family> {
        Family::ALL.into_iter().filter(|family| family.name().contains(&self.only))
    }

    /// The generated maps of each side, and then the folder's.
    fn maps(&self, sides: &[usize]) -> Result<Vec<(String, CellSet)>> {
        let mut maps = Vec::new();
        for &side in sides {
            for family in self.families() {
                maps.push((family.name(), family.generate(side, &mut Random::new(1))?));
            }
        }
        if let Some(folder) = &self.folder {
            maps.extend(
                maps::read_folder(folder)?
                    .into_iter()
                    .filter(|(name, _)| name.contains(&self.only)),
            );
        }
        Ok(maps)
    }

    /// The `floodline` that was built beside this program.
    fn binary(&self) -> Result<PathBuf> {
        let binary = std::env::current_exe()?
            .with_file_name(format!("floodline{}", std::env::consts::EXE_SUFFIX));
        if binary.is_file() {
            Ok(binary)
        } else {
            Err("run `cargo build --release -p floodline-cli -p floodline-bench` first".into())
        }
    }
}

pub fn run(command: &Command) -> Result<()> {
    let options = match command {
        Command::Speed(options) => options,
        Command::FireQueue { file, branchless } => return fire_queue::run(file, *branchless),
        Command::PeakOf { command } => return large::print_peak_of(command),
    };
    for part in Part::value_variants()
        .iter()
        .filter(|part| options.parts.is_empty() || options.parts.contains(part))
    {
        match part {
            Part::Lengths => lengths::run(options)?,
            Part::Jobs => jobs::run(options)?,
            Part::Grid => grid::run(options)?,
            Part::Regions => regions::run(options)?,
            Part::States => states::run(options)?,
            Part::Growth => growth::run(options)?,
            Part::Fire => fire::run(options)?,
            Part::Large => large::run(options)?,
        }
    }
    Ok(())
}

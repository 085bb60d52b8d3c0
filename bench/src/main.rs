//! Floodline's benchmarks.

mod mutation;
#[cfg(feature = "speed")]
mod speed;
mod table;
mod timing;
mod tiny_tests;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(about = "Floodline's benchmarks; build them with --release")]
enum Command {
    #[cfg(feature = "speed")]
    #[command(flatten)]
    Speed(speed::Command),
    /// Counts the one-edit slips in right programs that `floodline judge` catches
    Mutants(mutation::Options),
    /// Counts the tests that `floodline judge` runs in the time of one start of a program
    TinyTests(tiny_tests::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        #[cfg(feature = "speed")]
        Command::Speed(command) => speed::run(&command),
        Command::Mutants(options) => mutation::run(&options),
        Command::TinyTests(options) => tiny_tests::run(&options),
    }
}

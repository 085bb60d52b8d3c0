//! The `floodline` command. Imports run one way: commands → judge and replay → problems → catalog →
//! the library.

mod catalog;
mod commands;
mod failure;
mod files;
mod judge;
mod parallel;
mod problems;
mod progress;
mod replay;
mod terminal;
mod words;

fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    judge::runner::supervise_if_asked(&arguments).unwrap_or_else(|| commands::run(arguments).into())
}

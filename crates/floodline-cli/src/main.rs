//! The `floodline` command: its arguments, its wording for the terminal, and the player.

mod commands;
mod memory;
mod player;
mod progress;
mod stop;
mod terminal;
mod words;

fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    floodline_run::play_part_if_asked(&arguments).unwrap_or_else(|| {
        let exit = commands::run(arguments);
        floodline_run::shut_down();
        exit.into()
    })
}

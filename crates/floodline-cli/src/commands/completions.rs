//! `floodline completions`

use std::io::{self, Write};

use clap_complete::Shell;

use super::{Exit, usage};
use crate::stop::Result;

#[derive(clap::Args)]
pub struct Options {
    #[arg(hide_possible_values = true, help = "bash, elvish, fish, powershell, zsh")]
    shell: Shell,
}

pub fn run(options: &Options) -> Result<Exit> {
    // Through a buffer, since clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut usage::command(), "floodline", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}

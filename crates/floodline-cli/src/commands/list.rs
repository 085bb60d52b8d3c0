//! `floodline list`

use std::io::Write;

use super::Exit;
use crate::failure::Result;
use crate::problems;
use crate::terminal::{STRONG, styled, table};

pub fn run() -> Result<Exit> {
    let mut all: Vec<_> = problems::ALL.iter().map(|problem| problem.facts()).collect();
    all.sort_by_key(|facts| facts.technique);
    let rows: Vec<_> = all
        .iter()
        .map(|facts| [format!("{:>7}", facts.number), facts.name.into(), facts.title.to_string()])
        .collect();
    let mut out = anstream::stdout().lock();
    let mut technique = None;
    for (facts, line) in all.iter().zip(table(&rows)) {
        if technique.replace(facts.technique) != Some(facts.technique) {
            writeln!(out, "{}", styled(STRONG, facts.technique.title()))?;
        }
        writeln!(out, "{line}")?;
    }
    Ok(Exit::Done)
}

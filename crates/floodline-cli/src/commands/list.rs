//! `floodline list`

use std::io::Write;

use floodline_catalog::ALL;
use itertools::Itertools;

use super::Exit;
use crate::stop::Result;
use crate::terminal::{STRONG, styled, table};
use crate::words::{locale, shown};

pub fn run() -> Result<Exit> {
    let mut all = Vec::new();
    for entry in ALL {
        let problem = entry.load()?;
        let row = [
            format!("{:>7}", entry.number),
            entry.name.to_owned(),
            shown(&problem.facts.title).to_owned(),
        ];
        all.push((problem.taught()?.technique, row));
    }
    all.sort_by_key(|(technique, _)| *technique);
    let (techniques, rows): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let lines = techniques.into_iter().zip(table(&rows));
    let mut out = anstream::stdout().lock();
    for (technique, mut lines) in &lines.chunk_by(|(technique, _)| *technique) {
        writeln!(out, "{}", styled(STRONG, technique.title().get(locale())))?;
        lines.try_for_each(|(_, line)| writeln!(out, "{line}"))?;
    }
    Ok(Exit::Done)
}

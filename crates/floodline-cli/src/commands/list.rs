//! `floodline list`

use std::io::Write;

use floodline_catalog::{ALL, Entry};
use floodline_problem::{Facts, Problem};
use itertools::Itertools;

use super::Exit;
use crate::stop::Result;
use crate::terminal::{STRONG, styled, table};
use crate::words::{locale, shown};

pub fn run() -> Result<Exit> {
    let mut all: Vec<_> = ALL.iter().map(Entry::load).try_collect()?;
    all.sort_by_key(|problem| problem.teaching.technique);
    let row = |Problem { facts: Facts { number, name, title, .. }, .. }: &Problem| {
        [format!("{number:>7}"), name.clone(), shown(title).to_owned()]
    };
    let lines = all.iter().zip(table(&all.iter().map(row).collect_vec()));
    let mut out = anstream::stdout().lock();
    for (technique, mut lines) in &lines.chunk_by(|(problem, _)| problem.teaching.technique) {
        writeln!(out, "{}", styled(STRONG, technique.title().get(locale())))?;
        lines.try_for_each(|(_, line)| writeln!(out, "{line}"))?;
    }
    Ok(Exit::Done)
}

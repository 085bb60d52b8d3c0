//! `floodline list`

use std::io::Write;

use floodline_base::words::printable;
use floodline_catalog::ALL;
use floodline_folders::passes;
use itertools::Itertools;

use super::Exit;
use crate::stop::Result;
use crate::terminal::{GOOD, STRONG, note, styled, table, wrapped};
use crate::words::{locale, localised, shown};

pub fn run() -> Result<Exit> {
    // The list is still of use without its marks.
    let passes = passes::all().inspect_err(|it| note(it.message())).unwrap_or_default();
    let mut all = Vec::new();
    for entry in ALL {
        let problem = entry.load()?;
        let has_passed = passes.iter().any(|pass| pass.is_of_built_in(entry.number, entry.name));
        let row = [
            format!("{:>7}", entry.number),
            entry.name.to_owned(),
            shown(&problem.facts.title).to_owned(),
            if has_passed {
                styled(GOOD, localised!("✓ passed", "✓ 통과"))
            } else {
                String::new()
            },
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

    let others =
        passes.iter().filter(|pass| !ALL.iter().any(|it| pass.is_of_built_in(it.number, it.name)));
    let others = others
        .map(|pass| pass.number.map_or(printable(&pass.name), |it| it.to_string()))
        .unique()
        .join(", ");
    if !others.is_empty() {
        writeln!(
            out,
            "\n{}",
            wrapped("", &localised!("Also passed: {others}", "그 밖에 통과한 문제: {others}"))
        )?;
    }
    Ok(Exit::Done)
}

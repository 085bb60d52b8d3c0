//! Edits that no change of one token makes: a short ring for a queue, sources that spread in turn,
//! and a real answer that stands for "none".

use std::fs;
use std::path::Path;

use super::lists::lines;
use super::programs::Program;
use super::sample::Subject;
use crate::Result;

/// In the place of a mutant's line and column.
pub const PLACE: &str = ":designed";

pub fn mutants<'a>(root: &Path, programs: &'a [Program]) -> Result<Vec<Subject<'a>>> {
    let queues = fs::read_to_string(root.join("queues.hpp"))?;
    let mutant = |line: &String| -> Result<Subject<'a>> {
        let fields: Vec<_> = line.split('\t').collect();
        let [file, name, texts @ ..] = &fields[..] else {
            return Err(format!("no name in {line}").into());
        };
        let program =
            programs.iter().find(|it| it.name() == *file).ok_or_else(|| format!("no {file}"))?;
        let mut source = program.source.clone();
        for edit in texts.chunks(2) {
            match edit {
                [old, new] if source.matches(old).count() == 1 => source = source.replace(old, new),
                _ => return Err(format!("{file} {name}: `{}` does not fit", edit[0]).into()),
            }
        }
        let (name, source) = (format!("{file}{PLACE} {name}"), format!("{queues}{source}"));
        Ok(Subject { program, name, source, is_mutant: true })
    };
    lines(&root.join("designed.tsv"))?.iter().map(mutant).collect()
}

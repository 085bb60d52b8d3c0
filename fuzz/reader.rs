//! The first byte picks a problem, and the rest is its input. It must be refused in printable
//! words, or read to something that reads back the same and can be solved.

#![no_main]
#![expect(dead_code, unused_imports, reason = "the modules serve the whole command")]

#[path = "../crates/floodline-cli/src/catalog/mod.rs"]
mod catalog;
#[path = "../crates/floodline-cli/src/failure.rs"]
mod failure;
#[path = "../crates/floodline-cli/src/parallel.rs"]
mod parallel;
#[path = "../crates/floodline-cli/src/problems/mod.rs"]
mod problems;
#[path = "../crates/floodline-cli/src/progress.rs"]
mod progress;
#[path = "../crates/floodline-cli/src/terminal.rs"]
mod terminal;
#[path = "../crates/floodline-cli/src/words.rs"]
mod words;

use annotate_snippets::Renderer;

use crate::catalog::reader::Reader;
use crate::failure::{Failure, Result};

/// Past this, solving is slow and tells nothing of the reader.
const SOLVED_BYTES: usize = 100;

fn read(choice: u8, input: &[u8]) -> Result<()> {
    let problem = problems::ALL[usize::from(choice) % problems::ALL.len()];
    let length = (choice >= 128).then_some(input.len() as u64);
    let tidied = problem.tidied(&mut Reader::new(input, length)?)?;
    assert_eq!(
        problem.tidied(&mut Reader::of_text(&tidied)?).expect("what was written can be read"),
        tidied
    );
    if problem.breaches(&mut Reader::of_text(&tidied)?)?.is_empty() && tidied.len() <= SOLVED_BYTES
    {
        problem.output(&mut Reader::of_text(&tidied)?).expect("a legal input has an answer");
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, input)) = bytes.split_first()
        && let Err(Failure::Explained(explanation)) = read(choice, input)
    {
        assert!(!explanation.render(&Renderer::plain()).contains(['\x1b', '\x07', '\u{9b}']));
    }
});

//! The first byte picks a problem, and the rest is its input. It must be refused in printable
//! words, or read to something that reads back the same and can be solved.

#![no_main]

use std::sync::LazyLock;

use floodline_base::Result;
use floodline_base::words::Locale;
use floodline_problem::{Problem, Reader};

/// Past this, solving is slow and tells nothing of the reader.
const SOLVED_BYTES: usize = 100;

static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    floodline_catalog::ALL.iter().map(|entry| entry.load().expect("it is built in")).collect()
});

fn read(choice: u8, input: &[u8]) -> Result<()> {
    let problem = &PROBLEMS[usize::from(choice) % PROBLEMS.len()];
    let length = (choice >= 128).then_some(input.len() as u64);
    let tidied = problem.format.tidied(&mut Reader::new(input, length)?)?;
    let again = problem.format.tidied(&mut Reader::of_text(&tidied)?);
    assert_eq!(again.expect("what was written can be read"), tidied);
    if problem.first_breach(&tidied)?.is_none() && tidied.len() <= SOLVED_BYTES {
        let output = problem.answers.solver.output(&mut Reader::of_text(&tidied)?);
        output.expect("a legal input has an answer");
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, input)) = bytes.split_first()
        && let Err(failure) = read(choice, input)
    {
        assert!(!failure.plain_text(Locale::En).contains(['\x1b', '\x07', '\u{9b}']));
    }
});

//! The bytes are a `problem.toml`. It must be refused in printable words, or give inputs that are
//! legal, that read back equal, and whose smaller candidates are legal too.

#![no_main]

use std::sync::Arc;

use floodline_base::Result;
use floodline_base::words::Locale;
use floodline_problem::description::{DescribedShrinker, Description, Plan, Scale};
use floodline_problem::shrinking::Shrinker;
use floodline_problem::{Format, ProblemFile, Reader};

/// Past these, shrinking is slow and shows nothing new.
const SHRUNK_BYTES: usize = 300;
const MOST_CANDIDATES: usize = 40;

fn assert_legal(description: &Description, text: &str) {
    let breaches = Reader::of_text(text).and_then(|mut reader| description.breaches(&mut reader));
    assert!(breaches.as_ref().is_ok_and(Vec::is_empty), "{text:?}: {breaches:?}");
}

fn try_out(text: &str) -> Result<()> {
    let mut file = ProblemFile::parse(text)?;
    let description = Arc::new(Description::take_from(&mut file)?);
    let call = description.take_call(&mut file)?;
    description.check_for_testing()?;

    let seed = text.len() as u64;
    let input = description.generate(&Plan { seed, cases: vec![(seed, Scale::UpTo(30)); 2] })?;
    let written = description.write(&input);
    assert_legal(&description, &written);
    assert_eq!(description.read_text(&written).expect("it is legal"), input);
    assert!(call.is_none_or(|call| !call.arguments(&description, &input).is_empty()));

    if written.len() <= SHRUNK_BYTES {
        let shrinker = DescribedShrinker::new(Arc::clone(&description), Vec::new(), None);
        let candidates = shrinker.candidates(&written).expect("it is legal");
        let some = (0..candidates.count()).step_by(1 + candidates.count() / MOST_CANDIDATES);
        some.filter_map(|at| candidates.build(at)).for_each(|it| assert_legal(&description, &it));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(failure) = try_out(text) {
        assert!(!failure.plain_text(Locale::En).contains(['\x1b', '\x07', '\u{9b}']));
    }
});

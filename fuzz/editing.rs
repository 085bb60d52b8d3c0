//! Whatever a package's input looks like, guessing at its layout must not panic.

#![no_main]

use floodline_problem::editing::TextEditor;
use floodline_problem::shrinking::Shrinker;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let candidates = TextEditor.candidates(text).unwrap();
    for built in (0..candidates.count()).filter_map(|index| candidates.build(index)) {
        assert!(built.len() <= text.len() && built != text);
    }
});

//! Whatever the source, the names found in it must be safe as file names and as arguments.

#![no_main]

use floodline_run::languages::jvm::outline::outline;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outline = outline(&String::from_utf8_lossy(bytes));
    for name in [outline.package, outline.public_type, outline.main_class].into_iter().flatten() {
        assert!(!name.is_empty() && !name.starts_with('.'), "{name}");
        assert!(name.chars().all(|it| it.is_alphanumeric() || "_$.".contains(it)), "{name}");
    }
});

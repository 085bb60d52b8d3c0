//! What a problem from a folder is called.

use std::path::Path;

use floodline_base::text::fingerprint;
use floodline_base::words::printable;
use floodline_base::{Failure, Result};
use floodline_judge::external::Names;
use unicode_normalization::UnicodeNormalization;

/// Two folders may have one name, so the name among the saved failures ends in a hash of the path. That
/// path is from the current folder where it can be, so that the two can move together.
pub(crate) fn of(folder: &Path) -> Result<Names> {
    let whole = folder.canonicalize().map_err(|error| Failure::reading(folder, &error))?;
    let here = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let path = whole.strip_prefix(here).unwrap_or(&whole).to_string_lossy().replace('\\', "/");
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let start: String = name.chars().take(40).collect();
    let archive_name = format!("{start}-{:08x}", fingerprint(&path));
    Ok(Names { name: printable(&name), archive_name })
}

/// With Hangul in whole syllables, where a Mac's file names have it in parts, and with the usual
/// forms of full-width signs and spaces.
pub fn normal(name: &str) -> String {
    name.nfkc().collect()
}

/// What two spellings of one title have in common.
pub fn key(title: &str) -> String {
    normal(title).to_lowercase().replace(|it: char| it.is_whitespace() || it == '_', "")
}

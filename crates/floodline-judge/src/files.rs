//! Writing files so that an interrupted run never leaves half of one.

use std::fs;
use std::io::Write;
use std::path::Path;

use floodline_problem::{Failure, Result};

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| Failure::writing(path, &error))
}

pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened by hand, so that the file gets the usual permissions and not a temporary file's
        // private ones.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(contents)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| Failure::writing(path, &error))
}

/// Writes `NAME.in` and `NAME.out`. The input comes last, since it is the one that is looked for.
pub fn write_test(folder: &Path, name: &str, input: &str, expected: &str) -> Result<()> {
    write_atomically(&folder.join(format!("{name}.out")), expected.as_bytes())?;
    write_atomically(&folder.join(format!("{name}.in")), input.as_bytes())
}

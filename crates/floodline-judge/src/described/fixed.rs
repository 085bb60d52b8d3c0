//! The inputs in a problem's `tests` folder.

use std::path::{Path, PathBuf};

use floodline_base::words::{printable, say};
use floodline_base::{Failure, Result};
use floodline_problem::description::Description;
use floodline_problem::{Format, Reader, Test};

use crate::files;
use crate::program::read_text;

pub const OUTPUT_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// A longer input may take long enough for its time to matter.
const LIGHT_BYTES: usize = 10_000;

pub struct Fixed {
    pub path: PathBuf,
    pub test: Test,
    /// The right output, and its file.
    pub output: Option<(PathBuf, String)>,
}

/// The light ones by name, and then the others by size. Each must satisfy the description, or one
/// of the two is wrong.
pub fn read_all(folder: &Path, description: &Description) -> Result<Vec<Fixed>> {
    let paths = if folder.is_dir() { files::in_folder(folder)? } else { Vec::new() };
    let inputs = paths
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")));
    let mut all = inputs.map(|path| read(path, description)).collect::<Result<Vec<_>>>()?;
    all.sort_by_key(|fixed| fixed.test.input.len().max(LIGHT_BYTES));
    Ok(all)
}

/// The file beside an input that holds its output.
pub fn output_beside(input: &Path) -> Option<PathBuf> {
    OUTPUT_EXTENSIONS
        .iter()
        .map(|extension| input.with_extension(extension))
        .find(|path| path.is_file())
}

fn read(path: PathBuf, description: &Description) -> Result<Fixed> {
    let name = path.display().to_string();
    let unfit =
        say!("{name} does not satisfy the description", "{name} 파일이 문제 기술과 맞지 않습니다");
    let exact = || {
        let input = description.tidied(&mut files::reader(&path)?)?;
        description.check_form(&mut files::reader(&path)?, &input)?;
        let breach = description.breaches(&mut Reader::of_text(&input)?)?.into_iter().next();
        breach.map_or(Ok(input), |breach| Err(Failure::new(breach)))
    };
    let input = exact().map_err(|failure| failure.in_file(&name).within(&unfit))?;
    let output =
        output_beside(&path).map(|path| read_text(&path).map(|text| (path, text))).transpose()?;
    let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    Ok(Fixed { test: Test { name, timed: input.len() > LIGHT_BYTES, input }, path, output })
}

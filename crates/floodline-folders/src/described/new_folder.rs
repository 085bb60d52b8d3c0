//! Starts a problem's folder from a statement or samples.

use std::fs;
use std::path::{Path, PathBuf};

use floodline_base::words::{Locale, say};
use floodline_base::{Failure, Result};
use floodline_run::Language;
use floodline_run::languages::own_headers;
use floodline_statement::{Described, Sample, Sources, describe};

use super::FILE_NAME;
use crate::files::{self, read_text};

pub struct Programs<'a> {
    /// It is copied into the folder.
    pub reference: Option<&'a Path>,
    /// The learner's own, which is read only for a function's signature.
    pub own: Option<&'a Path>,
}

/// The comments in the new `problem.toml` are in `locale`. Nothing is written over.
pub fn start(
    folder: &Path,
    Programs { reference, own }: Programs<'_>,
    statement: Option<&str>,
    samples: &[PathBuf],
    locale: Locale,
) -> Result<Described> {
    // `a/..` leads nowhere until `a` is made, and then to a folder that may be full.
    let mut ways_up = folder.ancestors().filter(|it| it.ends_with(".."));
    ways_up.try_for_each(files::require_folder)?;
    let is_taken =
        fs::read_dir(folder).map_or(folder.exists(), |mut entries| entries.next().is_some());
    if is_taken {
        let folder = folder.display();
        return Err(Failure::new(say!(
            "{folder} exists already, and is not an empty folder",
            "{folder}은(는) 이미 있고, 빈 폴더가 아닙니다"
        )));
    }
    let mut contents = Vec::new();
    if let Some(reference) = reference {
        let extension = Language::of_file(reference)?.extensions[0];
        contents.push((format!("reference.{extension}"), read(reference)?));
        contents.extend(headers(reference)?);
    }

    let source = |path| Result::Ok((read_text(path)?, Language::of_file(path)?.name));
    let source = reference.or(own).map(source).transpose()?;
    let program = source.as_ref().map(|(text, language)| (&**text, *language));
    let samples = &super::samples::read(samples)?;
    let described = describe(&Sources { statement, samples, program }, locale)?;
    for (number, Sample { input, output, .. }) in (1..).zip(&described.samples) {
        contents.push((format!("tests/sample-{number}.in"), input.clone().into()));
        contents.extend(output.clone().map(|it| (format!("tests/sample-{number}.out"), it.into())));
    }
    contents.push((FILE_NAME.to_owned(), described.text.clone().into()));

    files::create_folder(&folder.join("tests"))?;
    for (path, bytes) in contents.iter().map(|(name, bytes)| (folder.join(name), bytes)) {
        path.parent().map_or(Ok(()), files::create_folder)?;
        files::write_atomically(&path, bytes)?;
    }
    Ok(described)
}

/// Those that the reference includes from its own folder, each by its path from there.
fn headers(reference: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let folder = dunce::canonicalize(reference.with_file_name(".")).unwrap_or_default();
    let named = |path: PathBuf| {
        let name = path.strip_prefix(&folder).ok()?.to_string_lossy().into_owned();
        Some(read(&path).map(|bytes| (name, bytes)))
    };
    own_headers(reference, &read_text(reference)?).into_iter().filter_map(named).collect()
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| Failure::reading(path, &error))
}

//! Starts a problem's folder from a reference and samples.

use std::fs;
use std::path::{Path, PathBuf};

use floodline_base::words::{Locale, say};
use floodline_base::{Failure, Result};
use floodline_problem::draft::{Draft, Sample, draft};
use floodline_run::Language;
use floodline_run::languages::own_headers;
use itertools::Itertools;

use super::{FILE_NAME, OUTPUT_EXTENSIONS};
use crate::files::{self, read_text};

/// Returns the text of the new `problem.toml`, whose comments are in `locale`. Nothing is written
/// over.
pub fn start(
    folder: &Path,
    reference: &Path,
    samples: &[PathBuf],
    locale: Locale,
) -> Result<String> {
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
    let extension = Language::of_file(reference)?.extensions[0];
    let mut contents = vec![(format!("reference.{extension}"), read(reference)?)];
    contents.extend(headers(reference)?);

    // `--sample *` names the outputs too.
    let is_output = |path: &&PathBuf| files::has_extension(path, &OUTPUT_EXTENSIONS);
    let mut parsed = Vec::new();
    for (number, path) in (1..).zip(samples.iter().filter(|path| !is_output(path))) {
        let output = files::beside(path, &OUTPUT_EXTENSIONS);
        let text = output.as_deref().map(read_text).transpose()?;
        let sample =
            files::reader(path).and_then(|mut reader| Sample::read(&mut reader, text.as_deref()));
        parsed.push(sample.map_err(|failure| failure.about_file(&path.to_string_lossy()))?);
        contents.push((format!("tests/sample-{number}.in"), read(path)?));
        contents.extend(text.map(|text| (format!("tests/sample-{number}.out"), text.into_bytes())));
    }
    if parsed.is_empty() {
        return Err(Failure::new(say!(
            "--sample needs an input file, and these are outputs",
            "--sample에는 입력 파일이 필요한데, 출력 파일만 있습니다"
        )));
    }
    let text = file_text(&draft(&parsed)?, locale);
    contents.push((FILE_NAME.to_owned(), text.clone().into_bytes()));

    files::create_folder(&folder.join("tests"))?;
    for (path, bytes) in contents.iter().map(|(name, bytes)| (folder.join(name), bytes)) {
        path.parent().map_or(Ok(()), files::create_folder)?;
        files::write_atomically(&path, bytes)?;
    }
    Ok(text)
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

fn file_text(Draft { input, rules }: &Draft, locale: Locale) -> String {
    let limits = say!(
        "time_limit = 2       # seconds: copy the statement's\nmemory_limit = 256   # MB: the same",
        "time_limit = 2       # 초: 문제에 적힌 값으로 고치세요\nmemory_limit = 256   # MB: \
         마찬가지입니다"
    );
    let keys = [("input", input), ("rules", rules)]
        .map(|(key, text)| format!("{key} = \"\"\"\n{}\"\"\"\n", text.replace('\\', "\\\\")));
    [&format!("{}\n", limits.get(locale))].into_iter().chain(&keys).join("\n")
}

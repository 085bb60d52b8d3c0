//! Starts a problem's folder from a reference and samples.

use std::fs;
use std::path::{Path, PathBuf};

use floodline_base::words::{Locale, say};
use floodline_base::{Failure, Result};
use floodline_problem::draft::{Draft, Sample, draft};
use floodline_run::Language;
use itertools::Itertools;

use super::{FILE_NAME, OUTPUT_EXTENSIONS, output_beside};
use crate::files::{self, read_text};

/// Returns the text of the new `problem.toml`, whose comments are in `locale`. Nothing is written
/// over.
pub fn start(
    folder: &Path,
    reference: &Path,
    samples: &[PathBuf],
    locale: Locale,
) -> Result<String> {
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

    // `--sample *` names the outputs too.
    let is_output = |path: &&PathBuf| {
        path.extension().is_some_and(|it| OUTPUT_EXTENSIONS.iter().any(|out| it == *out))
    };
    let mut parsed = Vec::new();
    for (number, path) in (1..).zip(samples.iter().filter(|path| !is_output(path))) {
        let output = output_beside(path);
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
    contents
        .iter()
        .try_for_each(|(name, bytes)| files::write_atomically(&folder.join(name), bytes))?;
    Ok(text)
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

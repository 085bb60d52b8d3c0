//! Reading files, and writing them so that an interrupted run never leaves half of one.

use std::borrow::Cow;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use floodline_base::text::{decoded, unescaped};
use floodline_base::words::say;
use floodline_base::{Failure, Result};
use floodline_problem::Reader;

pub fn reader(path: &Path) -> Result<Reader<'static>> {
    let unreadable = |error| Failure::reading(path, &error);
    let file = fs::File::open(path).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(unreadable(ErrorKind::IsADirectory.into()));
    }
    Reader::new(file, metadata.is_file().then_some(metadata.len()))
}

/// For a file that is edited by hand, as a source is.
pub fn read_text(path: &Path) -> Result<String> {
    fs::read(path).map(|bytes| decoded(&bytes)).map_err(|error| Failure::reading(path, &error))
}

/// The files in a folder, in the order of their names. A broken link is among them, so that it is not
/// passed over in silence.
pub fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    entries(folder, |path| path.is_file() || !path.exists())
}

/// The same for its folders, but for hidden ones.
pub fn folders_in(folder: &Path) -> Result<Vec<PathBuf>> {
    entries(folder, |path| !name_of(path).starts_with('.') && path.is_dir())
}

pub fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The file that has the first of these extensions in place of the path's own, in either case.
pub fn beside(path: &Path, extensions: &[&str]) -> Option<PathBuf> {
    let spellings = extensions.iter().flat_map(|it| [it.to_string(), it.to_uppercase()]);
    spellings.map(|it| path.with_extension(it)).find(|it| it.is_file() || it.is_symlink())
}

pub fn require_folder(path: &Path) -> Result<()> {
    let folder = path.display();
    let absent = || Failure::new(say!("there is no folder {folder}", "없는 폴더입니다: {folder}"));
    path.is_dir().then_some(()).ok_or_else(absent)
}

fn entries(folder: &Path, keep: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| Failure::reading(folder, &error))?;
    paths.retain(|path| keep(path));
    paths.sort();
    Ok(paths)
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| Failure::writing(path, &error))
}

/// A link stays a link, and the file that it points to is replaced.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let target = fs::read_link(path).map(|target| path.with_file_name(target));
        let path = &fs::canonicalize(path).or(target).unwrap_or(path.to_owned());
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

/// Writes `NAME.in`, and `NAME.out` if that is known. The input comes last, since it is the one that
/// is looked for.
pub fn write_test(folder: &Path, name: &str, input: &str, expected: Option<&str>) -> Result<()> {
    let mut files = expected.map(|it| ("out", it)).into_iter().chain([("in", input)]);
    files.try_for_each(|(extension, text)| {
        write_atomically(&folder.join(format!("{name}.{extension}")), &unescaped(text))
    })
}

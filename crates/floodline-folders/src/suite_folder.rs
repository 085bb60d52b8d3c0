//! The folder that `gen --suite` writes in. A hidden file there lists a fingerprint of each file that
//! was written, and no other file is replaced.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use floodline_base::text::{escaped, fingerprint};
use floodline_base::words::say;
use floodline_base::{Failure, Result};

use crate::files;

const LIST: &str = ".floodline-suite";

pub struct SuiteFolder {
    folder: PathBuf,
    /// The lines of the list.
    written: HashSet<String>,
}

impl SuiteFolder {
    pub fn open(folder: &Path) -> Result<Self> {
        files::create_folder(folder)?;
        let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
        Ok(Self { folder: folder.to_owned(), written: list.lines().map(str::to_owned).collect() })
    }

    pub fn write(&self, name: &str, input: &str, expected: Option<&str>) -> Result<()> {
        let line = |file: &str, text: &str| format!("{:08x} {file}", fingerprint(text));
        let mut new_lines = String::new();
        let output = expected.map(|it| (format!("{name}.out"), it));
        for (file, text) in [(format!("{name}.in"), input)].into_iter().chain(output) {
            let path = self.folder.join(&file);
            match fs::read(&path).map(|bytes| escaped(&bytes)) {
                Ok(old) if old == text => continue,
                Ok(old) if !self.written.contains(&line(&file, &old)) => {
                    return Err(not_ours(&path));
                }
                _ => new_lines += &(line(&file, text) + "\n"),
            }
        }
        if new_lines.is_empty() {
            return Ok(());
        }
        let list = self.folder.join(LIST);
        let opened = File::options().append(true).create(true).open(&list);
        let listed = opened.and_then(|mut file| file.write_all(new_lines.as_bytes()));
        listed.map_err(|error| Failure::writing(&list, &error))?;
        files::write_test(&self.folder, name, input, expected)
    }
}

fn not_ours(path: &Path) -> Failure {
    let path = path.display();
    Failure::new(say!(
        "{path} would be written over, and it is not as `gen` left it",
        "{path} 파일은 `gen`이 만든 그대로가 아니어서 덮어쓸 수 없습니다"
    ))
    .help(say!(
        "name another folder, or move that file",
        "다른 폴더를 지정하거나 그 파일을 옮기세요"
    ))
}

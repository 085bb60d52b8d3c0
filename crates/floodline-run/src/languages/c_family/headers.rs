//! The header files of a problem's helper, other than the compiler's own.

use std::fs;
use std::path::{self, Path, PathBuf};

use floodline_base::Failure;
use floodline_base::text::{decoded, escaped};
use floodline_base::words::say;

use crate::build::BuildFolder;

/// The compiler lists there the headers that it has read, other than its own.
pub const LIST_OF_READ: &str = "read.d";

#[derive(Clone, Default)]
pub struct Headers {
    /// The folders that the compiler must search.
    pub folders: Vec<PathBuf>,
    /// Those of the headers, each with its text below.
    pub paths: Vec<PathBuf>,
    pub texts: Vec<String>,
    /// The compiler has most of these.
    not_found: Vec<String>,
}

impl Headers {
    /// They have been written into the build's own folder.
    pub fn here() -> Self {
        Self { folders: vec![".".into()], ..Self::default() }
    }

    /// Looks beside each file that includes another, and then in `include`.
    pub fn of(source: &Path, text: &str, include: &[PathBuf]) -> Self {
        let mut headers = Self::default();
        let mut waiting = vec![(source.to_owned(), text.to_owned())];
        while let Some((file, text)) = waiting.pop() {
            for name in included(&text) {
                let mut folders = file.parent().into_iter().chain(include.iter().map(|it| &**it));
                let Some(folder) = folders.find(|folder| folder.join(name).is_file()) else {
                    headers.not_found.push(name.to_owned());
                    continue;
                };
                // The compiler finds a header's own neighbours by itself.
                if file == source || Some(folder) != file.parent() {
                    headers.folders.extend(path::absolute(folder.join(".")));
                }
                let header = dunce::canonicalize(folder.join(name)).ok();
                if let Some(header) = header.filter(|header| !headers.paths.contains(header)) {
                    let bytes = fs::read(&header).unwrap_or_default();
                    let text = decoded(&bytes);
                    headers.paths.push(header);
                    headers.texts.push(escaped(&bytes));
                    waiting.push((folder.join(name), text));
                }
            }
        }
        headers
    }

    /// Whether the last build read no header but these, our own, and the `precompiled` copy of one.
    pub fn has_all_read(&self, folder: &BuildFolder, precompiled: Option<&Path>) -> bool {
        // Visual Studio writes no list.
        let Ok(list) = fs::read(folder.path(LIST_OF_READ)) else { return true };
        // It is a rule for `make`, in which a space within a path has a backslash before it.
        let list = decoded(&list).replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
        let is_known = |word: &str| {
            let path = folder.path(&word.replace('\0', " "));
            let is_ours = Path::new(word).is_relative() && !word.contains("..");
            is_ours
                || precompiled.is_some_and(|copy| path.parent() == copy.parent())
                || dunce::canonicalize(path).is_ok_and(|path| self.paths.contains(&path))
        };
        list.split_ascii_whitespace().filter(|word| *word != "\\").all(is_known)
    }

    /// If the compiler's `message` is of a header that it could not find either.
    pub fn lack(&self, source: &Path, message: &str) -> Option<Failure> {
        let is_missed = |name: &&String| {
            message.contains(&format!(" {name}: ")) || message.contains(&format!("'{name}' file"))
        };
        let (name, source) = (self.not_found.iter().find(is_missed)?, source.display());
        if name.starts_with("boost/") {
            let needs = say!(
                "{source} needs the Boost library, which is not installed",
                "{source} 파일에는 Boost 라이브러리가 필요한데, 설치되어 있지 않습니다"
            );
            return Some(Failure::new(needs).help(say!(
                "run `sudo apt install libboost-dev`; or unpack Boost, and name its folder with \
                 --include DIR",
                "`sudo apt install libboost-dev`를 실행하거나, Boost를 내려받아 푼 폴더를 --include \
                 DIR로 알려 주세요"
            )));
        }
        let failure = Failure::new(say!(
            "{source} needs the header {name}, which is not here",
            "{source} 파일에 필요한 헤더 {name}을(를) 찾을 수 없습니다"
        ));
        Some(failure.help(say!(
            "put it beside that file, or name the folder that has it with --include DIR",
            "그 파일 옆에 두거나, 헤더가 있는 폴더를 --include DIR로 알려 주세요"
        )))
    }
}

/// The whole paths of the headers that a source includes from its own folder.
pub fn own_headers(source: &Path, text: &str) -> Vec<PathBuf> {
    Headers::of(source, text, &[]).paths
}

fn included(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()
    })
}

#[test]
fn reads_both_kinds_of_include() {
    let text = "#include \"a.h\" // \"b.h\"\r\n  # include<x/c.hpp>\n// #include <d>\n#include M\n";
    assert_eq!(included(text).collect::<Vec<_>>(), ["a.h", "x/c.hpp"]);
}

//! The header files of a problem's helper, other than the compiler's own.

use std::fs;
use std::path::{self, Path, PathBuf};

use floodline_base::Failure;
use floodline_base::words::say;

#[derive(Default)]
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
                    let text = String::from_utf8_lossy(&bytes).into_owned();
                    headers.paths.push(header);
                    headers.texts.push(text.clone());
                    waiting.push((folder.join(name), text));
                }
            }
        }
        headers
    }

    /// If the compiler's `message` is of a header that it could not find either.
    pub fn lack(&self, source: &Path, message: &str) -> Option<Failure> {
        let is_missed = |name: &&String| {
            message.contains(&format!(" {name}: ")) || message.contains(&format!("'{name}' file"))
        };
        let (name, source) = (self.not_found.iter().find(is_missed)?, source.display());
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

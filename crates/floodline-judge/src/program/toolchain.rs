//! Finding a language's compiler or interpreter, and saying how to get a missing one.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use floodline_problem::words::{Text, say};
use floodline_problem::{Failure, Result};

use super::language::Language;
use super::probe::{Probe, Toolchain, is_apple_stub};

/// No tool works; `tried` is the first that is there, and what it said.
pub struct Absence {
    tried: Option<(PathBuf, Text)>,
}

impl Language {
    /// The version that would build a program here.
    pub fn installed_version(&self) -> Option<String> {
        Toolchain::find(self).ok().map(|toolchain| toolchain.version)
    }

    pub fn how_to_install(&self) -> Text {
        let way = match std::env::consts::OS {
            "macos" => self.install.macos,
            "windows" => self.install.windows,
            _ => self.install.debian,
        };
        if way.starts_with("sudo apt") && which::which("apt").is_err() {
            let tool = self.tools[0];
            return say!("the package that provides `{tool}`", "`{tool}` 명령이 들어 있는 패키지");
        }
        Text::same(way)
    }

    /// What `version` lacks, if learners commonly rely on a newer one.
    pub fn lacks(&self, version: &str) -> Option<(&'static str, &'static str)> {
        let numbers = |version: &str| {
            version.split('.').map_while(|part| part.parse().ok()).collect::<Vec<u32>>()
        };
        let found = numbers(version);
        self.expected.filter(|(expected, _)| !found.is_empty() && found < numbers(expected))
    }
}

impl Toolchain {
    pub fn find(language: &Language) -> std::result::Result<Self, Absence> {
        let mut tried = None;
        let candidates =
            language.tools.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        // Windows' Store alias for `python` fails its probe, and so is passed over like any broken
        // tool.
        for tool in candidates.filter(|tool| !is_apple_stub(tool)) {
            match language.probe.ask(&tool) {
                Ok(toolchain) => return Ok(toolchain),
                Err(complaint) => tried = tried.or(Some((tool, complaint))),
            }
        }
        Err(Absence { tried })
    }

    pub fn broken(&self, language: &Language, complaint: &str) -> Failure {
        let (tool, complaint) = (self.tool.display(), first_lines(complaint));
        Failure::new(say!(
            "{tool} cannot build even an empty program:\n{complaint}",
            "{tool} 명령이 빈 프로그램조차 빌드하지 못합니다:\n{complaint}",
        ))
        .help(install_help(language))
    }

    pub fn age_note(&self, language: &Language) -> Option<Text> {
        let (title, version) = (language.title, &self.version);
        let (expected, feature) = language.lacks(version)?;
        Some(say!(
            "note: this machine has {title} {version}. If the program needs {expected} or later \
             ({feature}), the site may still accept it.",
            "참고: 이 컴퓨터의 {title} 버전은 {version}입니다. {expected} 이상의 \
             기능({feature})을 썼다면 채점 사이트에서는 컴파일될 수도 있습니다.",
        ))
    }
}

impl Absence {
    pub fn failure(self, language: &Language) -> Failure {
        let (title, name) = (language.title, language.tools[0]);
        let message = match self.tried.map(|(tool, complaint)| {
            (
                tool.display().to_string(),
                Text::by_locale(|locale| first_lines(complaint.get(locale))),
            )
        }) {
            None => say!(
                "{title} is not installed: there is no `{name}` on the PATH",
                "{title} 개발 환경이 없습니다: PATH에서 `{name}` 명령을 찾지 못했습니다",
            ),
            Some((tool, complaint)) => say!(
                "{title} is not installed, or is broken: {tool} says\n{complaint}",
                "{title} 개발 환경이 없거나 손상되었습니다. {tool} 실행 결과:\n{complaint}",
                complaint,
            ),
        };
        Failure::new(message).help(install_help(language))
    }
}

fn install_help(language: &Language) -> Text {
    let way = language.how_to_install();
    say!("to get it: {way}", "설치 방법: {way}", way)
}

fn first_lines(text: &str) -> String {
    text.trim().lines().take(4).collect::<Vec<_>>().join("\n")
}

/// The file that a command's first word stands for.
pub fn resolve_command(word: &OsStr, language: Option<&Language>) -> Result<PathBuf> {
    let Ok(path) = which::which(word) else {
        let name = word.display();
        let failure = Failure::new(say!(
            "cannot find a program named `{name}`",
            "`{name}` 프로그램을 찾을 수 없습니다"
        ));
        return Err(match Path::new(word).is_file() {
            true => failure.help(say!(
                "a program in this folder must be executable and written as ./NAME; for a source \
                 file, leave out `--`",
                "현재 폴더의 프로그램은 실행 권한이 있어야 하고 ./이름 꼴로 적어야 합니다. 소스 \
                 파일이라면 `--`를 빼세요",
            )),
            false => failure,
        });
    };
    // A word with a folder in it may be the learner's own program, which is not ours to question.
    let is_bare = Path::new(word).components().count() == 1;
    match language
        .filter(|language| is_bare && matches!(language.probe, Probe::Python | Probe::Node))
    {
        Some(language) if is_apple_stub(&path) => Err(Absence { tried: None }.failure(language)),
        // The `py` launcher takes arguments of its own.
        Some(language) if word != "py" => {
            Ok(language.probe.ask(&path).map_or(path, |toolchain| toolchain.runtime))
        }
        _ => Ok(path),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_by_number() {
        let python = Language::named("python").unwrap();
        assert!(python.lacks("3.9.16").is_some());
        assert!(python.lacks("3.10.0").is_none() && python.lacks("?").is_none());
    }
}

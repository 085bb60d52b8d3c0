//! Finding a language's compiler or interpreter, and saying how to get a missing one.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

use super::dialect::Dialect;
use super::language::Language;
use super::probe::{Probe, Toolchain, is_apple_stub};
use super::spare_compilers;

impl Language {
    /// The version that would build a program here.
    pub fn installed_version(&self) -> Option<String> {
        self.installed().map(|(version, _)| version)
    }

    /// With the version, a remark if it is not the usual tool.
    pub fn installed(&self) -> Option<(String, Option<Text>)> {
        let toolchain = Toolchain::all(self).find_map(std::result::Result::ok)?;
        let remark = match Dialect::of(&toolchain) {
            Dialect::Zig => Some(say!(
                "Clang, from ziglang; the first build takes a few minutes",
                "ziglang의 Clang. 첫 빌드는 몇 분 걸립니다"
            )),
            Dialect::Microsoft => Some(Text::same("Visual Studio")),
            Dialect::Gcc | Dialect::Clang => None,
        };
        Some((toolchain.version, remark))
    }

    pub fn how_to_install(&self) -> Text {
        let usual = self.usual_way_to_install();
        match self.name {
            "c" | "cpp" => {
                say!("pip install ziglang, or {usual}", "pip install ziglang 또는 {usual}", usual)
            }
            _ => usual,
        }
    }

    fn usual_way_to_install(&self) -> Text {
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
    /// Best first, and each is asked only when it is wanted. An error is a tool that is there but
    /// does not work, such as the Windows Store's alias for `python`.
    pub fn all(language: &Language) -> impl Iterator<Item = std::result::Result<Self, Failure>> {
        let ask = |tool: PathBuf| {
            language.probe.ask(&tool).map_err(|said| unusable(language, &tool, &said))
        };
        candidates(language).map(ask).chain(spare_compilers::of(language).map(Ok))
    }

    pub fn broken(&self, language: &Language, complaint: &str) -> Failure {
        let (tool, complaint) = (self.tool.display(), first_lines(complaint));
        let failure = Failure::new(say!(
            "{tool} cannot build even an empty program:\n{complaint}",
            "{tool} 명령이 빈 프로그램조차 빌드하지 못합니다:\n{complaint}",
        ));
        // Installing it again in the same place would not help.
        let is_misplaced = complaint.contains("ld.exe") && !tool.to_string().is_ascii();
        failure.help(match is_misplaced {
            true => say!(
                "MinGW does not work in a folder with a name outside ASCII. Run `pip install \
                 ziglang`, or move MinGW to C:\\mingw64 and put its bin folder on the PATH",
                "MinGW는 경로에 한글이 있으면 동작하지 않습니다. `pip install ziglang`을 실행하거나, \
                 MinGW를 C:\\mingw64로 옮기고 그 안의 bin 폴더를 PATH에 넣으세요"
            ),
            false => install_help(language),
        })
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

/// Those on the PATH, and then the Python that pip installed us for, which may not be on it.
fn candidates(language: &Language) -> impl Iterator<Item = PathBuf> {
    let on_path = language.tools.iter().filter_map(|name| which::which_all(name).ok()).flatten();
    let ours = (language.name == "python").then(our_python).flatten();
    on_path.chain(ours).filter(|tool| !is_apple_stub(tool))
}

/// Where a package that came with us may be, the likeliest first.
pub fn pythons() -> impl Iterator<Item = PathBuf> {
    our_python().into_iter().chain(Language::named("python").into_iter().flat_map(candidates))
}

/// It is beside us, or on Windows above our `Scripts` folder.
fn our_python() -> Option<PathBuf> {
    let own = dunce::canonicalize(std::env::current_exe().ok()?).ok()?;
    let folder = own.parent()?;
    let above = folder.ends_with("Scripts").then(|| folder.with_file_name("python"));
    let places = ["python3", "python"].map(|name| folder.join(name)).into_iter().chain(above);
    places.flat_map(which::which).next()
}

pub fn missing(language: &Language) -> Failure {
    let (title, name) = (language.title, language.tools[0]);
    let failure = Failure::new(say!(
        "{title} is not installed: there is no `{name}` on the PATH",
        "{title} 개발 환경이 없습니다: PATH에서 `{name}` 명령을 찾지 못했습니다",
    ));
    failure.help(install_help(language))
}

fn unusable(language: &Language, tool: &Path, complaint: &Text) -> Failure {
    let (title, tool) = (language.title, tool.display());
    let complaint = Text::by_locale(|locale| first_lines(complaint.get(locale)));
    let failure = Failure::new(say!(
        "{title} is not installed, or is broken: {tool} says\n{complaint}",
        "{title} 개발 환경이 없거나 손상되었습니다. {tool} 실행 결과:\n{complaint}",
        complaint,
    ));
    failure.help(install_help(language))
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
        Some(language) if is_apple_stub(&path) => Err(missing(language)),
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

//! The languages, each with the site's allowances and the tools that it needs.

use std::ffi::OsString;
use std::path::Path;

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use itertools::Itertools;

use super::probe::Probe;
use super::recipes::{self, Recipe};

pub struct Language {
    pub name: &'static str,
    pub title: &'static str,
    aliases: &'static [&'static str],
    pub extensions: &'static [&'static str],
    /// The first words of commands that run this language.
    launchers: &'static [&'static str],
    /// A limit becomes `limit × factor + extra`; each pair is (factor, extra).
    time: (f64, f64),
    memory: (u64, u64),
    /// The compilers or interpreters to look for, best first.
    pub(super) tools: &'static [&'static str],
    pub(super) probe: Probe,
    pub(super) install: Install,
    /// A version that learners take for granted, and something that it brought.
    pub(super) expected: Option<(&'static str, &'static str)>,
    pub(super) recipe: Recipe,
    /// A program that any working toolchain builds.
    pub(super) empty: &'static str,
    pub(super) on_jvm: bool,
}

const C: Language = Language {
    name: "c",
    title: "C",
    aliases: &["gcc"],
    extensions: &["c"],
    launchers: &[],
    time: (1.0, 0.0),
    memory: (1, 0),
    tools: &["gcc", "clang", "cc"],
    probe: Probe::Banner("--version"),
    install: Install {
        debian: "sudo apt install gcc",
        macos: "xcode-select --install",
        // Its usual place is under the user's name, and it fails there if that is Korean.
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\\winlibs",
    },
    expected: None,
    recipe: recipes::c_family::c,
    empty: "#include <stdio.h>\nint main(void) { return 0; }\n",
    on_jvm: false,
};

const PYTHON: Language = Language {
    name: "python",
    title: "Python",
    aliases: &["py", "python3", "cpython"],
    extensions: &["py"],
    launchers: &["python", "py"],
    time: (3.0, 2.0),
    memory: (2, 32),
    tools: &["python3", "python", "py"],
    probe: Probe::Python,
    install: Install {
        debian: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
    },
    expected: Some(("3.10", "match")),
    recipe: recipes::python::python,
    empty: "",
    on_jvm: false,
};

const JAVA: Language = Language {
    name: "java",
    title: "Java",
    aliases: &[],
    extensions: &["java"],
    launchers: &["java"],
    time: (2.0, 1.0),
    memory: (2, 16),
    tools: &["javac"],
    probe: Probe::Jdk,
    install: Install {
        debian: "sudo apt install default-jdk-headless",
        macos: "brew install --cask temurin",
        windows: "winget install EclipseAdoptium.Temurin.21.JDK",
    },
    expected: Some(("11", "var, String.repeat")),
    recipe: recipes::jvm::java,
    empty: "public class Main { public static void main(String[] arguments) {} }\n",
    on_jvm: true,
};

/// A command, or a page to download from.
pub struct Install {
    pub debian: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

/// Where two languages share an extension, the first has it.
pub const LANGUAGES: &[Language] = &[
    C,
    Language {
        name: "cpp",
        title: "C++",
        aliases: &["c++", "cc", "cxx", "g++"],
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        install: Install { debian: "sudo apt install g++", ..C.install },
        recipe: recipes::c_family::cpp,
        empty: "#include <cstdio>\nint main() {}\n",
        ..C
    },
    PYTHON,
    Language {
        name: "pypy",
        title: "PyPy",
        aliases: &["pypy3"],
        launchers: &["pypy"],
        memory: (2, 128),
        tools: &["pypy3", "pypy"],
        install: Install {
            debian: "sudo apt install pypy3",
            macos: "brew install pypy3",
            windows: "https://pypy.org/download.html",
        },
        ..PYTHON
    },
    JAVA,
    Language {
        name: "kotlin",
        title: "Kotlin",
        aliases: &["kt"],
        extensions: &["kt"],
        launchers: &["kotlin"],
        tools: &["kotlinc", "kotlinc-jvm"],
        probe: Probe::Kotlin,
        install: Install {
            debian: "sudo apt install kotlin",
            macos: "brew install kotlin",
            windows: "https://kotlinlang.org/docs/command-line.html",
        },
        expected: Some(("1.6", "readln")),
        recipe: recipes::jvm::kotlin,
        empty: "fun main(arguments: Array<String>) {}\n",
        ..JAVA
    },
    Language {
        name: "node",
        title: "Node.js",
        aliases: &["js", "javascript", "nodejs", "node.js"],
        extensions: &["js", "cjs", "mjs"],
        launchers: &["node", "nodejs"],
        time: (3.0, 2.0),
        memory: (2, 0),
        tools: &["node", "nodejs"],
        probe: Probe::Node,
        install: Install {
            debian: "sudo apt install nodejs",
            macos: "brew install node",
            windows: "winget install OpenJS.NodeJS.LTS",
        },
        expected: Some(("16", "??=")),
        recipe: recipes::node::node,
        empty: "",
        on_jvm: false,
    },
    Language {
        name: "rust",
        title: "Rust",
        aliases: &["rs"],
        extensions: &["rs"],
        launchers: &["cargo"],
        time: (1.0, 0.0),
        memory: (1, 16),
        tools: &["rustc"],
        probe: Probe::Banner("-vV"),
        install: Install {
            debian: "https://rustup.rs",
            macos: "https://rustup.rs",
            windows: "https://rustup.rs",
        },
        expected: Some(("1.65", "let-else, io::read_to_string")),
        recipe: recipes::native::rust,
        empty: "fn main() {}\n",
        on_jvm: false,
    },
    Language {
        name: "go",
        title: "Go",
        aliases: &["golang"],
        extensions: &["go"],
        launchers: &["go"],
        time: (1.0, 2.0),
        memory: (1, 512),
        tools: &["go"],
        probe: Probe::Banner("version"),
        install: Install {
            debian: "sudo apt install golang-go",
            macos: "brew install go",
            windows: "winget install GoLang.Go",
        },
        expected: Some(("1.21", "min, max, slices")),
        recipe: recipes::native::go,
        empty: "package main\n\nfunc main() {}\n",
        on_jvm: false,
    },
];

impl Language {
    pub fn named(name: &str) -> Result<&'static Self> {
        let wanted = name.to_lowercase();
        let find =
            |name: &str| LANGUAGES.iter().find(|it| it.name == name || it.aliases.contains(&name));
        // The site's menu adds versions, as in "C++17" and "Java 11".
        find(&wanted).or_else(|| find(without_version(&wanted))).ok_or_else(|| {
            let names = names();
            Failure::new(say!(
                "there is no language named `{name}`",
                "`{name}` 언어는 지원하지 않습니다"
            ))
            .help(say!("the languages are {names}", "지원하는 언어: {names}"))
        })
    }

    pub fn of_file(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension)).ok_or_else(
            || {
                let (path, names) = (path.display(), names());
                Failure::new(say!(
                    "cannot tell the language of {path} from its extension",
                    "확장자로는 {path} 파일의 언어를 알 수 없습니다",
                ))
                .help(say!(
                    "name it with --language ({names}), or run any program with `judge PROBLEM -- \
                 COMMAND`",
                    "--language로 언어를 지정하거나({names}), `judge PROBLEM -- COMMAND`로 실행 \
                 명령을 직접 적어 주세요",
                ))
            },
        )
    }

    pub fn of_command(words: &[OsString]) -> Option<&'static Self> {
        let name = Path::new(words.first()?).file_name()?.to_str()?.to_lowercase();
        let name = without_version(name.trim_end_matches(".exe").trim_end_matches(".bat"));
        LANGUAGES.iter().find(|language| language.launchers.contains(&name))
    }

    pub fn seconds(&self, base: f64) -> f64 {
        base * self.time.0 + self.time.1
    }

    pub fn megabytes(&self, base: u64) -> u64 {
        base.saturating_mul(self.memory.0).saturating_add(self.memory.1)
    }
}

fn names() -> String {
    LANGUAGES.iter().map(|language| language.name).join(", ")
}

fn without_version(name: &str) -> &str {
    name.trim_end_matches(|character: char| character.is_ascii_digit() || ". ".contains(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_take_aliases_and_versions() {
        for (given, name) in [
            ("C++17", "cpp"),
            ("Java 11", "java"),
            ("py", "python"),
            ("PyPy3", "pypy"),
            ("c99", "c"),
        ] {
            assert_eq!(Language::named(given).unwrap().name, name);
        }
        assert!(
            Language::named("cobol")
                .err()
                .unwrap()
                .plain_text(floodline_base::words::Locale::En)
                .contains("c, cpp, python, pypy")
        );
    }

    #[test]
    fn a_command_is_known_by_its_first_word() {
        let guess = |word: &str| {
            Language::of_command(&[word.into(), "a.py".into()]).map(|language| language.name)
        };
        assert_eq!(guess("/usr/bin/python3.12"), Some("python"));
        assert_eq!(guess("pypy3.EXE"), Some("pypy"));
        assert_eq!(guess("./a.out"), None);
    }

    #[test]
    fn allowances_are_the_sites() {
        let limits: Vec<_> =
            LANGUAGES.iter().map(|it| (it.seconds(2.0) as u64, it.megabytes(100))).collect();
        let sites = [
            (2, 100),
            (2, 100),
            (8, 232),
            (8, 328),
            (5, 216),
            (5, 216),
            (8, 200),
            (2, 116),
            (4, 612),
        ];
        assert_eq!(limits, sites);
    }
}

//! Asking a tool what it is.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use floodline_base::words::{Text, say};

use super::UTF8_LOCALE;
use super::source::decoded;
use crate::runner::run_tool;

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Toolchain {
    /// The compiler or interpreter, as found on the PATH.
    pub tool: PathBuf,
    /// What runs programs, behind any version manager's shim: a shim can cost 200 ms a start.
    pub runtime: PathBuf,
    pub version: String,
    /// All that the tool said of itself.
    pub banner: String,
    /// What goes before any other argument, as `c++` does for `zig`.
    pub subcommand: Option<&'static str>,
    pub environment: Vec<(OsString, OsString)>,
}

impl Toolchain {
    /// A tool that runs no programs itself.
    pub fn of_compiler(tool: &Path, banner: String) -> Self {
        let (tool, version) = (tool.to_owned(), version_in(&banner));
        Self {
            runtime: tool.clone(),
            tool,
            version,
            banner,
            subcommand: None,
            environment: Vec::new(),
        }
    }
}

/// How to ask a tool for its version and its runtime.
#[derive(Clone, Copy, PartialEq)]
pub enum Probe {
    /// This argument prints a line with the version in it.
    Banner(&'static str),
    Python,
    Node,
    Jdk,
    Kotlin,
}

impl Probe {
    /// Fails with what the tool said.
    pub fn ask(self, tool: &Path) -> Result<Toolchain, Text> {
        let banner = match self {
            Self::Banner(argument) => answer(tool, &[argument])?,
            // Python 2 has no -I, and fails here as it should. A shim that is a batch file would
            // eat any `%`, `^` or `!`.
            Self::Python => {
                let script = "import sys; print(*sys.version_info[:3], sep='.'); \
                              print('runtime =', sys.executable)";
                answer(tool, &["-I", "-X", "utf8", "-c", script])?
            }
            Self::Node => {
                answer(tool, &["-p", "process.version + '\\nruntime = ' + process.execPath"])?
            }
            Self::Jdk => {
                answer(tool, &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"])?
            }
            // The launcher beside the compiler answers several times sooner.
            Self::Kotlin => {
                let launcher = tool
                    .with_file_name("kotlin")
                    .with_extension(tool.extension().unwrap_or_default());
                answer(&launcher, &["-version"]).or_else(|_| answer(tool, &["-version"]))?
            }
        };
        let runtime = match self {
            Self::Banner(_) => None,
            Self::Python | Self::Node => property(&banner, "runtime").map(PathBuf::from),
            Self::Jdk => java_in(&banner),
            // The compiler's script prefers JAVA_HOME too.
            Self::Kotlin => {
                let at_home =
                    std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/java"));
                let java = at_home
                    .and_then(|java| which::which(java).ok())
                    .unwrap_or_else(|| "java".into());
                java_in(&answer(
                    &java,
                    &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
                )?)
                .or(Some(java))
            }
        };
        let fallback =
            || if self == Self::Jdk { tool.with_file_name("java") } else { tool.to_owned() };
        let version = version_in(property(&banner, "java.version").unwrap_or(&banner));
        Ok(Toolchain {
            runtime: runtime.unwrap_or_else(fallback),
            version,
            ..Toolchain::of_compiler(tool, banner)
        })
    }
}

pub fn answer(tool: &Path, arguments: &[&str]) -> Result<String, Text> {
    let mut command = Command::new(tool);
    command.args(arguments).envs([UTF8_LOCALE]);
    let Ok(Some(output)) = run_tool(command, PATIENCE) else {
        return Err(say!("(no answer)", "(응답 없음)"));
    };
    let text = decoded(&[output.stdout, output.stderr].concat());
    if output.status.success() { Ok(text) } else { Err(Text::same(text)) }
}

fn property<'a>(banner: &'a str, key: &str) -> Option<&'a str> {
    banner.lines().find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(" = "))
}

fn java_in(banner: &str) -> Option<PathBuf> {
    which::which(Path::new(property(banner, "java.home")?).join("bin/java")).ok()
}

/// The first dotted number outside brackets, or failing that the first number.
fn version_in(banner: &str) -> String {
    let outside_brackets =
        banner.split('(').map(|part| part.split_once(')').map_or(part, |(_, after)| after));
    let numbers: Vec<_> = outside_brackets
        .flat_map(|part| {
            part.split(|character: char| !character.is_ascii_digit() && character != '.')
        })
        .map(|number| number.trim_matches('.'))
        .filter(|number| !number.is_empty())
        .collect();
    numbers
        .iter()
        .find(|number| number.contains('.'))
        .or(numbers.first())
        .unwrap_or(&"?")
        .to_string()
}

/// macOS ships stand-ins for tools that it lacks, and running one opens an installer's window.
pub fn is_apple_stub(tool: &Path) -> bool {
    if !cfg!(target_os = "macos") || !tool.starts_with("/usr/bin") {
        return false;
    }
    match tool.file_name().and_then(OsStr::to_str) {
        Some("java" | "javac") => answer(Path::new("/usr/libexec/java_home"), &[]).is_err(),
        _ => answer(Path::new("/usr/bin/xcode-select"), &["--print-path"]).is_err(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_found_in_banners() {
        for (banner, version) in [
            ("g++ (Ubuntu 13.3.0-6ubuntu2~24.04) 13.3.0\nCopyright (C) 2023", "13.3.0"),
            ("g++.exe (x86_64-posix-seh-rev0, Built by MinGW-W64 project) 8.1.0", "8.1.0"),
            ("Apple clang version 15.0.0 (clang-1500.3.9.4)", "15.0.0"),
            ("go version go1.19.8 linux/amd64", "1.19.8"),
            ("Kotlin version 1.3-SNAPSHOT (JRE 17.0.15+6)", "1.3"),
            ("21", "21"),
        ] {
            assert_eq!(version_in(banner), version);
        }
    }
}

//! A compiler or an interpreter, and asking one what it is.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use floodline_base::text::decoded;
use floodline_base::words::{Text, say};

use super::UTF8_LOCALE;
use crate::process::run_tool;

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
    /// For one build.
    pub patience_seconds: u64,
    /// For `doctor`, if it is not the usual tool.
    pub remark: Option<Text>,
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
            patience_seconds: 120,
            remark: None,
        }
    }

    /// These arguments make it print a line with its version. Fails with what it said.
    pub fn by_asking(tool: &Path, arguments: &[&str]) -> Result<Self, Text> {
        Ok(Self::of_compiler(tool, answer(tool, arguments, "")?))
    }

    /// The script prints the version, and then `runtime = PATH`. It comes on standard input, since a
    /// shim that is a batch file would eat any `%`, `^` or `!` in an argument.
    pub fn by_script(tool: &Path, arguments: &[&str], script: &str) -> Result<Self, Text> {
        let banner = answer(tool, arguments, script)?;
        let runtime = property(&banner, "runtime").map_or(tool, Path::new).to_owned();
        Ok(Self { runtime, ..Self::of_compiler(tool, banner) })
    }
}

pub fn answer(tool: &Path, arguments: &[&str], input: &str) -> Result<String, Text> {
    let mut command = Command::new(tool);
    command.args(arguments).envs([UTF8_LOCALE]);
    let Ok(Some(output)) = run_tool(&command, input, PATIENCE) else {
        return Err(say!("(no answer)", "(응답 없음)"));
    };
    let text = decoded(&[output.stdout, output.stderr].concat());
    if output.status.success() { Ok(text) } else { Err(Text::same(text)) }
}

pub fn property<'a>(banner: &'a str, key: &str) -> Option<&'a str> {
    banner.lines().find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(" = "))
}

/// The first dotted number outside brackets, or failing that the first number.
pub fn version_in(banner: &str) -> String {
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
        Some("java" | "javac") => answer(Path::new("/usr/libexec/java_home"), &[], "").is_err(),
        _ => answer(Path::new("/usr/bin/xcode-select"), &["--print-path"], "").is_err(),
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

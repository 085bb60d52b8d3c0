//! The C and C++ compilers that are tried when the PATH has no GCC or Clang that works.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::iter;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::probe::{Toolchain, answer};
use super::toolchain::pythons;

/// The current folder leaves Python's path, so that nothing of the learner's is imported.
const FIND_ZIGLANG: &str = "\
    import sys; sys.path.pop(0); import ziglang; print(ziglang.__path__[0])";

/// Zig is first, since it is there on purpose, and takes more of what GCC takes.
pub fn of(language: &Language) -> impl Iterator<Item = Toolchain> {
    let subcommand = match language.name {
        "c" => Some("cc"),
        "cpp" => Some("c++"),
        _ => None,
    };
    subcommand.into_iter().flat_map(|subcommand| {
        iter::once_with(|| zig(subcommand)).chain(iter::once_with(visual_studio)).flatten()
    })
}

fn zig(subcommand: &'static str) -> Option<Toolchain> {
    let packaged = |python: PathBuf| {
        let folder = answer(&python, &["-X", "utf8", "-c", FIND_ZIGLANG]).ok()?;
        Some(Path::new(folder.lines().next()?).join(format!("zig{EXE_SUFFIX}")))
    };
    pythons().filter_map(packaged).chain(which::which("zig")).find_map(|tool| {
        let banner = answer(&tool, &[subcommand, "--version"]).ok()?;
        Some(Toolchain { subcommand: Some(subcommand), ..Toolchain::of_compiler(&tool, banner) })
    })
}

/// Outside a developer's prompt, `cl` is not on the PATH, and needs variables to find its headers.
fn visual_studio() -> Option<Toolchain> {
    let (tool, environment) = match find_msvc_tools::find_tool(ARCH, "cl.exe") {
        Some(found) => (found.path().to_owned(), found.env().into_iter().cloned().collect()),
        None => (which::which("cl").ok()?, Vec::new()),
    };
    let banner = answer(&tool, &[]).ok().filter(|banner| banner.contains("Microsoft"))?;
    Some(Toolchain { environment, ..Toolchain::of_compiler(&tool, banner) })
}

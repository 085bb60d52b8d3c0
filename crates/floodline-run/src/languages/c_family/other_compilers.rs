//! The C and C++ compilers that are tried when the PATH has no GCC or Clang that works.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::iter;
use std::path::{Path, PathBuf};

use floodline_base::words::{Text, say};

use crate::build::toolchain::{Toolchain, answer};
use crate::languages::python::pythons;
use crate::memo::Memo;

/// Zig is first, since it is there on purpose, and takes more of what GCC takes.
pub fn with_zig_as(subcommand: &'static str) -> Box<dyn Iterator<Item = Toolchain>> {
    static ZIG: Memo<&str, Option<Toolchain>> = Memo::new();
    let zig = iter::once_with(move || ZIG.get(subcommand, || zig(subcommand)));
    Box::new(zig.chain(iter::once_with(visual_studio)).flatten())
}

fn zig(subcommand: &'static str) -> Option<Toolchain> {
    let packaged = |python: PathBuf| {
        let folder = answer(&python, &["-X", "utf8", "-"], include_str!("find_ziglang.py")).ok()?;
        Some(Path::new(folder.lines().next()?).join(format!("zig{EXE_SUFFIX}")))
    };
    pythons().filter_map(packaged).chain(which::which("zig")).find_map(|tool| {
        let banner = answer(&tool, &[subcommand, "--version"], "").ok()?;
        Some(Toolchain {
            subcommand: Some(subcommand),
            // It builds its standard libraries the first time.
            patience_seconds: 900,
            remark: Some(say!(
                "Clang, from ziglang; the first build takes a few minutes",
                "ziglang의 Clang. 첫 빌드는 몇 분 걸립니다"
            )),
            ..Toolchain::of_compiler(&tool, banner)
        })
    })
}

/// Outside a developer's prompt, `cl` is not on the PATH, and needs variables to find its headers.
fn visual_studio() -> Option<Toolchain> {
    let (tool, environment) = match find_msvc_tools::find_tool(ARCH, "cl.exe") {
        Some(found) => (found.path().to_owned(), found.env().into_iter().cloned().collect()),
        None => (which::which("cl").ok()?, Vec::new()),
    };
    let banner = answer(&tool, &[], "").ok().filter(|banner| banner.contains("Microsoft"))?;
    Some(Toolchain {
        environment,
        remark: Some(Text::same("Visual Studio")),
        ..Toolchain::of_compiler(&tool, banner)
    })
}

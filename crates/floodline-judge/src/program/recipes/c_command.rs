//! One build of a C or C++ source, as each kind of compiler wants it said.

use std::process::Command;

use super::{Workshop, stack_argument, stack_bytes};
use crate::program::dialect::Dialect;

pub const HARNESS: &str = "floodline_call.hpp";
/// Ours by its path, which is there even where the compiler has one of that name.
pub const EVERYTHING: &str = "include/bits/stdc++.h";

#[derive(Clone, Copy)]
pub struct Standard {
    pub name: &'static str,
    pub gnu: &'static str,
    pub microsoft: &'static str,
}

#[derive(Clone, Copy)]
pub struct Build {
    pub file: &'static str,
    pub standard: Standard,
    /// Every standard header goes before the source.
    pub has_everything: bool,
}

impl Build {
    /// Visual Studio has its own `options`.
    pub fn command(self, workshop: &Workshop, options: &[&str], output: &str) -> Command {
        let mut command = workshop.compiler();
        command.args([self.file, "-w", "-DONLINE_JUDGE", "-DBOJ"]);
        for folder in &workshop.headers.folders {
            command.arg("-I").arg(folder);
        }
        let harness = workshop.options.function.is_some().then_some(HARNESS);
        let first = self.has_everything.then_some(EVERYTHING).into_iter().chain(harness);
        let dialect = Dialect::of(&workshop.toolchain);
        if dialect == Dialect::Microsoft {
            command.args([self.standard.microsoft, "/nologo", "/O2", "/EHsc", "/utf-8"]);
            command.args(["/Zc:__cplusplus", "/Iinclude"]).args(first.map(|it| format!("/FI{it}")));
            command.arg(format!("/Fe{output}")).arg(format!("/F{}", stack_bytes(workshop)));
            return command;
        }
        // Searched last, our header stands in only where the compiler has none.
        command.args([self.standard.gnu, "-idirafter", "include"]).args(options);
        command.args(dialect.leniency(&workshop.toolchain.version, self.file.ends_with(".c")));
        command.args(first.flat_map(|header| ["-include", header])).args(["-o", output]);
        if !workshop.toolchain.banner.contains("windows-msvc") {
            command.arg("-lm");
        }
        // MinGW's programs otherwise load whichever libstdc++ comes first on the PATH.
        command.args(cfg!(windows).then_some("-static")).args(stack_argument(workshop));
        // Or Zig would keep every program that it has built.
        command.env("ZIG_LOCAL_CACHE_DIR", workshop.path("zig-cache"));
        command
    }
}

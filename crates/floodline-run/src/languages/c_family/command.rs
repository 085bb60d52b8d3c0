//! One build of a C or C++ source, as each kind of compiler wants it said.

use std::process::Command;

use super::dialect::Dialect;
use super::headers::Headers;
use crate::build::BuildFolder;

pub const WRAPPER: &str = "floodline_call.hpp";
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
    /// Visual Studio has its own.
    pub options: &'static [&'static str],
    /// Every standard header goes before the source.
    pub has_everything: bool,
}

impl Build {
    pub fn is_cpp(self) -> bool {
        self.file.ends_with(".cpp")
    }

    /// With all that says how a source is read, and no source yet.
    pub fn compiler(self, folder: &BuildFolder, headers: &Headers) -> Command {
        let (mut command, dialect) = (folder.compiler(), Dialect::of(&folder.toolchain));
        if dialect == Dialect::Microsoft {
            command.args([self.file, self.standard.microsoft, "/nologo", "/O2", "/EHsc", "/utf-8"]);
            command.args(["/Zc:__cplusplus", "/Iinclude"]);
        } else {
            // Searched last, our header stands in only where the compiler has none.
            command.args([self.standard.gnu, "-idirafter", "include"]).args(self.options);
            command.args(dialect.leniency(&folder.toolchain.version, !self.is_cpp()));
        }
        command.arg("-w").args(folder.settings.form.defines.iter().map(|name| format!("-D{name}")));
        for include in &headers.folders {
            command.arg("-I").arg(include);
        }
        command
    }

    pub fn command(self, folder: &BuildFolder, headers: &Headers, output: &str) -> Command {
        let mut command = self.compiler(folder, headers);
        let wrapper = folder.settings.function.is_some().then_some(WRAPPER);
        let first = self.has_everything.then_some(EVERYTHING).into_iter().chain(wrapper);
        if Dialect::of(&folder.toolchain) == Dialect::Microsoft {
            command.args(first.map(|header| format!("/FI{header}")));
            command.arg(format!("/Fe{output}")).arg(format!("/F{}", folder.stack_bytes()));
            return command;
        }
        command.args(first.flat_map(|header| ["-include", header])).args([self.file, "-o", output]);
        if !folder.toolchain.banner.contains("windows-msvc") {
            command.arg("-lm");
        }
        // MinGW's programs otherwise load whichever libstdc++ comes first on the PATH.
        command.args(cfg!(windows).then_some("-static")).args(folder.stack_argument());
        // Or Zig would keep every program that it has built.
        command.env("ZIG_LOCAL_CACHE_DIR", folder.path("zig-cache"));
        command
    }
}

//! One build of a C or C++ source, as each kind of compiler wants it said.

use std::path::{self, Path, PathBuf};
use std::process::Command;

use floodline_base::building::Role;

use super::dialect::Dialect;
use super::headers::{Headers, LIST_OF_READ};
use crate::build::BuildFolder;
use crate::build::toolchain::answer;
use crate::memo::Memo;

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
    /// A file of ours that is linked with it.
    pub linked: Option<&'static str>,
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
            // On ARM under Linux, a `char` has no sign.
            command.arg("-fsigned-char");
            command.args(dialect.leniency(&folder.toolchain.version, !self.is_cpp()));
        }
        command.arg("-w").args(folder.settings.form.defines.iter().map(|name| format!("-D{name}")));
        // On Windows, testlib would otherwise want CRLF in every input.
        command.args((folder.settings.role == Role::Tool).then_some("-DFOR_LINUX"));
        for include in &headers.folders {
            command.arg("-I").arg(include);
        }
        command
    }

    pub fn command(
        self,
        folder: &BuildFolder,
        headers: &Headers,
        precompiled: Option<&Path>,
        output: &str,
    ) -> Command {
        let (mut command, dialect) =
            (self.compiler(folder, headers), Dialect::of(&folder.toolchain));
        command.args(self.linked);
        let wrapper = folder.settings.function.is_some().then_some(WRAPPER);
        let first = self.has_everything.then_some(EVERYTHING).into_iter().chain(wrapper);
        if dialect == Dialect::Microsoft {
            command.args(first.map(|header| format!("/FI{header}")));
            command.arg(format!("/Fe{output}")).arg(format!("/F{}", folder.stack_bytes()));
            return command;
        }
        if let Some(header) = precompiled {
            command.arg("-include").arg(header);
        }
        if folder.settings.role != Role::Submission {
            // For a header that a macro names.
            let beside = path::absolute(folder.source_path.with_file_name(".")).unwrap_or_default();
            command.arg("-iquote").arg(beside).args(["-MMD", "-MF", LIST_OF_READ]);
        }
        let first = dialect
            .lost_header(&folder.toolchain.version)
            .filter(|_| self.is_cpp())
            .into_iter()
            .chain(first);
        command.args(first.flat_map(|header| ["-include", header])).args([self.file, "-o", output]);
        if !folder.toolchain.banner.contains("windows-msvc") {
            command.arg("-lm");
        }
        let is_sanitized = self.options.iter().any(|option| option.starts_with("-fsanitize="));
        let is_static = !is_sanitized && links_statically(folder);
        command.args(is_static.then_some("-static")).args(folder.stack_argument());
        // Or Zig would keep every program that it has built.
        command.env("ZIG_LOCAL_CACHE_DIR", folder.path("zig-cache"));
        command
    }
}

/// The site links so, and such a program starts three times as fast. MinGW's would otherwise load
/// whichever libstdc++ comes first on the PATH. Not every Linux has the libraries for it.
fn links_statically(folder: &BuildFolder) -> bool {
    static HAS_LIBRARIES: Memo<PathBuf, bool> = Memo::new();
    let tool = &folder.toolchain.tool;
    let has = |library: &str| {
        let path = answer(tool, &[&format!("-print-file-name={library}")], "");
        path.is_ok_and(|path| Path::new(path.trim()).is_absolute())
    };
    let is_gcc_on_linux =
        cfg!(target_os = "linux") && Dialect::of(&folder.toolchain) == Dialect::Gcc;
    cfg!(windows)
        || (is_gcc_on_linux
            && HAS_LIBRARIES.get(tool.clone(), || has("libc.a") && has("libstdc++.a")))
}

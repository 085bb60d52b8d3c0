//! Go.

use floodline_base::Result;

use super::{Install, Language};
use crate::build::toolchain::Toolchain;
use crate::build::{BuildFolder, EXECUTABLE, Outcome};
use crate::process::Launch;

pub const GO: Language = Language {
    name: "go",
    title: "Go",
    aliases: &["golang"],
    extensions: &["go"],
    launchers: &["go"],
    tools: &["go"],
    probe: |tool| Toolchain::by_asking(tool, &["version"]),
    install: Install {
        debian: "sudo apt install golang-go",
        macos: "brew install go",
        windows: "winget install GoLang.Go",
        pip: None,
    },
    expected: Some(("1.21", "min, max, slices")),
    recipe: build,
    empty: "package main\n\nfunc main() {}\n",
    ..Language::PLAIN
};

fn build(folder: &mut BuildFolder) -> Result<Outcome> {
    folder.copy_source_as("solution.go")?;
    let mut command = folder.compiler();
    // Without a build mode, a package that is not `main` builds quietly into an archive.
    command.args(["build", "-buildmode=exe", "-o", EXECUTABLE, "solution.go"]);
    // A lone file needs no modules, and so nothing from the network.
    command.envs([("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOFLAGS", "")]);
    let launch = Launch::of(folder.path(EXECUTABLE));
    Ok(Outcome::of(folder.compile(command, EXECUTABLE)?, launch.into()))
}

//! Kotlin.

use std::path::Path;

use floodline_base::Result;
use floodline_base::words::Text;

use super::{COMPILER_OPTIONS, HEAP, java_at, java_in, start, virtual_machine};
use crate::build::toolchain::{Toolchain, answer};
use crate::build::{BuildFolder, Outcome, Start, UTF8_LOCALE};
use crate::languages::{Install, Language};

pub const KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    aliases: &["kt"],
    extensions: &["kt"],
    launchers: &["kotlin"],
    tools: &["kotlinc", "kotlinc-jvm"],
    probe,
    install: Install {
        debian: "sudo apt install kotlin",
        macos: "brew install kotlin",
        windows: "https://kotlinlang.org/docs/command-line.html",
        pip: None,
    },
    expected: Some(("1.6", "readln")),
    recipe: build,
    empty: "fun main(arguments: Array<String>) {}\n",
    heap: Some(HEAP),
    ..Language::PLAIN
};

const JAR: &str = "solution.jar";

fn probe(tool: &Path) -> std::result::Result<Toolchain, Text> {
    // The launcher beside the compiler answers several times sooner.
    let launcher =
        tool.with_file_name("kotlin").with_extension(tool.extension().unwrap_or_default());
    let banner =
        answer(&launcher, &["-version"], "").or_else(|_| answer(tool, &["-version"], ""))?;
    // The compiler's script prefers JAVA_HOME too.
    let at_home = std::env::var_os("JAVA_HOME").and_then(|home| java_at(Path::new(&home)));
    let java = at_home.unwrap_or_else(|| "java".into());
    let settings =
        answer(&java, &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"], "")?;
    Ok(Toolchain {
        runtime: java_in(&settings).unwrap_or(java),
        ..Toolchain::of_compiler(tool, banner)
    })
}

fn build(folder: &mut BuildFolder) -> Result<Outcome> {
    folder.copy_source_as("Main.kt")?;
    let mut command = folder.compiler();
    command.args(COMPILER_OPTIONS).args(["-nowarn", "-include-runtime", "-d", JAR, "Main.kt"]);
    command.envs([UTF8_LOCALE]);
    // The jar knows its main class, even where that is in a package.
    let launch = virtual_machine(folder).with(["-jar"]).with([folder.path(JAR)]);
    let start = Start { launch, ..start(folder, JAR, "Main.kt", &["MainKt"])? };
    Ok(Outcome::of(folder.compile(command, JAR)?, start))
}

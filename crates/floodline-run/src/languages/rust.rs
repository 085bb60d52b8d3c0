//! Rust.

use floodline_base::Result;

use super::{Install, Language};
use crate::build::toolchain::Toolchain;
use crate::build::{BuildFolder, EXECUTABLE, Outcome};
use crate::process::Launch;

pub const RUST: Language = Language {
    name: "rust",
    title: "Rust",
    aliases: &["rs"],
    extensions: &["rs"],
    launchers: &["cargo"],
    tools: &["rustc"],
    probe: |tool| Toolchain::by_asking(tool, &["-vV"]),
    install: Install::everywhere("https://rustup.rs"),
    expected: Some(("1.65", "let-else, io::read_to_string")),
    recipe: build,
    empty: "fn main() {}\n",
    ..Language::PLAIN
};

fn build(folder: &mut BuildFolder) -> Result<Outcome> {
    folder.copy_source_as("solution.rs")?;
    let mut command = folder.compiler();
    command.args(["--edition", "2021", "-O", "--cap-lints", "allow"]);
    command.args(["-o", EXECUTABLE, "solution.rs"]);
    // It calls Microsoft's linker itself, where a C compiler would stand between.
    let stack = match folder.toolchain.banner.contains("windows-msvc") {
        true => Some(format!("/STACK:{}", folder.stack_bytes())),
        false => folder.stack_argument(),
    };
    command.args(stack.map(|argument| format!("-Clink-arg={argument}")));
    let launch = Launch::of(folder.path(EXECUTABLE)).with_variable(("RUST_BACKTRACE", "0"));
    Ok(Outcome::of(folder.compile(command, EXECUTABLE)?, launch.into()))
}

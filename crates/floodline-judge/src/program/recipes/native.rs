//! Rust and Go.

use floodline_base::Result;

use super::{EXECUTABLE, Outcome, Start, Workshop, stack_argument};

pub fn rust(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.copy_source_as("solution.rs")?;
    let mut command = workshop.compiler();
    command.args([
        "--edition",
        "2021",
        "-O",
        "--cap-lints",
        "allow",
        "-o",
        EXECUTABLE,
        "solution.rs",
    ]);
    command.args(stack_argument(workshop).map(|argument| format!("-Clink-arg={argument}")));
    let start = Start::of(workshop.path(EXECUTABLE)).with_variable(("RUST_BACKTRACE", "0"));
    Ok(Outcome::of(workshop.refusal(command)?, start))
}

pub fn go(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.copy_source_as("solution.go")?;
    let mut command = workshop.compiler();
    // Without a build mode, a package that is not `main` builds quietly into an archive.
    command.args(["build", "-buildmode=exe", "-o", EXECUTABLE, "solution.go"]);
    // A lone file needs no modules, and so nothing from the network.
    command.envs([("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOFLAGS", "")]);
    Ok(Outcome::of(workshop.refusal(command)?, Start::of(workshop.path(EXECUTABLE))))
}

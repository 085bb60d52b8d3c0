//! Node.js, for which compiling is a check of the syntax.

use std::env::consts::OS;
use std::process::Command;

use floodline_base::Result;
use floodline_base::words::say;

use super::{Outcome, Start, Workshop};
use crate::program::function;

pub const PRELUDE: &str = "floodline_site.cjs";

/// The site's figure where the runner can make the real stack as large. Elsewhere that is fixed in
/// Node.js itself, and past it a deep recursion would crash with no message.
fn stack_kilobytes(system: &str) -> u32 {
    match system {
        "windows" => 6_000,
        "macos" => 60_000,
        _ => 65_536,
    }
}

pub fn node(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.write(PRELUDE, include_str!("site.cjs"))?;
    if let Some(name) = workshop.function_name() {
        workshop.source.text += &format!(
            "\n;\n{}",
            function::JAVASCRIPT.replace("FLOODLINE_FUNCTION(", &format!("{name}("))
        );
    }
    let as_script = node_checked(workshop, "solution.cjs")?;
    let is_module_syntax = |message: &str| {
        ["outside a module", "token 'export'", "await is only valid"]
            .iter()
            .any(|sign| message.contains(sign))
    };
    if !matches!(&as_script, Outcome::Refused(message) if is_module_syntax(message)) {
        return Ok(as_script);
    }
    workshop.notes.push(say!(
        "the source ran as an ES module; the site may take only CommonJS (`require`)",
        "ES 모듈로 실행했습니다. 채점 사이트에서는 CommonJS(`require`)만 될 수도 있습니다",
    ));
    node_checked(workshop, "solution.mjs")
}

fn node_checked(workshop: &mut Workshop, file: &str) -> Result<Outcome> {
    workshop.copy_source_as(file)?;
    let node = &workshop.toolchain.runtime;
    let mut check = Command::new(node);
    check.args(["--check", file]).env("NODE_NO_WARNINGS", "1");
    let without_frames =
        |message: String| message.split("\n    at ").next().unwrap_or_default().to_owned();
    let start = Start::of(node.clone())
        .with([&format!("--stack-size={}", stack_kilobytes(OS)), "--require"])
        .with([PRELUDE, file].map(|file| workshop.path(file)));
    // FORCE_COLOR would make `console.log` paint numbers yellow.
    Ok(Outcome::of(
        workshop.refusal(check)?.map(without_frames),
        start.with_variable(("FORCE_COLOR", "0")),
    ))
}

#[test]
fn the_stack_is_within_the_real_one() {
    assert!(stack_kilobytes("windows") < 8 << 10 && stack_kilobytes("macos") < 63 << 10);
    assert_eq!(stack_kilobytes("linux"), 64 << 10);
}

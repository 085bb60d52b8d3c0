//! Java and Kotlin.

use std::ffi::OsString;

use floodline_base::Result;
use floodline_base::words::say;
use itertools::Itertools;

use super::{Outcome, Start, Workshop};
use crate::program::{UTF8_LOCALE, function, java_outline};

/// What a JVM may hold beside its heap: the 512 MB stack, compiled code and the collector's tables.
pub const OVERHEAD_MEGABYTES: u64 = 768;

const SITE_OPTIONS: [&str; 5] =
    ["-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8"];
/// Windows would use its code page. Java 19 gave these new names.
const UTF8_STREAMS: [&str; 4] = [
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];
/// A quicker start with no files left in the system's folder, and the JVM's own remarks kept out of
/// the answer.
const QUIET_OPTIONS: [&str; 6] = [
    "-Xshare:auto",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    // Java 8 has no -Xlog.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
];
/// A compiler ends before the optimising JIT would pay for itself.
const COMPILER_OPTIONS: [&str; 3] =
    ["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Xss16m"];

pub fn java(workshop: &mut Workshop) -> Result<Outcome> {
    let outline = java_outline::outline(&workshop.source.text);
    let file = format!("{}.java", outline.public_type.as_deref().unwrap_or("Main"));
    workshop.copy_source_as(&file)?;
    drop_stray_imports(workshop, &file, &outline.stray_imports)?;
    let mut command = workshop.compiler();
    command.args(COMPILER_OPTIONS).args(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"]);
    // -g lets a NullPointerException name the variable.
    command.args([
        "-encoding",
        "UTF-8",
        "-g",
        "-nowarn",
        "-proc:none",
        "-cp",
        ".",
        "-d",
        ".",
        &file,
    ]);
    command.envs([UTF8_LOCALE]);
    let start = virtual_machine(workshop).with(["-cp"]).with([workshop.path(".")]);
    let in_package =
        |class: &str| outline.package.iter().map(String::as_str).chain([class]).join(".");
    if let Some(name) = workshop.function_name() {
        workshop.write("FloodlineCall.java", function::JAVA)?;
        command.arg("FloodlineCall.java");
        let class = in_package(if workshop.source.text.contains("class Solution") {
            "Solution"
        } else {
            outline.public_type.as_deref().unwrap_or("Solution")
        });
        let start = calling(workshop, start, &file, &["FloodlineCall", &class, &name])?;
        return Ok(Outcome::of(workshop.refusal(command)?, start));
    }

    let class = outline.main_class.as_deref().unwrap_or("Main");
    if let Some(other) =
        [Some(class), outline.public_type.as_deref()].into_iter().flatten().find(|&it| it != "Main")
    {
        workshop.notes.push(say!(
            "the site needs the class to be named Main: rename `{other}` before you submit",
            "채점 사이트에서는 클래스 이름이 Main이어야 합니다. 제출하기 전에 `{other}`의 이름을 \
             바꾸세요",
        ));
    }
    if let Some(package) = &outline.package {
        workshop.notes.push(say!(
            "the site refuses a package line: remove `package {package};` before you submit",
            "채점 사이트에서는 package 선언을 쓸 수 없습니다. 제출하기 전에 `package {package};` \
             줄을 지우세요",
        ));
    }
    let start = calling(workshop, start, &file, &[&in_package(class)])?;
    Ok(Outcome::of(workshop.refusal(command)?, start))
}

/// Whether these compile depends on the version of Java, and the program is the same without them.
fn drop_stray_imports(workshop: &mut Workshop, file: &str, imports: &[String]) -> Result<()> {
    /// More than this is no slip of an IDE, and is left for the compiler to report.
    const MOST: usize = 10;
    let mut text = workshop.source.text.clone();
    for import in imports.iter().take(MOST) {
        let line = format!("import {import};");
        text = text.replace(&line, "");
        workshop.notes.push(say!(
            "`{line}` is unused, and the site's Java may refuse it: remove it before you submit",
            "`{line}` 줄은 쓰이지 않고, 채점 사이트의 Java에서는 컴파일 에러가 날 수 있습니다. \
             제출하기 전에 지우세요",
        ));
    }
    workshop.write(file, &text)
}

pub fn kotlin(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.copy_source_as("Main.kt")?;
    let mut command = workshop.compiler();
    command.args(COMPILER_OPTIONS).args([
        "-nowarn",
        "-include-runtime",
        "-d",
        "solution.jar",
        "Main.kt",
    ]);
    command.envs([UTF8_LOCALE]);
    let jar = [workshop.path("solution.jar")];
    let by_class = virtual_machine(workshop).with(["-cp"]).with(&jar);
    let sampling = calling(workshop, by_class, "Main.kt", &["MainKt"])?.sampling;
    let start = Start { sampling, ..virtual_machine(workshop).with(["-jar"]).with(&jar) };
    Ok(Outcome::of(workshop.refusal(command)?, start))
}

/// Adds the main class and its arguments. The sampler is run from its source, when it is needed.
fn calling(workshop: &Workshop, start: Start, file: &str, call: &[&str]) -> Result<Start> {
    const SAMPLER: &str = "sampler/FloodlineSampler.java";
    workshop.write(SAMPLER, include_str!("FloodlineSampler.java"))?;
    // Optimised code can be stopped at too few places to tell its lines apart.
    let sampler: [OsString; 4] = [
        "-XX:TieredStopAtLevel=1".into(),
        "-XX:-Inline".into(),
        workshop.path(SAMPLER).into(),
        file.into(),
    ];
    let at = start.arguments.len();
    Ok(start.with(call).with_sampler(at, sampler))
}

fn virtual_machine(workshop: &Workshop) -> Start {
    let start =
        Start::of(workshop.toolchain.runtime.clone()).with(SITE_OPTIONS).with(QUIET_OPTIONS);
    start
        .with(UTF8_STREAMS)
        .with([heap_option(workshop.options.megabytes)])
        .with_variable(UTF8_LOCALE)
}

fn heap_option(megabytes: u64) -> String {
    // With less, the JVM does not start.
    format!("-Xmx{}m", megabytes.max(4))
}

/// Limits the heap of a JVM that the user's own command starts; an -Xmx of theirs comes later and
/// wins.
pub fn heap_variable(megabytes: u64) -> (OsString, OsString) {
    let mut options = OsString::from(heap_option(megabytes) + " ");
    options.push(std::env::var_os("JAVA_TOOL_OPTIONS").unwrap_or_default());
    ("JAVA_TOOL_OPTIONS".into(), options)
}

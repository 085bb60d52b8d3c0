//! C and C++.

use std::process::Command;
use std::sync::OnceLock;

use floodline_problem::Result;
use floodline_problem::words::say;

use super::{EXECUTABLE, Outcome, Start, Workshop, stack_argument};
use crate::program::function;

/// A standard's flag and its name. Drafts' flags are the ones that old and new compilers both know.
type Standard = (&'static str, &'static str);

const C_STANDARDS: &[Standard] = &[("-std=gnu11", "C11"), ("-std=gnu2x", "C23")];
/// C++14 is there for a global named `size` or `data`, which clashes with the library from C++17
/// on.
const CPP_STANDARDS: &[Standard] = &[
    ("-std=gnu++17", "C++17"),
    ("-std=gnu++2a", "C++20"),
    ("-std=gnu++2b", "C++23"),
    ("-std=gnu++14", "C++14"),
];

const HEADERS: &str = "\
    algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstddef \
    cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream \
    iterator limits list map memory numeric queue random regex set sstream stack stdexcept \
    string tuple type_traits unordered_map unordered_set utility valarray vector";
const HEADERS_17: &str = "any charconv optional string_view variant";
const HEADERS_20: &str = "bit compare concepts format numbers ranges span";

const HARNESS: &str = "floodline_call.hpp";

pub fn c(workshop: &mut Workshop) -> Result<Outcome> {
    build(workshop, "solution.c", C_STANDARDS)
}

pub fn cpp(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.write("include/bits/stdc++.h", &everything_header())?;
    if let Some(name) = workshop.function_name() {
        workshop.write(HARNESS, function::CPP)?;
        // Not `int`, which many sources redefine.
        workshop.source.text +=
            &format!("\n#undef main\nsigned main() {{ return floodline_call::run({name}); }}\n");
    }
    build(workshop, "solution.cpp", CPP_STANDARDS)
}

fn build(workshop: &mut Workshop, file: &'static str, standards: &[Standard]) -> Result<Outcome> {
    workshop.copy_source_as(file)?;
    let helper = workshop.options.helper.as_ref();
    let (is_learners, is_tool) = (helper.is_none(), helper.is_some_and(|it| it.is_tool));
    let options = [if is_tool { "-O1" } else { "-O2" }, "-o", EXECUTABLE];
    let mut first_refusal = None;
    for &(flag, name) in standards {
        if let Some(refusal) = workshop.refusal(compiler(workshop, file, flag, &options))? {
            first_refusal.get_or_insert(refusal);
            continue;
        }
        if first_refusal.is_some() {
            let usual = standards[0].1;
            workshop.notes.push(say!(
                "the source compiles as {name} but not as {usual}: choose {name} when you submit \
                 it",
                "{usual}에서는 컴파일되지 않고 {name}에서 컴파일됩니다. 제출할 때 언어를 \
                 확인하세요",
            ));
        }
        let sanitizer = is_learners
            .then(|| Box::new(Sanitizer { file, standard: flag, built: OnceLock::new() }));
        return Ok(Outcome::Ready(Start { sanitizer, ..Start::of(workshop.path(EXECUTABLE)) }));
    }
    Ok(Outcome::Refused(first_refusal.unwrap_or_default()))
}

fn compiler(workshop: &Workshop, file: &str, standard: &str, options: &[&str]) -> Command {
    let mut command = workshop.compiler();
    // Searched last, our header stands in only where the compiler has none.
    command
        .args([file, standard, "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"])
        .args(options);
    for folder in &workshop.headers.folders {
        command.arg("-I").arg(folder);
    }
    if workshop.options.function.is_some() {
        command.args(["-include", HARNESS]);
    }
    if !workshop.toolchain.banner.contains("windows-msvc") {
        command.arg("-lm");
    }
    // MinGW's programs otherwise load whichever libstdc++ comes first on the PATH.
    command.args(cfg!(windows).then_some("-static")).args(stack_argument(workshop));
    command
}

/// What GCC's `bits/stdc++.h` is to learners.
fn everything_header() -> String {
    let mut text = "#ifndef FLOODLINE_EVERYTHING\n#define FLOODLINE_EVERYTHING\n".to_owned();
    for (after, headers) in [(0, HEADERS), (201402, HEADERS_17), (201703, HEADERS_20)] {
        for header in headers.split_whitespace() {
            text += &format!(
                "#if __cplusplus > {after} && __has_include(<{header}>)\n#include \
                 <{header}>\n#endif\n"
            );
        }
    }
    text + "#endif\n"
}

/// A second build that stops at the faulty line. It is made only when it is needed.
pub struct Sanitizer {
    file: &'static str,
    standard: &'static str,
    built: OnceLock<Option<Start>>,
}

impl Sanitizer {
    /// `None` where the compiler has no sanitizers.
    pub fn start(&self, workshop: &Workshop) -> Option<&Start> {
        let build = || {
            let output = format!("checked-{EXECUTABLE}");
            let options = [
                "-g",
                // Only faults that crash: a harmless overflow on the way would take the blame.
                "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
                "-fno-sanitize-recover=all",
                "-D_GLIBCXX_ASSERTIONS",
                "-o",
                &output,
            ];
            let refusal =
                workshop.refusal(compiler(workshop, self.file, self.standard, &options)).ok()?;
            let start = Start::of(workshop.path(&output))
                .with_variable(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"))
                .with_variable(("UBSAN_OPTIONS", "print_stacktrace=1:color=never"));
            refusal.is_none().then_some(start)
        };
        self.built.get_or_init(build).as_ref()
    }
}

//! C and C++.

use std::sync::OnceLock;

use floodline_base::Result;
use floodline_base::words::{Text, say};

use super::c_command::{Build, EVERYTHING, HARNESS, Standard};
use super::{EXECUTABLE, Outcome, Start, Workshop};
use crate::program::dialect::{Dialect, microsoft_only, surely_calls};
use crate::program::function;

/// Drafts' flags are the ones that old and new compilers both know.
const C_STANDARDS: &[Standard] = &[
    Standard { name: "C11", gnu: "-std=gnu11", microsoft: "/std:c11" },
    Standard { name: "C23", gnu: "-std=gnu2x", microsoft: "/std:clatest" },
];
/// C++14 is there for a global named `size` or `data`, which clashes with the library from C++17
/// on.
const CPP_STANDARDS: &[Standard] = &[
    Standard { name: "C++17", gnu: "-std=gnu++17", microsoft: "/std:c++17" },
    Standard { name: "C++20", gnu: "-std=gnu++2a", microsoft: "/std:c++20" },
    Standard { name: "C++23", gnu: "-std=gnu++2b", microsoft: "/std:c++latest" },
    Standard { name: "C++14", gnu: "-std=gnu++14", microsoft: "/std:c++14" },
];

const HEADERS: &str = "\
    algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstddef \
    cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream \
    iterator limits list map memory numeric queue random regex set sstream stack stdexcept \
    string tuple type_traits unordered_map unordered_set utility valarray vector";
const HEADERS_17: &str = "any charconv optional string_view variant";
const HEADERS_20: &str = "bit compare concepts format numbers ranges span";

/// Two of GCC's internals that learners use. Other libraries have the first name for another job.
const GCC_INTERNALS: &str = "\
#ifndef __GLIBCXX__
namespace std {
template <class T> T floodline_gcd(T a, T b) { return b == 0 ? a : floodline_gcd<T>(b, a % b); }
template <class T> T floodline_lg(T a) { return a < 2 ? 0 : 1 + floodline_lg<T>(a / 2); }
}
#define __gcd floodline_gcd
#define __lg floodline_lg
#endif
";

pub fn c(workshop: &mut Workshop) -> Result<Outcome> {
    build(workshop, "solution.c", C_STANDARDS)
}

pub fn cpp(workshop: &mut Workshop) -> Result<Outcome> {
    workshop.write(EVERYTHING, &everything_header())?;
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
    let options = [if is_tool { "-O1" } else { "-O2" }];
    let dialect = Dialect::of(&workshop.toolchain);
    let plain = standards.iter().map(|&standard| Build { file, standard, has_everything: false });
    // In GCC's library, one header brings others that it does not bring elsewhere.
    let helped = (dialect != Dialect::Gcc && file.ends_with(".cpp")).then_some(Build {
        file,
        standard: standards[0],
        has_everything: true,
    });
    let mut refusals = Vec::new();
    for build in plain.chain(helped) {
        if let Some(refusal) = workshop.refusal(build.command(workshop, &options, EXECUTABLE))? {
            // With every header, what is left is the real trouble.
            refusals.insert(if build.has_everything { 0 } else { refusals.len() }, refusal);
            continue;
        }
        if !refusals.is_empty() {
            workshop.notes.push(what_it_needed(build, standards[0]));
        }
        if cfg!(windows) {
            workshop.notes.extend(microsoft_only(|name| surely_calls(&workshop.source, name)));
        }
        let has_sanitizers = matches!(dialect, Dialect::Gcc | Dialect::Clang);
        let sanitizer = (is_learners && has_sanitizers)
            .then(|| Box::new(Sanitizer { build, built: OnceLock::new() }));
        return Ok(Outcome::Ready(Start { sanitizer, ..Start::of(workshop.path(EXECUTABLE)) }));
    }
    Ok(Outcome::Refused(refusals.swap_remove(0)))
}

fn what_it_needed(build: Build, usual: Standard) -> Text {
    let (name, usual) = (build.standard.name, usual.name);
    match build.has_everything {
        true => say!(
            "it builds here only after <bits/stdc++.h>. The site's GCC may not need that; if it \
             refuses the source, add that #include",
            "여기서는 <bits/stdc++.h>를 넣어야 컴파일됩니다. 채점 사이트의 GCC에서는 없어도 될 수 \
             있지만, 컴파일 에러가 나면 이 #include를 넣으세요"
        ),
        false => say!(
            "the source compiles as {name} but not as {usual}: choose {name} when you submit it",
            "{usual}에서는 컴파일되지 않고 {name}에서 컴파일됩니다. 제출할 때 언어를 확인하세요",
        ),
    }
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
    text + GCC_INTERNALS + "#endif\n"
}

/// A second build that stops at the faulty line. It is made only when it is needed.
pub struct Sanitizer {
    build: Build,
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
            ];
            let refusal = workshop.refusal(self.build.command(workshop, &options, &output)).ok()?;
            let start = Start::of(workshop.path(&output))
                .with_variable(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"))
                .with_variable(("UBSAN_OPTIONS", "print_stacktrace=1:color=never"));
            refusal.is_none().then_some(start)
        };
        self.built.get_or_init(build).as_ref()
    }
}

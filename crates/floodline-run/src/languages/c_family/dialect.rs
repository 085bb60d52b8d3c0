//! How C and C++ compilers differ from the site's, which is an older GCC on Linux.

use floodline_base::Failure;
use floodline_base::building::Source;
use floodline_base::words::{Text, say};

use crate::build::toolchain::Toolchain;
use crate::languages::tokens::tokens;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Gcc,
    Clang,
    /// Clang, with defaults of its own and no sanitizers.
    Zig,
    Microsoft,
}

/// The site only warns of these, but Clang and GCC 14 refuse them.
const OLD_C: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
];
const LOOSE_CPP: &[&str] =
    &["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"];
/// Zig would drop every `assert`, and use whatever instructions this processor has.
const ZIG_DEFAULTS_UNDONE: &[&str] = &["-UNDEBUG", "-mcpu=baseline", "-ffp-contract=off"];

/// What a compiler says of something that only GCC has, and what to write in its place.
const GCC_ONLY: &[(&str, &str, &str)] = &[
    ("variable-sized object may not be initialized", "int a[n] = {0};", "int a[MAX] = {0};"),
    ("error C2131", "int a[n];", "int a[MAX];"),
    ("error C2057", "int a[n];", "int a[MAX];"),
    ("error C2398", "{v.size(), 0}", "{(int)v.size(), 0}"),
    ("'__builtin_popcount", "__builtin_popcount(x)", "bitset<64>(x).count()"),
    ("'__int128'", "__int128", "long long"),
    ("'_Find_first'", "_Find_first()", "test(i)"),
    ("'_Find_next'", "_Find_next(i)", "test(i)"),
    ("'ext/pb_ds/", "<ext/pb_ds/…>", "<set>"),
    ("'ext/rope'", "<ext/rope>", "<string>"),
    ("'bits/extc++.h'", "<bits/extc++.h>", "<bits/stdc++.h>"),
];

impl Dialect {
    pub fn of(toolchain: &Toolchain) -> Self {
        match &toolchain.banner {
            _ if toolchain.subcommand.is_some() => Self::Zig,
            banner if banner.contains("clang version") => Self::Clang,
            banner if banner.starts_with("Microsoft") => Self::Microsoft,
            _ => Self::Gcc,
        }
    }

    /// The flags that make it take what the site takes.
    pub fn leniency(self, version: &str, is_c: bool) -> Vec<&'static str> {
        let of_language = if is_c { OLD_C } else { LOOSE_CPP };
        match self {
            Self::Gcc if is_c && major(version) >= Some(14) => OLD_C.to_vec(),
            Self::Gcc | Self::Microsoft => Vec::new(),
            Self::Clang => of_language.to_vec(),
            Self::Zig => [of_language, ZIG_DEFAULTS_UNDONE].concat(),
        }
    }

    /// One that the site's C++ library brings in with nearly any other, and a newer one does not.
    pub fn lost_header(self, version: &str) -> Option<&'static str> {
        (self == Self::Gcc && major(version) >= Some(12)).then_some("cstdint")
    }

    /// If the compiler's `message` is no fault of the program's.
    pub fn shortcoming(self, message: &str) -> Option<Failure> {
        let name = match self {
            Self::Gcc => return None,
            Self::Clang | Self::Zig => "Clang",
            Self::Microsoft => "Visual Studio",
        };
        let line = message.lines().find(|line| line.contains("error"))?;
        let (_, refused, portable) = GCC_ONLY.iter().find(|(sign, ..)| line.contains(sign))?;
        let failure = Failure::new(say!(
            "the site's GCC would accept `{refused}`, but this machine has {name}, which does \
             not:\n{line}",
            "채점 사이트의 GCC에서는 `{refused}` 꼴이 되지만, 이 컴퓨터의 {name}에서는 되지 \
             않습니다:\n{line}"
        ));
        Some(failure.help(say!(
            "to judge it here, write it another way, such as `{portable}`",
            "여기서 채점하려면 `{portable}`처럼 다르게 써 주세요"
        )))
    }
}

fn major(version: &str) -> Option<u32> {
    version.split('.').next()?.parse().ok()
}

const MICROSOFT_ONLY: [&str; 5] = ["scanf_s", "freopen_s", "fopen_s", "gets_s", "strcpy_s"];

/// For the first of Microsoft's own functions that `is_used`.
pub fn microsoft_only(is_used: impl Fn(&str) -> bool) -> Option<Text> {
    let name = MICROSOFT_ONLY.into_iter().find(|name| is_used(name))?;
    let usual = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") };
    Some(say!(
        "Only Windows has {name}, and the site does not. Use {usual}; Visual Studio takes that \
         too after #define _CRT_SECURE_NO_WARNINGS on the first line.",
        "{name}는 Windows에만 있고 채점 사이트에는 없습니다. {usual} 함수를 쓰세요. 첫 줄에 \
         #define _CRT_SECURE_NO_WARNINGS를 넣으면 Visual Studio에서도 됩니다."
    ))
}

/// Whether the site would compile a call of `name`. With an `#if`, there is no telling.
pub fn surely_calls(source: &Source, name: &str) -> bool {
    let tokens = tokens(&source.text);
    let has = |pair: [&str; 2]| tokens.windows(2).any(|it| it == pair);
    let is_guarded = [
        ["define", name],
        ["ifdef", "_MSC_VER"],
        ["ifdef", "_WIN32"],
        ["ifndef", "ONLINE_JUDGE"],
        ["#", "if"],
    ];
    has([name, "("]) && !is_guarded.into_iter().any(has)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_gcc_needs_flags() {
        assert!(Dialect::Gcc.leniency("13.2.0", true).is_empty());
        assert_eq!(Dialect::Gcc.leniency("14.1.0", true), OLD_C);
        assert!(Dialect::Gcc.leniency("14.1.0", false).is_empty());
        assert_eq!(
            ["11.1.0", "14.1.0"].map(|it| Dialect::Gcc.lost_header(it)),
            [None, Some("cstdint")]
        );
    }

    #[test]
    fn only_the_first_error_is_excused() {
        let array = "a.cpp:3:9: error: variable-sized object may not be initialized";
        assert!(Dialect::Clang.shortcoming(array).is_some());
        assert!(Dialect::Gcc.shortcoming(array).is_none());
        assert!(Dialect::Clang.shortcoming(&format!("a.cpp:1:1: error: no\n{array}")).is_none());
    }

    #[test]
    fn a_call_that_the_site_may_not_see_is_no_call() {
        let calls = |text: &str| {
            surely_calls(&Source { name: String::new(), text: text.to_owned() }, "scanf_s")
        };
        assert!(calls("scanf_s (\"%d\", &n);"));
        assert!(!calls("// scanf_s(a);\nputs(\"scanf_s(\");"));
        assert!(!calls("#define scanf_s scanf\nscanf_s(a);"));
        assert!(!calls("#ifdef _MSC_VER\nscanf_s(a);\n#endif"));
    }
}

//! A `long` has 64 bits on the site, and 32 on Windows. No compiler has a flag for that, so our copy
//! of the source says `long long`. Each line stays in its place.

use crate::languages::tokens::tokens;

/// Names that go with a `long`, and those for a `long long`.
const NAMES: [(&str, &str); 15] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_parityl", "__builtin_parityll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];
const SPECIFIERS: [&str; 7] = ["long", "int", "signed", "unsigned", "const", "volatile", "double"];

pub fn widened(source: &str) -> String {
    let tokens = tokens(source);
    let offset = |token: &str| token.as_ptr().addr() - source.as_ptr().addr();
    let is_one_type = |one: &&str, other: &&str| {
        [one, other].iter().all(|it| SPECIFIERS.contains(it))
            && !source[offset(one)..offset(other)].contains('\n')
    };
    let (mut text, mut end, mut before) = (String::new(), 0, "");
    for run in tokens.chunk_by(is_one_type) {
        let is_narrow = run.iter().filter(|&&it| it == "long" || it == "double").eq([&"long"]);
        for &token in run {
            // What lies between two tokens has the strings.
            text += &with_wide_formats(&source[end..offset(token)]);
            text +=
                NAMES.iter().find(|(narrow, _)| *narrow == token).map_or(token, |(_, wide)| wide);
            match narrow_suffix(token).filter(|_| before != ".") {
                Some(at) => text.insert_str(text.len() - token.len() + at, &token[at..=at]),
                None if token == "long" && is_narrow => text += " long",
                None => {}
            }
            (end, before) = (offset(token) + token.len(), token);
        }
    }
    text + &source[end..]
}

/// Where the one `L` is, in a number such as `1L` or `7ul`.
fn narrow_suffix(token: &str) -> Option<usize> {
    let is_hexadecimal = token.starts_with("0x") || token.starts_with("0X");
    let is_whole = token.starts_with(|it: char| it.is_ascii_digit())
        && (is_hexadecimal || !token.contains(['e', 'E', '_']));
    let mut letters = token.match_indices(['l', 'L']).map(|(at, _)| at);
    letters.next().filter(|_| is_whole && letters.next().is_none())
}

/// `%ld` becomes `%lld`.
fn with_wide_formats(text: &str) -> String {
    let widen = |after_percent: &str| {
        let rest = after_percent
            .trim_start_matches(|it: char| it.is_ascii_digit() || "-+#.*".contains(it));
        let is_narrow =
            rest.strip_prefix('l').is_some_and(|it| it.starts_with(['d', 'i', 'u', 'x', 'X', 'o']));
        let flags = &after_percent[..after_percent.len() - rest.len()];
        [flags, if is_narrow { "l" } else { "" }, rest].concat()
    };
    let widen_all = |part: &str| {
        let mut pieces = part.split('%');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| text + "%" + &widen(piece))
    };
    text.split("%%").map(widen_all).collect::<Vec<_>>().join("%%")
}

#[test]
fn only_a_long_that_stands_alone_is_widened() {
    for (narrow, wide) in [
        ("long a; unsigned long int b;", "long long a; unsigned long long int b;"),
        (
            "#define ll long\nlong f(vector<long>);",
            "#define ll long long\nlong long f(vector<long long>);",
        ),
        ("x = (1L << 40) + 0xEul + LONG_MAX;", "x = (1LL << 40) + 0xEull + LLONG_MAX;"),
        ("scanf(\"%ld %5lu %lf\", stol(s));", "scanf(\"%lld %5llu %lf\", stoll(s));"),
    ] {
        assert_eq!(widened(narrow), wide);
    }
    let wide = "long long a = 1LL; long double b = 1.5L + 1e9L; long unsigned long c; /* long */ \
                puts(\"a long way, 5%%ld, %lld\"); int along, l1l;";
    assert_eq!(widened(wide), wide);
}

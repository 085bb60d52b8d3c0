//! What to do about a source that does not compile.

use floodline_problem::words::{Text, say};

use super::language::Language;
use super::source::Source;

/// A longer message scrolls its first error off a small screen.
const SHORT_MESSAGE_LINES: usize = 12;

pub struct Refusal {
    /// What the compiler said.
    pub message: Text,
    pub advice: Option<Text>,
}

pub fn advice(source: &Source, language: &Language, message: &str) -> Option<Text> {
    const CPP_SIGNS: [&str; 6] =
        ["using namespace", "std::", "<iostream>", "<bits/", "<cstdio>", "<queue>"];
    const MICROSOFTS: [&str; 5] = ["scanf_s", "freopen_s", "fopen_s", "gets_s", "strcpy_s"];
    if language.name == "c" && CPP_SIGNS.iter().any(|sign| source.text.contains(sign)) {
        return Some(say!(
            "This is C++, but it was built as C. Name the file .cpp, or add --language cpp.",
            "C++ 코드를 C로 컴파일했습니다. 확장자를 .cpp로 바꾸거나 --language cpp를 붙이세요."
        ));
    }
    if let Some(name) = MICROSOFTS.into_iter().find(|name| message.contains(name)) {
        let usual = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") };
        return Some(say!(
            "Only Visual Studio has {name}, and the site does not. Use {usual}; Visual Studio \
             takes that too after #define _CRT_SECURE_NO_WARNINGS on the first line.",
            "{name}는 Visual Studio에만 있고 채점 사이트에는 없습니다. {usual} 함수를 쓰세요. 첫 \
             줄에 #define _CRT_SECURE_NO_WARNINGS를 넣으면 Visual Studio에서도 됩니다."
        ));
    }
    let is_long = message.lines().count() > SHORT_MESSAGE_LINES;
    let first = message.lines().find(|line| is_long && line.contains("error"))?;
    Some(say!(
        "Start with the first error, since it often causes the rest:\n{first}",
        "첫 오류 때문에 나머지가 생기는 일이 많으니 이것부터 고치세요:\n{first}"
    ))
}

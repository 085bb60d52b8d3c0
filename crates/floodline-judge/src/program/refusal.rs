//! What to do about a source that does not compile.

use floodline_base::words::{Text, say};

use super::dialect::microsoft_only;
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
    if language.name == "c" && CPP_SIGNS.iter().any(|sign| source.text.contains(sign)) {
        return Some(say!(
            "This is C++, but it was built as C. Name the file .cpp, or add --language cpp.",
            "C++ 코드를 C로 컴파일했습니다. 확장자를 .cpp로 바꾸거나 --language cpp를 붙이세요."
        ));
    }
    if let Some(advice) = microsoft_only(|name| message.contains(name)) {
        return Some(advice);
    }
    let is_long = message.lines().count() > SHORT_MESSAGE_LINES;
    let first = message.lines().find(|line| is_long && line.contains("error"))?;
    Some(say!(
        "Start with the first error, since it often causes the rest:\n{first}",
        "첫 오류 때문에 나머지가 생기는 일이 많으니 이것부터 고치세요:\n{first}"
    ))
}

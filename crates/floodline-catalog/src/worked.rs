//! A worked solution's file has each comment twice, on lines of their own: in English, and then in
//! Korean. A reader gets one of the two.

use floodline_base::words::{Locale, Text};

pub fn by_locale(source: &str) -> Text {
    Text::by_locale(|locale| {
        let is_kept = |line: &&str| !is_comment(line) || line.is_ascii() == (locale == Locale::En);
        source.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
    })
}

/// The Python statement that starts with `first`, with its body and the comments above it.
pub fn block(source: &str, first: &str) -> Option<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines: Vec<_> = source.lines().collect();
    let start = lines.iter().position(|line| line.trim_start().starts_with(first))?;
    let depth = indent(lines[start]);
    let above = lines[..start].iter().rev().take_while(|line| is_comment(line)).count();
    let body = lines[start + 1..].iter().take_while(|line| indent(line) > depth).count();
    Some(lines[start - above..=start + body].iter().flat_map(|it| [&it[depth..], "\n"]).collect())
}

fn is_comment(line: &str) -> bool {
    ["# ", "// "].iter().any(|mark| line.trim_start().starts_with(mark))
}

#[test]
fn a_block_keeps_its_comments_in_one_language() {
    let source = "def f():\n    # Why.\n    # 이유.\n    while x:\n        x -= 1\n    return x\n";
    let Text { en, ko } = by_locale(&block(source, "while x").unwrap());
    assert_eq!([en, ko], ["# Why.\nwhile x:\n    x -= 1\n", "# 이유.\nwhile x:\n    x -= 1\n"]);
    assert_eq!(by_locale("#include <queue>\n").ko, "#include <queue>\n");
}

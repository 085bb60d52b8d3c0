//! A problem that asks for a function. A wrapper in the program's language reads the arguments as
//! JSON, calls it, and prints what it returns after a marker. So whatever the function prints by
//! itself does not count, as on the sites that ask for one.

use floodline_base::Result;
use floodline_base::building::{RESULT_MARKER, Source};
use floodline_base::words::{Text, say};
use floodline_problem::Function;
use itertools::Itertools;
use serde_json::Value;
use serde_json::value::RawValue;

/// The wrapper's standard input.
pub fn arguments(function: &Function, input: &str) -> Result<String> {
    let changed = function.call.changed().map_or(Value::from(-1), Value::from);
    Ok(Value::from_iter([changed].into_iter().chain(function.arguments(input)?)).to_string() + "\n")
}

/// As a site's box for tests takes it.
pub fn test_case(function: &Function, input: &str) -> Result<String> {
    Ok(function.plain_arguments(input)?.iter().map(|it| format!("{it}\n")).collect())
}

/// As a person would write it.
pub fn call_text(function: &Function, input: &str) -> Result<String> {
    Ok(format!(
        "{}({})",
        function.call.function,
        function.plain_arguments(input)?.iter().map(spaced).join(", ")
    ))
}

/// The result is in one spelling for all languages, and empty if the function never returned.
pub fn prints_and_result(mut output: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
    let Some(at) = memchr::memmem::rfind(&output, RESULT_MARKER.as_bytes()) else {
        return (output, Vec::new());
    };
    let line = output[at + RESULT_MARKER.len()..]
        .trim_ascii_start()
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let text = serde_json::from_slice(line)
        .map_or_else(|_| line.trim_ascii().to_vec(), |it| respelt(it).into_bytes());
    output.truncate(at);
    (output.trim_ascii_end().to_vec(), [&text[..], b"\n"].concat())
}

/// A whole number keeps its digits, of which it may have more than any of our types.
fn respelt(value: &RawValue) -> String {
    let text = value.get();
    match text.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(text)) {
        Some(Ok(items)) => format!("[{}]", items.into_iter().map(respelt).join(", ")),
        _ if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') => text.to_owned(),
        _ => serde_json::from_str(text).map_or(text.to_owned(), |it: Value| it.to_string()),
    }
}

fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(spaced).join(", ")),
        _ => value.to_string(),
    }
}

/// Whether a source has a `solution`, and nothing that would call it or read an input.
pub fn stands_alone(source: &Source) -> bool {
    let code = source
        .text
        .lines()
        .filter(|line| !["#", "//"].iter().any(|it| line.trim_start().starts_with(it)))
        .join("\n");
    let code = code.replace(" (", "(");
    let is_defined =
        ["solution(", "solution = ", "class Solution"].iter().any(|it| code.contains(it));
    is_defined
        && !["main(", "input(", "stdin", "open(", "readFileSync", "readline"]
            .iter()
            .any(|it| code.contains(it))
}

pub fn stray_hint() -> Text {
    say!(
        "This source defines a function and reads no input, but the problem gives its \
         input on standard input and wants the answer printed. Write a whole program; or, if the \
         site does ask for a function, put `call = \"solution(…)\"` in a described problem.",
        "이 소스는 함수만 있고 입력을 읽지 않는데, 이 문제는 표준 입력을 읽어 답을 \
         출력하는 방식입니다. 입출력까지 하는 프로그램으로 고치세요. 함수를 내는 문제가 맞다면 \
         problem.toml에 `call = \"solution(…)\"`을 적으세요."
    )
}

#[test]
fn only_what_follows_the_last_marker_is_the_result() {
    let result = |output: &[u8]| prints_and_result(output.to_vec()).1;
    assert_eq!(prints_and_result(b"a\nb\n\n@floodline-result\n1\n".to_vec()).0, b"a\nb");
    assert_eq!(result(b"debug 1\n\n@floodline-result\r\n[1,[\"a\"]]\r\nbye\n"), b"[1, [\"a\"]]\n");
    assert_eq!(result(b"@floodline-result\nNaN\n"), b"NaN\n");
    assert_eq!(
        result(b"@floodline-result\n[15511210043330985984000001]"),
        b"[15511210043330985984000001]\n"
    );
    assert_eq!(result(b"7\n"), b"");
}

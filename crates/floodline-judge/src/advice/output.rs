//! What is odd about a wrong output, apart from its values.

use floodline_base::text::escaped_byte;
use floodline_base::words::{Text, Words, say, words};
use floodline_problem::tokens;
use itertools::Itertools;
use unicode_width::UnicodeWidthChar;

use crate::spacing::same_tokens;

/// The invisible characters that learners' programs do print.
const NAMES: [(char, Words); 6] = [
    ('\0', words("a zero byte", "널 문자")),
    ('\x1b', words("an escape, as before a colour", "색상 코드 등에 쓰이는 ESC")),
    ('\u{a0}', words("a no-break space", "줄바꿈 없는 공백")),
    ('\u{200b}', words("a zero-width space", "폭이 없는 공백")),
    ('\u{3000}', words("a full-width space", "전각 공백")),
    ('\u{feff}', words("a byte-order mark", "BOM")),
];

/// With the code of each character that could not be seen in its place.
pub fn revealed(output: &str) -> String {
    let shown = |it| if is_invisible(it) { format!("<{}>", code(it)) } else { it.to_string() };
    output.chars().map(shown).collect()
}

fn is_invisible(character: char) -> bool {
    !character.is_ascii_whitespace()
        && (character.is_whitespace() || character.width().unwrap_or(0) == 0)
}

fn code(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

pub fn hint(expected: &str, actual: &[u8]) -> Option<Text> {
    let holds_the_answer = || {
        let mut printed = tokens(actual);
        tokens(expected.as_bytes()).all(|token| printed.any(|other| other == token))
    };
    // The comparer explains a fault in the spacing, and a jury's own bytes may be in any encoding.
    if same_tokens(expected.as_bytes(), actual)
        || expected.chars().any(|it| escaped_byte(it).is_some())
    {
        return None;
    }
    let Ok(text) = str::from_utf8(actual) else {
        return Some(say!(
            "It printed bytes that are not text.",
            "글자가 아닌 바이트를 출력했습니다."
        ));
    };
    Some(if tokens(actual).next().is_none() {
        say!("It printed nothing.", "아무것도 출력하지 않았습니다.")
    } else if let Some(hint) = invisible(expected, text).or_else(|| look_alike(expected, text)) {
        hint
    } else if same_tokens(expected.to_ascii_lowercase().as_bytes(), &actual.to_ascii_lowercase()) {
        say!("Only upper and lower case differ.", "대소문자만 다릅니다.")
    } else if holds_the_answer() {
        say!(
            "The answer is there, but so is other output. Print nothing else: prompts and \
             debugging lines count.",
            "정답과 함께 다른 것도 출력했습니다. 안내 문구나 디버깅용 출력 없이 답만 출력하세요."
        )
    } else {
        return None;
    })
}

fn invisible(expected: &str, actual: &str) -> Option<Text> {
    let character = actual.chars().find(|&it| is_invisible(it) && !expected.contains(it))?;
    let code = code(character);
    let named = NAMES.iter().find(|(known, _)| *known == character).map_or_else(
        || Text::same(&code),
        |(_, name)| say!("{name} ({code})", "{name}({code})", name),
    );
    Some(say!(
        "It printed an invisible character: {named}. The site compares that too.",
        "보이지 않는 문자를 출력했습니다: {named}. 채점 사이트는 이런 문자도 비교합니다.",
        named
    ))
}

/// The same but for characters from outside ASCII, such as a typographer's minus.
fn look_alike(expected: &str, actual: &str) -> Option<Text> {
    let [right, given] = [expected, actual].map(|it| it.split_ascii_whitespace().join(" "));
    let mut differing = right.chars().zip(given.chars()).filter(|(right, given)| right != given);
    let is_alike = right.is_ascii()
        && right.len() == given.chars().count()
        && differing.clone().all(|(_, given)| !given.is_ascii());
    let (right, given) = differing.next().filter(|_| is_alike)?;
    let code = code(given);
    Some(say!(
        "It printed '{given}' ({code}), which is another character than '{right}'.",
        "'{right}' 대신 다른 문자인 '{given}'({code})를 출력했습니다."
    ))
}

#[test]
fn odd_output_is_described() {
    let hint = |actual: &[u8]| hint("3\nIMPOSSIBLE\n", actual).unwrap_or_default().en;
    assert!(hint(b" \n").contains("nothing"));
    assert!(hint(b"3\n\xff\xfe").contains("not text"));
    assert!(hint(b"3\nImpossible\n").contains("case"));
    assert!(hint(b"#1 3\n#2 IMPOSSIBLE\n").contains("other output"));
    assert!(hint(b"3\nIMPOSSIBLE\0").contains("a zero byte (U+0000)"));
    assert!(hint("3\u{2060}\nIMPOSSIBLE".as_bytes()).contains(": U+2060."));
    assert!(
        hint("３\nIMPOSSIBLE".as_bytes()).contains("(U+FF13), which is another character than '3'")
    );
    assert_eq!(hint(b"IMPOSSIBLE\n3\n"), "");
}

#[test]
fn only_what_cannot_be_seen_is_spelt_out() {
    assert_eq!(revealed("\u{feff}4\u{a0}불\t\u{3164}\r\n"), "<U+FEFF>4<U+00A0>불\t<U+3164>\r\n");
}

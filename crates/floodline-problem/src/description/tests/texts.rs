use super::generating::inputs;
use super::reading::tidied;
use super::shrinking::shrunk;
use super::{arguments, describe, has_form, lines, refusal};
use crate::description::{Scale, check};

const LINE: &str = "S[1..80] text";
const WORDS: &str = "S in \"a\"..\"z\", \" \"";

#[test]
fn a_text_is_read_exactly() {
    for (input, rules, text) in [
        (LINE, WORDS, "  two  spaces "),
        (LINE, "", "Sample Input 1"),
        (LINE, "", "``` x = 1, #2"),
        ("N S[1..9] text", "", "12  a 3"),
        ("N;S[N] text", WORDS, "3;a b"),
        ("text[3] text", "text in \"ab \"", "a b"),
        ("repeat until \".\":;  S[1..9] text", "", "a (b).; .;."),
        ("repeat until \"THE END\":;  S[1..9] text", "", "THE;THE END"),
    ] {
        assert_eq!(tidied(input, rules, text), Ok(lines(text)), "{input}");
        assert!(has_form(input, rules, text), "{input}");
    }
    assert_eq!(tidied(LINE, "", "\u{feff}a b\r"), Ok(lines("a b")));
    assert_eq!(tidied(LINE, "", "예제 입력 1;a b"), Ok(lines("a b")));
    assert!(tidied(LINE, WORDS, "a, b").unwrap_err().contains("found ','"));
    assert_eq!(arguments(LINE, "", "f(S)", "to 2 "), r#"["to 2 "]"#);
}

#[test]
fn the_words_of_the_forms_are_still_names() {
    let rules = "0 <= text, decimal, one <= 9";
    for (input, text) in [
        ("text decimal one", "1 2 3"),
        ("one decimal A[2] text", "1 2 3 4 5"),
        ("one decimal;A[1..2] unspaced text", "1 2;34 5"),
    ] {
        let rules = if input.contains('A') { format!("{rules};A in 0..9") } else { rules.into() };
        assert_eq!(tidied(input, &rules, text), Ok(lines(text)), "{input}");
    }
}

#[test]
fn a_faulty_text_is_refused() {
    for (input, rules, cause) in [
        ("S[1..9] text N", "", "ends its line"),
        ("S[2][9] text", "", "a text is one line"),
        ("S[0..9] text", "", "starts at 1"),
        (LINE, "S in \" \"", "among other characters"),
        ("S[1..9] unspaced", WORDS, "only a text"),
        ("repeat until \" \":;  x", "", "closing line"),
    ] {
        let message = refusal(input, rules);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn texts_go_from_one_word_to_many() {
    let texts = inputs(LINE, WORDS, Scale::Size(60)).concat();
    let words = texts.iter().map(|text| text.split(' ').count());
    assert!(words.clone().min() == Some(1) && words.max() > Some(15));
    assert!(texts.iter().all(|text| text.len() == 60 && !text.split(' ').any(str::is_empty)));
}

#[test]
fn a_stray_space_is_not_legal_and_shrinking_leaves_none() {
    let description = describe(LINE, WORDS);
    for (text, is_right) in [("a b", true), (" a", false), ("a ", false), ("a  b", false)] {
        let input = description.read_text(text).unwrap();
        assert_eq!(check::is_legal(&description.layout, &description.rules, &input), is_right);
    }
    for rules in [WORDS, "S in \" \", \"a\"..\"z\""] {
        assert_eq!(shrunk(LINE, rules, " so  it goes on ", |lines| lines[0].len() > 2), "a a a");
    }
}

use std::io::Read;

use super::{describe, english, lines, try_describe};
use crate::{Format, Reader};

#[track_caller]
pub fn tidied(input: &str, rules: &str, text: &str) -> Result<String, String> {
    let (description, text) = (describe(input, rules), lines(text));
    description.tidied(&mut Reader::of_text(&text).unwrap()).map_err(|failure| english(&failure))
}

#[test]
fn each_form_of_line_is_written_back_as_it_was_read() {
    for (input, rules, text) in [
        ("a b", "-10^18 <= a, b <= 10^18", "-1000000000000000000 7"),
        ("N;A[N]", "", "3;-5 0 5"),
        ("N;A[N];x", "", "0;;4"),
        ("K;repeat K:;  B b[B] c", "", "2;2 7 8 1;0 2"),
        ("L R C;A[L][R][C]", "", "2 1 2;10 20;30 40"),
        ("M;A[M][2];x", "", "0;4"),
        ("R C;A[R][C] unspaced", "A in \"-|\", \"a\"..\"z\"", "2 2;a-;|z"),
        ("R C;A[R][C]", "A in \"XTS\"", "1 3;X S T"),
        ("S[1..9] unspaced;N", "\"a\" <= S <= \"z\"", "input;3"),
        ("A[1..9] unspaced B[1..9] unspaced", "A, B in \"aA\", 0..9", "aA0 007"),
        ("op x", "op in \"ID\"", "D -1"),
        ("A[1..5]", "", "4 5 6"),
        ("N;repeat N - 1:;  u v", "", "1"),
        ("repeat until 0 0:;  w h;  A[h][w]", "A in 0, 1", "1 1;0;2 1;0 0;0 0"),
        ("repeat until \"#\":;  S[1..5] unspaced", "S in \"ab\"", "ab;b;#"),
        ("repeat until -1:;  x", "", "1;-1"),
        ("repeat until end:;  a b", "", "1 2;3 4"),
        ("L;repeat L:;  A[1][2] unspaced;  blank", "A in \".#\"", "2;.#;;##;"),
    ] {
        assert_eq!(tidied(input, rules, text), Ok(lines(text)), "{input}");
    }
}

#[test]
fn small_letters_stand_for_capitals_only_where_there_are_no_small_ones() {
    assert_eq!(tidied("S[2] unspaced", "S in \"FJ\"", "f j"), Ok(lines("FJ")));
    assert!(tidied("S[2] unspaced", "S in \"Fj\"", "fj").unwrap_err().contains("found 'f'"));
    assert!(tidied("S[2] unspaced", "S in \"fj\"", "Fj").unwrap_err().contains("found 'F'"));
}

#[test]
fn above_letters_a_heading_must_say_what_it_is() {
    for heading in ["예제 입력 1", "Sample Input 1"] {
        let text = format!("{heading};abc");
        assert_eq!(tidied("S[1..9] unspaced", "S in \"a\"..\"z\"", &text), Ok(lines("abc")));
    }
    let typo = tidied("S[1..9] unspaced", "S in \"a\"..\"z\"", "ab1;abc");
    assert!(typo.unwrap_err().contains("1 | ab1"));
}

#[test]
fn a_refusal_names_its_line_and_cause() {
    for (input, rules, text, line, cause) in [
        ("N;A[N]", "", "3;1 2", "2 | 1 2", "is 3, but the line lists 2 values"),
        ("N;A[N]", "0 <= A", "1;-1", "2 | -1", "negative"),
        ("N;A[N]", "A in 0..15", "1;16", "2 | 16", "one of 0..15"),
        ("R C;A[R][C]", "", "2 3;1 2;3 4;5 6", "2 | 1 2", "swapped"),
        ("N;repeat N - 1:;  x", "", "0", "1 | 0", "0 or more"),
        ("op x", "op in \"ID\"", "Q 1", "1 | Q 1", "one of I, D"),
        ("N S[N] unspaced", "S in 0, 1", "3 01", "1 | 3 01", "form \"N S[N] unspaced\""),
        ("repeat until 0 0:;  a b", "", "1 2", "1 | 1 2", "\"0 0\" must follow"),
        ("repeat until 0 0:;  a b", "", "0 0;1 2", "2 | 1 2", "end of the input"),
        ("N K;repeat K:;  A[N]", "", "0 999999999999", "1 | 0 999", "2^22 empty lines"),
    ] {
        let message = tidied(input, rules, text).unwrap_err();
        assert!(message.contains(line) && message.contains(cause), "{message}");
    }
}

#[test]
fn cases_come_one_by_one_and_join_up_again() {
    for (input, text, second) in [
        ("T;repeat T:;  N;  A[N]", "2;1;5;2;6 7", "1;2;6 7"),
        ("repeat until 0:;  N;  A[N]", "1;5;2;6 7;0", "2;6 7;0"),
    ] {
        let (description, text) = (describe(input, ""), lines(text));
        let cases = description.map_cases(&mut Reader::of_text(&text).unwrap(), &Ok).unwrap();
        assert_eq!(description.write(&cases[1]), lines(second));
        assert_eq!(cases, description.split(description.read_text(&text).unwrap()));
        assert_eq!(description.write(&description.join(cases)), text);
    }
    let points = describe("N;repeat N:;  x y", "").cases_alone("2\n1 2\n3 4\n");
    assert_eq!(points.unwrap().len(), 1);
}

#[test]
fn an_essential_rule_refuses_in_the_problems_own_words() {
    let more = "[[refuse]]\nunless = 'b <= N'\ncause = { en = 'no cube {b} in {N}', ko = '{b}' }";
    let description = try_describe("N;B b[B]", "", more).unwrap();
    let message = english(&description.read_text("2\n3 1 7 2\n").unwrap_err());
    assert!(
        message.contains("no cube 7 in 2") && message.contains("2 | 3 1 7 2\n  |     ^"),
        "{message}"
    );
}

#[test]
fn a_table_is_refused_at_the_line_that_a_row_by_row_reading_finds() {
    let more = "[[refuse]]\nunless = '''\n1 <= u <= 3\nu != v'''";
    let [table, by_rows] = ["", ";  blank"]
        .map(|end| try_describe(&format!("M;repeat M:;  u v{end}"), "", more).unwrap());
    let mut rng = crate::generate::Rng::new(1);
    for _ in 0..500 {
        let rows =
            (0..4).map(|_| rng.pick(&["1 2", "3 1", "2 1", "2 3", "4 1", "2 2", "1", "x 1", ""]));
        let text = format!("3\n{}", rows.collect::<Vec<_>>().join("\n"));
        let read =
            |it: &super::Description| it.read_text(&text).map_err(|failure| english(&failure));
        assert_eq!(read(&table), read(&by_rows));
    }
}

fn read_map(source: impl Read + Send) -> Result<String, String> {
    let one_start = "[[refuse]]\nunless = 'count(A, \"@\") = 1'";
    let description = try_describe("h w;A[h][w] unspaced", "A in \".#@F\"", one_start).unwrap();
    description.tidied(&mut Reader::new(source, None).unwrap()).map_err(|failure| english(&failure))
}

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn rows_may_be_spaced_and_in_lower_case() {
    assert_eq!(read_map(&b"2 3\n. # f\n@..\n"[..]).unwrap(), "2 3\n.#F\n@..\n");
}

#[test]
fn other_encodings_read_the_same() {
    let text = "예제 입력 1\r\n1\u{3000}2\r\n@.\r\n";
    let big_endian: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [&encoding_rs::EUC_KR.encode(text).0[..], &big_endian, b"1\xa02\n@.\n"] {
        assert_eq!(read_map(bytes).unwrap(), "1 2\n@.\n");
    }
}

#[test]
fn line_numbers_count_crlf_once_however_it_arrives() {
    let text = b"2 2\r\n\r\n@.\r\n.x\r\n";
    for failure in [read_map(&text[..]), read_map(Trickle(text))] {
        assert!(failure.unwrap_err().contains("4 | .x"));
    }
}

#[test]
fn rows_longer_than_the_window_are_read_whole() {
    let text = format!("3 300000\n{0}@\n{0}#\n{0}F\n", ".".repeat(299_999));
    assert_eq!(read_map(text.as_bytes()).unwrap(), text);
}

#[test]
fn a_long_line_is_shown_around_its_fault() {
    let text = format!("1 1001\n{0}x{0}\n", ".".repeat(500));
    let message = read_map(text.as_bytes()).unwrap_err();
    assert!(message.contains("..x..") && message.len() < 400, "{message}");
}

#[test]
fn an_endless_input_that_starts_wrong_fails_at_once() {
    let endless = b"1 1\n@\n5\n".chain(std::io::repeat(b'\n'));
    assert!(read_map(endless).unwrap_err().contains("expected the end"));
}

#[test]
fn minus_one_is_one_symbol_and_a_lone_minus_is_none() {
    let row = |text| tidied("A[3]", "A in -1, 0, 1", text);
    for text in ["0 -1 1", "0\t-1  1 ", "0-11"] {
        assert_eq!(row(text).unwrap(), "0 -1 1\n");
    }
    for text in ["0-1", "0 - 1", "0 -0 1", "0 -11", "0 1 -"] {
        assert!(row(text).is_err(), "{text}");
    }
}

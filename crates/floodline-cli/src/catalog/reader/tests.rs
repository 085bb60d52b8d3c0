use std::io::Read;

use super::*;

const MAP: Alphabet = Alphabet { symbols: b".#@F", unique: b"@" };

/// A line of height and width, then a map.
fn read_map(source: impl Read + Send) -> Result<String> {
    let mut reader = Reader::new(source, None)?;
    let [rows, columns] = reader.numbers(["h", "w"])?;
    let mut text = String::new();
    reader.board(rows, columns, MAP)?.write("", &mut text);
    reader.finish().map(|()| text)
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
    assert_eq!(read_map(&b"2 3\n. # f\n@..\n"[..]).unwrap(), ".#F\n@..\n");
}

#[test]
fn other_encodings_read_the_same() {
    let text = "예제 입력 1\r\n1\u{3000}2\r\n@.\r\n";
    let big_endian: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [&encoding_rs::EUC_KR.encode(text).0[..], &big_endian, b"1\xa02\n@.\n"] {
        assert_eq!(read_map(bytes).unwrap(), "@.\n");
    }
}

#[test]
fn line_numbers_count_crlf_once_however_it_arrives() {
    let text = b"2 2\r\n\r\n@.\r\n.x\r\n";
    for failure in [read_map(&text[..]), read_map(Trickle(text))] {
        assert!(failure.unwrap_err().plain_text().contains("4 | .x"));
    }
}

#[test]
fn rows_longer_than_the_window_are_read_whole() {
    let rows = format!("{0}@\n{0}#\n{0}F\n", ".".repeat(299_999));
    assert_eq!(read_map(format!("3 300000\n{rows}").as_bytes()).unwrap(), rows);
}

#[test]
fn a_long_line_is_shown_around_its_fault() {
    let text = format!("1 1001\n{0}x{0}\n", ".".repeat(500));
    let message = read_map(text.as_bytes()).unwrap_err().plain_text();
    assert!(message.contains("..x..") && message.len() < 400, "{message}");
}

#[test]
fn an_endless_input_that_starts_wrong_fails_at_once() {
    let endless = b"1 1\n@\n5\n".chain(std::io::repeat(b'\n'));
    assert!(read_map(endless).unwrap_err().plain_text().contains("expected the end"));
}

#[test]
fn minus_one_is_one_symbol_and_a_lone_minus_is_none() {
    let row = |text: &str| {
        let mut written = String::new();
        Reader::of_text(text)?.board(1, 3, Alphabet::of(b"01-"))?.write(" ", &mut written);
        Result::Ok(written)
    };
    for text in ["0 -1 1", "0\t-1  1 ", "0-11"] {
        assert_eq!(row(text).unwrap(), "0 -1 1\n");
    }
    for text in ["0-1", "0 - 1", "0 -0 1", "0 -11", "0 1 -"] {
        assert!(row(text).is_err(), "{text}");
    }
}

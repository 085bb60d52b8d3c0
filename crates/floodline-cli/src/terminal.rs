//! Styles, wrapping, and making other people's text safe to print.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::words::say;

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Cyan.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Replaces what a terminal would obey (escapes, bells, direction overrides) with visible
/// stand-ins.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |character: char| match character {
        '\n' | '\t' => character,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or('?'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => character,
    };
    text.chars().map(stand_in).collect()
}

/// The columns that prose may fill: the terminal's, up to a comfortable line length.
pub fn width() -> usize {
    terminal_size::terminal_size().map_or(100, |(columns, _)| usize::from(columns.0).clamp(30, 100))
}

/// Wraps a paragraph, with `lead` before its first line and as many spaces before the others.
pub fn wrapped(lead: &str, paragraph: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(width())
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(paragraph, options)
}

/// Pads by the columns that the text takes, which for Korean is two for each syllable. Styles take
/// none.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(textwrap::core::display_width(text))))
}

/// Lines up rows of fields in columns, two spaces apart.
pub fn table<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        row.iter().zip(widths).map(|(field, width)| padded(field, width + 2)).collect()
    };
    rows.iter().map(line).map(|line: String| line.trim_end().to_owned()).collect()
}

/// Prints a result whose exit code matters, and so must survive a closed pipe.
pub fn print_verdict(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn tell(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn note(message: &str) {
    tell(&format!("{}: {}", styled(NOTE, say!("note", "참고")), printable(message)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_become_visible() {
        assert_eq!(
            printable("\x1b[2J\x07a\u{9b}\u{202e}\t불\r\n"),
            "␛[2J␇a\u{fffd}\u{fffd}\t불␍\n"
        );
    }

    #[test]
    fn korean_columns_line_up() {
        let rows = [["불".to_owned(), "x".to_owned()], ["lab".to_owned(), "y".to_owned()]];
        assert_eq!(table(&rows), ["불   x", "lab  y"]);
    }
}

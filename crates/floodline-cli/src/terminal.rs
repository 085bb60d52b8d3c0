//! Styles, tables, and writing to the terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use floodline_base::Failure;
use floodline_base::words::{Text, printable};
use floodline_replay::prose;
pub use floodline_replay::prose::{STRONG, styled};
use unicode_width::UnicodeWidthStr;

use crate::words::{locale, localised, shown};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// The columns that prose may fill: the terminal's, up to a comfortable line length.
pub fn width() -> usize {
    terminal_size::terminal_size().map_or(100, |(columns, _)| usize::from(columns.0).clamp(30, 100))
}

/// As [`prose::wrapped`], to this terminal's width.
pub fn wrapped(lead: &str, paragraph: &str) -> String {
    prose::wrapped(lead, paragraph, width())
}

/// Lines up rows of fields in columns, two spaces apart.
pub fn table<Row: AsRef<[String]>>(rows: &[Row]) -> Vec<String> {
    let widest =
        |at: usize| rows.iter().map(|row| columns_of(&row.as_ref()[at])).max().unwrap_or(0);
    let widths: Vec<_> =
        (0..rows.first().map_or(0, |row| row.as_ref().len())).map(widest).collect();
    let padded = |(field, width): (&String, &usize)| {
        field.clone() + &" ".repeat(width + 2 - columns_of(field))
    };
    let line = |row: &Row| row.as_ref().iter().zip(&widths).map(padded).collect();
    rows.iter().map(line).map(|line: String| line.trim_end().to_owned()).collect()
}

/// The room that a text takes, without its styles.
pub fn columns_of(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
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

pub fn warning(text: &str) -> String {
    wrapped(&format!("{}: ", styled(NOTE, localised!("warning", "주의"))), text)
}

pub fn complain(failure: &Failure) {
    tell(&failure.coloured_text(locale()));
}

pub fn note(message: &Text) {
    tell(&format!("{}: {}", styled(NOTE, localised!("note", "참고")), printable(shown(message))));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_columns_line_up() {
        let rows = [["불".to_owned(), "x".to_owned()], ["lab".to_owned(), "y".to_owned()]];
        assert_eq!(table(&rows), ["불   x", "lab  y"]);
    }
}

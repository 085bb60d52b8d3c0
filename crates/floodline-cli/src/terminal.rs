//! Styles, tables, and writing to the terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use floodline_base::Failure;
use floodline_base::words::{Text, printable};
use floodline_replay::prose::{self, padded};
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

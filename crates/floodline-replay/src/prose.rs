//! Styling, wrapping and padding text for a terminal.

use std::fmt::Display;

use anstyle::Style;

pub const STRONG: Style = Style::new().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Wraps a paragraph, with `lead` before its first line and as many spaces before the others.
pub fn wrapped(lead: &str, paragraph: &str, width: usize) -> String {
    let indent = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(width)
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

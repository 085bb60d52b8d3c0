//! Tells the tokens of an output from the white space between them.

use floodline_problem::tokens;

pub fn same_tokens(one: &[u8], other: &[u8]) -> bool {
    tokens(one).eq(tokens(other))
}

/// For a right output. One with other tokens may have another shape altogether.
pub fn is_laid_out_oddly(expected: &[u8], actual: &[u8]) -> bool {
    expected != actual
        && tokens(expected).count() == tokens(actual).count()
        && !same_layout(expected, actual)
}

/// One token to a line, or several with one space between, as in `expected`. Spaces at a line's
/// end, CRLF and what follows the last token do not count.
fn same_layout(expected: &[u8], actual: &[u8]) -> bool {
    fn lines(output: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let gaps = |line: &[u8]| {
            let mut shape: Vec<_> = line
                .iter()
                .map(|&byte| if byte.is_ascii_whitespace() { byte } else { 0 })
                .collect();
            shape.dedup_by(|next, last| *next == 0 && *last == 0);
            shape
        };
        output.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).map(gaps)
    }
    lines(expected).eq(lines(actual))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn harmless_white_space_passes_in_silence() {
        for actual in ["1\n22\n", "1\n22", "1 \r\n22\t\r\n", "1\n22\n\n\n"] {
            assert!(
                same_tokens(b"1\n22\n", actual.as_bytes())
                    && same_layout(b"1\n22\n", actual.as_bytes())
            );
        }
    }

    #[test]
    fn odd_white_space_passes_but_is_noticed() {
        for actual in ["1 22\n", " 1\n22\n", "1\n\n22\n", "\n1\n22\n"] {
            assert!(
                same_tokens(b"1\n22\n", actual.as_bytes())
                    && !same_layout(b"1\n22\n", actual.as_bytes())
            );
        }
    }

    #[test]
    fn other_tokens_fail() {
        for actual in ["", "1\n", "122\n", "1\n22\n3\n", "01\n22\n", "1\n22.0\n", "1\n22\0"] {
            assert!(!same_tokens(b"1\n22\n", actual.as_bytes()), "{actual:?}");
        }
    }
}

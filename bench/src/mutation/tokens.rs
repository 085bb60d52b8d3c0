//! Just enough of a tokenizer for C++, Java and Python to tell code from comments and strings.

use super::programs::Language;

const PAIRS: [&str; 17] = [
    "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "<<", ">>", "->", "::",
    "//",
];

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The byte within its line.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }
}

/// The code of one line. The programs have no comment or string that spans lines.
pub fn of_line(line: &str, language: Language) -> Vec<Token<'_>> {
    let comment = if language == Language::Python { "#" } else { "//" };
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next().filter(|_| !rest.starts_with(comment)) {
        let length = match first {
            '"' | '\'' => quoted_length(rest, first),
            _ if in_word(first) => rest.find(|letter| !in_word(letter)).unwrap_or(rest.len()),
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
            _ => first.len_utf8(),
        };
        tokens.push(Token { text: &rest[..length], start: line.len() - rest.len() });
        rest = rest[length..].trim_start();
    }
    tokens
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    for (at, letter) in text.char_indices().skip(1) {
        if letter == quote && !escaped {
            return at + 1;
        }
        escaped = letter == '\\' && !escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_whole_and_comments_are_dropped() {
        let texts = |line, language| {
            of_line(line, language).iter().map(|token| token.text).collect::<Vec<_>>()
        };
        assert_eq!(
            texts(r#" a<=f("1 \" < 2"); // 3"#, Language::Cpp),
            ["a", "<=", "f", "(", r#""1 \" < 2""#, ")", ";"]
        );
        assert_eq!(texts("a // 2 != '#'  # 3", Language::Python), ["a", "//", "2", "!=", "'#'"]);
    }
}
